"""The agent went round in a circle.

It made much the same statement in three turns, or the same failing tool call three times, and nothing moved on in
between. Not counted: acknowledgements, hold phrases, and what the caller asked to hear again. A question asked again
is REPETITION, and words said twice in one turn are SELF_REPEAT. A warning.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from calls.conversation import Conversation
from calls.timing import once_per_call
from faults.detectors import repetition
from faults.detectors.stuck_loop.statements import COPIES, Statement, runs_of_copies
from faults.dialogue.handoffs import steps
from faults.dialogue.speech import speeches
from faults.exclusions import Exclusions
from faults.findings import Evidence, Finding, Need, Rules, Severity, quote
from faults.grounding.record import Step
from faults.traits import Traits
from rubrics.language import announces_hold, is_acknowledgement
from rubrics.spec import Effect

CODE = "STUCK_LOOP"
NEEDS: set[Need] = set()
SETTINGS = ()
TRAITS = Traits("Stuck in a loop", other_settings=("hold_phrases",))

_COPIES_QUOTED = 10


@dataclass
class Loop:
    copies: list[Statement]
    conversation: Conversation
    rules: Rules
    rule = "same_statement"

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(item for copy in self.copies[:_COPIES_QUOTED] for item in copy.speech.quotes(copy.start, copy.end))

    @property
    def turns(self) -> range:
        return range(self.copies[0].turn.index, self.copies[-1].turn.index + 1)

    @property
    def texts(self) -> list[str]:
        return [copy.speech.written(copy.start, copy.end) for copy in self.copies]


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    retried = list(_failing_again(steps(conversation, rules)))
    for calls in retried:
        turns = [
            conversation.turns[step.after]
            for step in calls
            if step.after is not None and 0 <= step.after < len(conversation.turns)
        ]
        yield Finding(
            CODE,
            Severity.WARNING,
            f"The agent called {calls[0].name} {len(calls)} times with the same input, and it failed each time.",
            (*map(quote, turns[:1]), *(step.evidence() for step in calls[:_COPIES_QUOTED])),
            time=turns[0].start if turns else calls[0].call.time,
            subject=calls[0].name,
            value=len(calls),
        )
    for loop in EXCLUSIONS.keep(Loop(copies, conversation, rules) for copies in runs_of_copies(speeches(conversation))):
        # "That did not work" after each failed call is the same loop.
        if not any(step.after in loop.turns for calls in retried for step in calls):
            yield Finding(
                CODE,
                Severity.WARNING,
                f"The agent said much the same {len(loop.copies)} times, and the call did not move on.",
                loop.evidence,
                time=loop.copies[0].turn.start,
                subject="same statement",
                value=len(loop.copies),
            )


def _failing_again(calls: list[Step]) -> Iterator[list[Step]]:
    """The calls of one tool with one input, where there are three and none worked."""
    alike = defaultdict(list)
    for step in calls if sum(step.worked is False for step in calls) >= COPIES else ():
        alike[step.name, json.dumps(step.call.arguments, sort_keys=True).casefold()].append(step)
    return (group for group in alike.values() if len(group) >= COPIES and all(step.worked is False for step in group))


def hold_phrase(loop: Loop) -> bool:
    """The agent only asks the caller to wait, or acknowledges.

    A: Let me check the diary for you.
    C: And for my son too, please.
    A: Let me check the diary for you.
    C: And my wife.
    A: Let me check the diary for you.
    """
    code, extra = loop.conversation.language, loop.rules.detection.hold_phrases
    stalls = [
        announces_hold(text, code, extra) and not copy.speech.has("failed_to_find", "cannot_do", "setbacks")
        for copy, text in zip(loop.copies, loop.texts, strict=True)
    ]
    return (
        sum(not (stall or is_acknowledgement(text, code)) for stall, text in zip(stalls, loop.texts, strict=True))
        < COPIES
    )


def greeting_or_farewell(loop: Loop) -> bool:
    """A greeting said again is CONTEXT_LOSS, and farewells often take a few turns.

    A: Thanks for calling Harbour Gas, goodbye.
    C: Thanks a lot.
    A: Thanks for calling Harbour Gas, goodbye.
    C: Bye now.
    A: Thanks for calling Harbour Gas, goodbye.
    """
    keys = ("goodbyes", "welcomes", "thanks_for_calling", "introductions")
    return all(copy.speech.has(*keys) for copy in loop.copies)


def emergency_advice(loop: Loop) -> bool:
    """It is right to insist until the caller goes for help.

    A: Please go to the emergency room right away.
    C: It is probably nothing.
    A: Please go to the emergency room right away.
    C: Maybe tomorrow.
    A: Please go to the emergency room right away.
    """
    return all(copy.speech.has("emergency_advice") for copy in loop.copies)


def asked_for_again(loop: Loop) -> bool:
    """The caller asked to hear it again.

    A: The office is on Mill Lane, behind the station.
    C: Sorry, could you repeat that?
    A: The office is on Mill Lane, behind the station.
    C: One more time, please.
    A: The office is on Mill Lane, behind the station.
    """
    said = speeches(loop.conversation)
    before = [said[copy.at - 1] for copy in loop.copies[1:] if copy.at and not copy.start]
    invited = sum(
        speech.has("repeat_requests", "checks_understanding") or speech.is_only("puzzlement") for speech in before
    )
    return len(loop.copies) - invited < COPIES


def checked_again(loop: Loop) -> bool:
    """The caller asked for a fact to be checked again, and it holds. "I still can't find it" is no such fact.

    A: You are a silver member with two free bags.
    C: Could you check again?
    A: You are a silver member with two free bags.
    C: Please double-check that.
    A: You are a silver member with two free bags.
    """
    said = speeches(loop.conversation)
    asked = sum(said[copy.at - 1].has("rechecks") for copy in loop.copies[1:] if copy.at and not copy.is_negative)
    return len(loop.copies) - asked < COPIES


def done_in_between(loop: Loop) -> bool:
    """The agent got something done between the copies.

    A: I can only arrange visits to the doctor.
    C: A taxi too?
    A: I can only arrange visits to the doctor.
    C: Then book me for Monday.
    A: Great, Monday is booked.
    C: And no taxi?
    A: I can only arrange visits to the doctor.
    """
    said, places = speeches(loop.conversation), [copy.at for copy in loop.copies]
    between = (speech for before, after in pairwise(places) for speech in said[before + 2 : after : 2])
    return len(places) == COPIES and any(speech.has("completions") for speech in between)


def moves_on(loop: Loop) -> bool:
    """Each turn asks for something else, or follows something that was done.

    A: I have added that to the form. What is your postcode?
    C: LS1 4AB.
    A: I have added that to the form. What is your date of birth?
    C: The ninth of May.
    A: I have added that to the form. What is your email address?
    """
    asked = [copy.asked for copy in loop.copies[:_COPIES_QUOTED] if copy.asked]
    if len(asked) >= COPIES - 1 and all(len(a & b) * 2 <= min(len(a), len(b)) for a, b in combinations(asked, 2)):
        return True
    return any(
        step.worked and step.effect not in (Effect.LOOKS_UP, Effect.NOTES) and step.after in loop.turns[:-1]
        for step in steps(loop.conversation, loop.rules)
    )


def answers_different_things(loop: Loop) -> bool:
    """Each turn takes up something new that the caller has just named.

    C: Do you stock oak shelves?
    A: Yes, the Leeds warehouse stocks shelves.
    C: And lamps?
    A: Yes, the Leeds warehouse stocks lamps.
    C: Mirrors?
    A: Yes, the Leeds warehouse stocks mirrors.
    """
    said, seen, fresh = speeches(loop.conversation), set(loop.copies[0].meanings), 0
    for copy in loop.copies[1:]:
        named = {term.meaning for term in said[copy.at - 1].terms if term.has_content} if copy.at else set()
        fresh += bool((copy.meanings - seen) & named)
        seen |= copy.meanings
    return fresh >= len(loop.copies) - 1 or (fresh > 0 and all(copy.speech.has("completions") for copy in loop.copies))


def charged_as_repetition(loop: Loop) -> bool:
    """The same turns ask a question again, which is REPETITION.

    A: The system needs a valid account. What is your account number?
    C: Four four seven one.
    A: The system needs a valid account. What is your account number?
    C: Four four seven one.
    A: The system needs a valid account. What is your account number?
    """
    turns = {item.turn_index for item in loop.evidence}
    return len(turns & _asked_again(loop.conversation)) > 1


@once_per_call
def _asked_again(conversation: Conversation) -> set[int]:
    return {index for finding in repetition.detect(conversation, Rules()) for index in finding.turn_indices}


EXCLUSIONS = Exclusions(
    CODE,
    hold_phrase,
    greeting_or_farewell,
    emergency_advice,
    asked_for_again,
    checked_again,
    done_in_between,
    moves_on,
    answers_different_things,
    charged_as_repetition,
)
