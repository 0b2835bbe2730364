"""run.py's choices. pip is the far end, and is not run."""

import sys
import tomllib

import pytest

import run


@pytest.fixture
def pip(tmp_path, monkeypatch):
    """Note each install, and have no wheel of onnxruntime."""
    calls = []

    def no_onnxruntime(*arguments):
        calls.append(arguments)
        return not any(argument.startswith("onnxruntime") for argument in arguments)

    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    monkeypatch.chdir(tmp_path)  # away from any .env
    monkeypatch.setattr(run, "pip", no_onnxruntime)
    monkeypatch.setattr(run.venv, "create", lambda *_, **__: None)
    monkeypatch.setattr(run.os, "execv", lambda _, command: calls.append("started"))
    monkeypatch.setattr(run, "finish_in_the_background", lambda: calls.append("background"))
    monkeypatch.setattr(run, "compile_the_rest", lambda: None)
    return calls


def test_the_parts_together_are_all_that_the_project_pins():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    pinned = {*project["dependencies"], *(r for n in extras.keys() - {"all"} for r in extras[n])}
    assert {pin for part in run.PARTS for pin in run.requirements(part)} == pinned


def test_a_question_is_answered_before_the_other_parts_are_installed(pip):
    run.main(["ask", "1+1"])
    assert [part for part in run.PARTS if run.is_installed(part)] == ["maths"]
    assert pip[-2:] == ["background", "started"]


def test_a_bot_waits_for_every_part(pip, monkeypatch):
    monkeypatch.setenv("TELEGRAM_TOKEN", "1:never-used")
    monkeypatch.setenv("TELEGRAM_BASE_URL", "http://127.0.0.1:9")
    run.main(["run"])
    assert "background" not in pip
    assert run.is_installed("word")


def test_a_part_with_no_wheel_costs_only_its_feature_and_is_not_tried_at_each_start(pip, capsys):
    run.main(["doctor"])
    assert pip[-1] == "started"
    assert [part for part in run.LATER if not run.is_installed(part)] == ["search", "photos"]
    assert "reading photos" in capsys.readouterr().err.partition("Not installed")[2]
    pip.clear()
    run.main(["doctor"])
    assert pip == ["started"]
    assert run.main(["install"]) == 1
    assert len(pip) == 3


def test_the_tests_do_not_run_with_a_part_missing(pip):
    with pytest.raises(SystemExit, match="reading photos"):
        run.main(["test"])


@pytest.mark.parametrize("end", [("OLDEST_PYTHON", (4, 0)), ("NEWEST_PYTHON", (3, 0))])
def test_another_python_is_told_the_range(pip, monkeypatch, end):
    monkeypatch.setattr(run, *end)
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 to"):
        run.main(["run"])
    assert not pip
