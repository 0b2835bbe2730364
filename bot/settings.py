"""The operator's settings, from the environment or a .env file."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from core.messages import Person
from core.values.errors import SetupError

People = Annotated[tuple[Person, ...], NoDecode]


def person_named(name: str) -> Person:
    """Read a person as an operator names one: discord:1234."""
    platform, _, user = name.partition(":")
    if not (platform.isalpha() and user):
        raise ValueError("name each person as discord:USER_ID or telegram:USER_ID")
    return Person(platform=platform.lower(), id=user)


class Settings(BaseSettings):
    """Every setting is optional; docs/settings.md describes them."""

    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    mathtutor_data_dir: Path = Field(default_factory=lambda: user_data_path("mathtutor"))
    mathtutor_policy_file: Path | None = None
    mathtutor_help_contacts: str | None = None
    mathtutor_care_examples: Path | None = None
    mathtutor_admit: Annotated[tuple[tuple[str, str], ...], NoDecode] = ()
    mathtutor_retention_days: int = Field(default=90, ge=1, le=3650)
    mathtutor_storage_key: SecretStr | None = Field(default=None, min_length=16)
    mathtutor_teachers: People = ()
    mathtutor_safeguarding: People = ()
    mathtutor_monitor_listen: str = "127.0.0.1"
    mathtutor_monitor_port: int = Field(default=9464, ge=0, le=65535)
    mathtutor_messages_per_minute: int = Field(default=30, ge=1)
    mathtutor_most_waiting: int = Field(default=2000, ge=1)
    mathtutor_worker_turns: int = Field(default=32, ge=1)
    redis_url: SecretStr | None = None
    mathtutor_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] | None = None

    discord_token: SecretStr | None = None
    discord_base_url: str = "https://discord.com/api/v10"
    discord_answer_channels: Annotated[frozenset[int], NoDecode] = frozenset()

    telegram_token: SecretStr | None = None
    telegram_base_url: str = "https://api.telegram.org"
    telegram_webhook_url: str | None = None
    telegram_webhook_secret: SecretStr | None = None
    telegram_webhook_listen: str = "127.0.0.1"
    telegram_webhook_port: int = Field(default=8443, ge=1, le=65535)

    groq_api_key: SecretStr | None = None
    groq_base_url: str = "https://api.groq.com"
    llm_base_url: str | None = None
    llm_api_key: SecretStr | None = None
    llm_model: Annotated[tuple[str, ...], NoDecode] = ()
    llm_model_understand: Annotated[tuple[str, ...], NoDecode] = ()
    llm_model_solve: Annotated[tuple[str, ...], NoDecode] = ()
    llm_model_critic: Annotated[tuple[str, ...], NoDecode] = ()
    llm_tokens_per_minute: int | None = Field(default=None, gt=0)
    llm_effort: Literal["none", "minimal", "low", "medium", "high"] | None = None
    llm_extra_tokens: int = Field(default=0, ge=0)
    llm_retries: int = Field(default=3, ge=0, le=3)
    llm_timeout: float = Field(default=30, gt=0)

    groq_speech_model: str = "whisper-large-v3"
    whisper_model: str = Field(default="base", min_length=1)
    whisper_language: str = Field(default="en", pattern="^([a-z]{2,3}|auto)$")

    groq_vision_model: str = "qwen/qwen3.8-27b"
    google_application_credentials: Path | None = None
    google_credentials_json: SecretStr | None = None
    google_vision_base_url: str = "https://vision.googleapis.com"
    photo_timeout: float = Field(default=20, gt=0)

    cohere_api_key: SecretStr | None = None
    cohere_base_url: str = "https://api.cohere.com"
    cohere_embed_model: str = "embed-v4.0"
    embedding_model: str = Field(default="Xenova/all-MiniLM-L6-v2", min_length=1)
    rerank_model: str | None = None
    search_mode: Literal["bm25", "vectors", "vectors-bm25", "fusion"] = "fusion"
    search_floor: float | None = Field(default=None, ge=-1, le=1)
    search_timeout: float = Field(default=10, gt=0)
    tavily_api_key: SecretStr | None = None
    tavily_base_url: str = "https://mcp.tavily.com/mcp/"
    tavily_sites: Annotated[tuple[str, ...], NoDecode] = ()
    arxiv_base_url: str = "https://export.arxiv.org"

    @field_validator("mathtutor_teachers", "mathtutor_safeguarding", mode="before")
    @classmethod
    def _people(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return tuple(map(person_named, value.replace(",", " ").split()))

    @field_validator("mathtutor_admit", mode="before")
    @classmethod
    def _places(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        names = value.lower().replace(",", " ").split()
        if not all(re.fullmatch(r"discord:\d+|telegram:-\d+", name) for name in names):
            raise ValueError("name each as discord:SERVER_ID or telegram:-GROUP_ID, with the minus")
        return tuple(name.split(":") for name in names)

    @field_validator(
        "discord_answer_channels",
        "llm_model",
        "llm_model_understand",
        "llm_model_solve",
        "llm_model_critic",
        "tavily_sites",
        mode="before",
    )
    @classmethod
    def _split(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("mathtutor_log_level", mode="before")
    @classmethod
    def _upper(cls, value: object) -> object:
        return value.upper() if isinstance(value, str) else value

    @field_validator(
        "mathtutor_data_dir",
        "mathtutor_policy_file",
        "mathtutor_care_examples",
        "google_application_credentials",
    )
    @classmethod
    def _expand(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()

    @field_validator(
        "cohere_base_url",
        "discord_base_url",
        "google_vision_base_url",
        "telegram_base_url",
        "groq_base_url",
        "llm_base_url",
    )
    @classmethod
    def _address(cls, url: str | None) -> str | None:
        if url and not url.startswith(("http://", "https://")):
            raise ValueError("it must start with http:// or https://")
        return url and url.rstrip("/")

    @model_validator(mode="after")
    def _server_has_models(self) -> Self:
        each_role = self.llm_model_understand and self.llm_model_solve and self.llm_model_critic
        if self.llm_base_url and not (self.llm_model or each_role):
            raise ValueError("LLM_BASE_URL needs LLM_MODEL, the name of a model on that server")
        return self

    def secrets(self) -> list[str]:
        """List the tokens and keys, so that a log can leave them out."""
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]


def contacts_as_written() -> str:
    """Give the rest of the contacts' line in .env, if it has no quotes to keep a # in it."""
    if not Path(".env").is_file():
        return ""
    with Path(".env").open(encoding="utf-8-sig") as file:
        lines = [
            line.original.string.partition("=")[2].strip()
            for line in parse_stream(file)
            if (line.key or "").upper() == "MATHTUTOR_HELP_CONTACTS"
        ]
    return lines[-1] if lines and not lines[-1].startswith(("'", '"')) else ""


def _with_whole_contacts(settings: Settings) -> Settings:
    """Keep "room #12", which .env takes for a comment. A # with a space after it still is one."""
    read, whole = settings.mathtutor_help_contacts, re.split(r"\s+#\s", contacts_as_written())[0]
    if read and re.match(rf"{re.escape(read)}\s+#", whole):
        settings.mathtutor_help_contacts = whole
    return settings


def load_settings() -> Settings:
    """Read the settings, or raise SetupError with the name of each one that is wrong."""
    try:
        return _with_whole_contacts(Settings())
    except UnicodeDecodeError:
        raise SetupError("Cannot read .env: save it as UTF-8.") from None
    except ValidationError as error:
        faults = (
            f"{str(fault['loc'][0]).upper() if fault['loc'] else 'Settings'}: "
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        )
        raise SetupError("\n".join(faults)) from None
