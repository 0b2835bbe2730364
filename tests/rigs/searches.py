"""Tavily's MCP server and arXiv's API on loopback, for the real clients to talk to."""

import asyncio
import json
import socket
from contextlib import nullcontext
from xml.sax.saxutils import escape

import uvicorn
from aiohttp import web
from mcp.server.mcpserver import MCPServer
from mcp.types import CallToolResult, TextContent
from starlette.responses import PlainTextResponse

from tests.rigs.server import StandInServer

KEY = "tvly-test"
PAGE = {
    "title": "Twin prime",
    "url": "https://maths.example/twin-primes",
    "content": "In 2013 Yitang Zhang proved that prime gaps below seventy million never run out.",
    "score": 0.9,
}
PAPER = ("2101.00001v2", "Small gaps between twin primes", "We bound the gaps between primes.")


class TavilyServer:
    """The SDK's own server. `answer` is a list of pages, or a function from a query to a result."""

    def __init__(self, tool="tavily_search"):
        self.answer = [PAGE]
        self.status = None  # of every response, if set
        self.hangs_on = set()  # queries
        self.old_protocol = False
        self.calls = []
        self.requests = []
        self._closing = asyncio.Event()
        self._mcp = MCPServer("tavily", log_level="CRITICAL")
        self._mcp.tool(name=tool, structured_output=False)(self._search)

    @property
    def settings(self):
        return {"tavily_api_key": KEY, "tavily_base_url": self.url}

    @property
    def queries(self):
        return [call["query"] for call in self.calls]

    async def __aenter__(self):
        self._app = self._mcp.streamable_http_app(json_response=True)
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        config = uvicorn.Config(self._serve, log_config=None, interface="asgi3", ws="none")
        self._server = uvicorn.Server(config)
        self._server.capture_signals = nullcontext
        self._running = asyncio.create_task(self._server.serve([listener]))
        return self

    async def __aexit__(self, *_):
        self._closing.set()
        self._server.should_exit = True
        await self._running

    async def _serve(self, scope, receive, send):
        app = self._app
        if scope["type"] == "http":
            headers = dict(scope["headers"])
            self.requests.append(headers.get(b"mcp-method", b"").decode())
            status = self.status if headers[b"authorization"] == f"Bearer {KEY}".encode() else 401
            if self.old_protocol and self.requests[-1] == "server/discover":
                status = 400
            if status:
                app = PlainTextResponse("No.", status, {"Retry-After": "60"})
        await app(scope, receive, send)

    async def _search(
        self, query: str, max_results: int = 10, include_domains: list[str] | None = None
    ):
        self.calls.append({"query": query, "count": max_results, "sites": include_domains})
        if query in self.hangs_on:
            await self._closing.wait()
        if callable(self.answer):
            return self.answer(query)
        return result(json.dumps({"query": query, "results": self.answer}))


def result(text, **fields):
    return CallToolResult(content=[TextContent(type="text", text=text)], **fields)


class ArxivServer(StandInServer):
    def __init__(self):
        self.papers = [PAPER]
        self.pdfs = {}
        self.response = None  # a function that gives every response, if set
        self.hangs = False
        self.requests = []

    @property
    def settings(self):
        return {"arxiv_base_url": self.url}

    def routes(self):
        return [web.get("/{path:.*}", self._serve)]

    async def _serve(self, request):
        self.requests.append(dict(request.query) | {"at": asyncio.get_running_loop().time()})
        if self.hangs:
            await self.released.wait()
        if self.response:
            return self.response()
        if request.path.startswith("/pdf/"):
            pdf = self.pdfs.get(request.path.removeprefix("/pdf/"))
            return web.Response(body=pdf, status=200 if pdf else 404)
        ids = tuple(request.query.get("id_list", "").split(","))
        found = [paper for paper in self.papers if paper[0].startswith(ids)]
        return feed(*map(_entry, found[: int(request.query["max_results"])]))


def feed(*entries):
    text = (
        f'<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom">{"".join(entries)}</feed>'
    )
    return web.Response(text=text, content_type="application/atom+xml")


def _entry(paper):
    name, title, abstract = map(escape, paper)
    return f"""<entry><id>http://arxiv.org/abs/{name}</id><title>{title}</title>
        <published>2021-01-04T10:00:00Z</published><summary>  {abstract}\n</summary>
        <author><name>A. Noether</name></author></entry>"""
