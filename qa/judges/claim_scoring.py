"""How far a call bears a claim out, by two models that err in different ways.

An entailment model reads every window of the call, and then the single lines nearest to the claim in meaning.
Flan-T5 is asked the question about the window that mattered most.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from calls.conversation import Role
from qa.judges.hypotheses import AGENT, AUXILIARY, CUSTOMER, Claim, Scope
from qa.judges.lines import Line, windows
from qa.judges.local.encoders import Entailment, meaning
from qa.judges.local.t5 import Reader
from rubrics.language import is_backchannel

WINDOW_TOKENS = 380  # both models were trained on 512, the question included
NEAREST_LINES = 3
OPENING_LINES, ENDING_LINES = 3, 8
PLAINLY_SO = 3.0  # an entailment margin beyond which no other window is needed
ASKING = "Based on the conversation above, answer yes or no."
GRAMMAR = re.compile(rf"\b(?:{AUXILIARY}|the (?:{AGENT}|{CUSTOMER}))\b", re.IGNORECASE)

EMPTY_CALL = (Line(0, Role.AGENT, "Hello."), Line(1, Role.CUSTOMER, "Hello."))


class Features(NamedTuple):
    """What the models make of a claim, each in log-odds that it holds."""

    window: float  # entailment, from the window
    line: float  # entailment, from the best single line
    reader: float  # Flan-T5's answer
    prior: float  # its answer about an empty call, which is its lean on the question itself
    constant: float = 1.0


# A logistic regression, which `python -m benchmarks.judge` fits and prints.
COEFFICIENTS = Features(window=0.29, line=0.38, reader=0.98, prior=-0.62, constant=0.64)


@dataclass(frozen=True, slots=True)
class ClaimScore:
    margin: float  # log-odds that the claim holds
    lines: tuple[Line, ...]  # those that tell most
    features: Features | None = None  # where the margin is their weighted sum


@dataclass(frozen=True, slots=True)
class ClaimScorer:
    entailment: Entailment
    reader: Reader
    coefficients: Features = COEFFICIENTS

    def weigh(self, lines: Sequence[Line], claim: Claim) -> ClaimScore:
        readings = sorted(self._readings(lines, claim), key=lambda reading: reading[0])
        best = self._weigh_window(*readings[-1], claim)
        if claim.scope is not Scope.THROUGHOUT or len(readings) == 1:
            return best
        # A window that does not bear a claim out may only be about something else. Where they differ, a person decides.
        worst = self._weigh_window(*readings[0], claim)
        if (best.margin > 0) != (worst.margin > 0):
            return ClaimScore(0.0, worst.lines)
        return min(best, worst, key=lambda weight: abs(weight.margin))

    def _weigh_window(self, entailed: float, window: Sequence[Line], claim: Claim) -> ClaimScore:
        by_line = self.line_margins(nearest(window, claim)[:NEAREST_LINES], claim)
        line = max(by_line, key=by_line.__getitem__)
        towards = -1 if claim.contrary else 1
        features = Features(
            entailed,
            entailed if claim.scope is Scope.THROUGHOUT else by_line[line],
            towards * self.reader.margin(_prompt(window, claim)),
            towards * _prior(self.reader, claim),
        )
        margin = sum(map(mul, features, self.coefficients))
        return ClaimScore(margin, (line if margin > 0 or by_line[line] > 0 else next(iter(by_line)),), features)

    def line_margins(self, lines: Sequence[Line], claim: Claim) -> dict[Line, float]:
        def reported(line: Line) -> str:
            return f'The {_speaker(line, claim.customer_word)} said: "{_one_line(line)}"'

        return {line: self.entailment.margin(reported(line), claim.statement) for line in lines}

    def digest(self, lines: Sequence[Line], claim: Claim) -> Sequence[Line]:
        """One window for how a call came out: its opening, its ending, and what lies nearest the claim between."""
        opening, ending = lines[:OPENING_LINES], lines[::-1][:ENDING_LINES]
        kept, room = set(), WINDOW_TOKENS
        for line in dict.fromkeys([*ending[:2], *opening, *ending, *nearest(lines, claim), *reversed(lines)]):
            if (size := self._size(line)) <= room:
                kept.add(line)
                room -= size
        return [line for line in lines if line in kept] or ending[:1]

    def window_margin(self, window: Sequence[Line], claim: Claim) -> float:
        return self.entailment.margin(script(window, claim.customer_word), claim.statement)

    def _size(self, line: Line) -> int:
        return self.entailment.count_tokens(script([line], "customer"))

    def _readings(self, lines: Sequence[Line], claim: Claim) -> Iterator[tuple[float, Sequence[Line]]]:
        """Each window with its entailment margin, the likeliest first. One is enough to show that a thing happened."""
        parts = list(windows(lines, self._size, WINDOW_TOKENS))
        if len(parts) > 1 and claim.scope is Scope.AT_THE_END:
            parts = [self.digest(lines, claim)]
        elif claim.scope is Scope.AT_THE_START:
            parts = parts[:1]
        rank = {line: place for place, line in enumerate(nearest(lines, claim))}
        for part in sorted(parts, key=lambda part: min(rank.get(line, len(rank)) for line in part)):
            margin = self.window_margin(part, claim)
            yield margin, part
            if margin >= PLAINLY_SO and claim.scope is not Scope.THROUGHOUT:
                return


def _prompt(lines: Sequence[Line], claim: Claim) -> str:
    return f"{script(lines, claim.customer_word)}\n\n{ASKING} {claim.question}"


@lru_cache(maxsize=1024)
def _prior(reader: Reader, claim: Claim) -> float:
    return reader.margin(_prompt(EMPTY_CALL, claim))


def nearest(lines: Sequence[Line], claim: Claim) -> list[Line]:
    """The lines of whoever the claim is about, the nearest to it in meaning first."""
    subject = meaning(GRAMMAR.sub("", claim.question).strip())
    theirs = [line for line in lines if line.role is claim.actor] or lines
    return sorted(theirs, key=lambda line: (_is_murmur(line), -(meaning(line.text) @ subject)))


def _is_murmur(line: Line) -> bool:
    return bool(re.fullmatch(r"\[.*\]", line.text)) or is_backchannel(line.text, "en")


def script(lines: Sequence[Line], customer_word: str) -> str:
    return "\n".join(f"{_speaker(line, customer_word).title()}: {_one_line(line)}" for line in lines)


def _speaker(line: Line, customer_word: str) -> str:
    return "agent" if line.role is Role.AGENT else customer_word


def _one_line(line: Line) -> str:
    return " ".join(line.text.split())
