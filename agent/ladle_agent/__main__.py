"""Runs the agent: `python -m ladle_agent`."""

from ladle.quiet import stop_calls_home


def main() -> None:
    stop_calls_home()
    # Imported here because libraries read those switches as they load.
    from ladle.serving import read_settings, serve
    from ladle.telemetry import setup_telemetry
    from ladle_agent.bootstrap import build_app
    from ladle_agent.settings import AgentSettings

    settings = read_settings(AgentSettings)
    setup_telemetry("agentic-app", settings)
    serve(build_app(settings), settings, settings.port)


if __name__ == "__main__":
    main()
