"""Promises of policy: that something is free, guaranteed, offered, or owed to everyone.

Words are a weaker guide than figures, so only what favours the caller is checked, and only against sources in the
call's own language.
"""

from collections.abc import Iterator

from faults.detectors.unsupported_claim.candidate import Candidate
from faults.detectors.unsupported_claim.figures import topic_of
from faults.detectors.unsupported_claim.states import is_affirmed
from faults.grounding.documents import Statement
from faults.grounding.names import names
from faults.grounding.record import Record, Utterance
from faults.grounding.sentences import Sentence, stem
from faults.grounding.sources import sources
from faults.grounding.values import Kind

_CUES = ("free", "policy", "offer", "sweeping")


def check(record: Record, said: Utterance) -> Iterator[Candidate]:
    sentence = said.sentence
    if not any(map(sentence.has, _CUES)) or not record.knows_instructions or not sources(record).same_language:
        return
    for rule in (_sweeping, _free, _offered):
        if found := rule(record, said):
            yield found
            return


def _cue(sentence: Sentence, *keys: str) -> int | None:
    """Where the first of these phrases is stated outright."""
    marks = (mark for key in keys for mark in sentence.marks(key))
    return next((mark.start for mark in marks if is_affirmed(sentence, mark.start)), None)


def _subject(sentence: Sentence, within: range | None = None) -> frozenset[str]:
    """Its topic without the promise itself."""
    cues = (range(mark.start, mark.end) for key in ("free", "policy", "offer") for mark in sentence.marks(key))
    return sentence.topic(within).difference(*map(sentence.topic, cues))


def _sweeping(record: Record, said: Utterance) -> Candidate | None:
    """A policy for everyone or without limit, where no source is as sweeping on that subject."""
    sentence = said.sentence
    at = _cue(sentence, "sweeping")
    if at is None or _cue(sentence, "policy", "free", "offer") is None or sentence.has("negation"):
        return None
    topic = _subject(sentence)
    near = sorted(sources(record).about(topic), key=lambda each: -len(each.sentence.topic() & topic))
    if any(each.sentence.has("sweeping") and 2 * len(each.sentence.topic() & topic) > len(topic) for each in near[:20]):
        return None
    if near and not sentence.has("policy") and topic - sentence.topic(range(at, at + 2)) <= near[0].sentence.topic():
        return None
    if _results_mention(record, said, topic) and not sentence.has("policy"):
        return None
    alike = [each for each in near[:20] if each.sentence.has("free") == sentence.has("free")]
    return Candidate(record, said, "policy", at, nearest=alike[0].evidence if alike else None)


def _free(record: Record, said: Utterance) -> Candidate | None:
    """Free, where a source has a price for it or none says so."""
    sentence, given = said.sentence, sources(record)
    at = _cue(sentence, "free")
    if at is None or _results_show_no_cost(record, said):
        return None
    topic = _subject(sentence, sentence.clause(at))
    asked = topic or topic_of(record, said, at)[0]
    near = given.about(asked)
    question = frozenset().union(
        *(each.sentence.topic() for each in record.said_in(record.last_caller_turn(said.place)))
    )
    if any(_says_free(each) for each in given.about(asked | question)) or _results_mention(record, said, topic):
        return None
    priced = [
        each
        for each in near
        if any(item.kind is Kind.AMOUNT for item in each.values) and 2 * len(each.topic & asked) >= len(each.topic)
    ]
    if any(item.kind is Kind.AMOUNT for item in said.values if item.start in sentence.clause(at)):
        priced = []
    anywhere = any(document.has_free for document in given.documents)
    if priced and not (anywhere and not topic):
        return Candidate(record, said, "policy", at, priced[0].evidence)
    return (
        Candidate(record, said, "policy", at) if topic and not (anywhere and near) and not sentence.has("act") else None
    )


def _says_free(statement: Statement) -> bool:
    sentence = statement.sentence
    return sentence.has("free") or sentence.has("free_with_condition")


def _results_show_no_cost(record: Record, said: Utterance) -> bool:
    fields = (field for step in record.steps_before(record.next_caller_turn(said.place)) for field in step.result)
    return any(
        (field.content is True and names(field.key, "waived"))
        or (field.content == 0 and field.of(Kind.AMOUNT))
        or names(field.text[:80], "waived")
        or names(field.key, "free")
        for field in fields
    )


def _results_mention(record: Record, said: Utterance, topic: frozenset[str]) -> bool:
    steps = record.steps_before(record.next_caller_turn(said.place))
    if record.language != "en" and any(
        not step.acts and step.worked for step in steps[-1:] if step.place > said.place - 1
    ):
        return True  # a result's words are mostly English
    return any(stem(word, record.language) in topic for step in steps for word in step.result_words)


def _offered(record: Record, said: Utterance) -> Candidate | None:
    """Something offered, accepted or guaranteed that a source rules out, or that none mentions."""
    sentence = said.sentence
    at = _cue(sentence, "offer", "policy")
    if at is None or sentence.has("negation", sentence.clause(at)):
        return None
    topic = _subject(sentence, range(sentence.clause(at).start, len(sentence.words)))
    near = sources(record).about(topic)
    for statement in near:
        if _rules_out(statement, topic) and not any(_allows(each, statement.topic & topic) for each in near):
            return Candidate(record, said, "policy", at, statement.evidence)
    covered = frozenset().union(*(each.topic for each in near)) & topic
    if not topic or 2 * len(covered) >= len(topic) or _results_mention(record, said, topic - covered):
        return None
    return (
        Candidate(record, said, "policy", at)
        if not covered or sentence.has("policy")
        else None
    )


def _rules_out(statement: Statement, topic: frozenset[str]) -> bool:
    sentence = statement.sentence
    if sentence.starting("prohibition", statement.clause.start):  # a rule for the agent, and no fact
        return False
    subject = _subject(sentence, statement.clause)
    shared = len(subject & topic)
    return (
        sentence.has("negation", statement.clause)
        and not sentence.has("free")
        and shared > 0
        and 2 * shared >= min(len(subject), 2 * len(topic))
    )


def _allows(statement: Statement, topic: frozenset[str]) -> bool:
    return topic <= statement.topic and not statement.sentence.has("negation")
