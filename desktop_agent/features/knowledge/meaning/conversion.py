"""This module turns the maker's files of an XLM-RoBERTa model into the GGUF file that the engine loads."""

import base64
import json
import math
import mmap
import struct
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_ALIGNMENT = 32
# GGUF's numbers for the types of tensors, and the bytes that a block of 32 weights takes in each.
_FLOAT, _EIGHT_BITS, _BFLOAT = 0, 8, 30
_BLOCK, _BLOCK_BYTES = 32, {_FLOAT: 128, _EIGHT_BITS: 34, _BFLOAT: 64}
_VALUE_TYPES = {bool: (7, "?"), int: (4, "I"), float: (6, "f"), str: (8, "")}
_LIST, _BYTE, _SIGNED = 9, 0, 5
_ORDINARY_TOKEN, _UNKNOWN_TOKEN, _CONTROL_TOKEN = 1, 2, 3
_FIRST_TOKEN_POOLING = 2
_NAMES = {
    "embeddings.word_embeddings": "token_embd",
    "embeddings.position_embeddings": "position_embd",
    "embeddings.token_type_embeddings": "token_types",
    "embeddings.LayerNorm": "token_embd_norm",
}
_LAYER_NAMES = {
    "attention.self.query": "attn_q",
    "attention.self.key": "attn_k",
    "attention.self.value": "attn_v",
    "attention.output.dense": "attn_output",
    "attention.output.LayerNorm": "attn_output_norm",
    "intermediate.dense": "ffn_up",
    "output.dense": "ffn_down",
    "output.LayerNorm": "layer_output_norm",
}


def write_gguf(config: dict[str, Any], tokenizer: dict[str, Any], weights: Path, target: Path) -> None:
    """Write the model to `target`. `weights` is a safetensors file of bfloat16 numbers."""
    facts = _facts(config, tokenizer)
    with weights.open("rb") as source, mmap.mmap(source.fileno(), 0, access=mmap.ACCESS_READ) as content:
        tensors = list(_tensors(config, content))
        with target.open("wb") as out:
            out.write(b"GGUF" + struct.pack("<IQQ", 3, len(tensors), len(facts)))
            out.writelines(_text(name) + _value(value) for name, value in facts.items())
            offset = 0
            for name, shape, kind, _ in tensors:
                out.write(_text(name) + struct.pack(f"<I{len(shape)}QIQ", len(shape), *shape[::-1], kind, offset))
                offset += math.prod(shape) // _BLOCK * _BLOCK_BYTES[kind]
                offset += -offset % _ALIGNMENT
            for _, _, kind, span in tensors:
                out.write(bytes(-out.tell() % _ALIGNMENT))
                out.writelines(_as_kind(content[at : min(at + span.step, span.stop)], kind) for at in span)
            out.write(bytes(-out.tell() % _ALIGNMENT))


