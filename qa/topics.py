"""What callers ask, grouped by meaning. A vector is bytes, so that it can be stored and compared a call at a time."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import yaml

from calls.conversation import Conversation, Role, Turn
from qa.judges.segments import SENTENCE
from rubrics.language import is_question, tokens

K = TypeVar("K")

SAME_GROUP = 0.72
SAME_SUBJECT = 0.68
SUBJECT_WEIGHT = 1.5
OPENING_TURNS = 3  # later, "I'd like a large one" is an answer and not a reason to call


@dataclass(frozen=True, slots=True)
class Asked:
    turn_index: int
    text: str


def caller_questions(conversation: Conversation) -> list[Asked]:
    """The caller's questions and the request that they opened with, each once, without small talk."""
    found: dict[tuple[str, ...], Asked] = {}
    for number, turn in enumerate(conversation.turns_of(Role.CUSTOMER)):
        for text in _asked_in(turn, conversation.language, may_request=number < OPENING_TURNS and not found):
            found.setdefault(tokens(text, conversation.language), Asked(turn.index, text))
    return list(found.values())


def _asked_in(turn: Turn, language: str, *, may_request: bool) -> Iterator[str]:
    for sentence in SENTENCE.findall(turn.text):
        words = " ".join(re.findall(r"[\w']+", sentence.replace("’", "'").lower()))
        if " " not in words or not _pattern("small_talk").sub("", words).strip():
            continue
        if wondering := _pattern("wondering").search(sentence) or (
            may_request and _pattern("requests").search(sentence)
        ):
            yield sentence[wondering.start() :].strip()
        elif is_question(sentence, language):
            yield sentence.strip()


@cache
def _lists() -> dict[str, Any]:
    lists: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return lists


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_lists()[name].splitlines())})\b".replace("'", "['’]?"), re.IGNORECASE)


def embed(texts: Iterable[str]) -> list[bytes]:
    """Loads a model, and fetches it the first time. Raises JudgeError if it cannot."""
    from qa.judges.local.encoders import meaning

    return [_drawn_to_its_subject(meaning(text)).astype("<f4").tobytes() for text in texts]


def _drawn_to_its_subject(vector: np.ndarray) -> np.ndarray:
    """The model alone puts "your address" nearer to "your phone number" than "when do you open" to "your hours"."""
    wordings, direction = max(_subjects(), key=lambda subject: (subject[0] @ vector).max())
    return _unit(vector + SUBJECT_WEIGHT * direction) if (wordings @ vector).max() >= SAME_SUBJECT else vector


@cache
def _subjects() -> list[tuple[np.ndarray, np.ndarray]]:
    """Each subject's wordings, and their mean turned just enough to stand at right angles to every other subject's."""
    from qa.judges.local.encoders import meaning

    subjects = [np.stack([meaning(wording) for wording in wordings]) for wordings in _lists()["subjects"].values()]
    left, _, right = np.linalg.svd([_unit(wordings.sum(axis=0)) for wordings in subjects], full_matrices=False)
    return list(zip(subjects, left @ right, strict=True))


def nearest_group(vector: bytes, groups: Mapping[K, bytes]) -> K | None:
    """The group that asks the same thing, or None if the question starts one of its own."""
    if not groups:
        return None
    likeness = np.stack([_unit(_array(group)) for group in groups.values()]) @ _array(vector)
    return list(groups)[likeness.argmax()] if likeness.max() >= SAME_GROUP else None


def merged(group: bytes, vector: bytes) -> bytes:
    """A group's vector is the sum of its questions', so a large group is hardly moved by one more."""
    return (_array(group) + _array(vector)).tobytes()


def _array(vector: bytes) -> np.ndarray:
    return np.frombuffer(vector, dtype="<f4")


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.linalg.norm(vector)
