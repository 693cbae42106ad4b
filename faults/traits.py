"""What the rest of the program needs to know about a fault code, said once, in its detector."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from faults.findings import Severity

SECONDS, SHARES, DECIBELS = (1, 0.5, 0.1), (0.1, 0.05, 0.01), (1, 0.5)  # steps to round a threshold to


@dataclass(frozen=True, slots=True)
class TunableSetting:
    """A threshold for which a better value can be suggested from reviewers' verdicts."""

    setting: str
    code: str
    fires: Callable[[float, float], bool]  # given a finding's value and the threshold
    steps: tuple[float, ...] = ()  # what a proposal is rounded to, the roundest first
    opened: Mapping[str, Any] = field(default_factory=dict)  # settings under which every judged place is measured
    subject: str = ""
    severities: tuple[Severity, ...] = tuple(Severity)  # of the findings that it governs, under those settings
    candidates: tuple[float, ...] = ()  # the values to try, for a detector whose findings do not hold the figure


@dataclass(frozen=True, slots=True)
class Traits:
    name: str  # in plain words, shown beside the code

    # What it reads besides `SETTINGS`. A backtest runs a detector again only if something that it reads has changed.
    phrases: str = ""  # "required" or "forbidden": that list of the rubric and of the call's branch
    other_settings: tuple[str, ...] = ()  # fields of `Detection` that are not the ones to change after a false alarm
    tunable: tuple[TunableSetting, ...] = ()

    runs_unscored: bool = False  # on a voicemail, or a call without speech, too
    hears_recordings: bool = False  # it is given announcements and menus too, and not only `calls.parts.live`
    once_per_call: bool = False  # at most one fault for each subject, so a verdict follows it wherever it moves
    is_gap: bool = False  # its place is the silence that starts at `time` and lasts `value` seconds
    is_omission: bool = False  # something that was never said, so a reviewer who adds it need not name a turn
    fixed_severity: Severity | None = None  # of a fault that a reviewer adds; None lets the reviewer choose
    excused_at_info: bool = False  # at info it is listed, but counts as no fault of this code: an announced hold
    subject_field: str = ""  # the JSON field that holds a finding's subject, if it has one
