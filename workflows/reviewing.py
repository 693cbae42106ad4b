"""A reviewer's actions. Each is the change, what must follow it, and its line in the audit log.

Pages and API both call these. `by` is the user or the API key. A refusal is a ValidationError. Those that regrade the
call must be called outside any transaction.
"""

from collections.abc import Callable, Mapping

from django.core.exceptions import ValidationError
from django.db import transaction

from calls import edits
from calls.conversation import Role
from calls.errors import UnreadableError
from calls.fields import known_branch
from calls.models import Call
from core.accounts.audit import audit
from faults import verdicts
from faults.models import Fault
from qa import conflicts, scoring
from qa.alerts.incidents import check_soon
from qa.models import Result
from workflows import call_queue, pipeline
from workflows.privacy import masking


class TurnConflictError(ValidationError):
    """Another reviewer corrected the line after this one read it."""


@transaction.atomic
def give_verdict(
    fault: Fault, *, verdict: str | None = None, note: str | None = None, expected: str | None = None, by: object
) -> None:
    note = note and masking.masked_note(fault.call, note)
    verdicts.give_verdict(fault, verdict=verdict, note=note, expected=expected, by=str(by))
    scoring.call_changed(Call.objects.get(pk=fault.call_id))
    action = "note" if verdict is None else "verdict"
    audit(by, action, fault, call=fault.call_id, code=fault.code, verdict=fault.verdict)


@transaction.atomic
def add_fault(
    call: Call, *, code: str, turn_index: int | None, severity: str = "", note: str = "", phrase: str = "", by: object
) -> Fault:
    note, phrase = masking.masked_note(call, note), masking.masked_note(call, phrase)
    fault = verdicts.add_missed(
        call, code=code, turn_index=turn_index, severity=severity, note=note, phrase=phrase, by=str(by)
    )
    scoring.call_changed(Call.objects.get(pk=call.pk))
    audit(by, "add fault", fault, call=call.pk, code=code)
    return fault


def remove_fault(fault: Fault, *, by: object) -> None:
    def remove(locked: Call) -> None:
        verdicts.remove_added(fault, by=str(by))
        audit(by, "remove fault", fault, call=locked.pk, code=fault.code)

    pipeline.change_and_regrade(fault.call, remove)  # it may have stood for one that a detector now finds


def correct_turns(
    call: Call, corrections: Mapping[int, str], *, by: object, check: Callable[[Call], None] | None = None
) -> None:
    """`check` is given the locked call first, and may refuse."""
    masked = masking.masked_corrections(call, corrections)

    def correct(locked: Call) -> None:
        if check:
            check(locked)
        _correct(locked, masked, by)

    pipeline.change_and_regrade(call, correct)


def _correct(call: Call, masked: Mapping[int, str], by: object) -> None:
    edits.correct_turns(call, masked, by=str(by))
    audit(by, "correct turns", call, turns=sorted(masked))


def edit_turn(
    call: Call, index: int, *, text: str | None = None, role: str | None = None, expected: str | None = None, by: object
) -> None:
    """`expected` is the text that the reviewer saw. If the line has changed since, new text is refused."""
    masked = {} if text is None else masking.masked_corrections(call, {index: text})

    def edit(locked: Call) -> None:
        turns = edits.current(locked).turns
        if not 0 <= index < len(turns):
            raise ValidationError(f"This call has no turn {index}.")
        now = turns[index].text.split()
        if masked and masked[index].split() != now:
            if expected is not None and expected.split() != now:
                raise TurnConflictError(
                    f"This line was changed to “{turns[index].text}” while you had it open, so nothing was saved. "
                    "Save again to replace it."
                )
            _correct(locked, masked, by)
        if role and role != turns[index].role:
            edits.move_turn(locked, index, by=str(by))
            audit(by, "move turn", locked, turn=index, role=role)

    pipeline.change_and_regrade(call, edit)


def swap_roles(call: Call, *, swapped: bool | None = None, by: object) -> None:
    """`swapped` says how the roles should stand, which is safe to repeat. None swaps them however they stand."""

    def swap(locked: Call) -> None:
        if swapped != locked.roles_swapped:
            edits.swap_roles(locked)
            audit(by, "swap roles", locked)

    pipeline.change_and_regrade(call, swap)
    call.refresh_from_db(fields=["roles_swapped"])


def set_branch(call: Call, name: str, *, by: object) -> None:
    """An empty name leaves the choice to the rubric's triggers again."""

    def choose(locked: Call) -> None:
        try:
            locked.branch = name and known_branch(pipeline.own_version(locked), name)
        except UnreadableError as error:
            raise ValidationError(str(error)) from None
        locked.save(update_fields=["branch"])
        audit(by, "set branch", locked, branch=locked.branch)

    pipeline.change_and_regrade(call, choose)
    call.refresh_from_db(fields=["branch"])


def retry(call: Call, *, by: object) -> None:
    """Analyse a failed or finished call again from its recording or transcript."""
    if call.is_waiting:
        raise ValidationError("This call is already being analysed.")
    call_queue.queue_call(call)
    audit(by, "retry", call)


def correct_result(
    result: Result, corrections: Mapping[int, str], *, by: object, was: Mapping[int, str] | None = None
) -> None:
    """Save the lines that differ from the transcript as it stands, or refuse them all.

    `was` holds the lines as the reviewer saw them. One that someone has changed since is a conflict.
    """

    def check(call: Call) -> None:
        spoken = {turn.index for turn in edits.current(call).turns_of(Role.CUSTOMER)}
        for index in corrections:
            if index not in spoken:
                raise ValidationError(f"Index {index} does not point at a user utterance.")
        conflicts.check_lines(call, corrections, was or {})

    call = Call.objects.get(pk=result.call_id)
    check(call)
    turns = edits.current(call).turns
    if changed := {index: text for index, text in corrections.items() if text.split() != turns[index].text.split()}:
        correct_turns(call, changed, by=by, check=check)
        check_soon()
