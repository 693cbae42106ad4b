"""Why an argument that the caller did not say may still be right."""

from collections import Counter

from calls.conversation import PartKind
from faults.detectors.wrong_tool_input import figures, spellings
from faults.detectors.wrong_tool_input.candidates import Candidate
from faults.detectors.wrong_tool_input.derivations import DERIVATIONS
from faults.grounding.codes import compact, same_code
from faults.grounding.fields import Field
from faults.grounding.known import agree
from faults.grounding.names import names
from faults.grounding.record import Utterance
from faults.grounding.scanning import PLACEHOLDER
from faults.grounding.sources import sources
from faults.grounding.values import Kind, Value
from rubrics.spec import Effect


def agreed_after_proposal(candidate: Candidate) -> bool:
    """The agent said it aloud after the caller's own, and the caller let it stand.

    C: Book me in at three.
    A: Three is taken. Would four thirty do?
    C: Fine.
    T: book {"time": "16:30"} -> "ok"
    """
    record, value = candidate.record, candidate.value
    since = candidate.given.place if candidate.given else -1
    heard = record.last_caller_turn(candidate.before)
    told = [said for said in record.said_before(heard) if said.by_agent and said.place > since]
    if value:
        return any(figures.says(record, said, value) for said in told)
    pieces = spellings.pieces(candidate.field, candidate.kind, record.language)
    return any(all(_spells(said, piece) for piece in pieces) for said in told) and not spellings.is_stand_in(
        candidate.field
    )


def _spells(said: Utterance, piece: str) -> bool:
    codes = (code for item in said.of(Kind.CODE) for code in item.readings)
    return piece in compact(said.sentence.text) or any(piece in code or same_code(piece, code) for code in codes)


def taken_from_sources(candidate: Candidate) -> bool:
    """It is in the instructions or in an earlier result, and the caller did not choose another.

    C: Cancel my next visit.
    T: find_visits {} -> {"visit_id": "V-2291"}
    T: cancel_visit {"visit_id": "V-2291"} -> "ok"
    """
    value = candidate.value
    found = _has_letters(candidate) if value is None else _has_figure(candidate, value)
    return found and not _chose_another(candidate)


def _just_returned(candidate: Candidate) -> list[Field]:
    """By the tools that were called in the same go, before this one."""
    same_go = (each for each in candidate.earlier if each.place >= candidate.before and each.worked is not False)
    return [field for each in same_go for field in each.result]


def _has_letters(candidate: Candidate) -> bool:
    given = sources(candidate.record)
    pieces = spellings.pieces(candidate.field, candidate.kind, candidate.record.language)
    missing = [piece for piece in pieces if not given.given_letters(piece, candidate.before)]
    returned = " ".join(compact(field.text) for field in _just_returned(candidate)) if missing else ""
    return all(piece in returned for piece in missing) and not spellings.is_stand_in(candidate.field)


def _has_figure(candidate: Candidate, value: Value) -> bool:
    given = sources(candidate.record)
    forms = [value, figures.in_whole_units(value)] if value.kind is Kind.AMOUNT else [value]
    returned = [item for field in _just_returned(candidate) for item in field.values]
    return any(given.given(form, candidate.before) or agree(form, returned) for form in forms)


def _chose_another(candidate: Candidate) -> bool:
    """A result may list many slots, and the caller picks one."""
    step, value, given = candidate.step, candidate.value, candidate.given
    if given is None or step.effect is Effect.LOOKS_UP or candidate.kind in (spellings.NAME, spellings.HOUSE):
        return False
    if value is None:
        return candidate.rule == "corrected" or (candidate.kind != spellings.EMAIL and not _has_callers_too(candidate))
    alone = sum(any(item.kind is value.kind and item.sure for item in field.values) for field in step.arguments) == 1
    recent = given.place >= candidate.record.last_caller_turn(candidate.record.last_caller_turn(candidate.before))
    return alone and recent and not names(candidate.field.key, "birth") and value.kind is not Kind.NUMBER


def _has_callers_too(candidate: Candidate) -> bool:
    """Whether the caller's own code went to some tool as well, so that this is a second one."""
    assert candidate.given
    spoken = {code for item in candidate.given.of(Kind.CODE) for code in item.readings}
    steps = [each for each in candidate.record.steps_before(candidate.before + 1) if each.acts]
    passed = {compact(field.text) for each in steps for field in each.arguments}
    return any(same_code(code, other) for code in spoken for other in passed)


def worked_out(candidate: Candidate) -> bool:
    """It follows by arithmetic, from the calendar, or from a time zone.

    C: A room from March 3rd, for two nights.
    T: book_room {"departure": "2026-03-05"} -> "ok"
    """
    value = candidate.value
    if value is None or candidate.rule == "corrected":
        return False
    return DERIVATIONS[value.kind](candidate, value, candidate.record.said_before(candidate.before))


def search_range(candidate: Candidate) -> bool:
    """A search may look at other days and times than the caller named, and a visit's end is the agent's to set.

    C: Is Monday free?
    T: find_slots {"day": "Monday"} -> []
    T: find_slots {"day": "Tuesday"} -> ["10:00"]
    """
    step, value = candidate.step, candidate.value
    if value is None or names(candidate.field.key, "birth"):
        return False
    if value.kind is Kind.TIME and names(candidate.field.key, "range_end") and len(_of_kind(candidate)) > 1:
        return True
    if step.effect is not Effect.LOOKS_UP:
        return False
    same = [each for each in candidate.record.steps_before(candidate.before + 1) if each.name == step.name]
    return (
        candidate.given is None
        or value.kind in (Kind.AMOUNT, Kind.PERIOD)
        or names(candidate.field.key, "range_end")
        or len(same) > 1
        or len(_of_kind(candidate)) > 1
    )


