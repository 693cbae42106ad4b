"""Running an instruction-tuned language model: a text is read once, and continued in many ways from its cache."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession, SessionOptions

from qa.judges.local.encoders import load_tokenizer, threads

TOKENS_AT_ONCE = 192  # more are no quicker, and take more memory
SHARED = -1

Tokens = Sequence[int]


@dataclass(slots=True)
class Cache:
    """Each layer's keys and values of what has been read."""

    layers: list[tuple[np.ndarray, np.ndarray]]
    branches: np.ndarray  # which continuation each token belongs to, or SHARED

    def __len__(self) -> int:
        return len(self.branches)

    def first(self, count: int) -> "Cache":
        return Cache([(keys[:, :count], values[:, :count]) for keys, values in self.layers], self.branches[:count])


@dataclass(frozen=True, slots=True)
class Ending:
    """What the model makes of a continuation, at its last token."""

    states: np.ndarray  # by layer
    attention: np.ndarray  # by layer, head and token of the cache


class Decoder:
    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_text())
        self._embeddings = folder / "embeddings.npy"
        self._layers = [_session(folder / f"layer-{at}.onnx") for at in range(self.config["num_hidden_layers"])]
        self._head = _session(folder / "head.onnx")
        self._tokenizer = load_tokenizer(folder)
        self.markers = {token.content: at for at, token in self._tokenizer.get_added_tokens_decoder().items()}
        self._marker_ids = frozenset(self.markers.values())
        self._head_size = self.config["hidden_size"] // self.config["num_attention_heads"]

    def encode(self, text: str) -> list[int]:
        """As plain text. The tokenizer would still take a marker that is not "special", such as <think>, for one."""
        tokens = []
        for token in self._tokenizer.encode(text, add_special_tokens=False).ids:
            is_marker = token in self._marker_ids
            tokens += [at for letter in self.decode([token]) for at in self.encode(letter)] if is_marker else [token]
        return tokens

    def decode(self, tokens: Tokens) -> str:
        return self._tokenizer.decode(list(tokens), skip_special_tokens=False)

    def empty(self) -> Cache:
        nothing = np.zeros((self.config["num_key_value_heads"], 0, self._head_size), np.float16)
        return Cache([(nothing, nothing)] * len(self._layers), np.zeros(0, np.int64))

    def read(self, cache: Cache, tokens: Tokens) -> None:
        """Add the tokens to the cache, for every continuation to see."""
        for part in np.array_split(np.array(tokens), -(-len(tokens) // TOKENS_AT_ONCE)):
            self._run(cache, {SHARED: part.tolist()}, keep=True)

    def endings(self, cache: Cache, continuations: Sequence[Tokens], depth: int | None = None) -> list[Ending]:
        """Each is read as if it alone followed the cache, which stays as it is. `depth` stops after so many layers."""
        batches: list[list[Tokens]] = []
        for tokens in continuations:
            if not batches or sum(map(len, batches[-1])) + len(tokens) > TOKENS_AT_ONCE:
                batches.append([])
            batches[-1].append(tokens)
        return [ending for batch in batches for ending in self._run(cache, dict(enumerate(batch)), depth=depth)]

    def extend(self, cache: Cache, branches: dict[int, Tokens]) -> list[Ending]:
        """Add tokens to several numbered continuations at once, which costs little more than adding to one."""
        return self._run(cache, branches, keep=True)

    def logits(self, endings: Sequence[Ending]) -> np.ndarray:
        """Of the token that follows each."""
        return self._head.run(None, {"states": np.stack([ending.states[-1] for ending in endings])})[0]

    def _run(
        self, cache: Cache, branches: dict[int, Tokens], *, keep: bool = False, depth: int | None = None
    ) -> list[Ending]:
        known = len(cache)
        new = np.array([branch for branch, tokens in branches.items() for _ in tokens])
        every = np.concatenate([cache.branches, new])
        is_earlier = np.arange(len(every)) <= np.arange(known, len(every))[:, None]
        visible = is_earlier & ((every == SHARED) | (every == new[:, None]))
        rows = np.array(list(accumulate(map(len, branches.values())))) - 1
        inputs = {"mask": np.where(visible, 0, -np.inf).astype(np.float32), "rows": rows}
        inputs |= self._angles(visible.sum(axis=1) - 1)
        table = np.load(self._embeddings, mmap_mode="r")  # opened anew, so that the rows used do not stay in memory
        states = table[[token for tokens in branches.values() for token in tokens]].astype(np.float32)
        del table
        by_layer, attentions = [], []
        for at, layer in enumerate(self._layers[:depth]):
            keys, values = cache.layers[at]
            states, keys, values, attention = layer.run(None, inputs | dict(states=states, keys=keys, values=values))
            if keep:
                cache.layers[at] = (keys, values)
            by_layer.append(states[rows])
            attentions.append(attention[:, :, :known].astype(np.float16))
        if keep:
            cache.branches = every
        return list(map(Ending, np.stack(by_layer, axis=1), np.stack(attentions).transpose(2, 0, 1, 3)))

    def _angles(self, positions: np.ndarray) -> dict[str, np.ndarray]:
        speeds = float(self.config["rope_theta"]) ** -(np.arange(0, self._head_size, 2) / self._head_size)
        angles = np.tile(positions[:, None] * speeds, 2)
        return {"cos": np.cos(angles).astype(np.float32), "sin": np.sin(angles).astype(np.float32)}


def _session(file: Path) -> InferenceSession:
    options = SessionOptions()
    options.intra_op_num_threads = threads()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # each layer would keep a store of its own
    options.add_session_config_entry("session.force_spinning_stop", "1")  # or its threads hold up the next layer's
    return InferenceSession(file, options, providers=["CPUExecutionProvider"])
