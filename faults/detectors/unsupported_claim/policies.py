"""Promises of policy: that something is free, guaranteed, offered, or owed to everyone.

Words are a weaker guide than figures, so only what favours the caller is checked, and only against sources in the
call's own language.
"""

from collections.abc import Iterator
from itertools import pairwise

from faults.detectors.unsupported_claim.candidate import Candidate
from faults.detectors.unsupported_claim.figures import topic_of
from faults.detectors.unsupported_claim.states import is_affirmed
from faults.grounding.documents import Statement
from faults.grounding.names import names
from faults.grounding.record import Record, Utterance
from faults.grounding.sentences import Sentence, stem
from faults.grounding.sources import sources
from faults.grounding.values import Kind

_CUES = ("free", "policy", "offer", "sweeping", "permit", "yes")


def check(record: Record, said: Utterance) -> Iterator[Candidate]:
    sentence = said.sentence
    if not any(map(sentence.has, _CUES)) or not record.knows_instructions or not sources(record).same_language:
        return
    of_a_day = any(item.sure and item.kind in (Kind.WEEKDAY, Kind.DATE, Kind.TIME) for item in said.values)
    for rule in (_ruled_out, _sweeping) if of_a_day else (_ruled_out, _sweeping, _free, _offered):  # "Monday is free"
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
    if at is None:
        return None
    topic = _subject(sentence, sentence.clause(at))
    wider = topic or topic_of(record, said, at)[0]
    if _is_a_new_benefit(record, said):
        return Candidate(record, said, "policy", at)
    if _may_be_free(record, said, topic, wider):
        return None
    anything_free = any(document.has_free for document in given.documents)
    if (priced := _price_of(record, said, at, wider)) and (topic or not anything_free):
        return Candidate(record, said, "policy", at, priced.evidence)
    unheard_of = topic and not (anything_free and given.about(wider)) and not sentence.has("act")
    return Candidate(record, said, "policy", at) if unheard_of else None


def _is_a_new_benefit(record: Record, said: Utterance) -> bool:
    """The lounge of "complimentary lounge access", where no source and no caller has mentioned one."""
    sentence = said.sentence
    marks = [
        mark
        for mark in sentence.marks("free_thing")
        if sentence.starting("free", mark.start) and is_affirmed(sentence, mark.start)
    ]
    thing = sentence.topic(range(marks[0].end, marks[0].end + 1)) if marks else frozenset()
    if not thing or sources(record).about(thing) or _results_mention(record, said, thing):
        return False
    return not any(thing <= each.sentence.topic() for each in record.said_before(said.place) if not each.by_agent)


def _may_be_free(record: Record, said: Utterance, topic: frozenset[str], wider: frozenset[str]) -> bool:
    asked = (each.sentence.topic() for each in record.said_in(record.last_caller_turn(said.place)))
    if any(map(_says_free, sources(record).about(wider.union(*asked)))):
        return True
    return _results_show_no_cost(record, said) or _results_mention(record, said, topic)


def _price_of(record: Record, said: Utterance, at: int, topic: frozenset[str]) -> Statement | None:
    """ "The $40 includes parts" gives a price, and says of nothing that it is free."""
    if any(item.start in said.sentence.clause(at) for item in said.of(Kind.AMOUNT)):
        return None
    priced = (each for each in sources(record).about(topic) if any(item.kind is Kind.AMOUNT for item in each.values))
    return next((each for each in priced if 2 * len(each.topic & topic) >= len(each.topic)), None)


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


def _ruled_out(record: Record, said: Utterance) -> Candidate | None:
    """A yes to something of which a source says no."""
    sentence = said.sentence
    agrees = sentence.starting("yes", 0) is not None
    at = 0 if agrees else _cue(sentence, "offer", "permit")
    if at is None or any(
        each.sentence.has("negation") or each.sentence.has("contrast") for each in record.said_in(said.place)
    ):
        return None
    asked = [each for each in record.said_in(record.last_caller_turn(said.place)) if each.sentence.is_question]
    topic = sentence.topic() | (asked[-1].sentence.topic() if agrees and asked else frozenset())
    near = sources(record).about(topic)
    for statement in near:
        denied = _denies(statement, topic)
        if denied and not any(denied <= each.topic and not each.sentence.has("negation") for each in near):
            return Candidate(record, said, "policy", at, statement.evidence)
    return None


def _denies(statement: Statement, topic: frozenset[str]) -> frozenset[str]:
    """The part of the topic that it rules out: the pets of "pets are not allowed", the paint of "we take no paint"."""
    sentence, clause = statement.sentence, statement.clause
    marks = sentence.marks("negation", clause)
    if (
        not marks
        or sentence.starting("prohibition", clause.start)
        or any(map(sentence.has, ("free", "condition", "exception")))
    ):
        return frozenset()
    if marks[0].start == clause.start > 0 and sentence.word(clause.start) != "no":  # "a phone call, not an email"
        return frozenset()
    before, after = range(clause.start, marks[0].start), range(marks[0].end, clause.stop)
    verbs = sentence.marks("helping_verb", before)
    if verbs and sentence.starting("permit", after.start) and sentence.topic(range(before.start, verbs[-1].start)):
        return _named(sentence, range(before.start, verbs[-1].start), topic)
    if not sentence.topic(after):
        return _named(sentence, before, topic)
    subject = sentence.topic(before)
    return _named(sentence, after, topic) if 2 * len(subject & topic) >= len(subject) else frozenset()


def _named(sentence: Sentence, span: range, topic: frozenset[str]) -> frozenset[str]:
    """The first of a list's items that the topic has in full."""
    edges = [span.start, *(mark.start for mark in sentence.marks("or", span)), span.stop]
    items = (sentence.topic(range(start, end)) for start, end in pairwise(edges))
    return next((item for item in items if item and 4 * len(item & topic) >= 3 * len(item)), frozenset())


def _offered(record: Record, said: Utterance) -> Candidate | None:
    """Something offered, accepted or guaranteed that no source mentions."""
    sentence = said.sentence
    at = _cue(sentence, "offer", "policy")
    if at is None or sentence.has("negation", sentence.clause(at)):
        return None
    promise = sentence.topic(range(at, at + 1)) if sentence.starting("guarantee", at) else frozenset()
    topic = promise or _subject(sentence, range(sentence.clause(at).start, len(sentence.words)))
    covered = frozenset().union(*(each.topic for each in sources(record).about(topic))) & topic
    if not topic or 2 * len(covered) >= len(topic) or _results_mention(record, said, topic - covered):
        return None
    return Candidate(record, said, "policy", at) if not covered or sentence.has("policy") else None
