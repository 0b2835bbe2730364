import json
import pkgutil
from pathlib import Path

from bot import studio


async def test_the_graph_that_langgraph_json_names_runs_on_json(tmp_path, monkeypatch, pool):
    named = json.loads((Path(__file__).parents[2] / "langgraph.json").read_text())["graphs"][
        "tutor"
    ]
    factory = pkgutil.resolve_name(named.removeprefix("./").replace(".py", "").replace("/", "."))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MATHTUTOR_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(studio, "_shared_pool", lambda: pool)
    event = {"id": "1", "person": {"platform": "studio", "id": "me"}, "chat": {"id": "studio"}}
    turn = {"request": {"act": "ask", "event": event}, "problem": {"id": "1", "question": "2x = 8"}}
    async with factory() as graph:
        state = await graph.ainvoke(turn)
    assert state["reply"].answer == "FiniteSet(Integer(4))"
    assert state["__interrupt__"][0].value["pause"] == "feedback"
