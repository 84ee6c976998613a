from dataclasses import replace
from datetime import date

import pytest
from langchain_core.messages import HumanMessage

from ladle.embeddings import Embedder
from ladle.food_files import load_foods
from ladle_agent.reading.encoder import Encoder
from ladle_agent.reading.floor.examples import Examples
from ladle_agent.reading.reader import Reader
from ladle_agent.reading.reading import Context
from ladle_agent.tools.catalogue import TOOLS
from ladle_agent.turn.keyless.model import Planner
from ladle_agent.turn.situation import Situation

FRESH = Situation(date(2027, 3, 9), tools=frozenset(tool.name for tool in TOOLS))


@pytest.fixture(scope="session")
def foods():
    return load_foods()


@pytest.fixture(scope="session")
def examples(pytestconfig):
    return Examples(Embedder(), pytestconfig.cache.mkdir("examples"))


@pytest.fixture(scope="session")
def reader(foods, examples):
    return Reader(foods, examples, Encoder())


@pytest.fixture(scope="session")
def step(reader, foods):
    def step(text, situation=FRESH, *steps):
        titles = tuple(title for _, title in situation.cards)
        context = Context(
            situation.today,
            situation.household,
            situation.guests,
            cards=titles,
            topic=situation.topic,
        )
        situation = replace(situation, reading=reader.read(text, context))
        return Planner(situation=situation, foods=foods).invoke([HumanMessage(text), *steps])

    return step
