"""Install the pinned dependencies into .venv if they are not there yet, and run.

python3 run.py            start the tutor
python3 run.py install    install every part, trying again any that failed, and stop
python3 run.py test       run the tests; further arguments go to pytest
python3 run.py COMMAND    run any mathtutor command, such as doctor

What typed maths needs comes first. `ask` and the terminal chat start then, while the other parts
are installed in the background. Every other command waits for them all.
"""

from __future__ import annotations

import hashlib
import os
import sqlite3
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
LOG = VENV / "install.log"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
SUPPORTED = "Python {}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)

FIRST = "maths"
# Dependencies that some machines have no wheel for. mcp needs cryptography.
SET_APART = {"faiss-cpu": "vectors", "cryptography": "keys", "mcp": "keys"}
LATER = {
    "search": "noticing worrying messages, and searching notes, by their meaning",
    "vectors": "finding the nearest notes and memories",
    "keys": "encrypted storage and web search",
    "photos": "reading photos on this machine",
    "voice": "hearing voice notes",
    "word": "reading Word files",
    "google": "Google Cloud Vision",
}
PARTS = {FIRST: "typed maths", **LATER, "dev": "the tests"}
INSTALLED, FAILED = "installed", "failed"
_CANNOT_START_EARLY = """
import sys
from bot.platforms import connected
from bot.settings import load_settings
settings = load_settings()
sys.exit(bool(settings.mathtutor_storage_key or (sys.argv[1] == "run" and connected(settings))))
"""


def say(words: str, end: str = "\n") -> None:
    print(words, end=end, file=sys.stderr, flush=True)


def requirements(part: str) -> list[str]:
    import tomllib  # here, so that an older Python gets as far as being told that it is too old

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    own = [pin for pin in project["dependencies"] if SET_APART.get(name_in(pin), FIRST) == part]
    return own or project["optional-dependencies"][part]


def name_in(pin: str) -> str:
    return pin.partition("==")[0].partition("[")[0]


def stamp(outcome: str, part: str) -> Path:
    """Name the file that records an outcome for these very pins, in this place, on this Python."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(pins + bytes(ROOT) + bytes(sys.version_info[:2])).hexdigest()
    return VENV / f"{part}-{outcome}-{digest[:16]}"


def is_installed(part: str) -> bool:
    return stamp(INSTALLED, part).exists()


def is_untried(part: str) -> bool:
    return not (is_installed(part) or stamp(FAILED, part).exists())


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Wait for any other install. SQLite's lock works everywhere, and ends with its process."""
    VENV.mkdir(exist_ok=True)
    with closing(sqlite3.connect(VENV / "install.lock", timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            say(f"Waiting for the install that is under way. Its progress is in {LOG}.")
            lock.execute("PRAGMA busy_timeout = 3600000")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def pip(*arguments: str) -> bool:
    """Run pip, with a dot for each package that it fetches. Its own words go to the log."""
    options = ["--no-compile", "--prefer-binary", "--disable-pip-version-check"]
    with (
        LOG.open("ab", buffering=0) as log,
        subprocess.Popen(
            [PYTHON, "-m", "pip", "install", *options, "-c", "constraints.txt", *arguments],
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process,
    ):
        assert process.stdout
        for line in process.stdout:
            log.write(line)
            if line.startswith((b"Collecting", b"Processing")) and sys.stderr.isatty():
                say(".", end="")
            elif line.startswith(b"ERROR"):
                say(f"\n  {line.decode(errors='replace').strip()[:200]}", end="")
    return process.returncode == 0


def install(part: str) -> None:
    """Install one part, and record how that went."""
    started, pins = time.monotonic(), requirements(part)
    # With no wheel, fail at once rather than spend an hour compiling.
    wheels = "--only-binary=" + ",".join(map(name_in, pins))
    say(f"Installing what is needed for {PARTS[part]} ", end="")
    if part == FIRST:
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, SystemExit, subprocess.CalledProcessError):
            sys.exit("\nCould not make .venv. On Debian or Ubuntu, install python3-venv.")
    is_done = pip(wheels, *pins) and (part != FIRST or pip("--no-deps", "-e", "."))
    say(f" {time.monotonic() - started:.0f} s" if is_done else "")
    stamp(INSTALLED if is_done else FAILED, part).touch()


def ensure(parts: list[str], again: bool) -> list[str]:
    """Install the parts that are due, and give those that are still missing."""

    def due() -> list[str]:
        return [p for p in parts if is_untried(p) or (again and not is_installed(p))]

    if due():
        with one_at_a_time():
            for part in due():
                install(part)
    return [part for part in parts if not is_installed(part)]


def compile_the_rest() -> None:
    """pip leaves this out, so that the first answer waits only for the modules that it imports."""
    if not is_installed("bytecode"):
        folders = [str(VENV / ("Lib" if os.name == "nt" else "lib")), "bot", "core"]
        subprocess.call([PYTHON, "-m", "compileall", "-qq", "-j0", *folders], cwd=ROOT)
        stamp(INSTALLED, "bytecode").touch()


def require(parts: list[str]) -> None:
    if missing := ensure(parts, again=True):
        sys.exit(
            f"Could not install what is needed for {'; '.join(PARTS[p] for p in missing)}."
            f" pip's account is in {LOG}. Check the network, and that this is {SUPPORTED} on a"
            " system that docs/install.md lists."
        )


def finish_in_the_background() -> None:
    say("Photos, voice, Word files and search are on their way, and work from the next start.")
    with LOG.open("ab") as log:
        subprocess.Popen(
            [sys.executable, str(ROOT / "run.py"), "install"],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            preexec_fn=None if os.name == "nt" else lambda: os.nice(10),
        )


def starts_early(arguments: list[str]) -> bool:
    """A bot is not restarted soon, and serves children, so it never starts without its parts."""
    if arguments[0] not in ("run", "ask", "chat", "-h", "--help"):
        return False
    asking = [PYTHON, "-c", _CANNOT_START_EARLY, arguments[0]]
    return subprocess.call(asking, stderr=subprocess.DEVNULL) == 0


def report(missing: list[str]) -> None:
    for part in missing:
        say(f"Not installed: what is needed for {PARTS[part]}.")
    if missing:
        say(f"All else works. {LOG} says why, and `python3 run.py install` tries again.")


def main(arguments: list[str]) -> int:
    if not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        sys.exit(
            f"mathtutor needs {SUPPORTED}, and this is {sys.version.split()[0]}. Get one from"
            f" python.org, and run this with it: python3.{NEWEST_PYTHON[1]} run.py"
        )
    require([FIRST])
    if arguments[0] == "test":
        require([*LATER, "dev"])
        compile_the_rest()
        spread = ["-n", str(min(os.cpu_count() or 1, 7) + 1), "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *spread, *arguments[1:]], cwd=ROOT)
    if arguments == ["install"]:
        report(missing := ensure([*LATER], again=True))
        compile_the_rest()
        return int(bool(missing))
    if any(map(is_untried, LATER)) and starts_early(arguments):
        finish_in_the_background()
    else:
        report(ensure([*LATER], again=False))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start would compile everything
    command = [str(SCRIPTS / "mathtutor"), *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    return os.execv(command[0], command)  # so that signals reach the tutor itself


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:] or ["run"]))
    except KeyboardInterrupt:
        sys.exit(130)
