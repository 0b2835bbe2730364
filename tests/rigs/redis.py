"""A real redis-server of the test's own, on a loopback port, with a password and a log on disk."""

import os
import shlex
import shutil
import socket
import subprocess
import time

import redis

PASSWORD = "hush-redis-password"
# For one with the query engine: TEST_REDIS_SERVER="/path/redis-server --loadmodule /path/search.so"
COMMAND = shlex.split(os.environ.get("TEST_REDIS_SERVER", "redis-server"))
MISSING = (
    None if shutil.which(COMMAND[0]) else "redis-server is not on PATH: install it to run this"
)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.client.close()
        self.kill()

    def start(self):
        options = {"bind": "127.0.0.1", "port": self.port, "dir": self.folder, "save": ""}
        options |= {"requirepass": PASSWORD, "appendonly": "yes", "appendfsync": "always"}
        options |= {"rdbcompression": "no"}  # so that a test can search its files
        flags = [part for name, value in options.items() for part in (f"--{name}", str(value))]
        self._process = subprocess.Popen([*COMMAND, *flags], stdout=subprocess.DEVNULL)
        while True:
            try:
                self.client.ping()
                return
            except redis.ConnectionError:
                assert self._process.poll() is None, "redis-server did not start"
                time.sleep(0.02)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def everything(self):
        """Give every key with all of its content, as one text to search."""
        read = {
            b"string": self.client.get,
            b"hash": self.client.hgetall,
            b"set": self.client.smembers,
            b"zset": lambda key: self.client.zrange(key, 0, -1),
            b"stream": self.client.xrange,
            b"none": lambda key: None,
        }
        return repr({key: read[self.client.type(key)](key) for key in self.client.scan_iter()})
