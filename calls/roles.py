"""Which of two speakers is the agent, from their words alone. Who speaks first proves nothing."""

import math
from collections.abc import Sequence
from typing import Literal

from rubrics.language import is_question, phrase_list, tokens

_WEIGHTS = {"agent_cues": 3.0, "agent_hints": 1.0, "customer_cues": -3.0, "customer_hints": -1.0}
# Agents tend to ask more and to say more. That settles only what the cues leave open.
_ASKING = 1.0
_TALKING = 0.5
_CLEAR_LEAD = 6.0


def infer_agent(first: Sequence[str], second: Sequence[str], language: str) -> tuple[Literal[0, 1], float]:
    """The agent's side, given each side's turns, and a confidence from 0 (a guess) to 1."""
    lead = agent_cues(first, language) - agent_cues(second, language)
    lead += _ASKING * _balance(*(sum(is_question(text, language) for text in side) for side in (first, second)))
    lead += _TALKING * _balance(*(sum(map(len, side)) for side in (first, second)))
    return 0 if lead >= 0 else 1, round(math.tanh(abs(lead) / _CLEAR_LEAD), 3)


def agent_cues(texts: Sequence[str], language: str) -> float:
    """How much like an agent one side sounds. A wording counts once, however often it is said."""
    said = [token for text in texts for token in tokens(text, language)]
    return sum(
        weight * len({tuple(said[start:end]) for start, end in phrase_list(key, language).spans(said)})
        for key, weight in _WEIGHTS.items()
    )


def _balance(first: int, second: int) -> float:
    return (first - second) / (first + second + 1)
