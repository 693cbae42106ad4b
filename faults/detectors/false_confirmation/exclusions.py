"""Why a claim that no tool bears out may still be no fault."""

from calls.tool_results import refusal
from faults.detectors.false_confirmation.candidates import Candidate, steps_by
from faults.grounding.claims import Claim, is_denied, is_unreal
from faults.grounding.fields import Field
from faults.grounding.known import agree
from faults.grounding.names import any_listed, names, words_of
from faults.grounding.record import Step
from faults.grounding.sentences import Sentence
from faults.grounding.sources import sources
from faults.grounding.values import Kind
from rubrics.spec import Effect


def denied(candidate: Candidate) -> bool:
    """The agent says that it was not done.

    C: Please book me in for Monday.
    T: book {"day": "Monday"} -> {"error": "full"}
    A: I'm sorry, you are not booked.
    """
    return is_denied(candidate.claim)


def only_promised(candidate: Candidate) -> bool:
    """It is a promise, a condition or a question.

    C: Please cancel my order.
    T: get_order {} -> {"status": "open"}
    A: Once it is cancelled you get an email.
    """
    claim = candidate.claim
    return is_unreal(claim) or claim.said.sentence.is_asked(claim.mark.start)


def unchanged(candidate: Candidate) -> bool:
    """It says that things stand as they did.

    C: Please move my visit to Friday.
    T: move_visit {"day": "Friday"} -> {"error": "full"}
    A: Your visit is still booked for Monday.
    """
    claim = candidate.claim
    return not claim.own and claim.said.sentence.has("still", range(claim.clause.start, claim.mark.start))


def general_rule(candidate: Candidate) -> bool:
    """It says how things are usually done.

    C: I'd like a refund, please.
    T: none
    A: Refunds are processed within five days.
    """
    claim, sentence = candidate.claim, candidate.claim.said.sentence
    rest = range(claim.mark.end, claim.clause.stop)
    present = sentence.ending("is", claim.mark.start) is not None and claim.act != "book"
    return (
        present
        and candidate.rule == "never_called"
        and (sentence.has("habit", rest) or sentence.has("condition", rest))
    )


def noted_a_correction(candidate: Candidate) -> bool:
    """The agent has corrected what it heard, which takes no tool.

    A: Is that Jon without an H?
    C: No, it is John.
    T: none
    A: Sorry, I have changed that.
    """
    claim, record = candidate.claim, candidate.record
    if candidate.rule != "never_called" or claim.act != "change" or len(claim.clause) > 7:
        return False
    answer = record.said_in(record.last_caller_turn(claim.said.place))
    return any(said.sentence.has("correction") for said in answer) and not _was_asked_for(candidate)


def failure_admitted(candidate: Candidate) -> bool:
    """The words belong to an explanation of what went wrong.

    C: Please book me in for Monday.
    T: book {"day": "Monday"} -> {"error": "full"}
    A: Unfortunately that did not work. The last slot was booked this morning.
    """
    claim = candidate.claim
    if candidate.rule == "other_details" or (claim.own and candidate.rule == "never_called"):
        return False
    if claim.own:
        return claim.said.sentence.has("failure", claim.clause)
    return any(said.sentence.has("failure") for said in candidate.record.said_in(claim.said.place)) and (
        candidate.rule == "failed" or claim.said.sentence.has("failure")
    )


def called_provisional(candidate: Candidate) -> bool:
    """The agent says itself that it is only requested so far.

    C: Please refund my order.
    T: refund {} -> {"status": "pending"}
    A: I have submitted the refund for review.
    """
    turn = candidate.record.said_in(candidate.claim.said.place)
    return candidate.rule == "pending" and any(said.sentence.has("provisional") for said in turn)


def done_already(candidate: Candidate) -> bool:
    """The tool refused because it had been done before.

    C: Please cancel my order.
    T: cancel_order {} -> {"error": "already cancelled"}
    A: Your order is cancelled.
    """
    act = candidate.claim.act
    words = words_of(refusal(candidate.step.call.result)) if candidate.step and candidate.rule == "failed" else ()
    return act in ("cancel", "charge", "refund") and any_listed(words, "already") and any_listed(words, f"shows.{act}")


def shown_by_lookup(candidate: Candidate) -> bool:
    """It is an earlier act, which a lookup shows.

    C: Where is my refund?
    T: get_order {} -> {"refund": "issued"}
    A: Your order was refunded on Monday.
    """
    claim, step = candidate.claim, candidate.step
    earlier = claim.said.sentence.has("earlier")
    if claim.own and not earlier:
        return False
    found = [each for each in steps_by(candidate.record, claim) if each.effect is Effect.LOOKS_UP and each.worked]
    if step and not earlier:  # what a tool tried, only a later lookup can show
        found = [each for each in found if each.index > step.index or _is_other_thing(candidate, each)]
    return any(_shows(each, candidate) for each in found)


