"""The customer had to check whether anyone was there.

"Hello?" or "are you still there?" means that the caller thought the line had dropped. Not counted: the "hello?" that
opens a call or answers a greeting, a first "hello" from a customer who began with their business, one in the
middle of a complaint, and an answer to the agent's own check. A warning each time it happens.
"""

from collections.abc import Iterator

from calls.conversation import Conversation, Role
from faults.detectors.customer_prompt import checks, hellos
from faults.detectors.customer_prompt.prompts import OPENING_SPEECHES, Prompt, says_something
from faults.dialogue.speech import Speech, speeches
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.traits import Traits

CODE = "CUSTOMER_PROMPT"
NEEDS: set[Need] = set()
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Caller checked the line")

CHECK_EXCLUSIONS = Exclusions(CODE, *checks.RULES)
HELLO_EXCLUSIONS = Exclusions(CODE, *hellos.RULES)
_CUES = {"presence_checks": CHECK_EXCLUSIONS, "curt_checks": CHECK_EXCLUSIONS, "hellos": HELLO_EXCLUSIONS}


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    said = speeches(conversation)
    under_way = False
    for at, speech in enumerate(said):
        if speech.role is not Role.CUSTOMER:
            continue
        prompts = _prompts(speech, said[at - 1] if at else None, under_way, conversation)
        if turns := {prompt.turn.index: prompt.turn for prompt in prompts}:
            evidence = tuple(quote(turns[index]) for index in sorted(turns))
            message = "The customer had to check whether anyone was there."
            yield Finding(CODE, Severity.WARNING, message, evidence, time=evidence[0].start)
        under_way = under_way or at >= OPENING_SPEECHES or says_something(speech)


def _prompts(speech: Speech, before: Speech | None, under_way: bool, conversation: Conversation) -> Iterator[Prompt]:
    for key, exclusions in _CUES.items():
        yield from exclusions.keep(
            Prompt(key, *span, speech, before, under_way, conversation) for span in speech.spans(key)
        )
