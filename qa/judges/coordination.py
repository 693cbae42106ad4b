"""Questions about two things at once. Small models take half of "A and B" for the whole, and miss half of "A or B"."""

import re
from typing import NamedTuple

from qa.judges.hypotheses import AGENT, CUSTOMER

VERB = (
    r"(?:ask (?:for|about)|give|provide|confirm|verify|mention|state|quote|explain|offer|request|collect|take|discuss"
    r"|greet|thank|introduce|apologi[sz]e)"
)
# With a clause or a second joining word inside, where each half ends cannot be told from the words alone.
CONJUNCT = r"(?:(?!\b(?:and|or|that|whether|if|what|when|how|why|who|which|between|before|after|to)\b)[^,?])+"
COORDINATION = re.compile(
    rf"(?P<who>(?:did|does) (?:the|our) (?:{AGENT}|{CUSTOMER})) (?:both |either )?(?P<verb>{VERB}) (?:both |either )?"
    rf"(?P<first>{CONJUNCT}) (?P<word>and|or) (?P<second>{CONJUNCT})\?",
    re.IGNORECASE,
)
# "Wish them well" and "close the call" begin with a verb that is not listed, where "date of birth" does not.
OTHER_VERB = re.compile(r"\w+ (?:the|an?|their|them|themselves|it|goodbye|up|back)\b", re.IGNORECASE)


class Coordination(NamedTuple):
    questions: tuple[str, str]
    needs_both: bool


def split_coordination(question: str) -> Coordination | None:
    parts = COORDINATION.fullmatch(question)
    if not parts:
        return None
    who, verb, second = parts["who"], parts["verb"], parts["second"]
    if not (re.match(rf"{VERB}\b", second, re.IGNORECASE) or OTHER_VERB.match(second)):
        second = f"{verb} {second}"
    return Coordination((f"{who} {verb} {parts['first']}?", f"{who} {second}?"), parts["word"].lower() == "and")
