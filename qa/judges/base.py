"""What is put to a judge and what comes back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from calls.conversation import Conversation

MAX_QUESTION_CHARACTERS = 500
SCALE = range(1, 6)

Progress = Callable[[str, float], None]  # what is being done, and how far along it is from 0 to 1


class Kind(StrEnum):
    YES_NO = "yes_no"
    SCALE = "scale"
    NUMBER = "number"


class Abstention(StrEnum):
    """Why an answer has no value."""

    UNSURE = "unsure"  # for a reviewer to settle
    UNSUPPORTED = "unsupported"  # this judge cannot take the call's language or this kind of question
    NOT_APPLICABLE = "not_applicable"  # the call gives the question nothing to be about


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    text: str
    kind: Kind = Kind.YES_NO
    threshold: float | None = None  # the margin above which the answer is yes; None leaves it to the judge

    def __post_init__(self) -> None:
        if not any(character.isalnum() for character in self.text):
            raise ValueError("The question is empty.")
        if len(self.text) > MAX_QUESTION_CHARACTERS:
            raise ValueError(f"A question may have at most {MAX_QUESTION_CHARACTERS} characters.")


@dataclass(frozen=True, slots=True)
class Quote:
    """Words that stand, exactly so, in that turn of the transcript."""

    turn_index: int
    text: str


@dataclass(frozen=True, slots=True)
class Answer:
    value: bool | float | None  # yes or no, a mark on SCALE, or a number; None exactly when there is an abstention
    explanation: str  # plain text; with an abstention, its reason
    abstention: Abstention | None = None
    confidence: float = 0.0  # 0 to 1
    margin: float | None = None  # log-odds of yes before any threshold, comparable only among one judge's answers
    quotes: tuple[Quote, ...] = ()

    @property
    def turn_indices(self) -> list[int]:
        return sorted({quote.turn_index for quote in self.quotes})


@dataclass(frozen=True, slots=True)
class Judgement:
    judge: str
    answers: dict[str, Answer] = field(default_factory=dict)  # by each question's key
    resolved: bool | None = None  # whether the caller got what they called for; None where the judge cannot tell
    score: int | None = None  # the overall mark, 0 to 100; None where the judge cannot judge the call
    summary: str = ""
    input_tokens: int = 0
    output_tokens: int = 0


def nothing_said(judge: str, questions: Sequence[Question]) -> Judgement:
    reason = "Nothing was said on this call."
    answers = {question.key: Answer(None, reason, Abstention.NOT_APPLICABLE) for question in questions}
    return Judgement(judge, answers, summary=reason)


class JudgeError(Exception):
    """The judge gave no usable answer, which says nothing about the call. The reason is fit to show to a user."""

    def __init__(self, reason: str, *, retry: bool = True, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.retry = retry  # False where only a change of settings can help
        self.retry_after = retry_after  # seconds, where the server named a wait


class ModelError(JudgeError):
    """A model of the built-in judge could not be fetched, converted or loaded, so no other call would fare better."""


class Judge(Protocol):
    @property
    def name(self) -> str: ...

    def is_ready(self) -> bool:
        """Whether judging can start without a download. Quick, and loads no model."""

    def prepare(self, progress: Progress | None = None) -> None:
        """Fetch whatever judging needs. Safe to call twice, and from two processes at once."""

    def ask(self, conversation: Conversation, questions: Sequence[Question]) -> dict[str, Answer]:
        """Answer the questions and nothing else."""

    def judge(self, conversation: Conversation, questions: Sequence[Question]) -> Judgement:
        """Answer the questions, and give the call its resolution, score and summary."""
