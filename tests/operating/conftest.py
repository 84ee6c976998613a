import json
from pathlib import Path

import pytest

from ladle_eval.fakes.model import Reply, ToolCall
from ladle_eval.servers import MissingProgramError, find_program


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def program():
    def find(name, conda_package):
        try:
            return find_program(name, conda_package)
        except MissingProgramError as missing:
            pytest.skip(str(missing))

    return find


@pytest.fixture(scope="session")
def helpful_model():
    """A script for a fake provider that picks the tool which a message plainly asks for."""

    def script(request):
        said = request.user_text
        if request.images:
            seen = [{"name": "leek", "confidence": 0.9}]
            return Reply(json.dumps({"ingredients": seen, "crowded": False}))
        if request.tool_results:
            return Reply("Enjoy.")
        if "I love " in said:
            liked = said.rpartition("I love ")[2].rstrip(".")
            return Reply(calls=[ToolCall("save_memory", {"likes": [liked]})])
        if "remember" in said:
            return Reply(calls=[ToolCall("recall_memory")])
        if "I have " in said:
            have = said.rpartition("I have ")[2].split(" and ")
            return Reply(calls=[ToolCall("search_recipes", {"have": have})])
        return Reply(calls=[ToolCall("search_recipes", {"query": said})])

    return script
