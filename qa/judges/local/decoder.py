"""Running an instruction-tuned language model: a text is read once, and continued in many ways from its cache."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession, SessionOptions

from qa.judges.local.encoders import load_tokenizer, threads

TOKENS_AT_ONCE = 128  # more are no quicker, and take more memory
SHARED = -1
LOOKING_UP = (1 / 3, 5 / 9)  # the part of the layers in which attention goes to what a question is about

Tokens = Sequence[int]


@dataclass(slots=True)
class Cache:
    """Each layer's keys and values of what has been read."""

    layers: list[tuple[np.ndarray, np.ndarray]]
    branches: np.ndarray  # which continuation each token belongs to, or SHARED

    def __len__(self) -> int:
        return len(self.branches)

    def copy(self) -> "Cache":
        """The arrays are shared, since they are replaced and never changed."""
        return Cache(list(self.layers), self.branches)

    def drop_continuations(self) -> None:
        count = int((self.branches == SHARED).sum())
        self.layers = [(keys[:, :count], values[:, :count]) for keys, values in self.layers]
        self.branches = self.branches[:count]


@dataclass(frozen=True, slots=True)
class Ending:
    """What the model makes of a continuation."""

    state: np.ndarray  # at its last token
    attention: np.ndarray  # from each of its tokens to each of the cache; from `endings` only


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

    def endings(self, cache: Cache, continuations: Sequence[Tokens]) -> list[Ending]:
        """Each is read as if it alone followed the cache, which stays as it is."""
        batches: list[list[Tokens]] = []
        for tokens in continuations:
            if not batches or sum(map(len, batches[-1])) + len(tokens) > TOKENS_AT_ONCE:
                batches.append([])
            batches[-1].append(tokens)
        return [ending for batch in batches for ending in self._run(cache, dict(enumerate(batch)), keep=False)]

    def extend(self, cache: Cache, branches: Mapping[int, Tokens]) -> list[Ending]:
        """Add tokens to several numbered continuations at once, which costs little more than adding to one."""
        return self._run(cache, branches, keep=True)

    def logits(self, endings: Sequence[Ending]) -> np.ndarray:
        """Of the token that follows each."""
        return self._head.run(None, {"states": np.stack([ending.state for ending in endings])})[0]

    def _run(self, cache: Cache, branches: Mapping[int, Tokens], *, keep: bool) -> list[Ending]:
        known = len(cache)
        new = np.array([branch for branch, tokens in branches.items() for _ in tokens])
        every = np.concatenate([cache.branches, new])
        is_earlier = np.arange(len(every)) <= np.arange(known, len(every))[:, None]
        visible = is_earlier & ((every == SHARED) | (every == new[:, None]))
        inputs = self._angles(visible.sum(axis=1) - 1) | {"mask": np.where(visible, 0, -np.inf).astype(np.float32)}
        states = self._embedded([token for tokens in branches.values() for token in tokens])
        attention = np.zeros((len(new), known), np.float32)
        for at, layer in enumerate(self._layers):
            is_watched = not keep and LOOKING_UP[0] <= at / len(self._layers) < LOOKING_UP[1]
            inputs |= dict(zip(("keys", "values"), cache.layers[at], strict=True))
            inputs |= {"states": states, "rows": np.arange(len(new) if is_watched else 0)}
            states, keys, values, by_head = layer.run(None, inputs)
            if keep:
                cache.layers[at] = (keys, values)
            if is_watched:
                attention += by_head.sum(axis=0)[:, :known]
        if keep:
            cache.branches = every
        ends = list(accumulate(map(len, branches.values())))
        return [Ending(states[end - 1], attention[start:end]) for start, end in pairwise([0, *ends])]

    def _embedded(self, tokens: list[int]) -> np.ndarray:
        """The table is opened anew, so that the rows which were used do not stay in memory."""
        return np.load(self._embeddings, mmap_mode="r")[tokens].astype(np.float32)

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
