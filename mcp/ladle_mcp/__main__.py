from ladle.serving import read_settings, serve
from ladle.telemetry import setup_telemetry
from ladle_mcp.server import create_app
from ladle_mcp.settings import McpSettings


def main() -> None:
    settings = read_settings(McpSettings)
    setup_telemetry("mcp-server", settings)
    serve(create_app(settings), settings, settings.mcp_port)


if __name__ == "__main__":
    main()
