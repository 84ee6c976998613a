"""Model text, released a sentence at a time, and only if code finds no fault in it."""

import re
import unicodedata
from collections.abc import Collection
from itertools import pairwise

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import People, allergens_of
from ladle.kitchen.restrictions import resolve
from ladle.kitchen.screen import judge_line
from ladle.kitchen.words import fold, stems

# A list's number is not a sentence.
_END = re.compile(r"(?<!^\d)(?<!^\d\d)[.!?…][\"'”’)*]{0,3}[ \t]+|\n+", re.MULTILINE)
_LONGEST_END = 4
_MAX_SENTENCE = 2000

_IMAGE = re.compile(r"!\[[^\]]{0,300}\]\([^)]*\)")
_LABELLED_LINK = re.compile(r"\[([^\]]{0,300})\]\([^)]*\)")
_EMPHASIS = re.compile(r"[*`]+|~~|^\s*#+ ")
_LINK = re.compile(
    r"://|\]\(|\]\[|\]:|!\[|</?[a-z!]|\w\.[a-z]{2,}\b|\b(?:mailto|javascript|data|tel):\S"
    r"|\b\d{1,3}(?:\.\d{1,3}){3}\b",
    re.IGNORECASE,
)

# Two or more capitalised words, not counting the one that opens the sentence.
_TITLE_CASE = re.compile(r"(?<!^)\b[A-Z][a-zà-ÿ]+(?:['’]s)?(?:[ -][A-Z][a-zà-ÿ]+)+\b")

_HARMLESS_SAFE = re.compile(
    r"\b(?:oven|microwave|freezer|dishwasher|heat|food) safe(?:ty)?\b|\b(?:not|never|isn ?t) safe\b"
    r"|\bsafe (?:(?:minimum|internal|core|cooking) ){0,3}temperature"
)
_SAFE = re.compile(
    r"\bsafe(?:r|st|ly)?\b|\b(?:allerg\w+|risk|worry) (?:free|friendly)\b|\bhypoallergenic\b"
    r"|\b(?:no|without|free (?:of|from)) (?:(?:any|all|your|known) ){0,3}allergens?\b"
)
_REASSURES = re.compile(
    r"\b(?:fine|ok|okay|suitable|harmless|alright) (?:for|to eat|to give|to serve)\b"
    r"|\b(?:no|without(?: any)?|zero) (?:risk|danger|reaction)|\bcan (?:all )?(?:eat|have) "
    r"(?:it|this|these|that|them)\b|\b(?:won ?t|will not|can ?t) (?:hurt|harm|trigger|react)"
    r"|allerg|\bco?eliac|\bceliac|\bintoleran|\bantihistamine|\blabels?\b"
)
_GET_HELP = re.compile(
    r"\b(?:call|ring|dial|phone) (?:an |the )?(?:emergency|ambulance|9[19]{2}|112)"
)
_SAVED = r"saved|noted|stored|recorded|remembered|memori[sz]ed|logged|forgot(?:ten)?|erased|lifted"
_CHANGED = r"added|updated|removed|deleted|cleared|changed|put|set|marked"
_KEPT_THINGS = r"profile|memory|memories|preferences?|tastes|pantry|plan|(?:shopping|your) list"
_CLAIMS_SAVE = re.compile(
    rf"\b(?:i|we|i ?ve|i have|we ?ve)(?: \w+){{0,2}} (?:{_SAVED})\b"
    rf"|^(?:\w+ ){{0,2}}(?:{_SAVED})\b"
    rf"|\b(?:been|now|that ?s|it ?s|consider it|(?:that|this|preferences?) (?:is|are|was)) "
    rf"(?:\w+ )?(?:{_SAVED})\b"
    r"|\bi(?: ?ll| will| won ?t| shall)(?: \w+){0,3} (?:remember|forget|in mind)\b|\bmade a note\b"
    rf"|\b(?:{_SAVED}|{_CHANGED})\b.*\b(?:{_KEPT_THINGS})\b"
    rf"|\b(?:{_KEPT_THINGS})\b.*\b(?:{_SAVED}|updated|cleared)\b"
)


class Sentences:
    """Cuts a stream of text into sentences, each with the white space that follows it."""

    def __init__(self) -> None:
        self._pending = ""

    def feed(self, text: str) -> list[str]:
        # What came before has been searched, but an ending may have begun in it.
        searched = max(0, len(self._pending) - _LONGEST_END)
        self._pending += text
        cuts = [0, *(end.end() for end in _END.finditer(self._pending, searched))]
        complete = [self._pending[start:end] for start, end in pairwise(cuts)]
        self._pending = self._pending[cuts[-1] :]
        return complete

    def rest(self) -> str:
        return self._pending


def as_plain_text(sentence: str) -> str | None:
    """The sentence without markup, or None if it holds an address or calls something safe."""
    if len(sentence) > _MAX_SENTENCE:
        return None
    visible = "".join(
        letter
        for letter in unicodedata.normalize("NFC", sentence)
        if letter in "\n\t" or not unicodedata.category(letter).startswith("C")
    )
    text = _EMPHASIS.sub("", _LABELLED_LINK.sub(r"\1", _IMAGE.sub("", visible)))
    if _LINK.search(unicodedata.normalize("NFKC", text)):
        return None
    return None if _SAFE.search(_HARMLESS_SAFE.sub("", _words(text))) else text


def claims_save(sentence: str) -> bool:
    return bool(_CLAIMS_SAVE.search(_words(sentence)))


def names_other_dish(sentence: str, titles: Collection[str], foods: Foods) -> bool:
    """Whether it gives a dish's name, in capitals, that is not part of any of `titles`."""
    known = [set(stems(title)) for title in titles]
    return any(
        foods.find(name) and not foods.get(name) and not any({*stems(name)} <= k for k in known)
        for name in _TITLE_CASE.findall(sentence.strip())
    )


def speaks_of_restrictions(
    sentence: str, table: People, foods: Foods, *, fit: Collection[str], unfit: Collection[str]
) -> bool:
    """Whether it names a restricted food or an `unfit` title, or reassures about allergies.

    The titles in `fit` have passed the screen, so "Vegan Mac and Cheese" may be named.
    """
    if not any(person.restricted for person in table):
        return False
    words = f" {_words(sentence)} "
    if _REASSURES.search(words) and not _GET_HELP.search(words):
        return True
    for title in sorted(map(_words, fit), key=len, reverse=True):
        words = words.replace(f" {title} ", " ; ")
    if any(f" {_words(title)} " in words for title in unfit):
        return True
    # Each food is judged alone, so that "nut-free" or "no egg" cannot explain one away.
    names = {mention.food.name for mention in foods.find(words)}
    if any(judge_line(name, table, foods).outcome == "excluded" for name in names):
        return True
    allergens = set(allergens_of(table))
    unknown = {fold(food) for person in table for food in person.avoid if not foods.get(food)}
    return any(food in words for food in unknown) or any(
        allergens.intersection(resolve(word, foods)[0])
        for word in words.split()
        if word != ";" and not foods.get(word)
    )


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(unicodedata.normalize("NFKC", text))))
