"""Whisper's encoder on the CPU, over far fewer states than the 1,500 of its 30 s.

A state may stand for several frames. Attention then counts it that many times, which is the same as having that many
copies of it. So the silence that fills a window to 30 s, without which Whisper drops words and loops, is a few states,
and neighbours that sound alike become one as they go up the layers (token merging: Bolya and others, 2023).
"""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession

from calls.speech.decoding import MergedStates
from calls.speech.graph import Graph, count_layers, read_weights

SILENT_STATES = 32
MERGES = 3  # each after a sixth of the layers
MOST_LAYERS = 12  # as `small` has. Turbo writes nonsense unless its silence is frame by frame


class MergingEncoder:
    def __init__(self, folder: Path, threads: int) -> None:
        weights = read_weights(folder / "model.bin")
        self.positions = Graph(weights).floats("encoder/position_encodings/encodings")
        self.convolutions = _convolutions(Graph(weights), threads)
        layers = count_layers(weights, "encoder")
        step = max(1, layers // 6)
        edges = [*range(0, layers, step)[: MERGES + 1], layers]
        self.stages = [_stage(Graph(weights), range(*span), threads) for span in pairwise(edges)]

    def encode(self, features: np.ndarray, shares: Sequence[float]) -> MergedStates:
        """`features` are shaped (mel, frame) and end in silence. Each merge takes away its share of the states."""
        states = self.convolutions.run(None, {"features": features[None]})[0][0].T
        heard, full = len(states), len(self.positions)
        edges = np.linspace(heard, full, min(SILENT_STATES, full - heard) + 1).round().astype(int)
        silence = states[-2] + self.positions[(edges[:-1] + edges[1:]) // 2]  # the very last frame is half outside
        states = np.concatenate([states + self.positions[:heard], silence])
        sizes = np.concatenate([np.ones(heard, int), np.diff(edges)])
        for stage, share in zip_longest(self.stages, [0, *shares][: len(self.stages)]):
            if share:
                states, sizes = merge(states, sizes, len(states) - len(silence), share)
            bias = np.tile(np.log(sizes, dtype="f4"), (1, 1, len(sizes), 1))
            [[states]] = stage.run(None, {"states": states[None], "bias": bias})
        return MergedStates(states, sizes)


def merge(states: np.ndarray, sizes: np.ndarray, among: int, share: float) -> MergedStates:
    """Average the pairs of neighbours that lose least by it, among the first so many states."""
    centred = states[:among] - states[:among].mean(axis=0)
    centred /= np.linalg.norm(centred, axis=1, keepdims=True).clip(1e-9)
    left, right = sizes[: among - 1], sizes[1:among]
    losses = (1 - (centred[:-1] * centred[1:]).sum(axis=1)) * left * right / (left + right)
    firsts: set[int] = set()
    for at in np.argsort(losses, kind="stable").tolist():
        if len(firsts) < int(among * share) and firsts.isdisjoint((at - 1, at + 1)):
            firsts.add(at)
    first = np.array(sorted(firsts), int)
    states, sizes = states.copy(), sizes.copy()
    sizes[first] += sizes[first + 1]
    states[first] += (states[first + 1] - states[first]) * (sizes[first + 1] / sizes[first]).astype("f4")[:, None]
    return MergedStates(np.delete(states, first + 1, axis=0), np.delete(sizes, first + 1))


def _convolutions(graph: Graph, threads: int) -> InferenceSession:
    states = "features"
    for stride in (1, 2):
        kernel, bias = (graph.floats(f"encoder/conv{stride}/{part}") for part in ("weight", "bias"))
        states = graph.add(
            "com.microsoft.Gelu", graph.add(f"Conv<pads=[1,1],strides=[{stride}]>", states, kernel, bias)
        )
    return graph.session(["float[1, M, F] features"], [states], threads)


def _stage(graph: Graph, layers: range, threads: int) -> InferenceSession:
    states, heads = "states", int(graph.weights["encoder/num_heads"])
    for at in layers:
        name = f"encoder/layer_{at}/self_attention"
        fused = graph.linear(graph.quantise(graph.normalise(states, f"{name}/layer_norm")), f"{name}/linear_0")
        parts = graph.add_several(3, "Split<axis=2,num_outputs=3>", fused)
        mixed = graph.add(f"com.microsoft.MultiHeadAttention<num_heads={heads}>", *parts, '""', '""', "bias")
        states = graph.add("Add", states, graph.linear(graph.quantise(mixed), f"{name}/linear_1"))
        states = graph.feed_forward(states, f"encoder/layer_{at}/ffn")
    if layers.stop == count_layers(graph.weights, "encoder"):
        states = graph.normalise(states, "encoder/layer_norm")
    width = len(graph.weights["encoder/layer_norm/gamma"])
    return graph.session([f"float[1, S, {width}] states", "float[1, 1, S, S] bias"], [states], threads, arena=True)
