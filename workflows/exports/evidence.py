"""Whether a required phrase was said on a call, by the rubric version that graded it and its reviewers' verdicts."""

from dataclasses import dataclass, replace
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Prefetch, Q, QuerySet, TextChoices

from calls import edits
from calls.conversation import Conversation, Seconds
from calls.models import Call
from calls.phrase_matches import PhraseMatch, find_from_either_side, find_matches, speakers_are_uncertain
from core.accounts.access import Caller, is_confined, visible
from core.names import name_key
from faults.branches import rules_for
from faults.detectors.compliance_miss import CODE
from faults.identity import same_phrase
from faults.models import Fault, Scorecard
from rubrics.models import Rubric, RubricVersion
from rubrics.spec import Phrase

MARGIN: Seconds = 1.5
LONGEST_CLIP: Seconds = 90


class Status(TextChoices):
    SAID = "said", "Said"
    LATE = "late", "Said late"
    MISSED = "missed", "Not said"
    NOT_REQUIRED = "not_required", "Not required"
    NOT_EVALUATED = "not_evaluated", "Not evaluated"


@dataclass(frozen=True)
class Proof:
    call: Call
    status: Status
    said: bool | None = None  # None where nobody can tell
    words: str = ""
    closest: str = ""  # of a phrase that was not said
    speaker: str = ""
    turn_index: int | None = None
    time: Seconds | None = None
    end: Seconds | None = None
    due: Seconds | None = None
    note: str = ""
    fault: Fault | None = None

    @property
    def span(self) -> tuple[Seconds, Seconds] | None:
        """What to cut from the recording."""
        if self.time is None or not self.call.playback:
            return None
        start = max(0.0, self.time - MARGIN)
        return start, min(start + LONGEST_CLIP, (self.end or self.time + LONGEST_CLIP) + MARGIN)


def required_phrases(caller: Caller) -> dict[str, Phrase]:
    """Of the rubric versions that graded the caller's calls, by `name_key`, each as it was last worded."""
    used = Q(pk__in=visible(caller, Scorecard).values("rubric_version").distinct())
    published = Q() if is_confined(caller) else Q(pk__in=Rubric.objects.values("published"))
    found: dict[str, Phrase] = {}
    for version in RubricVersion.objects.filter(used | published).order_by("pk"):
        on_branches = [phrase for branch in version.spec.branches for phrase in branch.required]
        found |= {name_key(phrase.say[0]): phrase for phrase in (*on_branches, *version.spec.required)}
    return dict(sorted(found.items()))


def phrase_named(name: str, caller: Caller) -> Phrase:
    """By any of its wordings."""
    phrases = required_phrases(caller)
    worded = (phrase for phrase in phrases.values() if name_key(name) in map(name_key, phrase.say))
    if found := phrases.get(name_key(name)) or next(worded, None):
        return found
    raise ValidationError({"phrase": "No rubric requires this phrase. Give it as the rubric words it."})


def with_sources(calls: QuerySet[Call]) -> QuerySet[Any]:
    misses = Prefetch("faults", Fault.objects.filter(code=CODE, current=True).order_by("id"), to_attr="misses")
    calls = calls.select_related("channel", "scorecard", "transcript")
    calls = calls.defer("scorecard__sentiment", "transcript__given", "transcript__peaks")
    return calls.prefetch_related("scorecard__rubric_version__rubric", "edits", misses)


def proof(call: Any, wanted: Phrase) -> Proof:
    """Of a call that came through `with_sources`. Where the scorecard and the transcript differ, it says so."""
    scorecard = getattr(call, "scorecard", None)
    if scorecard is None or scorecard.unscored_reason:
        reason = scorecard.unscored_reason if scorecard else call.error or "The call is not graded yet."
        return Proof(call, Status.NOT_EVALUATED, note=reason)
    conversation, spec = edits.current(call), scorecard.rubric_version.spec
    branch = next((branch for branch in spec.branches if branch.name == scorecard.branch), None)
    required = [each for each in rules_for(conversation, spec, branch).required if _is_same(each, wanted)]
    phrase = min(required, key=lambda each: each.say[0] != wanted.say[0], default=wanted)
    heard = _heard(call, conversation, phrase, spec.detection.speaker_confidence)
    if not required:
        note = "Its rubric version does not require this phrase on such a call."
        return replace(heard, status=Status.NOT_REQUIRED, note=f"{note} {heard.note}".strip())
    heard = replace(heard, due=phrase.within_seconds)
    misses = [fault for fault in call.misses if _is_about(fault, phrase)]
    if misses:
        return _with_fault(heard, max(misses, key=lambda fault: fault.counts), conversation)
    if not heard.said:
        note = "The scorecard has no miss, but the words are not in today's transcript. Grade the call again."
        return Proof(call, Status.NOT_EVALUATED, note=note)
    if heard.due is not None and (heard.time is None or conversation.timing_problem):
        return replace(heard, note="The call's times do not show whether it was said in time.")
    return heard


def _is_same(phrase: Phrase, wanted: Phrase) -> bool:
    """A phrase stays the same one through versions that reorder or add wordings."""
    return not set(map(name_key, phrase.say)).isdisjoint(map(name_key, wanted.say))


def _is_about(fault: Fault, phrase: Phrase) -> bool:
    if fault.added:
        return bool(fault.subject) and any(same_phrase(fault.subject, wording) for wording in phrase.say)
    return fault.subject == phrase.say[0]


def _heard(call: Call, conversation: Conversation, phrase: Phrase, least_confidence: float) -> Proof:
    if uncertain := speakers_are_uncertain(conversation, least_confidence):
        matches = find_from_either_side(conversation, phrase.say)
    else:
        matches = find_matches(conversation, phrase.say, phrase.speaker)
    if not matches:
        return Proof(call, Status.MISSED, said=False)
    first = min(matches, key=lambda match: match.time or 0.0)
    return Proof(
        call,
        Status.SAID,
        said=True,
        words=first.text,
        speaker="" if uncertain else first.turns[0].role.value,
        turn_index=first.turns[0].index,
        time=first.time,
        end=_end(first),
        note="It is uncertain who said it." if uncertain else "",
    )


def _end(match: PhraseMatch) -> Seconds | None:
    """Of the phrase's last word where words are timed, else of its last turn."""
    words = [word for turn in match.turns for word in turn.words]
    last = match.word + len(match.text.split()) - 1
    if last < len(words) == sum(len(turn.text.split()) for turn in match.turns):
        return words[last].end or match.turns[-1].end
    return match.turns[-1].end


def _with_fault(heard: Proof, fault: Fault, conversation: Conversation) -> Proof:
    heard = replace(heard, fault=fault)
    if fault.counts and fault.value is not None and heard.said:
        return replace(heard, status=Status.LATE, note=fault.message)
    if heard.said:  # what the transcript has is then only near the truth, if the miss stands
        heard = replace(heard, words="", closest=heard.words) if fault.counts else heard
    elif (near := fault.finding.closest) and near.turn_index is not None:
        speaker = next((turn.role.value for turn in conversation.turns if turn.index == near.turn_index), "")
        place: dict[str, Any] = {"turn_index": near.turn_index, "time": near.start, "end": near.end}
        heard = replace(heard, closest=near.text, speaker=speaker, **place)
    if fault.counts:
        return replace(heard, status=Status.MISSED, said=False, note=fault.message)
    note = f"{fault.reviewed_by} marked this as a false positive: {fault.message}"
    return replace(heard, status=Status.SAID, said=True, note=note)
