"""The rules and state of the game and the visualizer, with no window."""
