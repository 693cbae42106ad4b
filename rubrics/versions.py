"""What an author does to a rubric: create, edit, publish, restore and duplicate it."""

from dataclasses import replace
from itertools import chain, count
from typing import Any

from django.db import IntegrityError, transaction

from rubrics.checks import check
from rubrics.errors import refusal
from rubrics.models import Rubric, RubricVersion
from rubrics.spec import MAX_NAME_LENGTH, RubricSpec
from rubrics.stored import to_stored


def default_rubric() -> Rubric:
    """The rubric for calls that are given no other. It starts with no phrases, and is always published."""
    rubric = Rubric.objects.select_related("published").filter(is_default=True).first()
    if rubric is None:
        with transaction.atomic():
            rubric, _ = Rubric.objects.get_or_create(is_default=True, defaults={"name": free_name(RubricSpec().name)})
            publish(rubric)
    return rubric


@transaction.atomic
def make_default(rubric: Rubric) -> None:
    """For a published rubric."""
    list(Rubric.objects.select_for_update().values_list("pk"))  # so that two authors take turns
    Rubric.objects.filter(is_default=True).update(is_default=False)
    Rubric.objects.filter(pk=rubric.pk).update(is_default=True)
    rubric.is_default = True


def create_rubric(spec: RubricSpec) -> Rubric:
    """A new rubric with this draft. It grades nothing until it is published."""
    return save_draft(Rubric(), spec)


def save_draft(rubric: Rubric, spec: RubricSpec) -> Rubric:
    before = rubric.name, rubric.draft, rubric.updated_at
    rubric.name, rubric.draft = spec.name, to_stored(check(spec))
    try:
        with transaction.atomic():
            # Only these fields, so that a slow editor never puts back an older published version.
            rubric.save(update_fields=["name", "draft", "updated_at"] if rubric.pk else None)
    except IntegrityError:
        rubric.name, rubric.draft, rubric.updated_at = before
        raise refusal(("name",), f'A rubric named "{spec.name}" already exists.') from None
    return rubric


def replace_draft(rubric: Rubric, spec: RubricSpec) -> Rubric:
    """Takes everything but the name, which uploads may be using."""
    return save_draft(rubric, replace(spec, name=rubric.name))


@transaction.atomic
def publish(rubric: Rubric, *, by: Any = None, note: str = "") -> RubricVersion:
    """Makes the saved draft the version that grades calls. With nothing new in it, the current version stays."""
    rubric.refresh_from_db(from_queryset=Rubric.objects.select_for_update())
    if rubric.published and not rubric.has_unpublished_changes:
        return rubric.published
    number = rubric.published.number + 1 if rubric.published else 1
    version = rubric.versions.create(number=number, content=to_stored(rubric.draft_spec), note=note, published_by=by)
    rubric.published = version
    rubric.save(update_fields=["published"])
    return version


def restore(version: RubricVersion) -> Rubric:
    """Copies a version into the draft, where it can be backtested before it is published again."""
    return replace_draft(version.rubric, version.spec)


def duplicate(rubric: Rubric) -> Rubric:
    return create_rubric(copy_of(rubric))


def copy_of(rubric: Rubric) -> RubricSpec:
    return replace(rubric.draft_spec, name=free_name(f"{rubric.name} copy"))


def free_name(wanted: str) -> str:
    taken = {name.casefold() for name in Rubric.objects.values_list("name", flat=True)}
    numbered = (f"{wanted[: MAX_NAME_LENGTH - 10]} {number}" for number in count(2))
    return next(name for name in chain([wanted[:MAX_NAME_LENGTH]], numbered) if name.casefold() not in taken)
