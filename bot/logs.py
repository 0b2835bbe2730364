"""Logs as JSON lines on standard error, with no student's words and no secret in them."""

import json
import logging
import re
import traceback
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote, unquote

_OURS = ("bot.", "core.")
_STANDARD = {*vars(logging.makeLogRecord({})), "message"}


class JsonFormatter(logging.Formatter):
    """Leaves out what may quote a message: exceptions' texts, and the values in libraries' logs."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__()
        forms = {form for secret in secrets for form in _forms(secret) if form}
        self._secrets = sorted(forms, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
        }
        if record.name.startswith(_OURS):
            entry["message"] = record.getMessage()
            entry |= {key: value for key, value in vars(record).items() if key not in _STANDARD}
        else:
            entry["message"] = str(record.msg).partition("\n")[0]
        if record.exc_info and (error := record.exc_info[1]):
            entry["error"] = type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)[-8:]
            entry["at"] = [f"{Path(f.filename).name}:{f.lineno} {f.name}" for f in frames]
            if where := getattr(error, "where", None):
                entry["in_worker"] = where
        line = json.dumps(entry, default=str)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line


def _forms(secret: str) -> set[str]:
    """Give a secret, and the password in it if it is an address, as each could show in a line."""
    password = re.match(r"\w+://[^:]*:(.+)@", secret)
    parts = {secret.strip(), *(password.groups() if password else ())}
    forms = {form for part in parts for form in (part, quote(part, safe=""), unquote(part))}
    return {json.dumps(form)[1:-1] for form in forms}


def start_logging(level: str, secrets: Sequence[str]) -> None:
    """Log our own events at a level. Libraries log warnings only, since below that they quote."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _OURS:
        logging.getLogger(name.rstrip(".")).setLevel(level)
