"""Who the people of a message are: which words name one person, and who that is on record."""

import re
from collections.abc import Sequence
from itertools import combinations

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import name_key, named, unique
from ladle.kitchen.people import COOK, PRECAUTION, Diner
from ladle_agent.reading.floor.cues import PEOPLE as KINDS_OF_PEOPLE
from ladle_agent.reading.floor.cues import Cue
from ladle_agent.reading.floor.people import A_GUEST, SOMEONE_AT_HOME, Eater
from ladle_agent.reading.floor.terms import read_terms
from ladle_agent.reading.labels import PEOPLE, Role, Topic
from ladle_agent.reading.reading import Context, Someone
from ladle_agent.reading.tagging import Mark, Stretch

_LINKED = 0.5
_BARELY_LINKED = 0.2
_VISITS, _LIVES_HERE = 0.7, 0.85
_MAX_NAME = 40
_OWNER = re.compile(r"^(?:(?:my|our|the|his|her|their|a|an|own) )+|['’]s?$", re.I)
_NOBODY_IN_PARTICULAR = frozenset(
    "one another other others two three both someone somebody anyone".split()
)
_EVERYONE = frozenset("everyone everybody nobody family house household".split()) | {"no one"}


class Cast:
    def __init__(
        self,
        stretches: Sequence[Stretch],
        by_rules: Sequence[Eater],
        context: Context,
        foods: Foods,
    ) -> None:
        """`by_rules` are the people whom the rules found, who help to tell visitors from family."""
        self._context, self._foods = context, foods
        self._visitors = [eater.name for eater in by_rules if eater.guest]
        self._at_home = {eater.name for eater in by_rules if not eater.guest}
        self._on_record = [p for p in (*context.people, *context.guests) if p.name != PRECAUTION]
        marks = [mark for stretch in stretches for mark in stretch.marked(*PEOPLE)]
        self._has_company = bool(self._visitors) or any(
            mark.role is Role.GUEST and mark.confidence >= _VISITS for mark in marks
        )
        self._has_names = any(mark.role is Role.NAME for mark in marks)
        self._unnamed_guests = 0
        # No people means that the words could stand for several who are on record.
        self._meant: dict[Mark, list[Someone]] = {}
        for group in self._groups(marks):
            self._meant |= dict.fromkeys(group, self._people_of(group))

    @property
    def cook(self) -> Someone:
        return Someone(name=self._context.cook)

    def named_in(self, stretch: Stretch) -> list[Someone]:
        return unique(person for mark in stretch.marked(*PEOPLE) for person in self._meant[mark])

    def speaks_of_others(self, stretches: Sequence[Stretch]) -> bool:
        """Whether there is a word for someone besides the cook, marked by the reader or not."""
        terms = (term for each in stretches for term in read_terms(each.text, self._foods))
        marked = (person for people in self._meant.values() for person in people)
        return any(term.has(*KINDS_OF_PEOPLE) for term in terms) or any(
            person != self.cook for person in marked
        )

    def owners(self, mark: Mark) -> list[Someone] | None:
        """Whose a need is. None if the message names nobody for it, and empty if it is unclear."""
        best = max(mark.links.values(), default=0)
        bar = min(_LINKED, max(best, _BARELY_LINKED))
        if linked := [owner for owner, chance in mark.links.items() if chance >= bar]:
            return unique(person for owner in linked for person in self._meant[owner])
        is_afterthought = self._context.topic is Topic.NEEDS and not self._meant
        return self._last_people()[-1:] or None if is_afterthought else None

    def called(self, name: str, *, is_guest: bool) -> Someone:
        """The person whom the rules know by that name.

        They take any name for someone at home, so the reader judges a name, and they a relative.
        """
        for people in self._meant.values():
            for person in people:
                if any(_is_part_of(name, each) for each in (person.name, *person.other_names)):
                    if person.is_guest and not is_guest and name.islower():
                        return person.model_copy(update={"is_guest": False, "may_be_guest": True})
                    return person
        return Someone(name=self._context.cook if name == COOK else name, is_guest=is_guest)

    def _groups(self, marks: list[Mark]) -> list[list[Mark]]:
        """The likeliest links come first, and none may join two different names."""
        group_of = {mark: [mark] for mark in marks}
        pairs = [
            (1 if _is_same_name(a, b) else (a.links[b] + b.links[a]) / 2, a, b)
            for a, b in combinations(marks, 2)
            if b in a.links
        ]
        places = {mark: place for place, mark in enumerate(marks)}
        name_of = {mark: name_key(_bare(mark)) for mark in marks if self._is_a_name(mark)}
        for chance, a, b in sorted(pairs, key=lambda pair: -pair[0]):
            joined = sorted({*group_of[a], *group_of[b]}, key=places.__getitem__)
            is_cook = [mark.role is Role.COOK for mark in joined]
            names = {name_of[mark] for mark in joined if mark in name_of}
            is_mixed = any(is_cook) and any(m.role not in {Role.COOK, Role.NAME} for m in joined)
            if chance >= _LINKED and len(names) <= 1 and not is_mixed:
                group_of |= dict.fromkeys(joined, joined)
        return list({id(group): group for group in group_of.values()}.values())

    def _people_of(self, group: list[Mark]) -> list[Someone]:
        words = [mark for mark in group if not _only_points(mark)]
        if any(mark.role is Role.COOK or _bare(mark).lower() in _EVERYONE for mark in group):
            return [self.cook]
        if not words:
            # "Our two" are those whom the message names.
            is_named = self._has_names and group[0].role is Role.HOME
            return [] if is_named else self._pointed_at(group[0])
        names = [_bare(mark).title() for mark in words if self._is_a_name(mark)]
        relations = [_bare(mark).lower() for mark in words if not self._is_a_name(mark)]
        # "His sister" is nothing that the cook would call her again.
        others = [
            _bare(m).lower()
            for m in words
            if names and m.role is Role.HOME and re.match("(?i)my |our ", m.text)
        ]
        # In doubt someone lives here, so that what is told of them is kept.
        is_guest = self._visits(words)
        if known := self._known(names, relations, is_guest=is_guest):
            is_new_name = names and not named([known], names[0]) and known.name.islower()
            return [self._as_someone(known, names[:1] if is_new_name else others)]
        name = (names or relations)[0]
        if is_guest and (name.split()[0] in _NOBODY_IN_PARTICULAR or name[0].isdigit()):
            self._unnamed_guests += 1
            name = A_GUEST.name + (f" {self._unnamed_guests}" if self._unnamed_guests > 1 else "")
        is_only_named = not (is_guest or any(mark.role is Role.HOME for mark in group))
        if is_guest:
            return [Someone(name=name, is_guest=True)]
        return [Someone(name=name, other_names=tuple(others), may_be_guest=is_only_named)]

    def _visits(self, words: list[Mark]) -> bool:
        terms = [term for mark in words for term in read_terms(mark.text, self._foods)]
        is_a_visitors_word = any(term.has(Cue.VISITOR) for term in terms)
        if terms and terms[-1].has(Cue.FAMILY) and terms[-1].text in self._at_home:
            return is_a_visitors_word
        if any(mark.role is Role.GUEST and mark.confidence >= _VISITS for mark in words):
            return True
        if any(mark.role is Role.HOME and mark.confidence >= _LIVES_HERE for mark in words):
            return False
        is_guessed = any(mark.role is Role.GUEST for mark in words)
        is_a_bare_name = all(m.role is Role.NAME and m.confidence < _LIVES_HERE for m in words)
        is_ruled = any(_is_part_of(name, mark.text) for name in self._visitors for mark in words)
        is_in_company = (is_guessed or is_a_bare_name) and self._has_company
        return is_ruled or is_in_company or (is_guessed and is_a_visitors_word)

    def _known(self, names: list[str], relations: list[str], *, is_guest: bool) -> Diner | None:
        for name in names:
            # Phones drop the apostrophe of "Theo's".
            if person := named(self._on_record, name) or named(self._on_record, name.rstrip("s")):
                return person
        for person in filter(None, (named(self._on_record, relation) for relation in relations)):
            visits = person.guest or person in self._context.guests
            # Somebody with a name of their own is not the son who is on record as Theo.
            if (not names or person.name.islower()) and (visits or not is_guest):
                return person
        return None

    def _pointed_at(self, pronoun: Mark) -> list[Someone]:
        is_plural = pronoun.text.lower().startswith("the")
        met = unique(person for people in self._meant.values() for person in people)
        if met := [person for person in met if person != self.cook]:
            return met if is_plural or len(met) == 1 else []
        if self._visitors and not self._context.last_people:
            return [Someone(name=self._visitors[-1], is_guest=True)]
        if last := self._last_people():
            return last if is_plural else last[-1:]
        others = [person for person in self._on_record if person.name not in {COOK, self.cook.name}]
        if not others:
            return [Someone(name=SOMEONE_AT_HOME.name)]
        is_clear = len(others) == 1 and not others[0].guest
        return [self._as_someone(others[0])] if is_clear else []

    def _last_people(self) -> list[Someone]:
        known = (named(self._on_record, name) for name in self._context.last_people)
        return [self._as_someone(person) for person in known if person]

    def _as_someone(self, person: Diner, other_names: Sequence[str] = ()) -> Someone:
        is_guest = not named(self._context.people, person.name)
        new = tuple(name for name in other_names if not named(self._on_record, name))
        return Someone(name=person.name, is_guest=is_guest, other_names=new)

    def _is_a_name(self, mark: Mark) -> bool:
        if mark.role not in {Role.NAME, Role.GUEST}:
            return False
        bare = _bare(mark)
        is_a_kind = any(term.has(*KINDS_OF_PEOPLE) for term in read_terms(bare, self._foods))
        is_counted = bare.split()[0].lower() in _NOBODY_IN_PARTICULAR or bare[0].isdigit()
        is_owned = not mark.text.startswith(bare)
        return mark.role is Role.NAME or not (is_a_kind or is_counted or is_owned)


def _bare(mark: Mark) -> str:
    return _OWNER.sub("", " ".join(mark.text.split()))[:_MAX_NAME].strip() or mark.text


def _only_points(mark: Mark) -> bool:
    """True of a pronoun, of "our two", and of a "my" that was marked by itself."""
    rest = _OWNER.sub("", f"{mark.text} ").strip().lower()
    is_counted = mark.role is Role.HOME and rest in {"two", "three"}
    return mark.role is Role.PRONOUN or not rest or is_counted


def _is_same_name(a: Mark, b: Mark) -> bool:
    is_specific = {a.role, b.role} <= {Role.NAME, Role.GUEST, Role.HOME}
    bare = _bare(a).lower()
    return is_specific and bare == _bare(b).lower() and bare not in _NOBODY_IN_PARTICULAR


def _is_part_of(name: str, words: str) -> bool:
    """True of "aunt" and "my old aunt", and not of "brother" and "my brother's wife"."""
    return f" {name_key(words)}".endswith(f" {name_key(name)}")
