"""Small pieces of English that messages share."""


def count(number: int, noun: str) -> str:
    """`1 move`, `2 moves`, `181,440 boards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")


def duration(seconds: float) -> str:
    return (
        f"{seconds:.2f} s"
        if seconds >= 1
        else f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"
    )
