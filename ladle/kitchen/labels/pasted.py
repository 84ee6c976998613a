"""Finds a label or a barcode in a message, and parts it from the cook's own words.

Where it is unclear whose words they are, both the label and the cook get them: an allergen that is
read twice does less harm than one that nobody reads.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ladle.kitchen.foods import Foods
from ladle.kitchen.labels.barcodes import BarcodeError, read_barcode
from ladle.kitchen.labels.glossary import Sense, keys
from ladle.kitchen.labels.label import read_label
from ladle.kitchen.labels.pieces import Piece, cut
from ladle.kitchen.words import says_any, spaced, spans, stems

_DIGITS = re.compile(r"(?<![\w.+])\d(?:[ -]?\d){7,13}(?![\w])")
# A sentence ends here, or a quotation starts or ends.
_BREAK = re.compile(r"(?<=[!?])\s*|(?<=\.)\s+|\n\s*\n|[\"“”]|\s[-–—]{1,2}\s")
_AMOUNT = re.compile(r"(?im)(?:^|[,:•*-])\s*[\d¼½¾][\d/.¼½¾ ]*\s*(?!%|percent)[^\W\d]")
_OF_ALLERGY = re.compile(r"(?i)al+[eé]rgi|intoler|unverträg|c[eœ]lia")
_STATEMENTS = frozenset({Sense.CONTAINS, Sense.WARNING, Sense.DENIAL})
_FEWEST_ITEMS = 4


@dataclass(frozen=True)
class Pasted:
    """One of `label` and `barcode` is set. `talk` is the rest of the message."""

    talk: str
    label: str = ""
    barcode: str = ""


def find_label(message: str, foods: Foods, names: Sequence[str] = ()) -> Pasted | None:
    """`names` are those of the household's people, whom no label speaks of."""
    finder = _Finder(message, foods, keys(names))
    return finder.label() or finder.barcode()


def asks_about_a_label(message: str, foods: Foods) -> bool:
    return _says(message, keys(foods.lexicon.vocabulary.labels.talk.of_labels))


def asks_about_cooking(message: str, foods: Foods) -> bool:
    words = foods.lexicon.vocabulary.labels.talk
    return _says(message, keys(words.of_cooking) | keys(words.of_searching))


def asks_to_keep(message: str, foods: Foods) -> bool:
    return _says(message, keys(foods.lexicon.vocabulary.labels.talk.of_keeping))


def _says(text: str, phrases: frozenset[str]) -> bool:
    return says_any(spaced(text), phrases)


