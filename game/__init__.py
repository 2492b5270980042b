"""Eight Puzzle: a sliding-puzzle game, solver and search visualizer."""
