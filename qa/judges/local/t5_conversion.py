"""A Flan-T5 checkpoint in safetensors, rewritten for CTranslate2 with NumPy alone."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import TransformerSpec
from ctranslate2.specs.common_spec import Activation
from safetensors import safe_open
from tokenizers import Tokenizer

Weights = Callable[[str], np.ndarray]


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text())
    if config.get("model_type") != "t5" or config.get("feed_forward_proj") != "gated-gelu":
        raise ValueError("It is not a Flan-T5 model.")
    spec = TransformerSpec.from_config(
        (config["num_layers"], config["num_decoder_layers"]),
        config["num_heads"],
        pre_norm=True,
        activation=Activation.GELUTanh,
        ffn_glu=True,
        relative_attention_bias=True,
        rms_norm=True,
    )
    weight = read_weights(source)
    _fill(spec.encoder.embeddings[0], weight("shared"))
    _fill(spec.decoder.embeddings, weight("shared"))
    _fill(spec.decoder.projection, weight("lm_head"))
    for name, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        _fill_stack(stack, name, weight, config.get("relative_attention_max_distance", 128))

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    vocabulary = [tokenizer.id_to_token(at) or f"<unused_{at}>" for at in range(config["vocab_size"])]
    spec.register_source_vocabulary(vocabulary)
    spec.register_target_vocabulary(vocabulary)
    spec.config.bos_token = spec.config.decoder_start_token = "<pad>"
    spec.validate()
    spec.optimize()
    spec.save(str(target))


def read_weights(source: Path) -> Weights:
    """A file is opened anew for each tensor, since what was read of it stays in memory while it is open."""
    opened = partial(safe_open, framework="numpy")
    holders = {name: path for path in source.glob("*.safetensors") for name in opened(path).keys()}  # noqa: SIM118
    return lambda name: opened(holders[f"{name}.weight"]).get_tensor(f"{name}.weight").astype(np.float32, copy=False)


def _fill(layer: Any, matrix: np.ndarray) -> None:
    """In int8 at once. CTranslate2 would do the same, but only after holding the whole model in float32."""
    peaks = np.abs(matrix).max(axis=1)
    layer.weight_scale = 127 / np.where(peaks > 0, peaks, np.float32(127))
    layer.weight = np.rint(matrix * layer.weight_scale[:, None]).astype(np.int8)


def _fill_stack(stack: Any, name: str, weight: Weights, max_distance: int) -> None:
    stack.scale_embeddings = False
    stack.layer_norm.gamma = weight(f"{name}.final_layer_norm")
    position_bias = weight(f"{name}.block.0.layer.0.SelfAttention.relative_attention_bias")
    for number, layer in enumerate(stack.layer):
        block = f"{name}.block.{number}.layer"
        _fill_attention(layer.self_attention, f"{block}.0", "SelfAttention", ("qkv", "o"), weight)
        layer.self_attention.relative_attention_bias = position_bias
        layer.self_attention.relative_attention_max_distance = np.int32(max_distance)
        if name == "decoder":
            _fill_attention(layer.attention, f"{block}.1", "EncDecAttention", ("q", "kv", "o"), weight)
        last = f"{block}.{2 if name == 'decoder' else 1}"
        layer.ffn.layer_norm.gamma = weight(f"{last}.layer_norm")
        _fill(layer.ffn.linear_0, weight(f"{last}.DenseReluDense.wi_0"))
        _fill(layer.ffn.linear_0_noact, weight(f"{last}.DenseReluDense.wi_1"))
        _fill(layer.ffn.linear_1, weight(f"{last}.DenseReluDense.wo"))


def _fill_attention(attention: Any, layer: str, kind: str, fused: tuple[str, ...], weight: Weights) -> None:
    attention.queries_scale = 1.0
    attention.layer_norm.gamma = weight(f"{layer}.layer_norm")
    for linear, letters in zip(attention.linear, fused, strict=True):
        _fill(linear, np.concatenate([weight(f"{layer}.{kind}.{letter}") for letter in letters]))
