"""The customer raised a second thing, and the agent never picked it up.

A house and then a flat, checking and then savings: unless the agent names the second one or asks which is meant, the
caller cannot tell what is being worked on. Common kinds of thing are built in, and a rubric can add its own entity
groups. Not counted: a transfer from one account to the other, and a thing mentioned in passing. A warning.
"""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from calls.conversation import Conversation, Role
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import WORD, Meaning, Term, Vocabulary, vocabulary
from faults.dialogue.values import is_rejected
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.traits import Traits
from rubrics.language import lexicon
from rubrics.spec import EntityGroup

CODE = "MISSED_PIVOT"
NEEDS: set[Need] = set()
SETTINGS = ("entity_groups",)
TRAITS = Traits("Missed second topic")

_OWN = "own "  # keeps a rubric's groups apart from the built-in ones
_CUE_REACH = {"additions": 9, "what_abouts": 4}  # words between the cue and the thing
_INSURANCE = "insurance"
_NEVER_SCENERY = ("account", "card", "loan", _INSURANCE, "utility")  # a car or a house may be only part of the story
_PICK_UP_SPEECHES = 5
_PICK_UP_WORDS = 4
_ANSWER_WORDS = 5
_TROUBLE_WORDS = 3

Mentions = list[list[Term]]  # for each speech


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    said = speeches(conversation)
    groups = lexicon(conversation.language)["entities"]
    mentions = [list(_entities(speech, groups)) for speech in said]
    if rules.detection.entity_groups:
        own = _own_vocabulary(rules.detection.entity_groups, conversation.language)
        mentions = [_merged(built_in, own, speech) for built_in, speech in zip(mentions, said, strict=True)]
    for (first_at, first), (at, second) in _dropped(said, mentions):
        speech, earlier = said[at], said[first_at]
        turns = {turn.index: turn for turn in (earlier.turn_at(first.start), speech.turn_at(second.start))}
        yield Finding(
            CODE,
            Severity.WARNING,
            f"The customer raised “{speech.written(second.start, second.end)}” after "
            f"“{earlier.written(first.start, first.end)}”, and the agent never picked it up.",
            tuple(map(quote, (*turns.values(), said[at + 1].turns[0]))),
            time=speech.turn_at(second.start).start,
        )


def _entities(speech: Speech, groups: Container[str]) -> Iterator[Term]:
    """ "Car insurance" names a car too, so a motorbike after it is a second vehicle."""
    for term in speech.terms:
        if term.kind in groups:
            yield term
        if term.kind == _INSURANCE:
            parts = (
                part for word in speech.words[term.start : term.end] for part in vocabulary(speech.code).terms([word])
            )
            yield from (
                term._replace(kind=kind, name=name) for kind, name, *_ in parts if kind in groups and kind != term.kind
            )


@lru_cache(maxsize=32)
def _own_vocabulary(groups: tuple[EntityGroup, ...], code: str) -> Vocabulary:
    named = ((name, (_OWN + group.name, names[0])) for group in groups for names in group.entities for name in names)
    return Vocabulary(named, code)


def _merged(built_in: list[Term], own: Vocabulary, speech: Speech) -> list[Term]:
    """Where a rubric names the same thing as a built-in group, the rubric's word holds."""
    found = [term for term in own.terms(speech.words) if term.kind.startswith(_OWN)]
    taken = {at for term in found for at in range(term.start, term.end)}
    return sorted([*found, *(term for term in built_in if term.start not in taken)], key=lambda term: term.start)


def _dropped(said: Sequence[Speech], mentions: Mentions) -> Iterator[tuple[tuple[int, Term], tuple[int, Term]]]:
    """The first and second thing of a kind, each with its speech, where the agent never takes up the second."""
    last_named = {term[:2]: at for at, terms in enumerate(mentions) if said[at].role is Role.AGENT for term in terms}
    firsts: dict[str, tuple[int, Term]] = {}
    raised: set[Meaning] = set()
    for at, (speech, terms) in enumerate(zip(said, mentions, strict=True)):
        for term in terms:
            if speech.role is Role.AGENT:
                if all(other.name == term.name for other in terms if other.kind == term.kind):
                    firsts.setdefault(term.kind, (at, term))
                continue
            if _is_in_passing(term, speech, terms):
                continue
            first_at, first = firsts.setdefault(term.kind, (at, term))
            if first.name == term.name or term[:2] in raised or at + 1 == len(said):
                continue
            # An answer to "house or flat?" was named by the agent just before.
            if last_named.get(term[:2], -2) < at - 1 and _is_raised(term, speech, terms) and not _answers(said, at):
                raised.update(other[:2] for other in terms if other.start == term.start)
                if not _is_picked_up(first, term, said, at, mentions[at + 1]):
                    yield (first_at, first), (at, term)


