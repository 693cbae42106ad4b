"""The words that keep standing before timing faults that reviewers dismissed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from calls.conversation import Role
from calls.parts import live
from calls.timing import gaps, timeline
from faults.detectors import DETECTORS
from faults.findings import Finding, Severity
from faults.models import Fault
from rubrics.language import is_acknowledgement, is_question
from rubrics.spec import Detection
from workflows.authoring.suggest.judged import LEAST_GAIN, JudgedCall, Suggestion, is_confirmed

TIMING_CODES = tuple(code for code, detector in DETECTORS.items() if "hold_phrases" in detector.SETTINGS)
SHORTEST, LONGEST = 2, 8  # words
CLOSING_WORDS = 25  # an announcement comes near the end of its turn
NOTICEABLE_PAUSE = 3.0  # seconds
CANDIDATES_TRIED = 12

_CLAUSE_END = re.compile(r"[.,;:!?…،؟—\d]+")


def hold_phrases(judged: Sequence[JudgedCall], detection: Detection) -> Iterator[Suggestion]:
    """Each phrase is counted by really detecting with it, and only for faults that no earlier suggestion cures."""
    standing = [(call, finding, fault) for call in judged for finding, fault in _standing(call, detection)]
    said = {fault.pk: _runs_before(call, finding) for call, finding, fault in standing}
    dismissed = {fault.pk for _, _, fault in standing if not is_confirmed(fault)}
    confirmed = said.keys() - dismissed
    unsuitable: set[str] = set()
    prompt = _said_without_a_pause(judged)
    for _ in range(CANDIDATES_TRIED):
        phrase = _likeliest([said[pk] - unsuitable for pk in dismissed], [said[pk] for pk in confirmed], prompt)
        if not phrase:
            return
        unsuitable.add(phrase)
        tried = replace(detection, hold_phrases=(*detection.hold_phrases, phrase))
        excused = said.keys() - {fault.pk for call in judged for _, fault in _standing(call, tried)}
        cured, lost = len(excused & dismissed), len(excused & confirmed)
        if cured - lost >= LEAST_GAIN:
            dismissed -= excused
            yield Suggestion("hold_phrases", phrase, None, cured + lost, cured, lost, 0, 0)


def _likeliest(dismissed: list[frozenset[str]], confirmed: list[frozenset[str]], prompt: Counter[str]) -> str:
    """The run of words that most often stands before a dismissed fault, and seldom elsewhere; empty if none does."""
    support, against = Counter(chain(*dismissed)), Counter(chain(*confirmed))
    fit = (run for run, count in support.items() if count - against[run] >= LEAST_GAIN and count >= prompt[run])
    return max(fit, key=lambda run: (support[run] - against[run], len(run), run), default="")


def _standing(call: JudgedCall, detection: Detection) -> Iterator[tuple[Finding, Fault]]:
    """The judged timing faults that cost points under these settings."""
    for code in TIMING_CODES:
        if code not in detection.disabled:
            yield from (pair for pair in call.findings(code, detection) if pair[0].severity is not Severity.INFO)


def _runs_before(call: JudgedCall, finding: Finding) -> frozenset[str]:
    """From the last turn before the gap that was more than an "okay"."""
    language = call.conversation.language
    earlier = [turn for turn in timeline(live(call.conversation)) if (turn.start or 0) < (finding.time or 0)][-3:]
    last = next((turn for turn in reversed(earlier) if not is_acknowledgement(turn.text, language)), None)
    # A caller's question asks for an answer, not for a pause, however often it was kept waiting.
    if last is None or (last.role is Role.CUSTOMER and is_question(last.text, language)):
        return frozenset()
    return frozenset(run for run in _runs(last.text) if not is_acknowledgement(run, language))


def _said_without_a_pause(judged: Sequence[JudgedCall]) -> Counter[str]:
    """Words that are usually answered at once, such as "for you", announce nothing wherever else they stand."""
    return Counter(
        run
        for call in judged
        for gap in gaps(live(call.conversation))
        if gap.seconds < NOTICEABLE_PAUSE
        and gap.after
        and not is_acknowledgement(gap.after.text, call.conversation.language)
        for run in _runs(gap.before.text)
    )


@lru_cache(maxsize=256)
def _runs(text: str) -> frozenset[str]:
    """Every run of words within one clause. Numbers end a clause, since they differ from call to call."""
    closing = " ".join(text.replace("İ", "i").lower().replace("’", "'").split()[-CLOSING_WORDS:])
    return frozenset(
        " ".join(words[at : at + size])
        for words in map(str.split, _CLAUSE_END.split(closing))
        for size in range(SHORTEST, LONGEST + 1)
        for at in range(len(words) - size + 1)
    )
