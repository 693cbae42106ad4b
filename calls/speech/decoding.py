"""What Whisper's two decoders are given, and what they give back."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from faster_whisper.tokenizer import Tokenizer


class MergedStates(NamedTuple):
    states: np.ndarray
    sizes: np.ndarray  # how many frames each state stands for


class EncodedWindow(NamedTuple):
    """One window, as the encoder left it."""

    states: np.ndarray
    spoken: int  # so many of the states hold speech; silence follows
    most_tokens: int  # bounds the cost of a loop
    sizes: np.ndarray | None = (
        None  # of merged states, for the ONNX decoder alone; `spoken` and the places count frames
    )


class DecodedTokens(NamedTuple):
    tokens: list[int]
    probabilities: list[float]
    places: list[int]  # the state at which each token starts, and at which the last one ends


class Decoder(Protocol):
    def languages(
        self, states: np.ndarray, tokenizer: Tokenizer, sizes: np.ndarray | None = None
    ) -> dict[str, float]: ...

    def decode(self, windows: Sequence[EncodedWindow], tokenizer: Tokenizer) -> list[DecodedTokens]: ...
