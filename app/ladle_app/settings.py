"""The app's settings."""

from typing import Self

from pydantic import Field, SecretStr, model_validator

from ladle.settings import Settings


class AppSettings(Settings):
    app_port: int = Field(8501, ge=0, le=65535, description="The app's port.")
    ladle_url: str = Field("http://127.0.0.1:7777", description="The API's address.")
    ladle_api_token: SecretStr | None = Field(
        None, description="The operator's token, which may act for any user."
    )
    app_auto_sign_in: bool = Field(
        False,
        description="Sign every visitor in with LADLE_API_TOKEN. "
        "Only for an app whose port no other machine can reach.",
    )

    @property
    def standing_token(self) -> str | None:
        """The token of a visitor who has given none."""
        token = self.ladle_api_token
        return token.get_secret_value() if token and self.app_auto_sign_in else None

    @model_validator(mode="after")
    def _can_sign_in(self) -> Self:
        if self.app_auto_sign_in and not self.ladle_api_token:
            raise ValueError("APP_AUTO_SIGN_IN needs LADLE_API_TOKEN.")
        return self
