"""One file for each screen and overlay."""
