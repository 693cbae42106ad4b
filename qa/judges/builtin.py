"""The judge that needs no key and no server: small models on this machine's processor."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from calls.conversation import Conversation
from qa.judges.base import Abstention, Answer, Judgement, ModelError, Progress, Question, nothing_said
from qa.judges.lines import lines_of
from qa.judges.local.weights import EMBEDDING, Weights, no_progress
from rubrics.language import language_name

if TYPE_CHECKING:
    from qa.judges.claim_scoring import ClaimScorer

READER = "google/flan-t5-large"
ENTAILMENT = "MoritzLaurer/deberta-v3-large-zeroshot-v2.0"
# Whoever chooses a small reader wants speed, and gets the small entailment model with it.
SMALL_READERS = ("google/flan-t5-base", "google/flan-t5-small")
SMALL_ENTAILMENT = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"


class BuiltInJudge:
    def __init__(self) -> None:
        reader = os.environ.get("VOICELENS_JUDGE_MODEL") or READER
        entailment = os.environ.get("VOICELENS_JUDGE_ENTAILMENT_MODEL") or (
            SMALL_ENTAILMENT if reader in SMALL_READERS else ENTAILMENT
        )
        self._reader = Weights(reader, "qa.judges.local.t5_conversion:convert")
        self._entailment = Weights(entailment, "qa.judges.local.encoder_conversion:convert_entailment")
        self._weights = (self._reader, self._entailment, EMBEDDING)

    @property
    def name(self) -> str:
        return f"built-in ({Path(self._reader.model).name}, {Path(self._entailment.model).name})"

    def is_ready(self) -> bool:
        return all(weights.is_ready() for weights in self._weights)

    def prepare(self, progress: Progress | None = None) -> None:
        report = progress or no_progress

        def overall(done: int, stage: str, share: float) -> None:
            report(stage, (done + share) / len(self._weights))

        for done, weights in enumerate(self._weights):
            weights.prepare(partial(overall, done))
        report("The judge is ready", 1.0)

    def ask(self, conversation: Conversation, questions: Sequence[Question]) -> dict[str, Answer]:
        if declined := self._declined(conversation, questions):
            return declined.answers
        from qa.judges.answering import answer  # the runtimes take a while to import, and pages only ask is_ready

        scorer, lines = self.scorer(), lines_of(conversation)
        return {question.key: answer(scorer, lines, question) for question in questions}

    def judge(self, conversation: Conversation, questions: Sequence[Question]) -> Judgement:
        if declined := self._declined(conversation, questions):
            return declined
        from qa.judges.outcome import outcome

        return replace(outcome(self.scorer(), conversation, self.name), answers=self.ask(conversation, questions))

    def _declined(self, conversation: Conversation, questions: Sequence[Question]) -> Judgement | None:
        if not lines_of(conversation):
            return nothing_said(self.name, questions)
        if conversation.language == "en":
            return None
        reason = (
            f"The built-in judge reads only English, and this call is in {language_name(conversation.language)}. "
            "An endpoint judge can read it."
        )
        answers = {question.key: Answer(None, reason, Abstention.UNSUPPORTED) for question in questions}
        return Judgement(self.name, answers, summary=reason)

    def scorer(self) -> "ClaimScorer":
        self.prepare()
        return _loaded(self._entailment.folder, self._reader.folder)


@cache
def _loaded(entailment: Path, reader: Path) -> "ClaimScorer":
    from qa.judges.claim_scoring import ClaimScorer
    from qa.judges.local.encoders import Entailment
    from qa.judges.local.t5 import Reader

    try:
        return ClaimScorer(Entailment(entailment), Reader(reader))
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise ModelError(
            f"The judge's models could not be loaded. Delete {entailment} and {reader} to have them made again."
        ) from error
