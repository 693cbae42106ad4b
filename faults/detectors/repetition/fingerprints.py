"""What a question asks for, in a form that stays the same when it is reworded."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from faults.dialogue.clauses import Clause, Mood, clauses
from faults.dialogue.positions import terms_near
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, CALENDAR, DETAIL, NUMBER, VAGUE, WHICH, Meaning, Term
from rubrics.language import lexicon, word_set

_OWNER_WORDS = 3  # how far "of the company" may stand from "name"
_TOPIC_TERMS = 3
_TELLING = (DETAIL, ASPECT, WHICH, NUMBER, *CALENDAR)


class Fingerprint(NamedTuple):
    core: frozenset[Meaning]  # must be the same: the detail, "how many", "the second"
    rest: frozenset[Meaning]  # one asking may leave out what the other spells out
    direction: str = ""  # "which city are you flying from?" is not "which city are you flying to?"

    @property
    def is_detail(self) -> bool:
        return any(kind == DETAIL for kind, _ in self.core)

    def is_repeated_by(self, later: "Fingerprint", implied: Set[Meaning]) -> bool:
        """`implied` is what the call was already about when this was asked."""
        nested = self.rest <= later.rest or later.rest <= self.rest
        if self.core != later.core or self._opposes(later) or not nested:
            return False  # each names something that the other does not: two different things
        return self.rest == later.rest or self.is_detail or self._differs_little(later, implied)

    def _differs_little(self, later: "Fingerprint", implied: Set[Meaning]) -> bool:
        extra, shared = self.rest ^ later.rest, len(self.core) + len(self.rest & later.rest)
        shortened = later.rest < self.rest and (later.rest or len(extra) == 1)
        if self.core and len(extra) <= 2 and (extra <= implied or shortened):
            return True
        return len(extra) < shared - (not self.core and (later.rest > self.rest or len(extra) > 1))

    def resembles(self, later: "Fingerprint", *, loosely: bool = False) -> bool:
        """Whether the two could be one question in words that the lists do not pair."""
        ours, theirs = self._of_kinds(WHICH, NUMBER, *CALENDAR), later._of_kinds(WHICH, NUMBER, *CALENDAR)
        if self._opposes(later) or (ours != theirs and not (loosely and not (ours and theirs))):
            return False
        ours, theirs = self._of_kinds(DETAIL, ASPECT), later._of_kinds(DETAIL, ASPECT)
        if loosely or not ours.isdisjoint(theirs):
            return True
        return not (ours or theirs) and self.shares_a_word(later)

    def shares_a_word(self, later: "Fingerprint") -> bool:
        return not (self.core | self.rest).isdisjoint(later.core | later.rest)

    def _opposes(self, later: "Fingerprint") -> bool:
        return bool(self.direction and later.direction) and self.direction != later.direction

    def _of_kinds(self, *kinds: str) -> set[Meaning]:
        return {meaning for meaning in self.core if meaning[0] in kinds}


def fingerprints(speech: Speech, reply: Speech | None) -> Iterator[tuple[Clause, list[Fingerprint]]]:
    """Each question of a speech that follows the customer's `reply`, with what it asks for."""
    found = clauses(speech)
    for before, clause in zip([None, *found], found, strict=False):
        if clause.mood is Mood.STATEMENT:
            subjects = _requested_details(clause, speech)
        elif any(_within(key, clause, speech) for key in ("anything_else", "help_offers", "routine_questions")):
            continue
        else:
            subjects = _subjects(clause, speech, reply)
        if subjects:
            topic = before.content if before and _names_topic(before, speech) else []
            direction = next((key for key in ("origins", "destinations") if _within(key, clause, speech)), "")
            marks = (_fingerprint(terms, topic, speech.code)._replace(direction=direction) for terms in subjects)
            yield clause, list(dict.fromkeys(marks))


def _fingerprint(terms: list[Term], topic: list[Term], code: str) -> Fingerprint:
    # Anything has a name or an address, so whose it is always matters. A date of birth is only ever a person's.
    owned = any(term.kind == DETAIL and term.name in lexicon(code)["common_details"] for term in terms)
    core = {term.meaning for term in terms if owned or term.kind in _TELLING} | {term.meaning for term in topic}
    return Fingerprint(frozenset(core), frozenset(term.meaning for term in terms) - core)


