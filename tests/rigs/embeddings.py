"""The far ends of search on loopback: Cohere, and a hub with tiny but real ONNX models.

Their sense of meaning is a table of topics: words of one topic mean the same.
"""

import hashlib
import re

import numpy as np
from aiohttp import web

from tests.rigs.server import StandInServer

TOPICS = [
    "derivative differentiate steepness chain",
    "integral integration integrating parts accumulate",
    "triangle hypotenuse pythagoras wedge",
    "fractions denominators denominator",
    "discriminant quadratic",
    "probability chance",
    "matrix matrices",
    "log logarithms",
    "geometric",
    "median mode",
    "vectors",
    "complex modulus",
    "percentage",
    "combination",
    "cone",
    "radians",
    "induction",
    "inequality inequalities",
    "gradient slope",
    "factor factors",
]
WORDS = {word: place for place, topic in enumerate(TOPICS) for word in topic.split()}


def meaning_of(text, model):
    """Each model has its axes in another order, so that a mixture of two finds the wrong thing."""
    counts = np.zeros(len(TOPICS) + 1)
    counts[-1] = 0.01
    for word in re.findall(r"[a-z]+", text.lower()):
        if word in WORDS:
            counts[WORDS[word]] += 1
    return np.roll(counts, sum(model.encode())).tolist()


class _Server(StandInServer):
    def routes(self):
        return [web.route("*", "/{path:.*}", self._answer)]


class CohereServer(_Server):
    """Each entry of `script` answers one request: a Response, "hang", or None for the truth."""

    def __init__(self):
        self.script = []
        self.requests = []

    @property
    def settings(self):
        return {"cohere_api_key": "co-key", "cohere_base_url": self.url}

    async def _answer(self, request):
        body = await request.json()
        self.requests.append(body)
        scripted = self.script.pop(0) if self.script else None
        if scripted == "hang":
            await self.released.wait()
        elif scripted is not None:
            return scripted
        if request.headers["Authorization"] != "Bearer co-key":
            return refusal(401)
        if request.path != "/v2/embed" or not 0 < len(body["texts"]) <= 96:
            return refusal(400)
        return embedded([meaning_of(text, body["model"]) for text in body["texts"]])


def embedded(rows):
    return web.json_response({"id": "1", "embeddings": {"float": rows}})


def refusal(status, retry_after=None):
    headers = {"Retry-After": str(retry_after)} if retry_after else {}
    return web.json_response({"message": "no"}, status=status, headers=headers)


class Hub(_Server):
    """Serves a folder as any model, but only once `released` is set."""

    def __init__(self, folder):
        self.files = {"onnx/model.onnx": "model.onnx", "tokenizer.json": "tokenizer.json"}
        self.files = {name: (folder / file).read_bytes() for name, file in self.files.items()}
        self.asked = []

    async def _answer(self, request):
        self.asked.append(request.path)
        await self.released.wait()
        headers = {"X-Repo-Commit": "a" * 40}
        data = self.files.get(re.sub(r".*/resolve/\w+/", "", request.path))
        if data is None:
            return web.Response(status=404, headers=headers | {"X-Error-Code": "EntryNotFound"})
        return web.Response(body=data, headers=headers | {"ETag": hashlib.md5(data).hexdigest()})


def write_model(folder, model="tiny", favourite=None):
    """Write an embedder, or a re-ranker that scores a text by whether it has a favourite word."""
    from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

    words = ["?", *WORDS]
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "?"))
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(folder / "tokenizer.json"))
    rows = [[word == favourite] if favourite else meaning_of(word, model) for word in words]
    (folder / "model.onnx").write_bytes(_look_up(np.array(rows, "<f4"), bool(favourite)))
    return folder


def _look_up(table, takes_most):
    """Write, in ONNX's protocol buffers, a model that looks each token up in a table."""
    nodes = [_message((1, "table"), (1, "input_ids"), (2, "rows"), (4, "Gather"))]
    nodes.append(_message((1, "rows"), (2, "out"), (4, "ReduceMax" if takes_most else "Identity")))
    weights = _message(*((1, n) for n in table.shape), (2, 1), (8, "table"), (9, table.tobytes()))
    given, made = (
        _message((1, name), (2, _message((1, _message((1, kind))))))
        for name, kind in (("input_ids", 7), ("out", 1))
    )
    graph = _message(*((1, n) for n in nodes), (2, "g"), (5, weights), (11, given), (12, made))
    return _message((1, 8), (7, graph), (8, _message((2, 13))))


def _message(*fields):
    written = b""
    for number, value in fields:
        if isinstance(value, int):
            written += _varint(number << 3) + _varint(value)
        else:
            data = value.encode() if isinstance(value, str) else value
            written += _varint(number << 3 | 2) + _varint(len(data)) + data
    return written


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)
