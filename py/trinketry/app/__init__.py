"""The model, the messages that change it, and the pure steps between. Only `handlers` touches storage."""
