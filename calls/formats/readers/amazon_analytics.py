"""Amazon Transcribe Call Analytics and Amazon Connect Contact Lens, which share a shape."""

from calls.conversation import Word
from calls.details import Details
from calls.formats.draft import Draft, Line, check_turn_count
from calls.formats.node import Node
from calls.formats.words import punctuate, timed_word

NAME = "Amazon Call Analytics or Contact Lens"
SPEAKERS = {"AGENT": "agent", "CUSTOMER": "customer", "SYSTEM": "agent", "CUSTOM_BOT": "agent"}
REDACTED = "Amazon redacted this call. Its recording is silent where words were removed."


def recognises(document: Node) -> bool:
    return document.has("Transcript") and (document.has("Participants") or document["Transcript"].lists("Content"))


def read(document: Node) -> Draft:
    roles = {one["ParticipantId"].label(): one["ParticipantRole"].text() for one in document["Participants"].entries()}
    entries = document["Transcript"].entries()
    check_turn_count(len(entries))
    lines = []
    for entry in entries:
        participant = entry["ParticipantId"].label()
        role = entry["ParticipantRole"].text() or roles.get(participant) or participant
        if entry["Content"] and role.upper() in SPEAKERS:
            start, end = entry["BeginOffsetMillis"].milliseconds(), entry["EndOffsetMillis"].milliseconds()
            lines.append(Line(SPEAKERS[role.upper()], entry["Content"].text(), start, end, _words(entry["Items"])))
    return Draft(
        lines=lines,
        details=Details(
            language=document["LanguageCode"].text(),
            external_id=(document["CustomerMetadata.ContactId"] or document["JobName"]).label(),
        ),
        duration=document["ConversationCharacteristics.TotalConversationDurationMillis"].milliseconds(),
        notes=[REDACTED] if document["ContentMetadata.Output"].text() == "Redacted" else [],
    )


def _words(items: Node) -> tuple[Word, ...]:
    words: list[Word] = []
    for item in items.entries():
        if item["Type"].text() == "punctuation":
            punctuate(words, item["Content"].text())
        else:
            start, end = item["BeginOffsetMillis"].milliseconds(), item["EndOffsetMillis"].milliseconds()
            words.append(
                timed_word(item, item["Content"].text(), start, end, item["Confidence"].leniently().confidence())
            )
    return tuple(words)
