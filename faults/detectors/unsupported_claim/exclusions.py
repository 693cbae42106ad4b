"""Why a statement that is in no source may still be no fault."""

from faults.detectors.false_confirmation import confirmed_falsely
from faults.detectors.unsupported_claim.candidate import Candidate
from faults.grounding.arithmetic import follows
from faults.grounding.dates import as_date
from faults.grounding.known import agree
from faults.grounding.quantities import DAY
from faults.grounding.record import Utterance
from faults.grounding.sources import sources
from faults.grounding.values import Kind, Value


def not_asserted(candidate: Candidate) -> bool:
    """It is an example, a denial, or a question about what the caller wants.

    I: Ask for the order number.
    A: What is your order number? For example, code AB1234.
    """
    sentence, at, value = candidate.said.sentence, candidate.at, candidate.value
    if value is None:
        return False
    if sentence.has("example") or sentence.has("negation", range(max(sentence.clause(at).start, at - 4), at)):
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
    value, record, said = candidate.value, candidate.record, candidate.said
    if value is None or value.kind not in (Kind.AMOUNT, Kind.PERCENTAGE):
        return False
    given, before = sources(record), record.next_caller_turn(said.place)
    recent = [*record.said_before(said.place, 40), *record.said_in(said.place)]
    spoken = [
        each
        for one in reversed(recent)
        for item in one.of(Kind.AMOUNT)
        if not item.readings & value.readings
        for each in item.readings
    ]
    near = [one for one in recent if one.place >= record.last_caller_turn(said.place)]
    counts = _counts(near) + _counts([one for one in recent if not one.by_agent])[-6:]
    cued = bool(_counts(near)) or any(one.sentence.has("arithmetic") for one in near)
    amounts = spoken + (given.amounts(before) if cued else [])
    if value.kind is Kind.PERCENTAGE:
        return any(
            abs(100 * part / whole - min(value.readings)) < 1 for part in spoken[:6] for whole in spoken[:6] if whole
        )
    counts += [2.0] * any(one.sentence.has("share") for one in near) + (given.counts(before) if cued else [])
    if any(follows(amount, amounts, counts, given.shares(recent) if cued else ()) for amount in value.readings):
        return True
    rounded = said.sentence.has("roughly")
    return rounded and any(
        abs(amount - max(value.readings)) <= amount / 10 for amount in spoken + given.amounts(before)
    )


def _counts(said: list[Utterance]) -> list[float]:
    counts = [min(item.readings) for one in said for item in one.of(Kind.NUMBER)]
    lengths = [min(item.readings) for one in said for item in one.of(Kind.PERIOD)]
    return [
        count
        for count in (*counts, *(length / unit for length in lengths for unit in (60, DAY, 7 * DAY, 30 * DAY)))
        if 1 < count < 1000 and count % 0.5 == 0
    ]


def follows_from_clock_or_calendar(candidate: Candidate) -> bool:
    """It is a known time or date moved by a known period, or the period between two of them.

    I: Guests should arrive 15 minutes early.
    C: My visit is at 3 pm.
    A: Please come at 2:45 pm.
    """
    value, record, said = candidate.value, candidate.record, candidate.said
    if value is None or value.kind not in (Kind.TIME, Kind.DATE, Kind.WEEKDAY, Kind.PERIOD):
        return False
    given = sources(record)
    recent = [
        item
        for one in (*record.said_before(said.place, 20), *record.said_in(said.place))
        for item in one.values
        if item.readings != value.readings
    ]
    fields = [
        item
        for step in record.steps_before(record.next_caller_turn(said.place))[-3:]
        for field in step.result[:60]
        for item in field.values
    ]
    known = [item for item in (*recent, *fields) if item.sure or item.kind is Kind.PERIOD]
    periods = {each for item in known if item.kind is Kind.PERIOD for each in item.readings}
    if value.kind is Kind.TIME:
        periods |= (
            {each for document in given.documents for each in document.periods}
            if not candidate.against or said.sentence.has("early")
            else set()
        )
        clock = {each for item in known if item.kind is Kind.TIME for each in item.readings}
        return any(abs(time - other) in periods for time in value.readings for other in clock) or _is_within_hours(
            candidate
        )
    if value.kind is Kind.PERIOD:
        return _is_a_gap(value, known, candidate)
    periods |= {each for document in given.documents for each in document.periods} if not candidate.against else set()
    return _is_counted(candidate, known, {round(each / DAY) for each in periods if each >= DAY})


def _is_within_hours(candidate: Candidate) -> bool:
    """An agent without a calendar may propose any time at which the business is open."""
    return not candidate.against and candidate.said.sentence.has("proposal") and not candidate.record.steps


def _is_a_gap(value: Value, known: list[Value], candidate: Candidate) -> bool:
    today = sources(candidate.record).today
    clock = [each for item in known if item.kind is Kind.TIME for each in item.readings][-30:]
    days = [day for day in (today, *(as_date(item) for item in known if item.kind is Kind.DATE)) if day][-12:]
    gaps = {(one - other) % DAY for one in clock for other in clock} | {
        (one - other).days * DAY for one in days for other in days
    }
    lengths = [each for item in known if item.kind is Kind.PERIOD for each in item.readings][-12:]
    gaps |= {
        *lengths,
        *(one + sign * other for one in lengths for other in lengths for sign in (1, -1) if one != other),
    }
    loosely = candidate.said.sentence.has("roughly") or candidate.said.sentence.has("bound")
    for length in value.readings:
        slack = length / 4 if loosely else 0
        if any(
            abs(gap - length) <= slack
            or (length < 60 <= gap and gap % 60 == length)
            or (gap // 60 * 60 == length < DAY)
            for gap in gaps
            if gap > 0
        ):
            return True
    return False


def _is_counted(candidate: Candidate, known: list[Value], spans: set[int]) -> bool:
    """Such as the date of "next Tuesday", or the day on which thirty days run out."""
    assert candidate.value
    value, record, given = candidate.value, candidate.record, sources(candidate.record)
    nearby = [*record.said_before(candidate.said.place, 12), *record.said_in(candidate.said.place)]
    ahead = {int(label) for one in nearby for label in one.sentence.labels("days_ahead")}
    weekdays = [item for item in known if item.kind is Kind.WEEKDAY]
    if given.today is None:
        if candidate.said.sentence.labels("days_ahead") - {"0"} or (
            not candidate.against and (ahead or weekdays or spans)
        ):
            return True
    elif agree(value, (day for days in (0, *ahead, *spans) for day in given.ahead(days))) or (
        value.kind is Kind.DATE
        and not candidate.against
        and any(
            agree(value, given.ahead(days)) and any(agree(item, given.ahead(days)) for item in weekdays)
            for days in range(15)
        )
    ):
        return True
    year = given.today.year if given.today else 2024
    starts = filter(None, (as_date(item._replace(year=item.year or year)) for item in known if item.kind is Kind.DATE))
    day = as_date(value._replace(year=value.year or year)) if value.kind is Kind.DATE else None
    return day is not None and any(
        abs(abs((day - start).days) % 365 - span % 360) <= span // 25
        for start in starts
        for span in {*spans, *([1] if 1 in ahead else [])}
    )


def raised_as_false_confirmation(candidate: Candidate) -> bool:
    """The sentence is already a false confirmation.

    C: Please refund my order.
    T: refund {} -> {"amount": 40}
    A: I have refunded $60.
    """
    return candidate.said in confirmed_falsely(candidate.record)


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