def _is_in_passing(term: Term, speech: Speech, terms: list[Term]) -> bool:
    """A means of payment, the past, one end of a transfer, or something that the customer says it is not."""
    if any(
        0 <= term.start - end <= 2 and not speech.is_broken(end - 1, term.end) for _, end in speech.spans("in_passing")
    ):
        return True
    if any(0 <= start - term.end <= 2 for start, _ in speech.spans("in_passing_after")):
        return True
    alike = [other for other in terms if other.kind == term.kind]
    denied = len(alike) > 1 or speech.has_within("rejects_next", term.start - 3, term.start)
    return speech.has("moves", "dismissals") or (denied and any(is_rejected(other, speech) for other in alike))


def _is_raised(term: Term, speech: Speech, terms: list[Term]) -> bool:
    """Whether the customer wants something about it."""
    if term.kind in _NEVER_SCENERY or term.kind.startswith(_OWN):
        return True
    for key, reach in _CUE_REACH.items():
        for start, end in speech.spans(key):
            low, high = min(end, term.end), max(start, term.start)
            if high - low <= reach and speech.sentence_ends.isdisjoint(range(low, high + 1)):
                return True
    if any(c.mood is not Mood.STATEMENT and c.start <= term.start < c.end for c in clauses(speech)):
        return True
    if speech.has_within("troubles", term.end, term.end + _TROUBLE_WORDS):
        return True
    paired = any(other.kind == term.kind and 0 < term.start - other.end <= 3 for other in terms)
    return paired and any(0 <= term.start - end <= 2 for _, end in speech.spans("pairings"))


def _answers(said: Sequence[Speech], at: int) -> bool:
    """ "Savings", to "which account is it going to?"; or "no, savings", which is a correction."""
    speech = said[at]
    if speech.starts_with("denials_of_fact") and len(speech.words) <= _ANSWER_WORDS and not speech.has("additions"):
        return True
    before = said[max(0, at - 1)]
    if speech.starts_with("yeses_and_noes") and before.has("other_things") and not before.has("anything_else"):
        return not speech.has("troubles")  # "Do other devices work?" "Yes, the printer too."
    bare = len(speech.words) <= _ANSWER_WORDS and not speech.has("additions", "what_abouts")
    asked = at > 0 and any(clause.mood is Mood.REQUEST for clause in clauses(before))
    return bare and asked and not before.has("anything_else")


def _is_picked_up(first: Term, second: Term, said: Sequence[Speech], at: int, named: list[Term]) -> bool:
    """Without its name: "which one first?", "the one in Leeds", or a figure in answer to "and my savings?"."""
    speech, replies = said[at], said[at + 1 : at + 1 + _PICK_UP_SPEECHES : 2]
    if any(reply.has("pick_ups") for reply in replies):
        return True
    if any(term[:2] == first[:2] for term in named):
        return False
    about = {term.name for term in speech.terms if term.kind == WORD and 0 <= term.start - second.end <= _PICK_UP_WORDS}
    about -= {term.name for earlier in said[max(0, at - 4) : at] for term in earlier.terms}
    echoes = any(term.name in about for term in replies[0].terms)
    asked_from = min((start for start, _ in speech.spans("what_abouts")), default=len(speech.words))
    asks_figure = speech.has_within("figure_questions", asked_from, len(speech.words)) or (
        speech.has("what_abouts") and _has_figure(said[at - 1])
    )
    # With the first thing done, the agent's next question can only be about the second.
    moves_on = at > 0 and said[at - 1].has("anything_else") and _asks_more(replies[0])
    # "Will the television work?" "Yes, it will."
    asked = any(c.mood in (Mood.YES_NO, Mood.ECHO) and c.start <= second.start < c.end for c in clauses(speech))
    if asked and replies[0].starts_with("yeses_and_noes") and not replies[0].has_within("anything_else", 0, 1):
        return True
    return echoes or moves_on or replies[0].has("second_answers") or (asks_figure and _has_figure(replies[0]))


def _has_figure(speech: Speech) -> bool:
    return any(word[0].isdigit() and word != "1" for word in speech.words)


def _asks_more(reply: Speech) -> bool:
    return any(clause.mood is not Mood.STATEMENT for clause in clauses(reply)) and not reply.has("anything_else")
