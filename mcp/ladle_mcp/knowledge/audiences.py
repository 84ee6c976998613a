"""Whom a question is about, and the other words of words.yaml."""

import re

import yaml
from pydantic import BaseModel

from ladle.kitchen.people import Stage
from ladle.kitchen.words import key, says_any, spaced
from ladle_mcp.knowledge.entries import FOLDER, Audience
from ladle_mcp.knowledge.texts import Text

_NUMBER = r"\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven"
_MONTHS = re.compile(
    rf"\b(?:({_NUMBER}) ?(?:month|mth|mo|m) ?old|(\d{{1,2}}) ?(?:mo|mth)\b"
    rf"|(?:s?he(?:s| is| has)|(?:son|daughter) (?:of|is)) ({_NUMBER}) month\b(?! (?:gone|in|on)))"
)
_YEARS = re.compile(
    r"\b(?:[1-4]|one|two|three|four) ?(?:(?:year|yr|y) ?old|yo)\b"
    r"|\( [1-4] (?:year|yrs?) \)|\bage [1-4]\b"
    r"|\b(?:boy|girl|son|daughter)(?: of| is| has| have)? [1-4] (?:year|yr)"
    r"|\b(?:(?:kid|children|they) are|theyre|s?hes|s?he is|whos|who is)(?: all| about| only| just)*"
    r" (?:[1-4]|two|three|four)(?= [.,]| $| and )"
)
_BIRTHDAY = re.compile(
    r"\b(?:(?:1 st|2 nd|3 rd|4 th|first|second|third|fourth) (?:birthday|bday)"
    r"|(?:turning|just turned) (?:[1-4]|one|two|three|four)(?! (?:food|month|week|day|hour)))\b"
)
_OLD_AGE = re.compile(
    r"\b(?:s?hes|s?he is|whos|who is|(?:mum|mom|mother|dad|father|gran\w*) is)"
    r" (?:[89]\d|eighty|ninety)\b(?! (?:kg|kilo|lb|pound|cm|percent))"
)
_DENIED = re.compile(r" (?:not|isnt|arent|no longer) (?:pregnant|expecting|breastfeeding) ")
_A_YEAR = 12


class Words(BaseModel):
    audiences: dict[Audience, list[str]]
    of_any_age: list[str]
    a_real_baby: list[str]
    stand_ins: dict[Stage, str]
    stricter_for: dict[Audience, str]
    fillers: frozenset[str]
    follow_ups: tuple[str, ...]


def load_words() -> Words:
    return Words.model_validate(yaml.safe_load((FOLDER / "words.yaml").read_bytes()))


def audiences_in(text: Text, words: Words, *, surely: bool = False) -> set[Audience]:
    """With `surely`, words such as "kids", which give no age, do not count."""
    # Neither baby spinach nor a hot dog is anyone.
    said = spaced(text.with_foods_as("food")).replace(" baby food ", " food ")
    for word in words.of_any_age if surely else ():
        said = said.replace(spaced(word), " ")
    said = _DENIED.sub(" ", said)
    said += " baby " * any(re.search(rf"{each}\b", text.said.lower()) for each in words.a_real_baby)
    found = {who for who, names in words.audiences.items() if says_any(said, map(key, names))}
    if months := _MONTHS.search(said):
        count = months[1] or months[2] or months[3]
        found.add("child" if count.isdigit() and int(count) >= _A_YEAR else "baby")
    if _YEARS.search(said) or _BIRTHDAY.search(said):
        found.add("child")
    if _OLD_AGE.search(said):
        found.add("frail")
    # The baby of someone pregnant is not the one who eats.
    return found - {"baby", "child"} if "pregnancy" in found else found
