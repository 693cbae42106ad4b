"""The judge that needs no key and no server: small models on this machine's processor."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from calls.conversation import Conversation
from calls.tool_results import has_failed
from qa.judges.base import Abstention, Answer, Judgement, ModelError, Progress, Question, nothing_said
from qa.judges.events import Event, interleave, plain_events, with_turns_cited
from qa.judges.local.weights import EMBEDDING, Weights, no_progress
from qa.judges.question_types import (
    is_about_an_action,
    is_about_instructions,
    is_about_resolution,
    is_about_speech,
    is_about_the_ending,
    is_negated,
)
from qa.judges.segments import speech_segments
from rubrics.language import language_name

if TYPE_CHECKING:
    from qa.judges.hypothesis_scoring import HypothesisScorer

READER = "google/flan-t5-large"
ENTAILMENT = "MoritzLaurer/deberta-v3-large-zeroshot-v2.0"
# Whoever chooses a small reader wants speed, and gets the small entailment model with it.
SMALL_READERS = ("google/flan-t5-base", "google/flan-t5-small")
SMALL_ENTAILMENT = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
CANNOT_COMPARE = (
    "The built-in judge cannot compare a call with the agent's instructions. "
    "Ask about one rule in its own words, or use an endpoint judge."
)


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
        return {question.key: self._answer(conversation, question) for question in questions}

    def _answer(self, conversation: Conversation, question: Question) -> Answer:
        from qa.judges.answering import answer  # the runtimes take a while to import, and pages only ask is_ready

        if (conversation.instructions or conversation.knowledge) and is_about_instructions(question.text):
            return Answer(None, CANNOT_COMPARE, Abstention.UNSUPPORTED)
        given = answer(self.scorer(), interleave(conversation, _events_for(question.text, conversation)), question)
        return with_turns_cited(_doubted_if_its_tool_failed(given, question.text, conversation), conversation)

    def judge(self, conversation: Conversation, questions: Sequence[Question]) -> Judgement:
        if declined := self._declined(conversation, questions):
            return declined
        from qa.judges.outcome import outcome

        return replace(outcome(self.scorer(), conversation, self.name), answers=self.ask(conversation, questions))

    def _declined(self, conversation: Conversation, questions: Sequence[Question]) -> Judgement | None:
        if not speech_segments(conversation):
            return nothing_said(self.name, questions)
        if conversation.language == "en":
            return None
        reason = (
            f"The built-in judge reads only English, and this call is in {language_name(conversation.language)}. "
            "An endpoint judge can read it."
        )
        answers = {question.key: Answer(None, reason, Abstention.UNSUPPORTED) for question in questions}
        return Judgement(self.name, answers, summary=reason)

    def scorer(self) -> "HypothesisScorer":
        self.prepare()
        return _loaded(self._entailment.folder, self._reader.folder)


def _events_for(question: str, conversation: Conversation) -> list[Event]:
    """Small models take "the tool failed" for the agent's having said so, and any ending for a bad outcome."""
    if is_about_speech(question) or is_about_resolution(question):
        return []
    return plain_events(conversation, with_ending=is_about_the_ending(question))


def _doubted_if_its_tool_failed(answer: Answer, question: str, conversation: Conversation) -> Answer:
    """They also read "the tool book visit failed" as a sign that a visit was booked."""
    failures = {
        event.text
        for event in plain_events(conversation)
        if event.tool_index is not None and has_failed(conversation.tool_calls[event.tool_index])
    }
    says_done = answer.value is (not is_negated(question)) and is_about_an_action(question)
    if says_done and any(quote.text in failures for quote in answer.quotes):
        return replace(answer, value=None, abstention=Abstention.UNSURE, explanation="The judge is unsure.")
    return answer


@cache
def _loaded(entailment: Path, reader: Path) -> "HypothesisScorer":
    from qa.judges.hypothesis_scoring import HypothesisScorer
    from qa.judges.local.encoders import Entailment
    from qa.judges.local.t5 import Reader

    try:
        return HypothesisScorer(Entailment(entailment), Reader(reader))
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise ModelError(
            f"The judge's models could not be loaded. Delete {entailment} and {reader} to have them made again."
        ) from error
