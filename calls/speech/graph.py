"""Whisper's int8 weights, read from CTranslate2's file and wired into graphs for ONNX Runtime."""

import struct
from functools import cache
from pathlib import Path
from typing import BinaryIO

import numpy as np
from onnx import TensorProto, numpy_helper, parser
from onnxruntime import (
    InferenceSession,
    OrtAllocatorType,
    OrtArenaCfg,
    OrtMemoryInfo,
    OrtMemType,
    OrtValue,
    SessionOptions,
    create_and_register_allocator,
)

from calls.operators import Operators

NUMBER_TYPES = ("f4", "i1", "i2", "i4", "f2", "u2")  # by CTranslate2's codes; the last stands for bfloat16
KNOWN_FORMAT = (6, "WhisperSpec", 3)  # the version of the file, the kind of model, and its revision


def read_weights(path: Path) -> dict[str, np.ndarray]:
    """Each array is mapped, not read. Raises ValueError for a format whose layout may differ."""
    weights: dict[str, np.ndarray] = {}
    with path.open("rb") as file:
        if (found := (_number(file, "I"), _name(file), _number(file, "I"))) != KNOWN_FORMAT:
            raise ValueError(f"{path.name} has the format {found}, not {KNOWN_FORMAT}")
        for _ in range(_number(file, "I")):
            name, shape = _name(file), [_number(file, "I") for _ in range(_number(file, "B"))]
            kind, size = NUMBER_TYPES[_number(file, "B")], _number(file, "I")
            weights[name] = np.memmap(path, kind, "r", file.tell(), tuple(shape))
            file.seek(size, 1)
        for _ in range(_number(file, "I")):
            alias, name = _name(file), _name(file)
            weights |= {alias + part: weights[name + part] for part in ("", "_scale") if name + part in weights}
    return weights


def count_layers(weights: dict[str, np.ndarray], side: str) -> int:
    return sum(name.startswith(side) and name.endswith("ffn/linear_0/weight") for name in weights)


def _number(file: BinaryIO, kind: str) -> int:
    return int(struct.unpack(kind, file.read(struct.calcsize(kind)))[0])


def _name(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()


class Graph(Operators):
    def __init__(self, weights: dict[str, np.ndarray]) -> None:
        super().__init__()
        self.weights = weights

    def floats(self, name: str) -> np.ndarray:
        stored = np.asarray(self.weights[name])
        values = (stored.astype("u4") << 16).view("f4") if stored.dtype == "u2" else stored.astype("f4")
        return values / np.reshape(self.weights.get(f"{name}_scale", np.float32(1)), (-1, *[1] * (values.ndim - 1)))

    def int8_matrix(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        """A matrix in int8, and the size of a step in each of its rows."""
        if self.weights[name].dtype == "i1":
            return self.weights[name], 1 / self.weights[f"{name}_scale"].astype("f4")
        values = self.floats(name)
        steps = np.abs(values).max(axis=1).clip(1e-9) / 127
        return np.round(values / steps[:, None]).astype("i1"), steps

    def normalise(self, states: str, name: str) -> str:
        return self.add("LayerNormalization", states, self.floats(f"{name}/gamma"), self.floats(f"{name}/beta"))

    def quantise(self, states: str) -> tuple[str, str]:
        """Each row by its own peak, so that a window's words do not depend on the others in its batch."""
        last = np.array([-1])
        peak = self.add(
            "Max", self.add("ReduceMax", states, last), self.add("Neg", self.add("ReduceMin", states, last))
        )
        return self.add("QuantizeLinear", self.add("Div", states, peak), *_BYTE), peak

    def linear(self, quantised: tuple[str, str], name: str) -> str:
        matrix, steps = self.int8_matrix(f"{name}/weight")
        product = self.add("com.microsoft.MatMulIntegerToFloat", quantised[0], matrix.T, _BYTE[0], steps, _BYTE[1])
        product = self.add("Mul", product, quantised[1])
        return self.add("Add", product, self.floats(f"{name}/bias")) if f"{name}/bias" in self.weights else product

    def feed_forward(self, states: str, name: str) -> str:
        widened = self.linear(self.quantise(self.normalise(states, f"{name}/layer_norm")), f"{name}/linear_0")
        narrowed = self.linear(self.quantise(self.add("com.microsoft.Gelu", widened)), f"{name}/linear_1")
        return self.add("Add", states, narrowed)

    def session(self, inputs: list[str], results: list[str], threads: int, arena: bool = False) -> InferenceSession:
        """`inputs` are in ONNX's own notation, such as "float[B, 4] name". The arena keeps memory for the next run."""
        header = '<ir_version: 9, opset_import: ["": 20, "com.microsoft": 1]> whisper'
        model = parser.parse_model(f"{header} ({', '.join(inputs)}) => () {{ {chr(10).join(self._lines)} }}")
        for name in results:
            model.graph.output.add(name=name)
        matrices = {}  # handed over beside the graph: inside it, each would be copied several times and kept
        for name, value in self._constants.items():
            if value.ndim != 2:
                model.graph.initializer.append(numpy_helper.from_array(value, name))
                continue
            stand_in = model.graph.initializer.add(name=name, dims=value.shape, data_type=TensorProto.INT8)
            stand_in.data_location = TensorProto.EXTERNAL
            stand_in.external_data.add(key="location", value=name)
            matrices[name] = OrtValue.ortvalue_from_numpy(np.ascontiguousarray(value))
        options = SessionOptions()
        options.add_external_initializers(list(matrices), list(matrices.values()))
        options.enable_cpu_mem_arena = False
        if arena:
            _share_an_arena()
            options.add_session_config_entry("session.use_env_allocators", "1")
            options.enable_mem_pattern = False  # it would take a block of another size for each length of window
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")  # the encoder needs the cores next
        return InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


@cache
def _share_an_arena() -> None:
    memory = OrtMemoryInfo("Cpu", OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, OrtMemType.DEFAULT)
    create_and_register_allocator(memory, OrtArenaCfg({}))


_BYTE = (np.array(1 / 127, "f4"), np.array(128, "u1"))  # the step and the zero of numbers from -1 to 1