def _facts(config: dict[str, Any], tokenizer: dict[str, Any]) -> dict[str, Any]:
    vocabulary = tokenizer["model"]["vocab"]
    kinds = array("i", [_ORDINARY_TOKEN]) * len(vocabulary)
    for token in tokenizer["added_tokens"]:
        kinds[token["id"]] = _CONTROL_TOKEN
    kinds[tokenizer["model"]["unk_id"]] = _UNKNOWN_TOKEN
    replacements = tokenizer["normalizer"]["precompiled_charsmap"]
    return {
        "general.architecture": "bert",
        "bert.context_length": config["max_position_embeddings"] - _unused_positions(config),
        "bert.embedding_length": config["hidden_size"],
        "bert.feed_forward_length": config["intermediate_size"],
        "bert.block_count": config["num_hidden_layers"],
        "bert.attention.head_count": config["num_attention_heads"],
        "bert.attention.layer_norm_epsilon": config["layer_norm_eps"],
        "bert.attention.causal": False,
        "bert.pooling_type": _FIRST_TOKEN_POOLING,
        # This is the engine's name for a unigram tokenizer.
        "tokenizer.ggml.model": "t5",
        "tokenizer.ggml.tokens": [token for token, _ in vocabulary],
        "tokenizer.ggml.scores": array("f", [score for _, score in vocabulary]),
        "tokenizer.ggml.token_type": kinds,
        "tokenizer.ggml.token_type_count": config["type_vocab_size"],
        "tokenizer.ggml.add_space_prefix": True,
        "tokenizer.ggml.remove_extra_whitespaces": True,
        "tokenizer.ggml.bos_token_id": config["bos_token_id"],
        "tokenizer.ggml.eos_token_id": config["eos_token_id"],
        "tokenizer.ggml.padding_token_id": config["pad_token_id"],
        "tokenizer.ggml.unknown_token_id": tokenizer["model"]["unk_id"],
        "tokenizer.ggml.add_bos_token": True,
        "tokenizer.ggml.add_eos_token": True,
        "tokenizer.ggml.precompiled_charsmap": array("B", base64.b64decode(replacements)),
    }


def _unused_positions(config: dict[str, Any]) -> int:
    """Count the positions before a text's first. RoBERTa starts after its padding token's number."""
    return int(config["pad_token_id"]) + 1


def _tensors(config: dict[str, Any], content: mmap.mmap) -> Iterator[tuple[str, list[int], int, range]]:
    """Yield each tensor's new name, its shape, its new type, and its place in the source in steps of a megabyte."""
    base = 8 + int.from_bytes(content[:8], "little")
    names = _NAMES | {
        f"encoder.layer.{layer}.{old}": f"blk.{layer}.{new}"
        for layer in range(config["num_hidden_layers"])
        for old, new in _LAYER_NAMES.items()
    }
    for key, tensor in json.loads(content[8:base]).items():
        owner, _, part = key.rpartition(".")
        if not (name := names.get(owner)):
            continue
        shape, (start, end) = tensor["shape"], tensor["data_offsets"]
        if name == "position_embd":
            shape[0] -= _unused_positions(config)
            start = end - 2 * math.prod(shape)
        # The table of tokens is most of the file, but only the rows in use are ever read, so it is left as it is.
        kind = _BFLOAT if name == "token_embd" else _EIGHT_BITS if "blk" in name and len(shape) > 1 else _FLOAT
        yield f"{name}.{part}", shape, kind, range(base + start, base + end, 1 << 20)


def _as_kind(bfloats: bytes, kind: int) -> bytes | bytearray:
    if kind == _BFLOAT:
        return bfloats
    # A bfloat16 is the upper half of a float.
    floats = bytearray(2 * len(bfloats))
    floats[2::4], floats[3::4] = bfloats[::2], bfloats[1::2]
    if kind == _FLOAT:
        return floats
    blocks, pack = bytearray(), struct.Struct(f"<e{_BLOCK}b").pack
    for block in struct.iter_unpack(f"<{_BLOCK}f", floats):
        step = max(max(block), -min(block)) / 127 or 1.0
        blocks += pack(step, *[math.floor(weight / step + 0.5) for weight in block])
    return blocks


def _text(text: str) -> bytes:
    return struct.pack("<Q", len(encoded := text.encode())) + encoded


def _value(value: Any) -> bytes:
    if isinstance(value, array):
        kind = {"B": _BYTE, "i": _SIGNED, "f": _VALUE_TYPES[float][0]}[value.typecode]
        return struct.pack("<IIQ", _LIST, kind, len(value)) + value.tobytes()
    if isinstance(value, list):
        return struct.pack("<IIQ", _LIST, _VALUE_TYPES[str][0], len(value)) + b"".join(map(_text, value))
    kind, code = _VALUE_TYPES[type(value)]
    return struct.pack("<I", kind) + (struct.pack(f"<{code}", value) if code else _text(value))
