"""Everything that a turn shows the cook. Each card and sentence passes through here."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ladle.api.cards import Card
from ladle.api.chat import Pending, Status, Text, UiAction, Withdrawn
from ladle.api.events import Event
from ladle.api.labels import LabelCheck
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import People
from ladle.kitchen.recipe import Recipe
from ladle_agent.metrics import Metrics
from ladle_agent.recipes.cards import make_cards, suggestible

Emit = Callable[[Event], None]

_MAX_CARDS = 10


class Reply:
    def __init__(self, emit: Emit, foods: Foods, metrics: Metrics) -> None:
        self.emit = emit
        self._foods = foods
        self._metrics = metrics
        self._started = time.perf_counter()
        self._cards: dict[str, Card] = {}
        self.left_out: list[Recipe] = []
        self._closing: list[str] = []
        self._findings: list[list[str]] = []
        self._said: set[str] = set()
        # What goes before the model's next sentence.
        self._gap = " "
        self.text = ""
        # The part of `text` that code wrote.
        self.own_text = ""
        self.pending: list[Pending] = []
        self.unmet: list[str] = []
        self.label: LabelCheck | None = None
        self.ui_actions: list[UiAction] = []
        # The codes of what went wrong on the way.
        self.failures: set[str] = set()
        # A tool has stored something, so the model may say so.
        self.saved = False
        # Code has given safety advice, which no model's words may follow.
        self.has_safety_advice = False
        # The ids of the kitchen's answers on safety that were given.
        self.advice: list[str] = []
        # The message may be about safety, so a model's words could be taken for advice.
        self.may_concern_safety = False
        # Words outside `own_text` may draw on a Spoonacular recipe.
        self.read_outside_recipe = False

    @property
    def cards(self) -> list[Card]:
        return suggestible(list(self._cards.values()))

    @property
    def takes_models_words(self) -> bool:
        return not (self.has_safety_advice or self.may_concern_safety)

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    def say(self, text: str, *, may_be_stored: bool = True) -> None:
        """Code's own words, as a paragraph, once."""
        if text and text not in self._said:
            self._said.add(text)
            if may_be_stored:
                self.own_text = f"{self.own_text}\n\n{text}".lstrip()
            else:
                self.read_outside_recipe = True
            self._append(text, "\n\n")
            self._gap = "\n\n"

    def say_last(self, text: str) -> None:
        """Code's own words, kept until the model has finished."""
        self._closing.append(text)

    def leave_unmet(self, what: str, sentence: str) -> None:
        """Own up to something that was asked for: `what` in a few words, and why not."""
        if what not in self.unmet:
            self.unmet.append(what)
            self.say_last(sentence)

    @contextmanager
    def replacing_last_findings(self) -> Iterator[None]:
        """What is left unmet or said last within this takes the place of the previous time's."""
        lists = (self.unmet, self._closing)
        for texts, outdated in zip(lists, self._findings, strict=False):
            texts[:] = [text for text in texts if text not in outdated]
        lengths = [len(texts) for texts in lists]
        yield
        self._findings = [texts[length:] for texts, length in zip(lists, lengths, strict=True)]

    def progress(self, message: str, tool: str | None = None) -> None:
        self.emit(Status(message=message, tool=tool))

    def pass_on(self, text: str) -> None:
        """A model's sentence that has passed its check, with the white space after it."""
        if text.strip():
            self._append(text.strip(), self._gap)
            self._gap = " "
        if "\n" in text:
            self._gap = "\n\n" if "\n\n" in text or self._gap != " " else "\n"

    def show(self, cards: Sequence[Card]) -> list[Card]:
        """Show the cards that fit, and return them."""
        excluded = [card for card in cards if card.verdict == "excluded"]
        self.leave_out(excluded)
        for card in suggestible(cards):
            if card.id not in self._cards and len(self._cards) < _MAX_CARDS:
                if not self._cards:
                    self._metrics.first_card_seconds.observe(self.seconds)
                self._metrics.cards.labels("shown").inc()
                self._cards[card.id] = card
                self.emit(card)
        return [card for card in suggestible(cards) if card.id in self._cards]

    def leave_out(self, recipes: Sequence[Recipe]) -> None:
        self.left_out += recipes
        self._metrics.cards.labels("withheld").inc(len(recipes))

    def withdraw(self, recipe_id: str) -> None:
        if self._cards.pop(recipe_id, None):
            self._metrics.cards.labels("withdrawn").inc()
            self.emit(Withdrawn(id=recipe_id))

    async def screen_again(self, table: People, have: Sequence[str]) -> None:
        """After the table has changed, take back what no longer fits and renew what changed."""
        shown = self.cards
        if not shown:
            return
        changed = shown
        try:
            now = await make_cards(shown, table, have, self._foods)
            changed = [
                new for new, old in zip(now, shown, strict=True) if new.cautions != old.cautions
            ]
        finally:
            # If the screen failed, that is all of them.
            for card in changed:
                self.withdraw(card.id)
        self.show(changed)

    def close(self, notices: Sequence[str], question: str) -> None:
        """Say what was kept for the end. The question comes last, next to its buttons."""
        self.say(" ".join(dict.fromkeys([*self._closing, *notices])))
        self.say(question)
        if not self.text:
            self.say(
                "Here is what I found."
                if self._cards
                else "I have no answer that I can stand behind. Tell me what you have, "
                "name a dish, or ask whether a food suits your table."
            )

    def _append(self, text: str, gap: str) -> None:
        piece = gap + text if self.text else text
        self.text += piece
        self.emit(Text(text=piece))
