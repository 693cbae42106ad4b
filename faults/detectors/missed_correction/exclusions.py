"""When the agent's response to a correction is good enough."""

from faults.detectors.missed_correction.responses import Response, is_same
from faults.dialogue.terms import WORD

_ACCEPTING_WORDS = 8


def new_value_used(response: Response) -> bool:
    """The agent says the new value.

    A: You are booked for Tuesday.
    C: No, Thursday.
    A: Thursday it is.
    """
    correction = response.correction
    # Having said the old day again, the agent has not taken up "Thursday, for the dentist" by naming the dentist.
    telling = [new for new in correction.new if new.kind == correction.old[0].kind != WORD]
    news = telling if telling and response.says_the_old else correction.new
    return any(is_same(new, term) for new in news for term in response.fresh)


def declined(response: Response) -> bool:
    """The agent says that it cannot be done.

    A: You are booked for Tuesday.
    C: No, Thursday.
    A: I'm afraid we are closed then. Would Tuesday still do?
    """
    return any(reply.has("regrets") for reply in response.replies)


def read_back_in_other_words(response: Response) -> bool:
    """The agent reads a time or a date back in another form.

    A: You are booked for the fourth.
    C: No, the fifth.
    A: Just to confirm, that is next Tuesday.
    """
    return response.may_reword and not response.carries_on


def accepted(response: Response) -> bool:
    """The agent opens by accepting it, or says that it is changed.

    A: You are booked for Tuesday.
    C: No, Thursday.
    A: Sorry, I have changed that.
    """
    return not response.carries_on and any(
        reply.spans_starting("acceptances", 0, _ACCEPTING_WORDS) or reply.has("changes_made", "mishearings")
        for reply in response.replies
    )


def may_be_an_answer(response: Response) -> bool:
    """The customer may only have answered a question, and the agent does not go on with the old value.

    A: The light is green?
    C: No, red.
    A: Please unplug the router.
    """
    return not (response.carries_on or response.correction.is_firm or response.carried)


RULES = (new_value_used, declined, read_back_in_other_words, accepted, may_be_an_answer)
