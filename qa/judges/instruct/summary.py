"""One English sentence on what the caller wanted and what happened, with no name or number that the call lacks."""

import re
from collections.abc import Sequence
from itertools import pairwise

from qa.judges.instruct.passages import Passage, Written
from qa.judges.segments import Segment
from rubrics.language import tokens

BRIEFLY = "Answer in English, in at most ten words, without names or numbers."
WANTED = (f"Why did the caller call? {BRIEFLY}", "The caller wanted")
HAPPENED = f"What did the agent do about the caller's request in the end? {BRIEFLY}"
# Left to itself the model supplies a happy ending, so it may say that something was done only of a resolved call.
LEADS = {True: "agent", False: "agent did not", None: "agent told the caller"}
CLAUSE_TOKENS = 18
MIN_WORDS = 2
WORD = re.compile(r"\d+(?:[.,:/-]\d+)*|[^\W\d_]+")
# Where a phrase begins that a clause can do without.
JOINT = re.compile(
    r"[,;:(]| (?:and|but|or|at|on|in|for|from|to|with|by|of|about|as|after|before|until|due to|because|instead of"
    r"|within|that|which|named|called)\b"
)
LOOSE_END = re.compile(r"(?:[,;:]| (?:and|but|or|at|on|in|for|from|to|with|by|of|due|instead|able|unable))+$")


def write_summary(passage: Passage, call: Sequence[Segment], language: str, *, resolved: bool | None) -> str | None:
    """None where too little is left of what the model wrote."""
    said = Vocabulary(call, language)
    prompts = [WANTED, (HAPPENED, f"The {LEADS[resolved]}")]
    wanted, happened = (said.grounded(written) for written in passage.write(prompts, CLAUSE_TOKENS))
    if not (wanted and happened):
        return None
    return f"The caller wanted {wanted}, {'but' if resolved is False else 'and'} the {LEADS[resolved]} {happened}."


class Vocabulary:
    """The words and numbers of a call."""

    def __init__(self, call: Sequence[Segment], language: str) -> None:
        self._known: set[str] = set()
        for segment in call:
            spoken = tokens(segment.text, language)
            self._known |= {*map(_plain, WORD.findall(segment.text)), *spoken}
            # "Ten fifteen" is 10:15.
            self._known |= {first + second for first, second in pairwise(spoken)}

    def grounded(self, written: Written) -> str | None:
        """The clause, up to the phrase that has a name or number from nowhere or that the limit cut short."""
        text = written.text.rstrip(".!? ")
        end = next((word.start() for word in WORD.finditer(text) if self._is_invented(word[0])), None)
        if end is not None or not written.is_whole:
            joints = [joint.start() for joint in JOINT.finditer(f" {text[:end]}")]
            text = LOOSE_END.sub("", f" {text}"[: max(joints, default=0)]).strip()
        text = text.rstrip(".")  # of "a.m.", since the sentence brings its own
        return text if len(text.split()) >= MIN_WORDS else None

    def _is_invented(self, word: str) -> bool:
        if _plain(word) in self._known:
            return False
        figures = [token for token in tokens(word, "en") if token[0].isdigit()]
        if figures and not word[0].isdigit():
            return not self._known.issuperset(figures)
        return not word.islower()


def _plain(word: str) -> str:
    return re.sub(r"\W", "", word.casefold())
