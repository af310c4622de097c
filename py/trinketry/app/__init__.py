"""The core that all features share: the model, messages, effects, screens and the game being played."""
