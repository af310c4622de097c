"""What each message does: change the model, read and write storage, and ask for effects."""
