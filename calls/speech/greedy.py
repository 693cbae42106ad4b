"""Greedy decoding on the CPU, which writes and times the words in one pass.

CTranslate2 rearranges the decoder's weights for every token, and runs the decoder again for the times. The same weights
in ONNX Runtime are arranged once, and each step shows where in the sound it looked.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from faster_whisper.tokenizer import _LANGUAGE_CODES, Tokenizer
from scipy.special import softmax

from calls.speech.alignment import token_start_frames
from calls.speech.decoding import DecodedTokens, EncodedWindow
from calls.speech.greedy_graphs import DecoderGraphs

LOOP_TOKENS = 5
LAST_WORD_STATES = 40
SAME_PLACE_STATES = 5


@dataclass(eq=False)
class _Hypothesis:
    """What has been decoded of one window."""

    window: EncodedWindow
    tokens: list[int] = field(default_factory=list)
    probabilities: list[float] = field(default_factory=list)
    attention: list[np.ndarray] = field(default_factory=list)  # for each step, those over the prompt included
    looked_at: list[int] = field(default_factory=list)  # the state that each token was chiefly read from

    def add(self, token: int, probability: float) -> None:
        self.tokens.append(token)
        self.probabilities.append(probability)
        self.looked_at.append(int(self.attention[-1].sum(axis=0).argmax()))

    def cut_loop(self) -> bool:
        """Whether the decoder has passed the end and is reading the same words from the same sound again.

        A phrase that was really said twice is read from two places.
        """
        again = len(self.tokens) - LOOP_TOKENS
        for first in range(again):
            if self.tokens[first : first + LOOP_TOKENS] != self.tokens[again:]:
                continue
            moved = np.subtract(self.looked_at[again:], self.looked_at[first : first + LOOP_TOKENS])
            reached_end = max(self.looked_at[first:again]) >= self.window.spoken - LAST_WORD_STATES
            if reached_end and np.abs(moved).mean() <= SAME_PLACE_STATES:
                del self.tokens[again:], self.probabilities[again:], self.attention[1 - LOOP_TOKENS :]
                return True
        return False


class _Batch:
    """The decoder's state for the hypotheses that are not finished."""

    def __init__(self, graphs: DecoderGraphs, hypotheses: Sequence[_Hypothesis]) -> None:
        self.graphs, self.hypotheses = graphs, list(hypotheses)
        longest = max(len(hypothesis.window.states) for hypothesis in hypotheses)
        self.memories = np.zeros(
            (2 * graphs.layers, len(hypotheses), graphs.heads, longest, graphs.head_size), np.float32
        )
        self.pasts = list(self.memories[:, :, :, :0])
        self.mask = np.full((len(hypotheses), 1, 1, longest), -np.inf, np.float32)

    def remember(self, row: int, memories: Sequence[np.ndarray]) -> None:
        for held, memory in zip(self.memories, memories, strict=True):
            held[row, :, : memory.shape[2]] = memory[0]
        sizes = self.hypotheses[row].window.sizes
        self.mask[row, ..., : memories[0].shape[2]] = 0 if sizes is None else np.log(sizes)

    def step(self, tokens: Sequence[int]) -> np.ndarray:
        scores, attention, self.pasts = self.graphs.step(np.array(tokens), self.mask, self.memories, self.pasts)
        for hypothesis, looked in zip(self.hypotheses, attention, strict=True):
            if (sizes := hypothesis.window.sizes) is not None:
                looked = np.repeat(looked[:, : len(sizes)] / sizes.astype("f4"), sizes, axis=1)
            hypothesis.attention.append(looked[:, : hypothesis.window.spoken].copy())
        return scores

    def finish(self, hypothesis: _Hypothesis) -> None:
        """The last row takes its place, so that only one row is copied."""
        row, last = self.hypotheses.index(hypothesis), len(self.hypotheses) - 1
        self.hypotheses[row] = self.hypotheses[last]
        for array in (self.mask, *self.memories, *self.pasts):
            array[row] = array[last]
        self.hypotheses, self.mask, self.memories = self.hypotheses[:last], self.mask[:last], self.memories[:, :last]
        self.pasts = [past[:last] for past in self.pasts]


class GreedyDecoder:
    def __init__(self, folder: Path, threads: int) -> None:
        self.graphs = DecoderGraphs(folder, threads)
        self._kept = deque[tuple[np.ndarray, list[np.ndarray]]](maxlen=2)  # windows that told the language, as read

    def languages(self, states: np.ndarray, tokenizer: Tokenizer, sizes: np.ndarray | None = None) -> dict[str, float]:
        self._kept.append((states, self.graphs.read(states)))
        [scores] = self._started([_Hypothesis(EncodedWindow(states, 0, 0, sizes))]).step([tokenizer.sot])
        ids = {code: at for code in _LANGUAGE_CODES if (at := tokenizer.tokenizer.token_to_id(f"<|{code}|>"))}
        return dict(zip(ids, softmax(scores[list(ids.values())]).tolist(), strict=True))

    def decode(self, windows: Sequence[EncodedWindow], tokenizer: Tokenizer) -> list[DecodedTokens]:
        hypotheses = [_Hypothesis(window) for window in windows]
        batch = self._started(hypotheses)
        self._kept.clear()
        for token in tokenizer.sot_sequence:
            batch.step([token] * len(hypotheses))
        never = list(tokenizer.non_speech_tokens)
        unwanted, tokens = [*never, *tokenizer.encode(" "), tokenizer.eot], [tokenizer.no_timestamps] * len(hypotheses)
        while tokens:
            scores = batch.step(tokens)[:, : tokenizer.eot + 1]
            shares = softmax(scores[:, : tokenizer.eot], axis=1)
            scores[:, unwanted] = -np.inf
            for hypothesis, token, share in zip(
                list(batch.hypotheses), scores.argmax(axis=1).tolist(), shares, strict=True
            ):
                if token == tokenizer.eot or len(hypothesis.tokens) == hypothesis.window.most_tokens:
                    batch.finish(hypothesis)
                else:
                    hypothesis.add(token, float(share[token]))
                    if hypothesis.cut_loop():
                        batch.finish(hypothesis)
            unwanted, tokens = never, [hypothesis.tokens[-1] for hypothesis in batch.hypotheses]
        prompt = len(tokenizer.sot_sequence)
        return [
            DecodedTokens(
                hypothesis.tokens, hypothesis.probabilities, token_start_frames(np.stack(hypothesis.attention), prompt)
            )
            for hypothesis in hypotheses
        ]

    def _started(self, hypotheses: Sequence[_Hypothesis]) -> _Batch:
        batch = _Batch(self.graphs, hypotheses)
        for row, hypothesis in enumerate(hypotheses):
            kept = next((memories for states, memories in self._kept if states is hypothesis.window.states), None)
            batch.remember(row, kept or self.graphs.read(hypothesis.window.states))
        return batch