def _within(key: str, clause: Clause, speech: Speech) -> bool:
    return speech.has_within(key, clause.start, clause.end)


def _names_topic(clause: Clause, speech: Speech) -> bool:
    """ "And for the second pizza," says what the question after it is about."""
    has_verb = not word_set("auxiliaries", speech.code).isdisjoint(speech.words[clause.start : clause.end])
    if clause.mood is not Mood.STATEMENT or has_verb or clause.end in speech.resumptions:
        return False
    if len(clause.content) > _TOPIC_TERMS:
        return False
    opening = speech.skip("interjections backchannels", clause.start)
    return any(speech.starts_with("topic_starts", at) for at in range(clause.start, opening + 1))


def _requested_details(clause: Clause, speech: Speech) -> list[list[Term]]:
    """Without a question mark, "and your postcode please" looks like a statement."""
    content = clause.content
    if not content or content[-1].kind != DETAIL:
        return []
    if speech.has_within("pleas", content[-1].end, min(clause.end, content[-1].end + 3)):
        return [[content[-1], *(term for term in content[-2:-1] if term.end == content[-1].start)]]
    if not speech.sentence_ends and speech.has_within("pleas", content[-1].start - 2, content[-1].start):
        return [[content[-1]]]
    return _with_owners(content, content, speech) if _is_bare_request(clause, speech) else []


def _is_bare_request(clause: Clause, speech: Speech) -> bool:
    """ "And your postcode", in a transcript without punctuation."""
    bare = not speech.sentence_ends and {term.kind for term in clause.content} - {WHICH} == {DETAIL}
    return bare and not _within("statement_starts", clause, speech) and _within("nudges", clause, speech)


def _subjects(clause: Clause, speech: Speech, reply: Speech | None) -> list[list[Term]]:
    """What the clause asks for: usually one thing, but several in "your name and date of birth"."""
    content = [term for term in clause.content if term.meaning != (NUMBER, "1")]
    details = list({term.name: term for term in content if term.kind == DETAIL}.values())
    if details and clause.mood is not Mood.YES_NO and not _reads_back(details, content):
        return _with_owners(details, content, speech)
    if _has_no_subject(clause, content, speech, reply):
        return []
    return [content] if content else _vague_subject(clause, speech)


def _has_no_subject(clause: Clause, content: list[Term], speech: Speech, reply: Speech | None) -> bool:
    if len(content) < 2 and _within("pointers", clause, speech):
        return True  # "shall I book it?" is about whatever came last
    return clause.mood is Mood.ECHO and len(content) < 3 and _only_echoes(content, reply)


def _vague_subject(clause: Clause, speech: Speech) -> list[list[Term]]:
    vague = [term for term in clause.terms if term.kind == VAGUE]
    return [vague] if len(vague) > 1 and not _within("read_backs", clause, speech) else []


def _only_echoes(content: list[Term], reply: Speech | None) -> bool:
    """ "Tuesday?" says the customer's word back, where "any allergies?" asks."""
    if any(term.kind == ASPECT for term in content):
        return False
    heard = reply.names if reply else ()
    return not content or any(term.kind in (NUMBER, *CALENDAR) for term in content) or content[-1].name in heard


def _reads_back(details: list[Term], content: list[Term]) -> bool:
    """ "Your number is 4471?", but not "the last 4 digits of your number?"."""
    return any(term.kind == NUMBER and term.start > details[0].start for term in content)


def _with_owners(terms: list[Term], content: list[Term], speech: Speech) -> list[list[Term]]:
    """Each detail among the terms, with the words that say whose name, or which address, is meant."""
    which = {term.name: term for term in content if term.kind == WHICH}.values()
    return [[term, *which, *_beside(term, content, speech)] for term in terms if term.kind == DETAIL]


def _beside(detail: Term, content: list[Term], speech: Speech) -> list[Term]:
    start = detail.start - speech.has_within("possessives", detail.start - 1, detail.start)

    def is_beside(term: Term) -> bool:
        return 0 <= start - term.end <= (term.kind == NUMBER) or 0 <= term.start - detail.end <= _OWNER_WORDS

    near = terms_near(content, start, detail.end, _OWNER_WORDS)
    return [term for term in near if term.kind not in (DETAIL, ASPECT, *CALENDAR) and is_beside(term)]
