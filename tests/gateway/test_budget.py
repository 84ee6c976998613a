import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

import pytest
from pydantic import ValidationError

from ladle.providers import Price, failure_code
from ladle_eval.fakes.model import Reply, in_order
from ladle_gateway.prices import Prices
from ladle_gateway.settings import GatewaySettings

TODAY = date(2026, 12, 31)


@pytest.mark.parametrize("stream", [True, False])
def test_cost_counts_thinking_as_output(gateway, model, stream):
    reply = Reply("Try leek soup.", thought="Leeks are in season, so soup.")
    model.script = in_order(reply)
    gateway.ask(stream)

    tokens_in, tokens_out = model.requests[0].input_tokens, reply.output_tokens + 7
    price = gateway.provider()["price"]
    cost = (tokens_in * price["input"] + tokens_out * price["output"]) / 1e6
    assert cost > 0
    assert gateway.metric("ladle_gateway_tokens_total", direction="input") == tokens_in
    assert gateway.metric("ladle_gateway_tokens_total", direction="output") == tokens_out
    assert gateway.metric("ladle_gateway_cost_usd_total") == pytest.approx(cost)
    assert 2 - gateway.metric("ladle_gateway_budget_left_usd") == pytest.approx(cost)


def test_a_spent_budget_holds_across_replicas_and_restarts_until_midnight(start_gateway, gemini):
    env = gemini.env | {"DAILY_BUDGET_USD": "0.000001"}
    first, replica = start_gateway(env), start_gateway(env)
    assert first.ask().status_code == 200
    assert first.ask().status_code == 429
    first.__exit__()

    for gateway in (replica, start_gateway(env)):
        refusal = gateway.ask()
        assert (refusal.status_code, failure_code(refusal.text)) == (429, "over_budget")
        assert refusal.headers["retry-after"] == "3600"
    assert len(gemini.requests) == 1

    replica.now += timedelta(hours=1)
    assert replica.ask().status_code == 200


def test_a_locked_database_delays_no_reply_and_loses_no_charge(start_gateway, gemini, tmp_path):
    gateway = start_gateway(gemini.env)
    with closing(sqlite3.connect(tmp_path / "gateway.db", isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(lambda _: gateway.ask().status_code, range(16))) == {200}
        database.execute("ROLLBACK")
        gateway.__exit__()
        stored = database.execute("SELECT requests, input_tokens FROM model_usage").fetchall()
    assert stored == [(16, 16 * gemini.requests[0].input_tokens)]


def test_the_budget_holds_while_the_database_fails(start_gateway, gemini, tmp_path):
    gateway = start_gateway(gemini.env | {"DAILY_BUDGET_USD": "0.000001"})
    with closing(sqlite3.connect(tmp_path / "gateway.db", isolation_level=None)) as database:
        database.execute("ALTER TABLE model_usage RENAME TO away")
        assert [gateway.ask().status_code for _ in range(2)] == [200, 429]
        assert gateway.http.get("/health").json()["status"] == "degraded"
        database.execute("ALTER TABLE away RENAME TO model_usage")
        gateway.__exit__()
        assert database.execute("SELECT requests FROM model_usage").fetchall() == [(1,)]


def test_a_price_changes_on_its_date(tmp_path):
    prices = Prices(tmp_path)
    assert prices.of("gemini-3.8-flash", TODAY, has_key=True) == Price(input=0.75, output=3.75)
    assert prices.of("gemini-3.8-flash", date(2027, 1, 1), has_key=True).input == 1.5


def test_an_unlisted_model_is_free_only_without_a_key(tmp_path):
    prices = Prices(tmp_path)
    assert prices.of("new", TODAY, has_key=False) == Price(input=0, output=0)
    assert prices.of("new", TODAY, has_key=True) == Price(input=1.5, output=7.5)


def test_the_operators_prices_win(tmp_path):
    table = "Gemini-Helium: {input: 0, output: 1}\r\n"
    (tmp_path / "prices.yaml").write_text(table, encoding="utf-8-sig")
    prices = Prices(tmp_path)
    assert prices.of("gemini-helium", TODAY, has_key=True) == Price(input=0, output=1)
    assert prices.of("gemini-3.5-flash-lite", TODAY, has_key=True).input == 0.3


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("mine: {input: -1, output: 1}", "mine input"),
        ("mine: {input: 1}", "mine output"),
        ("mine: {input: 1, output: 1, form: 2027-01-01}", "mine form"),
        ("- 1", "the top"),
        ("mine: {", "cannot be read"),
    ],
)
def test_a_bad_price_table_names_its_fault(tmp_path, table, cause):
    (tmp_path / "prices.yaml").write_text(table)
    with pytest.raises(ValueError, match=cause):
        Prices(tmp_path)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"llm_base_url": "http://localhost/v1", "llm_model": None}, "LLM_MODEL"),
        ({"ladle_host": "0.0.0.0", "ladle_service_token": None}, "LADLE_SERVICE_TOKEN"),
        ({"gemini_api_key": "“quoted”"}, "Copy it again"),
        ({"daily_budget_usd": "nan"}, "daily_budget_usd"),
    ],
)
def test_bad_settings_are_refused(given, cause):
    with pytest.raises(ValidationError, match=cause):
        GatewaySettings(_env_file=None, **given)
