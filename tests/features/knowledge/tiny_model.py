"""This module makes a real but tiny embedding model, whose vector for a text is the sum of those of its words."""

import base64
import json
import random
import struct
from itertools import chain

from desktop_agent.features.knowledge.meaning.finishing import finish
from desktop_agent.features.knowledge.meaning.pack import MEANING
from desktop_agent.packs.manifest import write_manifest

WIDTH = 256
# This is a table of characters to replace, with its size before it and nothing in it.
NO_REPLACEMENTS = struct.pack("<I", 1024) + bytes(1025)
# The words of a group mean the same. All other words mean nothing.
GROUPS = (("notice", "Kündigungsfrist"), ("dog", "perro", "Hund"), ("rent", "Miete"), ("zebra",), ("invoice", "bill"))
# These only make up the centre.
OTHERS = tuple((f"w{first}{second}",) for first in "abcdefghij" for second in "abcdefghij")


def install(packs_folder):
    """Write the files as the model's maker would, and have the pack's own step convert them."""
    folder = packs_folder / MEANING.name
    folder.mkdir(parents=True)
    chance, nothing = random.Random(1), [0.0] * WIDTH
    rows = dict.fromkeys(("<s>", "<pad>", "</s>", "<unk>", "▁"), nothing)
    for group in GROUPS + OTHERS:
        vector = [chance.gauss() for _ in range(WIDTH)]
        rows |= {f"▁{word}": vector for word in group}
    same = [[float(row == column) for column in range(WIDTH)] for row in range(WIDTH)]
    tensors = {
        "embeddings.word_embeddings.weight": list(rows.values()),
        "embeddings.position_embeddings.weight": [nothing] * 514,
        "embeddings.token_type_embeddings.weight": [nothing],
    }
    layer = "encoder.layer.0"
    for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output"):
        tensors |= {f"{name}.LayerNorm.weight": [1.0] * WIDTH, f"{name}.LayerNorm.bias": nothing}
    passing = ("attention.self.value", "attention.output.dense")
    for name in (*passing, "attention.self.query", "attention.self.key", "intermediate.dense", "output.dense"):
        tensors |= {f"{layer}.{name}.weight": same if name in passing else [nothing] * WIDTH}
        tensors |= {f"{layer}.{name}.bias": nothing}
    (folder / "model.safetensors").write_bytes(_safetensors(tensors))
    config = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 4}
    config |= {"max_position_embeddings": 514, "layer_norm_eps": 1e-5, "type_vocab_size": 1}
    (folder / "config.json").write_text(json.dumps(config | {"bos_token_id": 0, "pad_token_id": 1, "eos_token_id": 2}))
    tokenizer = {
        "model": {"vocab": [[token, -1.0] for token in rows], "unk_id": 3},
        "added_tokens": [{"id": id} for id in range(4)],
        "normalizer": {"precompiled_charsmap": base64.b64encode(NO_REPLACEMENTS).decode()},
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    finish(folder)
    write_manifest(MEANING, folder)
    return folder


def _safetensors(tensors):
    header, content = {}, b""
    for name, rows in tensors.items():
        is_table = isinstance(rows[0], list)
        numbers = list(chain.from_iterable(rows)) if is_table else rows
        upper_halves = memoryview(struct.pack(f"<{len(numbers)}f", *numbers)).cast("H")[1::2].tobytes()
        span = [len(content), len(content) + len(upper_halves)]
        header[name] = {"dtype": "BF16", "shape": [len(rows), WIDTH] if is_table else [WIDTH], "data_offsets": span}
        content += upper_halves
    encoded = json.dumps(header).encode()
    return struct.pack("<Q", len(encoded)) + encoded + content
