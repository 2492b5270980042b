"""The window: draws the model, and turns events into calls on it."""
