"""Text as words, so that case, accents, plurals and markup never change its meaning."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ladle.kitchen.memo import remembering
from ladle.kitchen.plurals import without_plural_ending

_LETTER = r"[^\W\d_¼½¾⅐-⅞²³¹]"
# Accents typed as separate marks, and the invisible characters that pasted text carries.
_INSIDE_A_WORD = "\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufeff"
_APOSTROPHES = "'’ʼ`´"
# Tokens are bounded because their stems are cached.
_WORD = rf"{_LETTER}(?:{_LETTER}|[{_INSIDE_A_WORD}]|[{_APOSTROPHES}](?={_LETTER})){{0,60}}"
_NUMBER = r"[\d¼½¾⅐-⅞]{1,20}(?:[.,/⁄]\d{1,20})?"
_PUNCTUATION = r"[,.;:!?()\[\]/&+|%\n]|(?<=\s)[-–—](?=\s)|—"
_PICTURE = "[\u2615\U0001f300-\U0001faff]"
_TOKEN = re.compile(f"{_WORD}|{_NUMBER}|{_PUNCTUATION}|{_PICTURE}")
_SAME_AS = {
    "&": "and",
    "+": "and",
    "%": "percent",
    "[": "(",
    "]": ")",
    "!": ".",
    "?": ".",
    "\n": ".",
}
_SAME_AS |= dict.fromkeys("-–—|", ",")

_ATTRIBUTES = r"""(?:\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'))*\s*/?>"""
# Only real tags are dropped, so that "<peanuts>" is still read. Inline ones may split a word.
_INLINE_TAG = re.compile(rf"</?(?:b|bdi|em|font|i|nowiki|small|strong|u){_ATTRIBUTES}", re.I)
_OTHER_TAG = re.compile(rf"</?(?:a|br|div|h\d|li|p|ref|span|sub|sup|ul){_ATTRIBUTES}", re.I)
_WIKI_MARKUP = re.compile(r"\[\[(?:cookbook:|w:)?|\]\]|\{\{|\}\}", re.IGNORECASE)
_MAY_BE_MARKUP = re.compile(r"[<&\[\]{}]|://")
_CITATION = re.compile(r"(?<=[>\[(])https?://[^\s<\])]+", re.IGNORECASE)
_UNACCENTED = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"} | dict.fromkeys(_APOSTROPHES)
)

# Not plurals, or plurals that name something other than their singular does.
_KEEPS_ITS_S = frozenset(
    {"molasses", "haggis", "pastis", "cassis", "coulis", "calvados", "schnapps", "brussels"}
    | {"greens", "bitters", "sweets", "crisps", "fries", "sprinkles", "preserves", "grits"}
    | {"this", "series", "species", "speculoos", "baileys", "chips"}
)
# Pepper is a spice and peppers are vegetables, so these do not share their singular's stem.
DISTINCT_PLURALS = frozenset(
    {"peppers", "greens", "whites", "chips", "crisps", "sprinkles", "preserves", "leftovers"}
    | {"crumbles"}
)


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, one space apart."""
    if text.isascii() and text.isalpha():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_UNACCENTED)
    if not letters.isascii():
        letters = "".join(c for c in letters if unicodedata.category(c) not in {"Mn", "Cf"})
    return " ".join(re.findall(r"[^\W_]+", letters))


def singular(word: str) -> str:
    """The singular of a folded word. Couscous keeps its last letter."""
    return word if len(word) < 4 or word in _KEEPS_ITS_S else without_plural_ending(word)


@lru_cache(maxsize=50_000)
def stem(token: str) -> str:
    """What every spelling of a token shares: "Jalapeños" and "jalapeno" have one stem."""
    word = fold(token)
    if not word:
        return _SAME_AS.get(token, token)
    if word in DISTINCT_PLURALS:
        return word
    # Spelling alone cannot tell "hoagies" from "berries", so hoagie is given berry's ending.
    word = singular(word)
    return f"{word[:-2]}y" if word.endswith("ie") else word


def stems(text: str) -> list[str]:
    """The stem of each word, number and punctuation mark. A hyphen only separates words."""
    return list(map(stem, _TOKEN.findall(text)))


def spans(text: str) -> list[tuple[int, int]]:
    """Where each of `stems(text)` starts and ends."""
    return [token.span() for token in _TOKEN.finditer(text)]


@remembering(8192)
def key(name: str, /) -> str:
    """The form in which names are compared."""
    return " ".join(stems(name))


def spaced(text: str) -> str:
    """Its key with a space at each end, so that a phrase is found in it only as whole words."""
    return f" {key(text)} "


def says_any(words: str, phrases: Iterable[str]) -> bool:
    """Whether `spaced` words hold one of these keys."""
    return any(f" {phrase} " in words for phrase in filter(words.__contains__, phrases))


def without_markup(text: str) -> str:
    """Text without its HTML and wiki markup. A wiki link keeps both its target and its label."""
    if not _MAY_BE_MARKUP.search(text):
        return text
    # Twice, because pages often escape what was already escaped.
    text = _CITATION.sub(" ", html.unescape(html.unescape(text)))
    return _WIKI_MARKUP.sub(" ", _OTHER_TAG.sub(" ", _INLINE_TAG.sub("", text)))


def listed(names: Iterable[str]) -> str:
    """As a sentence has them, each once: "a, b and c"."""
    *others, last = dict.fromkeys(names)
    return f"{', '.join(others)} and {last}" if others else last