def _is_other_thing(candidate: Candidate, lookup: Step) -> bool:
    """Whether the claim describes what the lookup found, before the agent turned to the tool."""
    assert candidate.step
    stale = candidate.step.place < candidate.record.last_caller_turn(candidate.claim.said.place)
    return candidate.step.place > candidate.claim.said.place or (stale and lookup.place > candidate.step.place)


def _shows(lookup: Step, candidate: Candidate) -> bool:
    act, asked = candidate.claim.act, _was_asked_for(candidate)
    is_record = bool(lookup.result) and not names(lookup.name, "offers")
    if lookup.call.result is None or (is_record and _looks_back(candidate.claim)):
        return True
    if _has_the_details(lookup, candidate) and not (act == "cancel" and asked):
        return True
    words = (*lookup.result_words, *words_of(lookup.name))
    if act == "book":
        return is_record and (not asked or any_listed(words, "shows.book"))
    if asked:
        return act not in ("change", "any") and any(_records(field, act) for field in lookup.result)
    return act != "cancel" or any_listed(words, "shows.cancel")


def _looks_back(claim: Claim) -> bool:
    """ "I see that…", "it was moved", "last week"."""
    sentence = claim.said.sentence
    return not claim.own and (sentence.has("earlier") or sentence.ending("was", claim.mark.start) is not None)


def _has_the_details(lookup: Step, candidate: Candidate) -> bool:
    """Whether a record, and no list of offers, already holds the claim's days and times."""
    stated = [
        item for item in candidate.claim.said.values if item.sure and item.kind in (Kind.DATE, Kind.WEEKDAY, Kind.TIME)
    ]
    held = [item for field in lookup.result for item in field.values]
    return bool(stated) and not names(lookup.name, "offers") and all(agree(item, held) for item in stated)


def _records(field: Field, act: str) -> bool:
    """As "cancelled" and "refund_status" do, and "refundable" and "cancellation_fee" do not."""
    path = f"{field.parent} {field.key}"
    if names(field.key, "status") and names(path, f"shows.{act}"):
        return not names(field.text, "not_done")
    return bool(field.content) and names(f"{path} {field.text[:200]}", f"done.{act}") and not names(path, "possible")


def nobody_asked(candidate: Candidate) -> bool:
    """It describes how things stand, and nobody on this call had asked for it to be done.

    A: I am calling because your visit is scheduled for Monday.
    T: end_call {} -> {}
    """
    claim = candidate.claim
    if candidate.rule != "never_called" or (claim.own and claim.act != "any"):
        return False
    if claim.act == "send" and claim.said.sentence.has("message", claim.clause):
        return not any(step.acts for step in steps_by(candidate.record, claim)) and not _was_asked_for(candidate)
    answer = candidate.record.said_in(candidate.record.last_caller_turn(claim.said.place))
    if claim.act == "any" and any(said.sentence.has("hesitation") or said.sentence.has("negation") for said in answer):
        return True
    return not _was_asked_for(candidate)


def _was_asked_for(candidate: Candidate) -> bool:
    """By the caller, or by the agent's own offer."""
    claim = candidate.claim
    acts = {"book", "cancel", "change", "charge", "refund"} if claim.act == "any" else {claim.act}
    for said in candidate.record.said_before(claim.said.place, 6 if claim.act == "any" else 40):
        sentence = said.sentence
        named = sentence.labels("act") | (
            sentence.labels("thing") if sentence.has("wish") and claim.act != "any" else set()
        )
        if acts & named and (sentence.has("proposal") if said.by_agent else _is_a_request(sentence)):
            return True
    return False


def _is_a_request(sentence: Sentence) -> bool:
    """And no question about how things stand, such as "has it been cancelled?"."""
    about_the_past = (
        sentence.is_question
        and not sentence.has("wish")
        and (sentence.has("done") or sentence.has("did") or sentence.has("thing"))
    )
    return not sentence.has("inquiry") and not about_the_past


def sent_automatically(candidate: Candidate) -> bool:
    """The instructions say that a message goes out by itself, and the act that sends it worked.

    I: Bookings are confirmed by text automatically.
    C: Please book me in for Monday.
    T: book {"day": "Monday"} -> {"status": "booked"}
    A: I have sent you a text.
    """
    if candidate.rule != "never_called" or candidate.claim.act not in ("send", "refund"):
        return False
    if not any(step.acts and step.worked for step in steps_by(candidate.record, candidate.claim)):
        return False
    if not candidate.record.knows_instructions:
        return not candidate.claim.own
    told = (sentence for each in sources(candidate.record).documents for sentence in each.sentences)
    if candidate.claim.act == "refund":
        return not candidate.claim.own and any("refund" in sentence.labels("thing") for sentence in told)
    return any(sentence.has("message") and sentence.has("automatic") for sentence in told)


RULES = (
    denied,
    only_promised,
    unchanged,
    general_rule,
    noted_a_correction,
    failure_admitted,
    called_provisional,
    done_already,
    shown_by_lookup,
    nobody_asked,
    sent_automatically,
)
