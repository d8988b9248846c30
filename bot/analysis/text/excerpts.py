"""Text cut to a length that can be quoted."""

QUOTE_LIMIT = 240  # characters


def shorten(text: str, limit: int) -> str:
    """Cuts a text at a space, unless that would lose half of it, as in a script that has few."""
    if len(text) <= limit:
        return text
    cut = text[: limit - 1]
    last_space = cut.rfind(" ")
    return (cut[:last_space] if last_space > limit // 2 else cut) + "…"
