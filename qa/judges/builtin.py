"""The judge that needs no key and no server: models on this machine's processor.

The standard judge is an instruction-tuned model (`instruct/`). The small one, for less memory, is Flan-T5 with an
entailment model. Their names differ, which keeps thresholds that were fitted to one from being used with the other.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from calls.conversation import Conversation
from calls.tool_results import has_failed
from qa.judges.base import Abstention, Answer, Judgement, ModelError, Progress, Question, nothing_said
from qa.judges.choice import ENTAILMENT, READER, SMALL_ENTAILMENT, SMALL_READERS, instruct_model, small_models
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
    from qa.judges.instruct.passages import Model

__all__ = ["CANNOT_COMPARE", "ENTAILMENT", "READER", "SMALL_ENTAILMENT", "SMALL_READERS", "BuiltInJudge"]

LANGUAGES = ("en", "de", "es", "it", "ar", "tr")  # in which the standard judge was measured, and is good enough
CANNOT_COMPARE = (
    "The built-in judge cannot compare a call with the agent's instructions. "
    "Ask about one rule in its own words, or use an endpoint judge."
)


class BuiltInJudge:
    def __init__(self) -> None:
        reader, entailment = small_models()
        self._reader = Weights(reader, "qa.judges.local.t5_conversion:convert")
        self._entailment = Weights(entailment, "qa.judges.local.encoder_conversion:convert_entailment")
        model = instruct_model()
        self._instruct = Weights(model, "qa.judges.local.decoder_conversion:convert", True) if model else None
        self._weights = (self._instruct, EMBEDDING) if self._instruct else (self._reader, self._entailment, EMBEDDING)
        self.languages = LANGUAGES if self._instruct else ("en",)

    @property
    def name(self) -> str:
        return f"built-in ({', '.join(Path(weights.model).name for weights in self._weights[:-1])})"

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
        if not (self._instruct and questions):
            return _answers(conversation, questions, partial(self._small_answer, conversation))
        from qa.judges.instruct.assessment import Assessment

        return _answers(conversation, questions, Assessment(self.model(), conversation, questions).answer)

    def _small_answer(self, conversation: Conversation, question: Question) -> Answer:
        from qa.judges.answering import answer  # the runtimes take a while to import, and pages only ask is_ready

        return answer(self.scorer(), interleave(conversation, _events_for(question.text, conversation)), question)

    def judge(self, conversation: Conversation, questions: Sequence[Question]) -> Judgement:
        if declined := self._declined(conversation, questions):
            return declined
        from qa.judges.instruct.assessment import OUTCOME, Assessment
        from qa.judges.outcome import outcome

        if not self._instruct:
            return replace(outcome(self.scorer(), conversation, self.name), answers=self.ask(conversation, questions))
        assessment = Assessment(self.model(), conversation, questions, OUTCOME)
        answers = _answers(conversation, questions, assessment.answer)
        return Judgement(self.name, answers, assessment.resolved(), assessment.score(), assessment.summary())

    def _declined(self, conversation: Conversation, questions: Sequence[Question]) -> Judgement | None:
        if not speech_segments(conversation):
            return nothing_said(self.name, questions)
        if conversation.language in self.languages:
            return None
        *others, last = map(language_name, self.languages)
        read = f"{', '.join(others)} and {last}" if others else last
        reason = (
            f"The built-in judge reads only {read}, and this call is in {language_name(conversation.language)}. "
            "An endpoint judge can read it."
        )
        answers = {question.key: Answer(None, reason, Abstention.UNSUPPORTED) for question in questions}
        return Judgement(self.name, answers, summary=reason)

    def scorer(self) -> "HypothesisScorer":
        """The small judge's models, whichever judge this is."""
        EMBEDDING.prepare()
        return _loaded(self._entailment.prepare(), self._reader.prepare())

    def model(self) -> "Model":
        """The standard judge's."""
        if not self._instruct:
            raise ModelError("This install uses the small judge.", retry=False)
        return _loaded_model(self._instruct.prepare())


def _answers(
    conversation: Conversation, questions: Sequence[Question], answer: Callable[[Question], Answer]
) -> dict[str, Answer]:
    def checked(question: Question) -> Answer:
        if (conversation.instructions or conversation.knowledge) and is_about_instructions(question.text):
            return Answer(None, CANNOT_COMPARE, Abstention.UNSUPPORTED)
        given = _doubted_if_its_tool_failed(answer(question), question.text, conversation)
        given = _doubted_if_nobody_said_it(given, question.text, conversation)
        return with_turns_cited(given, conversation)

    return {question.key: checked(question) for question in questions}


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


def _doubted_if_nobody_said_it(answer: Answer, question: str, conversation: Conversation) -> Answer:
    """The standard judge sees events whatever is asked, and takes "the tool failed" for the agent's having said so."""
    rests_on_event = answer.quotes and answer.quotes[0].text not in conversation.turns[answer.quotes[0].turn_index].text
    if rests_on_event and is_about_speech(question) and answer.value is (not is_negated(question)):
        return replace(answer, value=None, abstention=Abstention.UNSURE, explanation="The judge is unsure.")
    return answer


@cache
def _loaded_model(folder: Path) -> "Model":
    from qa.judges.instruct.passages import Model
    from qa.judges.local.decoder import Decoder

    try:
        return Model(Decoder(folder))
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise ModelError(f"The judge's model could not be loaded. Delete {folder} to have it made again.") from error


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
