"""Which of a rubric's branches a call belongs to, and the rules that follow from it."""

from collections.abc import Iterable

from calls.conversation import Conversation
from calls.parts import live
from calls.phrase_matches import find_matches
from faults.findings import Rules
from rubrics.spec import Branch, Phrase, RubricSpec


def choose_branch(conversation: Conversation, rubric: RubricSpec, given: str | None) -> tuple[Branch | None, str]:
    """The branch, and why in a sentence. A name that the rubric lacks, say after a renaming, leaves it to triggers."""
    if not given:
        return _triggered(conversation, rubric)
    for fold in (str, str.casefold):
        for branch in rubric.branches:
            if fold(branch.name) == fold(given.strip()):
                return branch, "It was set for this call."
    triggered, reason = _triggered(conversation, rubric)
    return triggered, f"The rubric has no branch “{given}”. {reason}".strip()


def _triggered(conversation: Conversation, rubric: RubricSpec) -> tuple[Branch | None, str]:
    conversation = live(conversation)  # a menu names every branch
    heard = [(branch, found) for branch in rubric.branches if (found := find_matches(conversation, branch.triggers))]
    if not heard:
        return None, "No branch's triggers were said." if rubric.branches else ""
    heard.sort(key=lambda item: (-len(item[1]), item[1][0].turns[0].index, item[1][0].word))
    branch, found = heard[0]
    quoted = ", ".join(list(dict.fromkeys(f"“{match.text.strip('.,;:!?')}”" for match in found))[:3])
    reason = f"Its triggers were said {'once' if len(found) == 1 else f'{len(found)} times'}: {quoted}."
    if len(heard) > 1 and len(heard[1][1]) == len(found):
        reason += f" Those of “{heard[1][0].name}” were said as often, but not earlier."
    return branch, reason


def rules_for(conversation: Conversation, rubric: RubricSpec, branch: Branch | None) -> Rules:
    def applying(phrases: Iterable[Phrase]) -> tuple[Phrase, ...]:
        # A phrase that both the rubric and the branch list is still one phrase, and the branch's terms hold.
        named = {
            (item.say[0].casefold(), item.speaker): item
            for item in phrases
            if item.language in ("", conversation.language)
        }
        return tuple(named.values())

    branch = branch or Branch("")
    return Rules(
        detection=rubric.detection,
        tools=rubric.tools,
        required=applying(rubric.required + branch.required),
        forbidden=applying(rubric.forbidden + branch.forbidden),
    )
