"""A function that is named in a string, so that it is imported late, is really there."""

import inspect
import pkgutil
import re

import pytest

from bot.cli import build_parser
from bot.platforms import PLATFORMS
from bot.settings import Settings
from core.engine.client import _PRELOAD, Engine


def test_each_job_of_the_engine_resolves():
    source = inspect.getsource(Engine)
    jobs = re.findall(r'self\._run\(\s*"([^"]+)"', source)
    assert len(jobs) == source.count("self._run(") > 0
    for job in jobs:
        assert callable(pkgutil.resolve_name(f"core.maths.{job}")), job


def test_each_module_that_the_workers_preload_resolves():
    for module in _PRELOAD:  # the fork server would pass over a wrong name in silence
        assert inspect.ismodule(pkgutil.resolve_name(module)), module


def test_each_command_of_the_operator_resolves():
    (commands,) = build_parser()._subparsers._group_actions
    handlers = list(filter(None, (p.get_default("handler") for p in commands.choices.values())))
    assert handlers
    for handler in handlers:
        assert inspect.iscoroutinefunction(pkgutil.resolve_name(handler)), handler


@pytest.mark.parametrize("platform", PLATFORMS, ids=lambda platform: platform.name)
def test_each_platform_has_its_parts(platform):
    assert platform.token_setting.lower() in Settings.model_fields
    for part in ("run:serve", "doctor:examine"):
        assert inspect.iscoroutinefunction(pkgutil.resolve_name(f"bot.{platform.name}.{part}"))
