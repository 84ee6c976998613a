"""Photos in a turn, read by a fake provider, in both modes."""

import base64
import io
import json

import pytest
from PIL import Image

from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.model import Reply, ToolCall

SEEN = {"ingredients": [{"name": "Leeks", "confidence": 0.95}], "crowded": True}


def photo(colour):
    file = io.BytesIO()
    Image.new("RGB", (300, 200), colour).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


def sees(seen):
    def script(request):
        if request.images:
            return Reply(json.dumps(seen))
        done = [result.tool_name for result in request.tool_results]
        if "detect_ingredients" in request.tools and not done:
            return Reply(calls=[ToolCall("detect_ingredients", {"images": ["photo-1"]})])
        if "search_recipes" not in done:
            return Reply(calls=[ToolCall("search_recipes")])
        return Reply("Enjoy.")

    return script


def test_photos_are_read_in_one_call_before_the_model_runs(with_provider, provider, user):
    provider.script = sees(SEEN)

    events = with_provider.stream(user, images=[photo("red"), photo("green"), photo("blue")])

    names, reply = [name for name, _ in events], events[-1][1]
    assert [len(request.images) for request in provider.requests] == [3, 0]
    assert names.index("ingredients") < names.index("recipe-card")
    assert reply["ingredients"] == ["leek"]
    assert "leek" in reply["recipes"][0]["have"]
    assert "closer shot of each shelf" in reply["response"]


def test_a_photo_without_food_says_so_and_suggests_nothing(with_provider, provider, user):
    provider.script = sees({"ingredients": [], "crowded": False})

    reply = with_provider.chat(user, image_base64=photo("grey"))

    assert "I see no food here" in reply["response"]
    assert reply["recipes"] == []


@pytest.mark.full
def test_in_tool_mode_the_model_handles_no_bytes_and_nothing_is_stored(start_ladle, user):
    with (
        FakeGemini(sees(SEEN)) as fake,
        start_ladle(IMAGE_DETECTION_MODE="tool", **fake.env) as ladle,
    ):
        reply = ladle.chat(user, "what can I make?", images=[photo("red")])

        assert reply["metadata"]["tools_called"] == ["detect_ingredients", "search_recipes"]
        assert [len(request.images) for request in fake.requests] == [0, 1, 0, 0]
        assert "photo-1" in fake.requests[0].system
        assert reply["ingredients"] == ["leek"]
        [sent] = fake.requests[1].images
        traces = [sent[-200:], base64.b64encode(sent)[:200], photo("red")[:200].encode()]
        for path in filter(lambda path: path.is_file(), ladle.stack.data_dir.rglob("*")):
            assert not any(trace in path.read_bytes() for trace in traces)
