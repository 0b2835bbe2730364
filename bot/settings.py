"""The operator's settings, from the environment or a .env file."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    """Every setting is optional; docs/settings.md describes them."""

    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    mathtutor_data_dir: Path = Field(default_factory=lambda: user_data_path("mathtutor"))

    discord_token: SecretStr | None = None
    discord_base_url: str = "https://discord.com/api/v10"
    discord_answer_channels: Annotated[frozenset[int], NoDecode] = frozenset()

    telegram_token: SecretStr | None = None
    telegram_base_url: str = "https://api.telegram.org"
    telegram_webhook_url: str | None = None
    telegram_webhook_secret: SecretStr | None = None
    telegram_webhook_listen: str = "127.0.0.1"
    telegram_webhook_port: int = Field(default=8443, ge=1, le=65535)

    @field_validator("discord_answer_channels", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value
