"""Tools for tastes. The memory client comes from the run's config."""

from collections.abc import Iterator, Sequence
from typing import Literal

from langgraph.config import get_config

from ladle.api.household import Memory
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import merged
from ladle.kitchen.screen import names_food, read_recipe
from ladle.kitchen.words import fold, stems
from ladle_agent import wording
from ladle_agent.memory.tastes import Tastes, subjects
from ladle_agent.tools.arguments import ForgetMemory, RecallMemory, SaveMemory
from ladle_agent.tools.tool import TOLD, Stage, Tool
from ladle_agent.turn.sentences import as_plain_text
from ladle_agent.turn.turn import Turn
from ladle_agent.understanding.masking import mask_personal_data

# Up to this many memories are read back whole; beyond it, those nearest to the question.
_FEW = 12


async def save_memory(turn: Turn, told: SaveMemory) -> str:
    foods = turn.services.foods
    likes = [foods.canonical(subject) for subject in told.likes]
    dislikes = [foods.canonical(subject) for subject in told.dislikes]
    memories = [*_tastes("like", told.likes, foods), *_tastes("dislike", told.dislikes, foods)]
    if told.text.strip():
        memories.append(Memory(id="", text=mask_personal_data(" ".join(told.text.split()))))
    if not memories:
        return "Nothing was saved: give likes, dislikes or text."

    # These hold for the thread even if the memory is down.
    turn.state.without = [name for name in turn.state.without if name not in likes]
    turn.tastes = [kept for kept in turn.tastes if kept.subject not in likes + dislikes] + memories
    for card in turn.reply.cards:
        if any(names_food(read_recipe(card, foods), name, foods) for name in dislikes):
            turn.reply.withdraw(card.id)

    await _client().save(turn.user_id, memories)
    turn.saved = True
    turn.say(_printable(f"Saved. {' '.join(_read_back(memories))}", "Saved."))
    return TOLD


async def recall_memory(turn: Turn, asked: RecallMemory) -> str:
    people = [wording.needs_of(person) for person in merged(turn.table) if person.restricted]
    if people:
        turn.say(f"At your table: {wording.listed(people)}.")
    memories = await _client().all(turn.user_id)
    if len(memories) > _FEW and asked.query.strip():
        memories = await _client().search(turn.user_id, asked.query, _FEW)
    turn.say(" ".join(filter(None, map(as_plain_text, _read_back(memories)))))
    if not memories and not people:
        turn.say("I have nothing saved about you yet. Tell me any allergies, diets or tastes.")
    return f"{TOLD} Remembered: {[memory.text for memory in memories]}"


async def forget_memory(turn: Turn, told: ForgetMemory) -> str:
    foods = turn.services.foods
    names = {foods.canonical(subject) for subject in told.about} - {""}

    def unwanted(memory: Memory) -> bool:
        mentioned = not memory.subject and any(name in fold(memory.text) for name in names)
        return told.everything or memory.subject in names or mentioned

    forgotten = await _client().forget(turn.user_id, unwanted)
    turn.tastes = [memory for memory in turn.tastes if not unwanted(memory)]
    turn.saved |= bool(forgotten)
    if not forgotten:
        turn.say("I had no such taste saved.")
    elif told.everything:
        turn.say("I have forgotten all your tastes.")
    else:
        gone = wording.listed(memory.subject or "that" for memory in forgotten)
        turn.say(_printable(f"I have forgotten what you told me about {gone}.", "Forgotten."))
    if told.everything and any(person.restricted for person in turn.household.people):
        turn.say("Allergies and diets stay: change those on the Household page.")
    return TOLD


def _client() -> Tastes:
    client: Tastes = get_config()["configurable"]["memory"]
    return client


def _tastes(
    kind: Literal["like", "dislike"], names: Sequence[str], foods: Foods
) -> Iterator[Memory]:
    for said in names:
        if subject := foods.canonical(said):
            # A cook who said "cilantro" finds that word beside Ladle's "coriander".
            own_word = f" ({fold(said)})" if {*stems(subject)}.isdisjoint(stems(said)) else ""
            text = f"{kind.capitalize()}s {subject}{own_word}"
            yield Memory(id="", text=text, kind=kind, subject=subject)


def _read_back(memories: Sequence[Memory]) -> list[str]:
    sentences = []
    if likes := subjects(memories, "like"):
        sentences.append(f"You like {wording.listed(likes)}.")
    if dislikes := subjects(memories, "dislike"):
        sentences.append(f"You don't like {wording.listed(dislikes, 'or')}, so I leave that out.")
    notes = [memory.text.rstrip(".") for memory in memories if memory.kind == "note"]
    return sentences + [f"You told me: “{note}”." for note in notes]


def _printable(sentence: str, otherwise: str) -> str:
    # A model chose some of these words.
    return as_plain_text(sentence) or otherwise


TOOLS = (
    Tool("save_memory", SaveMemory, save_memory, "Remembering that", Stage.WRITE),
    Tool("recall_memory", RecallMemory, recall_memory, "Looking at what I remember"),
    Tool("forget_memory", ForgetMemory, forget_memory, "Forgetting that", Stage.WRITE),
)
