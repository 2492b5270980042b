"""Fonts, pictures and sounds, read through `importlib.resources`."""