class _Finder:
    def __init__(self, message: str, foods: Foods, names: frozenset[str]) -> None:
        self._message, self._foods = message, foods
        self._words = foods.lexicon.vocabulary.labels.talk
        self._openers = keys(self._words.openers) | (names - {"me"})
        self._cues = self._openers | keys(self._words.cues)
        self._of_makers = keys(self._words.of_makers)

    def barcode(self) -> Pasted | None:
        """A number that may be a phone's is taken for a barcode only if the words say so."""
        for number in _DIGITS.finditer(self._message):
            talk = f"{self._message[: number.start()]} {self._message[number.end() :]}".strip()
            is_said = not talk.strip("?. ") or _says(talk, keys(self._words.of_barcodes))
            is_asked = _says(talk, keys(self._words.of_checking)) and number[0].isdigit()
            if is_said or (is_asked and len(number[0]) >= 12 and _is_barcode(number[0])):
                return Pasted(talk, barcode=number[0])
        return None

    def label(self) -> Pasted | None:
        if self._message.count(",") + self._message.count("\n") < 2 and not self._has_cue():
            return None
        label: list[tuple[int, int]] = []
        talk: list[str] = []
        # Where a run of sentences began that name foods, and have no word of the cook's.
        lead: int | None = None
        for start, end in self._sentences():
            text = self._message[start:end]
            begins = 0 if label else self._start_in(text)
            if begins is None:
                talk.append(text)
                is_foods = self._end_in(text)[0] == len(text) and self._names_food(text)
                lead = (start if lead is None else lead) if is_foods else None
                continue
            if not (label or lead is None or begins or self._has_heading(text)):
                label.append((lead, start))
            stops, resumes = self._end_in(text[begins:])
            talk += [text[:begins], text[begins + resumes :]]
            part = text[begins : begins + stops]
            if part.strip(" ,\n"):
                label.append((start + begins, start + begins + stops))
                talk += [] if self._is_plainly_label(part) else [part]
        said = " ".join(filter(None, map(str.strip, talk)))
        text = self._joined(label)
        return Pasted(said, text) if text and self._is_label(text, said) else None

    def _names_food(self, text: str) -> bool:
        return any(piece.meaning.is_substance for piece in self._pieces(text))

    def _has_heading(self, text: str) -> bool:
        return any(piece.sense is Sense.HEADING for piece in self._pieces(text)[:2])

    def _has_cue(self) -> bool:
        return any(p.sense in {*_STATEMENTS, Sense.HEADING} for p in self._pieces(self._message))

    def _pieces(self, text: str) -> Sequence[Piece]:
        return cut(text, self._foods)[0]

    def _sentences(self) -> Iterator[tuple[int, int]]:
        start = 0
        for mark in _BREAK.finditer(self._message):
            if self._message[start : mark.start()].strip():
                yield start, mark.start()
            start = mark.end()
        if self._message[start:].strip():
            yield start, len(self._message)

    def _joined(self, parts: Sequence[tuple[int, int]]) -> str:
        """As it was written, less any talk in between."""
        text, done = "", parts[0][0] if parts else 0
        for start, end in parts:
            between = self._message[done:start]
            text += ("\n\n" if any(map(str.isalpha, between)) else between) + self._message[
                start:end
            ]
            done = end
        return text.strip(' ,\n"“”')

    def _start_in(self, text: str) -> int | None:
        """Where a label starts in a sentence: at its heading, or where the cook's words stop."""
        pieces = self._pieces(text)
        introducing = keys(self._words.introductions) | {":"}
        starts = [0, *(p.start for p in pieces if p.opens_line)]
        starts += [
            after.start
            for before, after in pairwise(pieces)
            if before.text in introducing and after.text != ":"
        ]
        first_food = next((piece.start for piece in pieces if piece.meaning.is_substance), 0)
        asked = text[:first_food]
        if _says(asked, keys(self._words.of_checking)) and not _OF_ALLERGY.search(asked):
            # Its first word may be one that Ladle does not know.
            ends = [p.end for p in pieces if p.end <= first_food and self._is_talk(p)]
            starts.insert(1, ends[-1] if ends else first_food)
        headings = (
            piece.start
            for piece, after in pairwise(pieces)
            if piece.sense is Sense.HEADING and (after.text in {":", ","} or after.opens_line)
        )
        for start in sorted({*starts[:12], *headings}):
            rest = text[start:]
            part = rest[: self._end_in(rest)[0]]
            lead = re.split(r"[:\n]", part)[0] if ":" in part else part.partition(",")[0]
            is_introduced = _says(lead, introducing - {":"}) or asks_about_a_label(
                lead, self._foods
            )
            if not is_introduced and self._could_open(part):
                return start
        return None

    def _is_talk(self, piece: Piece) -> bool:
        return piece.text in self._cues | {"this", "these", "it", "that", ":"}

    def _could_open(self, text: str) -> bool:
        pieces = self._pieces(text)
        if not pieces:
            return False
        if pieces[0].sense in {Sense.HEADING, *_STATEMENTS} or _says(text, self._of_makers):
            return True
        return len(pieces) > 2 and (text.count(",") + text.count("\n") >= 2 or "(" in text)

    def _end_in(self, text: str) -> tuple[int, int]:
        """Where the label stops in a sentence, and where the cook starts. They may overlap."""
        words, places = stems(text), spans(text)
        is_makers = _says(text, self._of_makers)
        cues = self._openers if is_makers else self._cues
        for index in range(len(words)):
            phrases = (" ".join(words[index : index + length]) for length in (3, 2, 1))
            cue = next((phrase for phrase in phrases if phrase in cues), None)
            if cue is None or (cue == "i" and text[places[index][0] - 1 :][:1] in "(0123456789"):
                continue
            stop = places[index][0]
            if cue in self._openers:
                return stop, stop
            item = max(text.rfind(mark, 0, stop) for mark in ",;)\n") + 1
            named = [p.end for p in self._pieces(text[item:stop]) if p.meaning.is_substance]
            return (item + named[-1] if named and item else item), item
        return len(text), len(text)

    def _is_plainly_label(self, text: str) -> bool:
        """False of a short sentence that could be the cook's: "No sesame for Ruby"."""
        pieces = self._pieces(text)
        is_cued = any(p.sense in {*_STATEMENTS, Sense.HEADING, Sense.ASIDE} for p in pieces)
        is_unknown = any(p.sense in {Sense.UNKNOWN, Sense.VAGUE} for p in pieces)
        return is_cued or text.count(",") + text.count("\n") >= 2 or not is_unknown

    def _is_a_story(self, text: str) -> bool:
        items = re.split(r"[,\n]", text)
        return sum(map(self._names_food, items)) < len(items) / 2

    def _is_label(self, text: str, talk: str) -> bool:
        """A list of foods is no label unless something shows it: it may be what the cook has."""
        label, pieces = read_label(text, self._foods), self._pieces(text)
        items = text.count(",") + text.count("\n") + 1
        if not label.found or len(_AMOUNT.findall(text)) >= max(2, items / 3):
            return False
        has_heading = self._has_heading(text)
        # In "it says may contain nuts and I'm allergic", the label's word is the allergy.
        if not label.has_list and _OF_ALLERGY.search(talk) and not self._names_food(talk):
            return False
        if label.language:
            is_foreign = label.language in self._foods.lexicon.vocabulary.languages
            is_list = text.count(",") >= _FEWEST_ITEMS and not _OF_ALLERGY.search(text)
            return is_foreign and (has_heading or is_list)
        if pieces[0].sense is Sense.CONTAINS and pieces[0].text != "contain":
            # "Allergens: milk, egg" may as well be the cook's own.
            return asks_about_a_label(talk, self._foods) or _says(text, self._of_makers)
        of_labels = keys(self._words.only_on_labels)
        signs = sum(
            p.sense in {Sense.CLASS, Sense.ADDITIVE} or p.text in of_labels for p in pieces
        ) + len(re.findall(r"\([^()]*,|%\s*\)", text))
        signs += sum(
            a.text in {"(", "from"} and b.meaning.is_substance and c.text == ")"
            for a, b, c in zip(pieces, pieces[1:], pieces[2:], strict=False)
        )
        is_stated = any(p.sense in _STATEMENTS for p in pieces) and bool(
            label.contains or label.may
        )
        if _says(f"{talk} {text}", keys(self._words.of_cooking)):
            is_sure = signs >= _FEWEST_ITEMS or (is_stated and has_heading)
            return is_sure or (asks_about_a_label(talk, self._foods) and (is_stated or items > 2))
        if is_stated and (has_heading or items >= _FEWEST_ITEMS or pieces[0].sense in _STATEMENTS):
            return True
        if asks_about_a_label(talk, self._foods) or _says(talk, keys(self._words.of_checking)):
            # A story has commas too, with few foods between them.
            is_list = items >= _FEWEST_ITEMS and not self._is_a_story(text)
            return has_heading or is_stated or is_list or signs > 0
        basics = sum(piece.text in keys(self._words.basics) for piece in pieces)
        return signs + basics > 0 if has_heading else items >= _FEWEST_ITEMS and signs >= 2


def _is_barcode(digits: str) -> bool:
    try:
        return bool(read_barcode(digits))
    except BarcodeError:
        return False
