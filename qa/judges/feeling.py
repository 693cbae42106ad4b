"""How upset the customer sounds in each turn: a linear head on the sentence embedding that groups top questions.

`python -m benchmarks.feelings --fit` makes the head. `faults.sentiment` weighs its readings with the word lists.
"""

import json
import math
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from calls.conversation import Conversation, Role, Turn

if TYPE_CHECKING:
    import numpy as np

HEAD = Path(__file__).with_suffix(".json")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_FEWEST_WORDS = 3  # the word lists know "Unbelievable." better
_MOST_WORDS = 40
_MOST_PIECES = 20  # of one turn
_FULL_WORDS = 20  # a shorter turn says less, whatever its vector
_SHORTNESS_WEIGHT = 0.6


def is_on() -> bool:
    return os.environ.get("VOICELENS_READ_FEELING", "").strip().lower() not in ("false", "off", "no", "0")


def unread(conversation: Conversation) -> list[Turn]:
    turns = conversation.turns_of(Role.CUSTOMER) if conversation.language == "en" else []
    return [turn for turn in turns if turn.displeasure is None and any(pieces(turn.text))]


def with_feelings(conversation: Conversation) -> Conversation:
    """Loads a model, and fetches it the first time. Raises JudgeError if it cannot."""
    read = {turn.index: replace(turn, displeasure=displeasure(turn.text)) for turn in unread(conversation)}
    return replace(conversation, turns=tuple(read.get(turn.index, turn) for turn in conversation.turns))


def displeasure(text: str) -> float:
    """The log-odds that whoever said this is upset: halfway between its angriest sentence and its average one."""
    weights, bias = _head()
    scores = vectors(text) @ weights + bias
    shortness = math.log(min(len(text.split()), _FULL_WORDS) / _FULL_WORDS)
    return round(float(scores.max() + scores.mean()) / 2 + _SHORTNESS_WEIGHT * shortness, 2)


def vectors(text: str) -> "np.ndarray":
    import numpy as np

    from qa.judges.local.encoders import meaning

    return np.stack([meaning(piece) for piece in [*pieces(text)][:_MOST_PIECES] or [text]])


def pieces(text: str) -> Iterator[str]:
    """Its sentences. One that runs on, as a transcript without punctuation does, is cut into equal parts."""
    for sentence in _SENTENCE_END.split(text):
        words = (sentence.lower() if sentence.isupper() else sentence).split()
        if len(words) >= _FEWEST_WORDS:
            size = math.ceil(len(words) / math.ceil(len(words) / _MOST_WORDS))
            yield from (" ".join(words[at : at + size]) for at in range(0, len(words), size))


@cache
def _head() -> tuple[list[float], float]:
    head = json.loads(HEAD.read_bytes())
    return head["weights"], head["bias"]
