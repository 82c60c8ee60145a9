"""Counts in messages."""


def format_count(count: int, noun: str) -> str:
    """Return, for example, "1 image" or "2 images"."""
    return f"{count} {noun}{'s' * (count != 1)}"
