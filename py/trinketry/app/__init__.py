"""What every feature stands on: the model, messages, effects, screens, and the table with its steps."""
