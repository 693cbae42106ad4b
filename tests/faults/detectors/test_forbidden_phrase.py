import pytest

from calls.conversation import Conversation, Role, Turn
from faults.grading import grade
from rubrics.spec import Phrase, RubricSpec

RUBRIC = RubricSpec(forbidden=(Phrase(("I guarantee",), speaker="agent"),))


def forbidden(role, confidence):
    conversation = Conversation((Turn(role, "I guarantee it."),), "en", speaker_confidence=confidence)
    return [finding for finding in grade(conversation, RUBRIC).findings if finding.code == "FORBIDDEN_PHRASE"]


@pytest.mark.parametrize(("confidence", "is_uncertain"), [(0.0, True), (0.15, False), (None, False)])
def test_uncertain_speakers_change_only_the_message(confidence, is_uncertain):
    (fault,) = forbidden(Role.AGENT, confidence)
    assert (fault.severity, "uncertain" in fault.message) == ("danger", is_uncertain)
    assert forbidden(Role.CUSTOMER, confidence) == []
