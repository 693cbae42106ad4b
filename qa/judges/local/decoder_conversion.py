"""A Llama-like checkpoint, such as SmolLM3, as one int8 ONNX graph a layer, whose key/value cache is the caller's.

A graph a layer keeps the memory of converting and of loading near that of one layer.
"""

import json
from pathlib import Path

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
import onnx
from onnx import numpy_helper, parser
from scipy.linalg import hadamard

from calls.operators import Operators
from qa.judges.local.graph import LARGEST_WEIGHT, TIMES_TRANSPOSED
from qa.judges.local.t5_conversion import Weights, read_weights

MODEL_TYPES = ("smollm3", "llama")
# Both sides of a product are rotated in blocks, which leaves it the same and spreads outliers before they are rounded.
BLOCK = 64
ROTATION = (hadamard(BLOCK) / np.sqrt(BLOCK)).astype(np.float32)
ROWS_AT_ONCE = 8192
LAYER_INPUTS = (
    "float[T, H] states, float[T, D] cos, float[T, D] sin, float[T, A] mask, int64[R] rows, "
    "float16[G, S, D] keys, float16[G, S, D] values"
)
LAYER_OUTPUTS = {
    "out": "float[T, H]",
    "all_keys": "float16[G, A, D]",
    "all_values": "float16[G, A, D]",
    "attention": "float[N, R, A]",
}


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text())
    unusual = any(config.get(name) for name in ("rope_scaling", "attention_bias", "mlp_bias"))
    if config.get("model_type") not in MODEL_TYPES or unusual:
        raise ValueError("It is not a SmolLM model.")
    weight = read_weights(source)
    for number in range(config["num_hidden_layers"]):
        _Graph(config, weight).write_layer(number, target / f"layer-{number}.onnx")
    np.save(target / "embeddings.npy", weight("model.embed_tokens").astype(np.float16))
    _Graph(config, weight).write_head(target / "head.onnx")


