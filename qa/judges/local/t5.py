"""Running Flan-T5."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from qa.judges.local.encoders import load_tokenizer, threads

REPLY_TOKENS = 12


class Reply(NamedTuple):
    text: str
    probability: float


class Reader:
    def __init__(self, folder: Path) -> None:
        from ctranslate2 import Translator  # the standard judge shares this one's word rules, and not its memory

        self._model = Translator(str(folder), compute_type="int8", intra_threads=threads())
        self._tokenizer = load_tokenizer(folder)

    def margin(self, prompt: str) -> float:
        """The log-odds that the reply begins with yes rather than no."""
        result = self._model.translate_batch(
            [self._tokens(prompt)],
            beam_size=1,
            max_input_length=0,
            min_decoding_length=0,
            max_decoding_length=1,
            return_logits_vocab=True,
        )[0]
        logits = np.array(result.logits[0][0])
        yes, no = (
            np.logaddexp.reduce([logits[self._tokenizer.token_to_id(token)] for token in spellings])
            for spellings in (("▁yes", "▁Yes"), ("▁no", "▁No"))
        )
        return float(yes - no)

    def reply(self, prompt: str) -> Reply:
        result = self._model.translate_batch(
            [self._tokens(prompt)],
            beam_size=1,
            length_penalty=0,
            max_input_length=0,
            max_decoding_length=REPLY_TOKENS,
            return_scores=True,
        )[0]
        return Reply(self._tokenizer.decoder.decode(result.hypotheses[0]), float(np.exp(result.scores[0])))

    def likelihoods(self, prompt: str, replies: Sequence[str]) -> list[float]:
        """The log-probability of each reply."""
        scores = self._model.score_batch(
            [self._tokens(prompt)] * len(replies), [self._tokens(reply)[:-1] for reply in replies], max_input_length=0
        )
        return [sum(score.log_probs) for score in scores]

    def _tokens(self, text: str) -> list[str]:
        return [self._tokenizer.id_to_token(token) or "<unk>" for token in self._tokenizer.encode(text).ids]
