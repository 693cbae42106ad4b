"""Index stored calls' metadata and phone numbers, end phrases at a change of speaker, and mark files cut short."""

from typing import Any

from django.db import migrations

from calls import search_text

BATCH = 200
CUT_SHORT = "The file is truncated"


def turns_of(call: Any, heard: dict[str, Any]) -> list[tuple[str, str]]:
    turns = [(turn["role"], turn["text"]) for turn in heard.get("turns", ())]
    for edit in call.edits.all():
        if edit.index is not None and edit.index < len(turns):
            role, text = turns[edit.index]
            other = "customer" if role == "agent" else "agent"
            turns[edit.index] = (other if edit.moved else role, text if edit.text is None else edit.text)
    return turns


def index_again(apps: Any, editor: Any) -> None:
    calls, texts = apps.get_model("calls", "Call").objects, apps.get_model("calls", "SearchText")
    rest = calls.select_related("transcript").defer("transcript__given", "transcript__peaks").prefetch_related("edits")
    last = 0
    while batch := list(rest.filter(pk__gt=last).order_by("pk")[:BATCH]):
        rows, cut_short, last = [], [], batch[-1].pk
        for call in batch:
            heard = (hasattr(call, "transcript") and call.transcript.heard) or {}
            said = search_text.said_line(turns_of(call, heard))
            rows.append(texts(call=call, text=search_text.joined(search_text.details_line(call), said)))
            if any(note.startswith(CUT_SHORT) for note in heard.get("notes", ())):
                cut_short.append(call.pk)
        texts.objects.bulk_create(rows, update_conflicts=True, unique_fields=["call"], update_fields=["text"])
        calls.filter(pk__in=cut_short).update(is_cut_short=True)


class Migration(migrations.Migration):
    dependencies = [("calls", "0003_erased_calls")]
    operations = [migrations.RunPython(index_again, migrations.RunPython.noop)]
