"""Terms grouped into clauses, with or without punctuation to go by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ladle.kitchen.foods import Foods
from ladle_agent.understanding.cues import CONDITIONS, DIETS, MEALS, PEOPLE, Cue
from ladle_agent.understanding.terms import Term, read_terms
from ladle_agent.understanding.words import is_everyday, own_words

# Once a clause has said something, each of these begins the next.
_OPENERS = (
    Cue.SUBJECT, Cue.ASKS, Cue.IF, Cue.NOT, Cue.EXCEPT, Cue.WANT, Cue.WITHOUT, Cue.REPLACES,
    Cue.CANNOT, Cue.HAVE, Cue.LIKE, Cue.DISLIKE, Cue.REMEMBER, Cue.FORGET,
)  # fmt: skip
_PREDICATES = (
    Cue.BE, Cue.AUXILIARY, Cue.HAVE, Cue.WANT, Cue.LIKE, Cue.DISLIKE, Cue.ALLERGY, Cue.CANNOT,
    Cue.EATS, Cue.OUTGROWN, Cue.FINE, Cue.SUBJECT, *CONDITIONS,
)  # fmt: skip
_SUBSTANCE = (Cue.ALLERGY, Cue.SYMPTOM, Cue.DISH, Cue.FREE, *CONDITIONS, *DIETS)
_MORE_THAN_A_LIST = (
    *_OPENERS, *_PREDICATES, *_SUBSTANCE, *PEOPLE, *MEALS, Cue.RECIPE, Cue.COOK, Cue.STOCKED,
    Cue.LACK, Cue.TONIGHT, Cue.FORBIDDEN, Cue.CAUSES,
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Clause:
    terms: tuple[Term, ...]
    sentence: int
    # The punctuation that closes it; empty where the next clause simply begins.
    ending: str

    def has(self, *cues: Cue) -> bool:
        return any(term.has(*cues) for term in self.terms)

    def before(self, term: Term) -> "Clause":
        return Clause(self.terms[: self.terms.index(term)], self.sentence, "")

    def after(self, term: Term) -> "Clause":
        return Clause(self.terms[self.terms.index(term) + 1 :], self.sentence, self.ending)

    def first(self, *cues: Cue) -> Term | None:
        return next((term for term in self.terms if term.has(*cues)), None)

    @property
    def foods(self) -> list[Term]:
        return [term for term in self.terms if term.food]

    @property
    def is_list(self) -> bool:
        """Foods, and nothing said about them."""
        return bool(self.foods) and not self.has(*_MORE_THAN_A_LIST)

    @property
    def is_question(self) -> bool:
        """Told by word order, since phones drop the question mark and "brownies?" has one."""
        words = [term for term in self.terms if not term.has(Cue.FILLER, Cue.JOINT, Cue.AND)]
        if len(words) < 2:
            return False
        opener, second = words[:2]
        inverted = opener.has(Cue.AUXILIARY) and not second.has(Cue.NOT, *_SUBSTANCE)
        # "Am coeliac" and "was told" have only lost their subject.
        return opener.has(Cue.ASKS) or (inverted and opener.text not in {"was", "must", "might"})


def read_clauses(text: str, foods: Foods) -> list[Clause]:
    """The clauses of the cook's own words; quotations are left out."""
    return list(_split(read_terms(own_words(text), foods)))


def is_name(term: Term, following: Sequence[Term]) -> bool:
    """Whether a term is someone's given name, by its spelling and by what is said of it."""
    if not term.is_plain or term.text.endswith(("ing", "ed", "ely", "ally", "tly")):
        return False
    if "'" in term.typed:
        return term.typed.istitle() or term.typed[0].isupper() or not is_everyday(term.text[:-1])
    verb = next((other for other in following if not other.has(Cue.FILLER, Cue.ALSO)), None)
    return verb is not None and verb.has(Cue.BE, Cue.HAVE, Cue.CANNOT, Cue.OUTGROWN)


def _split(terms: list[Term]) -> Iterator[Clause]:
    current: list[Term] = []
    sentence, said_something = 0, False
    for at, term in enumerate(terms):
        is_mark = term.has(Cue.STOP, Cue.PAUSE)
        following = terms[at + 1 : at + 5]
        if is_mark or term.has(Cue.JOINT) or (said_something and _opens(term, following)):
            if current:
                yield Clause(tuple(current), sentence, term.text if is_mark else "")
            current, said_something = [], False
        if not is_mark:
            current.append(term)
            said_something = said_something or bool(term.food) or term.has(*_SUBSTANCE)
        sentence += term.has(Cue.STOP)
    if current:
        yield Clause(tuple(current), sentence, "")


def _opens(term: Term, following: Sequence[Term]) -> bool:
    if term.has(*_OPENERS) or is_name(term, following):
        return True
    if term.has(Cue.AUXILIARY):
        return bool(following) and following[0].has(Cue.SUBJECT, Cue.SELF)
    # "... and my son is" begins a clause; "... for my son" does not.
    subject = [term, *following]
    while subject and subject[0].has(Cue.SELF, Cue.THIRD, Cue.ARTICLE):
        subject.pop(0)
    return len(subject) > 1 and subject[0].has(*PEOPLE) and subject[1].has(*_PREDICATES, Cue.LINK)
