"""Install the pinned dependencies into .venv if they are not there yet, and run.

python3 run.py            start the tutor
python3 run.py test       run the tests; further arguments go to pytest
python3 run.py COMMAND    run any mathtutor command, such as doctor
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Install the project with some extras, unless these very pins are installed already."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(pins + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extras}"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing into .venv. This takes a few minutes, once.", file=sys.stderr)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, SystemExit, subprocess.CalledProcessError):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install the package python3-venv.")
    pip = [PYTHON, "-m", "pip", "install", "-q", "-c", "constraints.txt", "-e", f".[{extras}]"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr, stdin=subprocess.DEVNULL):
        sys.exit("The install failed: see pip's message above.")
    subprocess.call([PYTHON, "-m", "compileall", "-q", "bot", "core"], cwd=ROOT)
    stamp.write_text(digest)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("mathtutor needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("all,dev")
        spread = ["-n", str(min(os.cpu_count() or 1, 7) + 1), "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *spread, *arguments[1:]], cwd=ROOT)
    install("all")
    command = [str(SCRIPTS / "mathtutor"), *(arguments or ["run"])]
    if os.name == "nt":
        return subprocess.call(command)
    return os.execv(command[0], command)  # so that signals reach the tutor itself


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
