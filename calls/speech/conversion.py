"""Turn a Hugging Face Whisper checkpoint into CTranslate2's int8 format, with NumPy alone."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec

from calls.speech.checkpoint import FIRST_TOKEN, fits_decoder, read_config, read_json, read_tensors, read_tokenizer

Weights = dict[str, np.ndarray]


def convert(checkpoint: Path, target: Path, step_done: Callable[[], object]) -> None:
    """Write the converted model into the folder `target`, calling `step_done` after each of three steps."""
    config = read_config(checkpoint)
    tokenizer = read_tokenizer(checkpoint)
    try:
        spec = _read_spec(checkpoint, config)
    except KeyError as error:
        raise ValueError(f"Its config.json or its weights lack {error}.") from error
    _describe(spec, tokenizer.get_vocab(), config, config | read_json(checkpoint / "generation_config.json"))
    spec.validate()
    step_done()
    spec.optimize(quantization="int8")
    step_done()
    spec.save(str(target))
    tokenizer.save(str(target / "tokenizer.json"))
    features = read_json(checkpoint / "preprocessor_config.json") or {"feature_size": config["num_mel_bins"]}
    (target / "preprocessor_config.json").write_text(json.dumps(features), encoding="utf-8")
    step_done()


def _read_spec(checkpoint: Path, config: dict[str, Any]) -> WhisperSpec:
    weights = read_tensors(checkpoint)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _linear(spec.encoder.conv1, weights, "encoder.conv1")
    _linear(spec.encoder.conv2, weights, "encoder.conv2")
    _stack(spec.encoder, weights, "encoder")
    _stack(spec.decoder, weights, "decoder")
    # The two are usually one matrix, which is saved under either name.
    names = [name for name in ("decoder.embed_tokens.weight", "proj_out.weight") if name in weights]
    if not names:
        raise KeyError("decoder.embed_tokens.weight")
    spec.decoder.embeddings.weight, spec.decoder.projection.weight = weights[names[0]], weights[names[-1]]
    return spec


def _stack(stack: Any, weights: Weights, side: str) -> None:
    stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    _norm(stack.layer_norm, weights, f"{side}.layer_norm")
    for number, layer in enumerate(stack.layer):
        at = f"{side}.layers.{number}"
        _attention(layer.self_attention, weights, f"{at}.self_attn", fused=("qkv", ["out"]))
        if side == "decoder":
            _attention(layer.attention, weights, f"{at}.encoder_attn", fused=("q", "kv", ["out"]))
        _linear(layer.ffn.linear_0, weights, f"{at}.fc1")
        _linear(layer.ffn.linear_1, weights, f"{at}.fc2")
        _norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")


def _attention(attention: Any, weights: Weights, at: str, fused: tuple[Any, ...]) -> None:
    """CTranslate2 keeps the projections that read the same input as one matrix."""
    for linear, parts in zip(attention.linear, fused, strict=True):
        _linear(linear, weights, *(f"{at}.{part}_proj" for part in parts))
    _norm(attention.layer_norm, weights, f"{at}_layer_norm")


def _linear(linear: Any, weights: Weights, *names: str) -> None:
    matrices = [weights[f"{name}.weight"] for name in names]
    no_bias = np.zeros(len(matrices[0]), matrices[0].dtype)  # Whisper's key projections have none
    linear.weight = np.concatenate(matrices)
    linear.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])


def _norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _describe(spec: WhisperSpec, ids: dict[str, int], config: dict[str, Any], generation: dict[str, Any]) -> None:
    """Give the model its vocabulary, its languages and the attention heads that follow time."""
    tokens = sorted(ids, key=ids.__getitem__)
    if len(tokens) > config["vocab_size"]:
        raise ValueError(f"Its tokenizer has {len(tokens)} tokens and its weights {config['vocab_size']}.")
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens + timestamps)

    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    listed = generation.get("alignment_heads") or []
    upper_half = [(layer, head) for layer in range(layers // 2, layers) for head in range(heads)]
    spec.config.alignment_heads = listed if fits_decoder(listed, layers, heads) else upper_half
    spec.config.suppress_ids = generation.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
    spec.config.lang_ids = list(range(ids[FIRST_TOKEN] + 1, ids["<|translate|>"]))
