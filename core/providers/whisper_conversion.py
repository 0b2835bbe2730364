"""Turn OpenAI's own Whisper weights into the format that faster-whisper runs, with no PyTorch."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

_WEIGHTS = "model.safetensors"
_KEPT = ("tokenizer.json", "preprocessor_config.json")
_NEEDED = ("config.json", "generation_config.json", *_KEPT, _WEIGHTS)
_SECONDS_A_TIMESTAMP = 0.02


def download_and_convert(repository: str, folder: Path) -> None:
    """Make the folder, which appears only when it is whole. The larger original is not kept."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        original, converted = Path(scratch, "original"), Path(scratch, "converted")
        for name in _NEEDED:
            hf_hub_download(repository, name, local_dir=original)
        converted.mkdir()
        _convert(original, converted)
        if not folder.exists():  # another worker may have been quicker
            converted.rename(folder)


def _convert(original: Path, converted: Path) -> None:
    shape = json.loads((original / "config.json").read_bytes())
    generation = json.loads((original / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    _Weights(load_file(original / _WEIGHTS)).fill(spec)

    numbers = Tokenizer.from_file(str(original / "tokenizer.json")).get_vocab()
    tokens = sorted(numbers, key=numbers.__getitem__)
    missing = range(shape["vocab_size"] - len(tokens))
    spec.register_vocabulary(tokens + [f"<|{n * _SECONDS_A_TIMESTAMP:.2f}|>" for n in missing])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())

    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(converted))
    for name in _KEPT:
        shutil.copy(original / name, converted)


class _Weights:
    """The arrays of a Transformers checkpoint, by name."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self._arrays = arrays

    def fill(self, spec: Any) -> None:
        encoder, decoder = spec.encoder, spec.decoder
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        decoder.embeddings.weight = self._copy("decoder.embed_tokens.weight")
        decoder.projection.weight = self._copy("decoder.embed_tokens.weight")
        for half, name in ((encoder, "encoder"), (decoder, "decoder")):
            half.position_encodings.encodings = self._copy(f"{name}.embed_positions.weight")
            self._norm(half.layer_norm, f"{name}.layer_norm")
            for number, layer in enumerate(half.layer):
                self._layer(layer, f"{name}.layers.{number}")
        for number, layer in enumerate(decoder.layer):
            name = f"decoder.layers.{number}.encoder_attn"
            self._attention(layer.attention, name, (["q"], ["k", "v"], ["out"]))

    def _layer(self, layer: Any, name: str) -> None:
        self._attention(layer.self_attention, f"{name}.self_attn", (["q", "k", "v"], ["out"]))
        self._linear(layer.ffn.linear_0, f"{name}.fc1")
        self._linear(layer.ffn.linear_1, f"{name}.fc2")
        self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, attention: Any, name: str, groups: tuple[list[str], ...]) -> None:
        for linear, group in zip(attention.linear, groups, strict=True):
            self._linear(linear, *(f"{name}.{each}_proj" for each in group))
        self._norm(attention.layer_norm, f"{name}_layer_norm")

    def _linear(self, linear: Any, *names: str) -> None:
        """Join some projections into one. That of the keys has no bias."""
        weights = [self._copy(f"{name}.weight") for name in names]
        biases = [
            self._arrays.get(f"model.{name}.bias", np.zeros(len(weight), weight.dtype))
            for name, weight in zip(names, weights, strict=True)
        ]
        linear.weight, linear.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self._copy(f"{name}.weight"), self._copy(f"{name}.bias")

    def _copy(self, name: str) -> np.ndarray:
        """Quantising works in place, so each use needs an array of its own."""
        return self._arrays[f"model.{name}"].copy()