class _Graph(Operators):
    def __init__(self, config: dict, weight: Weights) -> None:
        super().__init__()
        self._config, self._weight = config, weight
        self._heads, self._groups = config["num_attention_heads"], config["num_key_value_heads"]
        self._head_size = config["hidden_size"] // self._heads

    def write_layer(self, number: int, file: Path) -> None:
        name = f"model.layers.{number}"
        normal = self._rounded(self._normalised("states", f"{name}.input_layernorm"))
        query, key, value = (self._by_head(self._linear(normal, f"{name}.self_attn.{part}_proj")) for part in "qkv")
        with_positions = self._config.get("no_rope_layers")  # despite its name, 1 marks a layer that has them
        if not with_positions or with_positions[number]:
            query, key = self._positioned(query), self._positioned(key)
        keys, values = (
            self.add("Concat<axis=1>", past, self.add("Cast<to=10>", new))
            for past, new in (("keys", key), ("values", value))
        )
        mixed, attention = self._attend(query, self.add("Cast<to=1>", keys), self.add("Cast<to=1>", values))
        states = self.add("Add", "states", self._linear(self._rounded(mixed), f"{name}.self_attn.o_proj"))
        normal = self._rounded(self._normalised(states, f"{name}.post_attention_layernorm"))
        gate, up = (self._linear(normal, f"{name}.mlp.{part}_proj") for part in ("gate", "up"))
        widened = self.add("Mul", self.add("com.microsoft.QuickGelu<alpha=1.0>", gate), up)  # with 1 it is SiLU
        states = self.add("Add", states, self._linear(self._rounded(widened), f"{name}.mlp.down_proj"))
        results = (states, keys, values, self.add("Gather<axis=1>", attention, "rows"))
        self._save(file, LAYER_INPUTS, LAYER_OUTPUTS, results)

    def write_head(self, file: Path) -> None:
        table = self._weight("model.embed_tokens" if self._config.get("tie_word_embeddings") else "lm_head")
        normal = self._rounded(self._normalised("states", "model.norm"))
        parts = [self._product(normal, table[at : at + ROWS_AT_ONCE]) for at in range(0, len(table), ROWS_AT_ONCE)]
        self._save(file, "float[T, H] states", {"logits": "float[T, V]"}, (self.add("Concat<axis=1>", *parts),))

    def _attend(self, query: str, keys: str, values: str) -> tuple[str, str]:
        """Several query heads share each head of keys, so they are read as more rows of one."""

        def regrouped(heads: str, count: int) -> str:
            return self.add("Reshape", heads, np.array([count, -1, 0]))

        scaled = self.add("Mul", query, np.array(self._head_size**-0.5, np.float32))
        scores = regrouped(self.add(TIMES_TRANSPOSED, regrouped(scaled, self._groups), keys), self._heads)
        attention = self.add("Softmax", self.add("Add", scores, "mask"))
        mixed = regrouped(self.add("MatMul", regrouped(attention, self._groups), values), self._heads)
        return self.add("Reshape", self.add("Transpose<perm=[1,0,2]>", mixed), np.array([0, -1])), attention

    def _by_head(self, states: str) -> str:
        return self.add("Transpose<perm=[1,0,2]>", self.add("Reshape", states, np.array([0, -1, self._head_size])))

    def _positioned(self, heads: str) -> str:
        first, second = self.add_several(2, "Split<axis=2, num_outputs=2>", heads)
        turned = self.add("Concat<axis=2>", self.add("Neg", second), first)
        return self.add("Add", self.add("Mul", heads, "cos"), self.add("Mul", turned, "sin"))

    def _normalised(self, states: str, name: str) -> str:
        square = self.add("ReduceMean", self.add("Mul", states, states), np.array([1]))
        size = self.add("Sqrt", self.add("Add", square, np.array(self._config["rms_norm_eps"], np.float32)))
        return self.add("Mul", self.add("Div", states, size), self._weight(name))

    def _rounded(self, states: str) -> tuple[str, str]:
        """Bytes, and the step of each token's. No token's rounding depends on those that it is read with."""
        blocks = self.add("MatMul", self.add("Reshape", states, np.array([-1, BLOCK])), ROTATION)
        rotated = self.add("Reshape", blocks, self.add("Shape", states))
        peak = self.add("ReduceMax", self.add("Abs", rotated), np.array([1]))
        step = self.add("Div", peak, np.array(127, np.float32))
        shares = self.add("Div", rotated, step)
        return self.add("QuantizeLinear", shares, np.array(1, np.float32), np.array(128, np.uint8)), step

    def _linear(self, rounded: tuple[str, str], name: str) -> str:
        return self._product(rounded, self._weight(name))

    def _product(self, rounded: tuple[str, str], matrix: np.ndarray) -> str:
        rotated = (matrix.reshape(-1, BLOCK) @ ROTATION).reshape(matrix.shape)
        steps = np.maximum(np.abs(rotated).max(axis=1) / LARGEST_WEIGHT, np.finfo(np.float32).tiny)
        whole = np.rint(rotated / steps[:, None]).astype(np.int8).T
        one, zero = np.array(1, np.float32), np.array(128, np.uint8)
        product = self.add("com.microsoft.MatMulIntegerToFloat", rounded[0], whole, one, steps, zero)
        return self.add("Mul", product, rounded[1])

    def _save(self, file: Path, inputs: str, outputs: dict[str, str], results: tuple[str, ...]) -> None:
        declared = ", ".join(f"{kind} {name}" for name, kind in outputs.items())
        header = f'<ir_version: 9, opset_import: ["": 20, "com.microsoft": 1]> decoder ({inputs}) => ({declared})'
        named = [f"{name} = Identity({result})" for name, result in zip(outputs, results, strict=True)]
        model = parser.parse_model("\n".join([header, "{", *self._lines, *named, "}"]))
        for name, value in self._constants.items():
            model.graph.initializer.append(numpy_helper.from_array(value, name))
        onnx.save(model, file, save_as_external_data=True, location=f"{file.stem}.bin")
