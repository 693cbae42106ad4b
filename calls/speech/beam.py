"""faster-whisper's decoder (CTranslate2), for beam search, the GPU, and models that the ONNX decoder cannot run.

It times the words in a second pass.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from calls.speech.decoding import DecodedTokens, EncodedWindow


@dataclass(frozen=True, slots=True)
class BeamDecoder:
    model: Any
    beam_size: int

    def languages(self, states: np.ndarray, tokenizer: Tokenizer, sizes: np.ndarray | None = None) -> dict[str, float]:
        return {token.strip("<|>"): share for token, share in self.model.detect_language(view(states[None]))[0]}

    def decode(self, windows: Sequence[EncodedWindow], tokenizer: Tokenizer) -> list[DecodedTokens]:
        batch = stacked([window.states for window in windows])
        results = self.model.generate(
            view(batch),
            [[*tokenizer.sot_sequence, tokenizer.no_timestamps]] * len(batch),
            beam_size=self.beam_size,
            max_length=2 * max(window.most_tokens for window in windows),  # CTranslate2 writes at most half of this
            suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
        )
        tokens = [[token for token in result.sequences_ids[0] if token < tokenizer.eot] for result in results]
        aligned = self.model.align(
            view(batch), tokenizer.sot_sequence, tokens, [2 * window.spoken for window in windows]
        )
        return [_decoded(*window) for window in zip(tokens, aligned, strict=True)]


def _decoded(tokens: list[int], aligned: Any) -> DecodedTokens:
    if not tokens:
        return DecodedTokens([], [], [0])
    token_at, state_at = np.array(aligned.alignments).T
    places = state_at[np.searchsorted(token_at, range(len(tokens) + 1))]
    return DecodedTokens(tokens, aligned.text_token_probs, places.tolist())


def stacked(windows: Sequence[np.ndarray]) -> np.ndarray:
    """Windows of frames as one array. Each ends in silence, and the shorter ones go on with it."""
    longest = max(map(len, windows))
    return np.stack([np.pad(window, ((0, longest - len(window)), (0, 0)), "edge") for window in windows])


def view(array: np.ndarray) -> ctranslate2.StorageView:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array))
