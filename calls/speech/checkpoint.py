"""A Hugging Face Whisper checkpoint, as fine-tuning and distilling leave it. What cannot be used raises ValueError."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

FIRST_TOKEN = "<|startoftranscript|>"


def read_json(path: Path) -> dict[str, Any]:
    """Empty if the file is not there."""
    return json.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def read_config(checkpoint: Path) -> dict[str, Any]:
    if (checkpoint / "adapter_config.json").is_file() and not any(checkpoint.glob("model*.safetensors")):
        raise ValueError("It is an adapter, not a whole model. Merge it into its base model first.")
    if not (config := read_json(checkpoint / "config.json")):
        raise ValueError("It has no config.json, or an empty one.")
    if config.get("model_type", "whisper") != "whisper":
        raise ValueError(f"It is a {config['model_type']} model, not Whisper.")
    return config


def read_tensors(checkpoint: Path) -> dict[str, np.ndarray]:
    tensors = {}
    for shard in sorted(checkpoint.glob("*.safetensors")):
        for name, array in load_file(shard).items():
            tensors[name.removeprefix("model.")] = array.astype("f4") if array.dtype == ml_dtypes.bfloat16 else array
    return tensors


def read_tokenizer(checkpoint: Path) -> Tokenizer:
    if (checkpoint / "tokenizer.json").is_file():
        return Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    described = read_json(checkpoint / "tokenizer_config.json").get("added_tokens_decoder", {})
    added = {token["content"]: int(at) for at, token in described.items()} | read_json(checkpoint / "added_tokens.json")
    vocabulary = read_json(checkpoint / "vocab.json")
    if not (vocabulary and FIRST_TOKEN in vocabulary | added and (checkpoint / "merges.txt").is_file()):
        raise ValueError(
            "It has no tokenizer.json, nor all of vocab.json, merges.txt and added_tokens.json. "
            "Copy tokenizer.json from the model that it was trained from."
        )
    _, merges = models.BPE.read_file(str(checkpoint / "vocab.json"), str(checkpoint / "merges.txt"))
    tokenizer = Tokenizer(models.BPE(vocabulary | added, merges))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    tokenizer.add_special_tokens(list(added))
    return tokenizer


def fits_decoder(alignment_heads: Sequence[Sequence[int]], layers: int, heads: int) -> bool:
    """A distilled model often keeps the list of its teacher, whose decoder is deeper."""
    return bool(alignment_heads) and all(layer < layers and head < heads for layer, head in alignment_heads)
