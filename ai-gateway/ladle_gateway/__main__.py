"""`python -m ladle_gateway`"""

from ladle.quiet import stop_calls_home
from ladle.serving import ending_on, read_settings, serve
from ladle.telemetry import setup_telemetry
from ladle_gateway.app import create_app
from ladle_gateway.prices import Prices
from ladle_gateway.settings import GatewaySettings
from ladle_gateway.upstream import Patience


def main() -> None:
    stop_calls_home()
    settings = read_settings(GatewaySettings)
    with ending_on(ValueError, "Bad price table:"):
        prices = Prices(settings.ladle_data_dir)
    seconds = settings.provider_timeout_seconds
    patience = Patience(silence=seconds, silence_if_alive=seconds) if seconds else Patience()
    setup_telemetry("ai-gateway", settings)
    serve(create_app(settings, prices, patience), settings, settings.gateway_port)


if __name__ == "__main__":
    main()
