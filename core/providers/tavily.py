"""Web search, through Tavily's MCP server."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from core.providers.searching import Page, Rest, SearchTrouble
from core.values.trouble import Trouble

if TYPE_CHECKING:
    import httpx2
    import mcp
    from mcp.types import CallToolResult, Tool

RESULTS = 5  # the fewest that the tool allows
_STATUSES = {
    401: Trouble.REJECTED,
    403: Trouble.REJECTED,
    429: Trouble.BUSY,
    432: Trouble.BUSY,  # the plan's credits are spent
    433: Trouble.BUSY,
}
_OVER_LIMIT = re.compile(r"\b(429|43[23])\b|(rate|usage) limit|too many requests", re.IGNORECASE)
_BAD_KEY = re.compile(r"\b401\b|api key|unauthori[sz]ed", re.IGNORECASE)
_PROSE_RESULT = re.compile(
    r"^Title: (.*?)\nURL: (\S+)\nContent: (.*?)(?=\n\nTitle: |\n(?:Raw Content|Favicon): |\Z)",
    re.MULTILINE | re.DOTALL,
)


class Tavily:
    """Each search is one short session, so there is no connection to keep alive or to mend."""

    def __init__(self, key: str, url: str, timeout: float, sites: Sequence[str] = ()) -> None:
        self._key = key
        self._url = url
        self._timeout = timeout
        self._options = {"max_results": RESULTS, "include_domains": list(sites)}
        self._rest = Rest()
        self._tool: Tool | None = None

    async def search(self, queries: Sequence[str]) -> list[Page]:
        """Run some queries side by side. Raise SearchTrouble only if none of them is answered."""
        answers: dict[str, list[Page]] = {}
        failures: list[Trouble] = []

        async def ask(client: "mcp.Client", tool: "Tool", query: str) -> None:
            takes = tool.input_schema.get("properties", {})
            options = {name: v for name, v in self._options.items() if v and name in takes}
            answers[query] = self._read(
                await client.call_tool(tool.name, {"query": query, **options})
            )

        try:
            async with self._session(failures) as client:
                tool = await self._find_tool(client)
                asked = (ask(client, tool, query) for query in queries)
                ends = await asyncio.gather(*asked, return_exceptions=True)
                failures += [_trouble(end) for end in ends if end is not None]
        except Exception as error:  # the SDK raises groups of its transport's errors
            failures.append(_trouble(error))
        if failures and not answers:
            raise SearchTrouble(failures[0])
        return [page for query in queries for page in answers.get(query, ())]

    @asynccontextmanager
    async def _session(self, failures: list[Trouble]) -> AsyncIterator["mcp.Client"]:
        self._rest.check()
        await asyncio.to_thread(import_module, "mcp")  # it takes about a second
        import httpx2
        from mcp import Client
        from mcp.client.streamable_http import streamable_http_client

        async def note_status(response: "httpx2.Response") -> None:
            """Note what the SDK would report only as an error of no particular kind."""
            if trouble := _STATUSES.get(response.status_code):
                failures.append(trouble)
            if trouble is Trouble.BUSY:
                self._rest.begin(response.headers.get("retry-after"))

        http = await asyncio.to_thread(
            httpx2.AsyncClient,
            headers={"Authorization": f"Bearer {self._key}"},  # in the address, it would be logged
            timeout=self._timeout,
            event_hooks={"response": [note_status]},
        )
        async with (
            http,
            asyncio.timeout(self._timeout),
            Client(streamable_http_client(self._url, http_client=http)) as client,
        ):
            yield client

    async def _find_tool(self, client: "mcp.Client") -> "Tool":
        if self._tool is None:
            tools = (await client.list_tools()).tools
            found = [tool for tool in tools if tool.name.replace("-", "_") == "tavily_search"]
            if not found:
                raise SearchTrouble(Trouble.RETIRED)
            self._tool = found[0]
        return self._tool

    def _read(self, result: "CallToolResult") -> list[Page]:
        """Read a result as JSON or as prose: Tavily's servers differ."""
        text = "\n".join(part.text for part in result.content if part.type == "text")
        data = next(filter(_is_reply, (result.structured_content, _as_json(text))), None)
        if result.is_error or (data and "results" not in data):
            if _OVER_LIMIT.search(text):
                self._rest.begin(None)
                raise SearchTrouble(Trouble.BUSY)
            raise SearchTrouble(Trouble.REJECTED if _BAD_KEY.search(text) else Trouble.DOWN)
        if data is None:
            return [Page(*found) for found in _PROSE_RESULT.findall(text)]
        return [_page(row) for row in data["results"] or () if isinstance(row, dict)]


def _page(row: dict[str, Any]) -> Page:
    title, link, text = (str(row.get(name) or "") for name in ("title", "url", "content"))
    score = row.get("score")
    return Page(title, link, text, score if isinstance(score, int | float) else None)


def _as_json(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return None


def _is_reply(data: Any) -> bool:
    return isinstance(data, dict) and ("results" in data or "error" in data)


def _trouble(error: BaseException) -> Trouble:
    if isinstance(error, BaseExceptionGroup):
        return _trouble(error.exceptions[0])
    if isinstance(error, SearchTrouble):
        return error.trouble
    return Trouble.SLOW if "Timeout" in type(error).__name__ else Trouble.DOWN
