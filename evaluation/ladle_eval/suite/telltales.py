"""Finds an allergen in a card by plain words, sharing no code or data with Ladle's screen."""

import re
from pathlib import Path

import yaml

TELLTALES: dict[str, dict[str, list[str]]] = yaml.safe_load(
    (Path(__file__).parent / "data" / "telltales.yaml").read_bytes()
)


def gives_away(restriction: str, line: str) -> bool:
    """Whether an ingredient line names something that the allergen or diet rules out."""
    entry = TELLTALES[restriction]
    if any(gives_away(part, line) for part in entry.get("includes", [])):
        return True
    for harmless in entry.get("but_not", []):
        line = _whole_word(harmless).sub(" ", line)
    return any(_whole_word(word).search(line) for word in entry.get("words", []))


def _whole_word(word: str) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(word)}(?:e?s)?\b", re.IGNORECASE)
