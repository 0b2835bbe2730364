"""The HTTP server on loopback that stands in for a service. A subclass gives its routes."""

import asyncio

from aiohttp import web

MOST_BYTES = 25 * 2**20  # in one request


class StandInServer:
    most_bytes = MOST_BYTES

    def routes(self):
        """List the routes, such as `web.post("/path", self._handler)`."""
        raise NotImplementedError

    async def __aenter__(self):
        self.released = asyncio.Event()  # a handler that is to hang waits for this
        app = web.Application(client_max_size=self.most_bytes)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self.released.set()
        await self._runner.cleanup()
