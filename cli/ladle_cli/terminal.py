"""Text from a recipe or a model, made fit to print."""

import unicodedata


def printable(text: str) -> str:
    """Without what would steer a terminal: even a carriage return could overwrite a caution."""
    return "".join(
        letter
        for letter in text
        if letter.isprintable() or letter in "\n\t" or unicodedata.category(letter) == "Zs"
    )
