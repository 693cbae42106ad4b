"""Which calls a rubric is chosen for, and so who may change it."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.template.defaultfilters import pluralize

from calls.access import visible_channels
from calls.models import Call, Channel
from core.accounts.access import Caller, confined_to
from core.accounts.audit import audit, audited
from rubrics import versions
from rubrics.models import Rubric

CHANNELS_NAMED = 5


@dataclass(frozen=True)
class Usage:
    is_default: bool
    channels: list[str]  # the names of those that the caller may see
    other_channels: int

    def __bool__(self) -> bool:
        return bool(self.is_default or self.channels or self.other_channels)

    def __str__(self) -> str:
        named = self.channels[:CHANNELS_NAMED]
        others = self.other_channels + len(self.channels) - len(named)
        parts = [*named, *[f"{others} other channel{pluralize(others)}"] * bool(others)]
        return ", ".join(parts + ["all calls with no other rubric"] * self.is_default) or "no channel"


def usage_of(rubric: Rubric, caller: Caller) -> Usage:
    names = list(visible_channels(caller).filter(rubric=rubric).values_list("name", flat=True))
    return Usage(rubric.is_default, names, rubric.channel_set.count() - len(names))


def channel_ids(caller: Caller) -> list[int] | None:
    """Those that the caller is confined to, if any."""
    channels = confined_to(caller)
    return None if channels is None else sorted(channels.values_list("pk", flat=True))


def why_read_only(rubric: Rubric, caller: Caller) -> str:
    """Empty if the caller may change it. A confined author may change only what grades no call but their own."""
    own = channel_ids(caller)
    if own is None or rubric.pk is None:
        return ""
    if rubric.is_default:
        reason = "This is the default rubric for every channel"
    elif rubric.channel_set.exclude(pk__in=own).exists():
        reason = "Other channels use this rubric"
    elif Call.objects.filter(rubric=rubric).exclude(channel__in=own).exists():
        reason = "Calls of other channels were uploaded with this rubric"
    elif not (rubric.channel_set.exists() or set(own) & set(rubric.creator_channels)):
        reason = "This rubric was not made for your channels"
    else:
        return ""
    return f"{reason}, so you cannot change it. Duplicate it to make one of your own."


def check_may_change(rubric: Rubric, caller: Caller) -> None:
    if reason := why_read_only(rubric, caller):
        raise PermissionDenied(reason)


@transaction.atomic
def choose_channels(rubric: Rubric, *, add: Iterable[Channel] = (), remove: Iterable[Channel] = (), by: Caller) -> None:
    """A channel that is removed goes back to the default rubric. Stored calls keep their scorecards."""
    add, remove, own = list(add), list(remove), channel_ids(by)
    if own is not None and not {channel.pk for channel in add + remove} <= set(own):
        raise PermissionDenied("You can choose a rubric only for your own channels.")
    add = [channel for channel in add if channel.rubric_id != rubric.pk]
    if add:
        _check_may_attach(rubric, own)
    changes: list[tuple[Channel, Rubric | None]] = [(channel, rubric) for channel in add]
    changes += [(channel, None) for channel in remove if channel.rubric_id == rubric.pk]
    for channel, chosen in changes:
        with audited(by, "edit channel", channel):
            Channel.objects.filter(pk=channel.pk).update(rubric=chosen)


def _check_may_attach(rubric: Rubric, own: list[int] | None) -> None:
    # Attaching it would hand it to the caller, or lock its author out of it.
    if own is not None and rubric.creator_channels and not set(own) & set(rubric.creator_channels):
        raise PermissionDenied("This rubric was made for other channels. Duplicate it to make one of your own.")
    if rubric.published is None:
        raise ValidationError("Publish this rubric before you choose its channels.")


@transaction.atomic
def make_default(rubric: Rubric, *, by: Caller) -> None:
    previous = versions.default_rubric()
    if previous == rubric:
        return
    if confined_to(by) is not None:
        raise PermissionDenied("The default rubric is for every channel, and you are confined to some.")
    if rubric.published is None:
        raise ValidationError("Publish this rubric before you make it the default.")
    versions.make_default(rubric)
    audit(by, "make default", rubric, name=rubric.name, previous=previous.name)


@transaction.atomic
def set_usage(
    rubric: Rubric, *, channels: list[Channel] | None = None, is_default: bool | None = None, by: Caller
) -> None:
    """`channels` takes the place of those that the caller may see. What is None stays as it is."""
    if is_default is False and rubric.is_default:
        raise ValidationError("There is always a default rubric. Make another one the default instead.")
    if is_default:
        make_default(rubric, by=by)
    if channels is not None:
        present: QuerySet[Channel] = visible_channels(by).filter(rubric=rubric)
        choose_channels(rubric, add=channels, remove=[each for each in present if each not in channels], by=by)
