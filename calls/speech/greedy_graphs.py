"""Whisper's decoder as two graphs: one that reads a window once, and one that takes a step for a batch of windows."""

import json
from pathlib import Path

import numpy as np
from ctranslate2.specs.common_spec import Activation

from calls.speech.graph import Graph, count_layers, read_weights

TIMES_TRANSPOSED = "com.microsoft.FusedMatMul<transB=1,alpha={}>"
# The architecture that the graphs compute. With another they would still run, and write the wrong words.
OPTIONS = {
    "activation": Activation.GELU,
    "pre_norm": 1,
    "scale_embeddings": 0,
    "alibi": 0,
    "start_from_zero_embedding": 0,
}


class DecoderGraphs:
    """Memories are the cross-attention cache and pasts the self-attention cache.

    Both are keys and values by turns, a pair a layer, each shaped (batch, head, place, size).
    """

    def __init__(self, folder: Path, threads: int) -> None:
        weights = read_weights(folder / "model.bin")
        _check_architecture(weights)
        self.layers = count_layers(weights, "decoder")
        self.heads = int(weights["decoder/num_heads"])
        self.embeddings, self.embedding_steps = Graph(weights).int8_matrix("decoder/embeddings/weight")
        self.positions = Graph(weights).floats("decoder/position_encodings/encodings")
        self.head_size = self.positions.shape[1] // self.heads
        self.timing_heads = json.loads((folder / "config.json").read_text(encoding="utf-8"))["alignment_heads"]
        graph = Graph(weights)
        self.reader = graph.session(["float[1, S, D] states"], self._reading(graph), threads)
        graph = Graph(weights)
        self._inputs = [f"{kind}{at}" for kind in ("memory", "past") for at in range(2 * self.layers)]
        inputs = ["float[B, 1, D] states", "float[B, 1, 1, S] mask"]
        inputs += [f"float[B, H, {'S' if name.startswith('memory') else 'T'}, E] {name}" for name in self._inputs]
        self.stepper = graph.session(inputs, self._stepping(graph), threads)

    def read(self, states: np.ndarray) -> list[np.ndarray]:
        """The memories of one window."""
        return self.reader.run(None, {"states": states[None]})

    def step(
        self, tokens: np.ndarray, mask: np.ndarray, memories: np.ndarray, pasts: list[np.ndarray]
    ) -> tuple[np.ndarray, np.ndarray, list[np.ndarray]]:
        """The next token's scores, the attention of the heads that follow time, and the pasts with this step added."""
        states = self.embeddings[tokens] * self.embedding_steps[tokens, None] + self.positions[pasts[0].shape[2]]
        inputs = dict(zip(self._inputs, [*memories, *pasts], strict=True))
        scores, attention, *pasts = self.stepper.run(None, {"states": states[:, None], "mask": mask, **inputs})
        return scores[:, 0], attention[:, :, 0], pasts

    def _reading(self, graph: Graph) -> list[str]:
        states = graph.quantise("states")
        pairs = (graph.linear(states, f"decoder/layer_{at}/attention/linear_1") for at in range(self.layers))
        return [memory for pair in pairs for memory in self._by_head(graph, pair, 2)]

    def _stepping(self, graph: Graph) -> list[str]:
        states, pasts, timing = "states", [], []
        for at in range(self.layers):
            name = f"decoder/layer_{at}/self_attention"
            query, *new = self._projected(graph, states, name, 3)
            keys, values = (graph.add("Concat<axis=2>", f"past{2 * at + half}", new[half]) for half in (0, 1))
            pasts += [keys, values]
            shares = graph.add("Softmax", self._attention_scores(graph, query, keys))
            states = self._attended(graph, states, shares, values, f"{name}/linear_1")

            name = f"decoder/layer_{at}/attention"
            [query] = self._projected(graph, states, name, 1)
            shares = graph.add(
                "Softmax", graph.add("Add", self._attention_scores(graph, query, f"memory{2 * at}"), "mask")
            )
            if heads := [head for layer, head in self.timing_heads if layer == at]:
                timing.append(graph.add("Gather<axis=1>", shares, np.array(heads)))
            states = self._attended(graph, states, shares, f"memory{2 * at + 1}", f"{name}/linear_2")
            states = graph.feed_forward(states, f"decoder/layer_{at}/ffn")
        scores = graph.linear(graph.quantise(graph.normalise(states, "decoder/layer_norm")), "decoder/projection")
        return [scores, graph.add("Concat<axis=1>", *timing), *pasts]

    def _projected(self, graph: Graph, states: str, name: str, parts: int) -> list[str]:
        normal = graph.quantise(graph.normalise(states, f"{name}/layer_norm"))
        return self._by_head(graph, graph.linear(normal, f"{name}/linear_0"), parts)

    def _by_head(self, graph: Graph, fused: str, parts: int) -> list[str]:
        shape = np.array([0, 0, self.heads, self.head_size])
        pieces = graph.add_several(parts, f"Split<axis=2,num_outputs={parts}>", fused) if parts > 1 else [fused]
        return [graph.add("Transpose<perm=[0,2,1,3]>", graph.add("Reshape", piece, shape)) for piece in pieces]

    def _attention_scores(self, graph: Graph, query: str, keys: str) -> str:
        return graph.add(TIMES_TRANSPOSED.format(self.head_size**-0.5), query, keys)

    def _attended(self, graph: Graph, states: str, shares: str, values: str, name: str) -> str:
        mixed = graph.add("Reshape", graph.add("MatMul", shares, values), np.array([0, 1, -1]))
        return graph.add("Add", states, graph.linear(graph.quantise(mixed), name))


def _check_architecture(weights: dict[str, np.ndarray]) -> None:
    for option, expected in OPTIONS.items():
        if (found := weights.get(f"decoder/{option}", expected)) != expected:
            raise ValueError(f"its decoder has {option} = {found}, not {int(expected)}")
