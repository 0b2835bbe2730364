import sqlite3
from argparse import Namespace
from contextlib import closing

import pytest

from bot.operator.copies import backup
from bot.settings import Settings
from bot.wiring.storage import examine_storage, open_store
from core.storage.store import Entry
from core.values.errors import SetupError

PAGE = 4096


@pytest.mark.parametrize("where", ["a table's pages", "the end of a long value"])
async def test_doctor_and_backup_say_that_a_file_is_damaged(tmp_path, where):
    settings, file = (
        Settings(_env_file=None, mathtutor_data_dir=tmp_path),
        tmp_path / "mathtutor.db",
    )
    async with open_store(settings) as store:
        await store.write("student/a", [Entry(f"k{n}", f'"{"a" * 900}"') for n in range(60)])
        await store.write("student/b", [Entry("long", f'"{"b" * 20_000}the end"')])
    assert {finding.level for finding in await examine_storage(settings)} == {"ok"}

    data = bytearray(file.read_bytes())
    first, count = (12, 6) if where == "a table's pages" else (data.index(b"the end") // PAGE, 1)
    data[first * PAGE : (first + count) * PAGE] = bytes(count * PAGE)
    file.write_bytes(data)
    with closing(sqlite3.connect(file)) as database:  # so it opens as if all were well
        assert database.execute("PRAGMA user_version").fetchone() == (1,)

    (finding,) = await examine_storage(settings)
    assert finding.level == "problem"
    assert "is damaged" in finding.say
    with pytest.raises(SetupError, match="is damaged"):
        await backup(Namespace(file=tmp_path / "copy.db"), settings)
    assert not list(tmp_path.glob("copy*"))
    assert file.read_bytes() == data
