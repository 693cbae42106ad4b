"""What the rest of the program needs to know about a fault code, said once, in its detector."""

from dataclasses import dataclass

from faults.findings import Severity


@dataclass(frozen=True, slots=True)
class Traits:
    name: str  # in plain words, shown beside the code

    # What it reads besides `SETTINGS`. A backtest runs a detector again only if something that it reads has changed.
    phrases: str = ""  # "required" or "forbidden": that list of the rubric and of the call's branch
    other_settings: tuple[str, ...] = ()  # fields of `Detection` that are not the ones to change after a false alarm

    runs_unscored: bool = False  # on a voicemail, or a call without speech, too
    once_per_call: bool = False  # at most one fault for each subject, so a verdict follows it wherever it moves
    is_gap: bool = False  # its place is the silence that starts at `time` and lasts `value` seconds
    is_omission: bool = False  # something that was never said, so a reviewer who adds it need not name a turn
    fixed_severity: Severity | None = None  # of a fault that a reviewer adds; None lets the reviewer choose
    excused_at_info: bool = False  # at info it is listed, but counts as no fault of this code: an announced hold
    subject_field: str = ""  # the JSON field that holds a finding's subject, if it has one
