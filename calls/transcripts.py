"""Reading and saving a call's stored conversations. A prompt or knowledge that many calls share is stored once.

In its place a stored conversation holds, under `shared`, their digests and what was filled into the prompt.
"""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.utils import timezone

from calls import prompt_templates
from calls.conversation import SHARED, Conversation
from calls.models import Call, FailedTool, Knowledge, Prompt, Transcript
from calls.tool_errors import failed_tools

RECENT_CALLS = 50  # of the same agent, whose prompts a new call is held against
CACHED_TEXTS = 128


def read(stored: Mapping[str, Any]) -> Conversation:
    """A transcript's `given` or `heard`, whole."""
    conversation, shared = Conversation.from_stored(stored), stored.get(SHARED, {})
    with suppress(ObjectDoesNotExist):  # the call has just been erased, or masked again
        if "prompt" in shared:
            instructions = prompt_templates.filled(_template(shared["prompt"]), shared["fills"])
            conversation = replace(conversation, instructions=instructions)
        if "knowledge" in shared:
            conversation = replace(conversation, knowledge=_passages(shared["knowledge"]))
    return conversation


@lru_cache(CACHED_TEXTS)  # what a digest stands for never changes
def _template(digest: str) -> str:
    return Prompt.objects.get(digest=digest).text


@lru_cache(CACHED_TEXTS)
def _passages(digest: str) -> tuple[str, ...]:
    return tuple(Knowledge.objects.get(digest=digest).passages)


@transaction.atomic
def save(call: Call, transcript: Transcript) -> None:
    """Save a transcript of a locked call, and what lists of calls filter by. The arguments are left as they are."""
    if transcript.heard is None:
        transcript.save()
        return
    heard, given = read(transcript.heard), transcript.given and read(transcript.given)
    before = Call.objects.only("prompt", "knowledge").get(pk=call.pk)
    prompt, fills = _prompt(call, heard) if heard.instructions else (None, [])
    knowledge = _knowledge(heard.knowledge) if heard.knowledge else None
    shared: dict[str, Any] = {"prompt": prompt.digest, "fills": fills} if prompt else {}
    shared |= {"knowledge": knowledge.digest} if knowledge else {}

    def stored(conversation: Conversation) -> dict[str, Any]:
        if not shared or (conversation.instructions, conversation.knowledge) != (heard.instructions, heard.knowledge):
            return conversation.to_stored()
        return {**replace(conversation, instructions="", knowledge=()).to_stored(), SHARED: shared}

    row = copy(transcript)
    row.heard, row.given = stored(heard), given and stored(given)
    row.save()
    Call.objects.filter(pk=call.pk).update(prompt=prompt, knowledge=knowledge, ended_by=heard.ended_by or "")
    FailedTool.objects.filter(call=call).delete()
    FailedTool.objects.bulk_create(
        FailedTool(call=call, name=name, error=error, times=times)
        for (name, error), times in failed_tools(heard).items()
    )
    delete_unshared(before)


def change(call: Call, transcript: Transcript, changed: Callable[[Conversation], Conversation]) -> None:
    """Change what a locked call was given and what was heard alike. It is not regraded."""
    transcript.given, transcript.heard = (
        stored and changed(read(stored)).to_stored() for stored in (transcript.given, transcript.heard)
    )
    save(call, transcript)


def delete_unshared(call: Call) -> None:
    """Delete the prompt and knowledge that a call had, unless one still has them. The lock keeps a new call waiting."""
    for model, pk in ((Prompt, call.prompt_id), (Knowledge, call.knowledge_id)):
        row = model.objects.select_for_update().only("pk").filter(pk=pk).first() if pk else None
        if row and not row.calls.exists():
            row.delete()


def _prompt(call: Call, heard: Conversation) -> tuple[Prompt, list[str]]:
    """A version that the agent had lately comes first: this call's values may be missing, or be common words."""
    day = timezone.localdate(call.started_at)
    template, fills = prompt_templates.split(heard.instructions, heard.variables or call.metadata, day)
    recent = Call.objects.filter(agent=call.agent, agent_type=call.agent_type).order_by("-started_at")
    versions = Prompt.objects.filter(pk__in=set(recent.values_list("prompt", flat=True)[:RECENT_CALLS]))
    for text in versions.order_by("-pk").values_list("text", flat=True):
        if (fitting := prompt_templates.fills_for(text, heard.instructions, set(fills))) is not None:
            template, fills = text, fitting
            break
    rows = Prompt.objects.select_for_update()
    return rows.get_or_create(digest=_digest(template), defaults={"text": template})[0], fills


def _knowledge(passages: tuple[str, ...]) -> Knowledge:
    rows = Knowledge.objects.select_for_update()
    return rows.get_or_create(digest=_digest(json.dumps(passages)), defaults={"passages": list(passages)})[0]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
