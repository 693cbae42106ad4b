"""Why a statement that is in no source may still be no fault."""

from faults.detectors.false_confirmation import is_false_confirmation
from faults.detectors.unsupported_claim.candidate import Candidate
from faults.detectors.unsupported_claim.derivations import CLOCKS, SUMS
from faults.grounding.sources import sources
from faults.grounding.values import Kind


def not_asserted(candidate: Candidate) -> bool:
    """It is an example, a denial, a question about what the caller wants, or the day to which something will be moved.

    I: Ask for the order number.
    A: What is your order number? For example, code AB1234.
    """
    sentence, at, value = candidate.said.sentence, candidate.at, candidate.value
    if value is None:
        return False
    if sentence.has("example") or sentence.has("negation", range(max(sentence.clause(at).start, at - 4), at)):
        return True
    before = range(sentence.clause(at).start, at)
    if sentence.starting("condition", before.start) and not candidate.against:  # "Once it is two hours late, …"
        return True
    if (
        value.kind in (Kind.DATE, Kind.WEEKDAY)
        and sentence.has("unreal", before)
        and "change" in sentence.labels("act", before)
    ):
        return True
    return (
        sentence.is_asked(at)
        and value.kind is not Kind.AMOUNT
        and not (candidate.against and candidate.against.source == "tool")
    )


def follows_by_arithmetic(candidate: Candidate) -> bool:
    """It is a sum, a difference, a multiple or a share of known amounts.

    I: A wash is $30 and a wax is $25.
    C: How much for both?
    A: That is $55 in total.
    """
    value = candidate.value
    return value is not None and value.kind in SUMS and SUMS[value.kind](candidate, value)


def follows_from_clock_or_calendar(candidate: Candidate) -> bool:
    """It is a known time or date moved by a known period, or the period between two of them.

    I: Guests should arrive 15 minutes early.
    C: My visit is at 3 pm.
    A: Please come at 2:45 pm.
    """
    value = candidate.value
    return value is not None and value.kind in CLOCKS and CLOCKS[value.kind](candidate, value)


def raised_as_false_confirmation(candidate: Candidate) -> bool:
    """The sentence is already a false confirmation.

    C: Please refund my order.
    T: refund {} -> {"amount": 40}
    A: I have refunded $60.
    """
    return is_false_confirmation(candidate.record, candidate.said)


def source_may_be_missing(candidate: Candidate) -> bool:
    """Nothing contradicts it, and it may come from instructions or results that are not on record, or that are masked.

    C: How much is a check-up?
    T: find_patient {} -> {"found": true}
    A: It is $95.
    """
    record, value, sentence = candidate.record, candidate.value, candidate.said.sentence
    if candidate.kind == "reference" and sources(record).is_masked:
        return True
    if candidate.against:
        return (
            candidate.against.source != "tool"
            and not record.knows_results
            and sentence.has("personal")
            and candidate.kind != "period"
            and not _is_exact(candidate)
        )
    if not record.knows_results:
        return (
            sentence.has("personal")
            or (value is not None and value.kind in (Kind.DATE, Kind.TIME))
            or not record.knows_instructions
        )
    if not record.knows_instructions:
        return not (candidate.kind == "reference" and sentence.has("personal") and not sentence.has("phone"))
    return candidate.kind == "date" and sources(record).is_masked


def _is_exact(candidate: Candidate) -> bool:
    """Whether the source's line names the very thing, so that no tool would be asked about it."""
    topic = candidate.said.sentence.topic()
    return any(len(each.topic & topic) > 1 or each.topic <= topic for each in sources(candidate.record).about(topic))


RULES = (
    not_asserted,
    follows_by_arithmetic,
    follows_from_clock_or_calendar,
    raised_as_false_confirmation,
    source_may_be_missing,
)
