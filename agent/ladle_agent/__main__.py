"""Runs the agent: `python -m ladle_agent`."""

from ladle.food_files import FoodFileError
from ladle.quiet import stop_calls_home
from ladle.serving import ending_on, read_settings, serve
from ladle.telemetry import setup_telemetry
from ladle_agent.settings import AgentSettings


def main() -> None:
    stop_calls_home()
    settings = read_settings(AgentSettings)
    # Imported here because libraries read those switches as they load.
    from ladle_agent.bootstrap import build_app

    setup_telemetry("agentic-app", settings)
    with ending_on(FoodFileError, "Bad food file"):
        app = build_app(settings)
    serve(app, settings, settings.port)


if __name__ == "__main__":
    main()
