"""`ladle doctor` calls each provider for real, whether or not Ladle is running."""

import pytest

from ladle.serving import bind
from ladle_eval.fakes.dialects import FakeGpt
from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.model import Reply, in_order


def test_one_tiny_call_with_a_tool_and_the_providers_reason(run, with_provider, provider):
    def check():
        provider.probes.clear()
        return with_provider.api.post("/admin/providers/check").json()["checks"]

    assert [each["outcome"] for each in check()] == ["ok"]
    [call] = provider.probes
    assert (list(call.tools), call.input_tokens < 200, provider.requests) == (["ready"], True, [])
    provider.outage = Reply("I would rather chat.")
    assert [each["code"] for each in check()] == ["provider_no_tool_call"]

    reason = f"User location is not supported for {provider.key}."
    provider.outage = Reply(error="unsupported_country", reason=reason)
    result = run("doctor", "--url", with_provider.stack.url)

    assert result.returncode == 1
    assert "): The provider does not serve the country" in result.stdout
    assert "Reason given: User location is not supported for [key]." in result.stdout
    assert provider.key not in result.stdout + result.stderr + with_provider.stack.log

    provider.outage = None
    assert [each["outcome"] for each in check()] == ["ok"]
    assert with_provider.get("/health")["parts"]["provider"] == "ok"


@pytest.mark.full
def test_both_providers_are_checked_while_ladle_is_stopped(run, tmp_path):
    script = in_order(Reply())
    with FakeGpt(script) as gpt, FakeGemini(script) as gemini, bind("127.0.0.1", 0) as closed:
        env = gpt.env | gemini.env | {"GEMINI_MODEL": "gemini-1.5-flash"}
        (tmp_path / ".env").write_text("".join(f"{name}={value}\n" for name, value in env.items()))
        data_dir = tmp_path / "data"
        result = run("doctor", "--port", closed.getsockname()[1], LADLE_DATA_DIR=str(data_dir))

    assert result.returncode == 1
    assert "ok    gpt-5.6 (openai) answered, and called a tool." in result.stdout
    assert "FAIL  gemini-1.5-flash (gemini, not in use): The provider has no model" in result.stdout
    assert "Reason given: models/gemini-1.5-flash is not found" in result.stdout
    assert "`ladle serve` starts it" in result.stdout
    assert (len(gpt.probes), gemini.refusals) == (1, 1)
    assert not data_dir.exists()
