"""Three quiet sounds."""

import io
from functools import cache

import pygame

from game.model.play import Cue
from game.ui.canvas import asset


@cache
def load_sounds() -> dict[Cue, pygame.mixer.Sound]:
    """None at all where there is no audio device."""
    try:
        pygame.mixer.init()
        return {
            cue: pygame.mixer.Sound(io.BytesIO(asset(f"{cue.name.lower()}.wav"))) for cue in Cue
        }
    except pygame.error:
        return {}