def _of_kind(candidate: Candidate) -> list[str]:
    assert candidate.value
    kind = candidate.value.kind
    return [field.key for field in candidate.step.arguments if any(item.sure for item in field.of(kind))]


def may_be_supplied_elsewhere(candidate: Candidate) -> bool:
    """The caller gave none, and it may come from the platform, as the caller's number does, or from something that is
    not on record.

    C: Text me the link.
    T: send_link {"phone": "+15550109988"} -> "ok"
    """
    record = candidate.record
    if candidate.rule != "from_nowhere" or spellings.is_stand_in(candidate.field):
        return False
    if record.conversation.truncated or any(
        each.call.result is None and each.worked is not False for each in candidate.earlier
    ):
        return True
    if sources(record).caller_is_masked and (candidate.value is None or names(candidate.field.key, "birth")):
        return True
    if candidate.kind == spellings.PHONE:
        return not _caller_gave_a_number(candidate)
    if not record.knows_instructions:
        return not _shows_itself_invented(candidate)
    return _is_a_default(candidate) if candidate.value else _is_the_tools_own(candidate)


def _shows_itself_invented(candidate: Candidate) -> bool:
    """Instructions that are not on record are the same for every call, so they hold no detail of this caller's."""
    step, key = candidate.step, candidate.field.key
    returned = [field for each in candidate.earlier for field in each.result]
    if candidate.kind == "amount":
        return step.effect in (Effect.CHARGES, Effect.REFUNDS) and any(field.of(Kind.AMOUNT) for field in returned)
    if candidate.kind != spellings.IDENTIFIER:
        return names(key, "birth") or (candidate.kind == spellings.EMAIL and not names(key, "sender"))
    if any(field.key == key for field in returned) or (names(key, "identifier") and _caller_gave_a_number(candidate)):
        return True
    return names(key, "callers_own") and (step.worked is False or not names(key, "either_sides"))


def _is_a_default(candidate: Candidate) -> bool:
    """Such as today's date."""
    value, known = candidate.value, sources(candidate.record)
    if value is None or value.kind is not Kind.DATE:
        return value is not None and value.kind in (Kind.NUMBER, Kind.PERIOD)
    if known.today:
        return agree(value, known.ahead(0))
    return not names(candidate.field.key, "birth") and candidate.step.effect is not Effect.BOOKS


def _is_the_tools_own(candidate: Candidate) -> bool:
    """Such as a calendar's id, which the tool's definition gives."""
    key = candidate.field.key
    if candidate.kind != spellings.IDENTIFIER or names(key, "callers_own"):
        return False
    if not names(key, "identifier") or _caller_gave_a_number(candidate):
        return not names(key, "identifier")
    return not any(field.key == key for each in candidate.earlier for field in each.result)


def _caller_gave_a_number(candidate: Candidate) -> bool:
    """One of about this length, which no tool was given."""
    size = len(compact(candidate.field.text))
    passed = {
        compact(field.text) for each in candidate.record.steps_before(candidate.before + 1) for field in each.arguments
    }
    callers = (said for said in candidate.record.said_before(candidate.before) if not said.by_agent)
    spoken = (max(item.readings, key=len) for said in callers for item in said.of(Kind.CODE) if item.sure)
    return any(abs(len(code) - size) <= 3 and not any(same_code(code, other) for other in passed) for code in spoken)


def another_form_of_the_name(candidate: Candidate) -> bool:
    """The name is in another script, or is not a person's.

    C: What does the large one cost?
    T: get_price {"name": "Family Pizza"} -> {"price": 18}
    """
    if candidate.kind not in (spellings.NAME, spellings.EMAIL, spellings.HOUSE):
        return False
    if candidate.record.language == "ar" and candidate.field.text.isascii():
        callers = (said for said in candidate.record.said_before(candidate.before) if not said.by_agent)
        return candidate.kind == spellings.NAME or not any("@" in said.sentence.text for said in callers)
    return (
        candidate.kind == spellings.NAME
        and candidate.rule == "from_nowhere"
        and not names(f"{candidate.field.key} {candidate.step.name} {candidate.field.parent}", "person")
        and candidate.step.effect is not Effect.BOOKS
    )


def transfer_destination(candidate: Candidate) -> bool:
    """A transfer's destination is set in the tool, not by the caller.

    C: My number is 555 010 2233. Put me through to the desk.
    T: transfer_call {"phone": "+15550102200"} -> "ok"
    """
    return candidate.step.effect is Effect.TRANSFERS and not names(candidate.field.key, "callers_own")


def keyed_in(candidate: Candidate) -> bool:
    """The caller gave it on the keypad, or may have where the keys are masked.

    The caller keys 44712290#, and the tool is given account 44712290.
    """
    conversation, digits = candidate.record.conversation, "".join(filter(str.isdecimal, candidate.field.text))
    entries = (part for part in conversation.parts if part.kind is PartKind.KEYPAD and digits)
    for entry in (part for part in entries if (conversation.turn_before(part) or 0) < candidate.before):
        keyed = "".join(filter(str.isdecimal, entry.keys))
        if not entry.keys or PLACEHOLDER.fullmatch(entry.keys):
            return True
        is_rewritten = candidate.value is not None and not Counter(keyed.replace("0", "")) - Counter(digits)
        if digits in keyed or (len(keyed) > 2 and (keyed in digits or is_rewritten)):  # as a date or an amount is
            return True
    return False


RULES = (
    keyed_in,
    transfer_destination,
    taken_from_sources,
    agreed_after_proposal,
    search_range,
    worked_out,
    another_form_of_the_name,
    may_be_supplied_elsewhere,
)
