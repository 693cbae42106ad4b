"""IETF vCon: a container, with a vendor's transcript, a text dialog a turn, or a WTF attachment inside."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from calls.conversation import Seconds
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.draft import BAD_RECORDING, NEVER_CONNECTED, Draft, Line, check_turn_count, on_channel
from calls.formats.node import Node, earliest, parse_json
from calls.formats.readers import find_reader
from calls.formats.speakers import named_role
from calls.formats.text import decode

NAME = "vCon"
RECORDINGS = ("recording", "audio")


def recognises(document: Node) -> bool:
    return _is_wrapped(document) or (document.has("parties") and (document.has("dialog") or document.has("vcon")))


def _is_wrapped(document: Node) -> bool:
    return document.has("ciphertext") or (document.has("payload") and document.has("signatures"))


def read(document: Node) -> Draft:
    if _is_wrapped(document):
        raise UnreadableError("This vCon is signed or encrypted. Verify or decrypt it, and use the unsigned form.")
    vcon = _Vcon(document)
    recordings = [dialog for dialog in vcon.dialogs if dialog["type"].keyword() in RECORDINGS]
    only = recordings[0] if len(recordings) == 1 else Node(None)
    draft = vcon.analysed() or Draft(vcon.typed())
    try:
        audio = only["body"].base64()
    except UnreadableError:
        if not draft.lines:
            raise
        audio, draft = b"", replace(draft, notes=[*draft.notes, BAD_RECORDING.format("It is not valid base64.")])
    never_connected = bool(vcon.dialogs) and all(dialog["type"].keyword() == "incomplete" for dialog in vcon.dialogs)
    if not (draft.lines or audio or never_connected or draft.details.started_at):
        raise UnreadableError("This vCon holds no transcript and no inline recording. Use the recording itself.")
    return replace(
        draft,
        details=Details(external_id=document["uuid"].label()).over(draft.details).over(Details(started_at=vcon.zero)),
        duration=only["duration"].leniently().seconds() or draft.duration,
        unscored_reason=NEVER_CONNECTED if never_connected else draft.unscored_reason,
        recording=audio,
    )


class _Vcon:
    def __init__(self, document: Node) -> None:
        self.document = document
        self.dialogs = document["dialog"].entries()
        check_turn_count(len(self.dialogs))
        self.parties = [_party(party, at) for at, party in enumerate(document["parties"].entries())]
        self.zero = earliest(dialog["start"] for dialog in self.dialogs)

    def typed(self) -> list[Line]:
        lines = []
        for dialog in self.dialogs:
            if dialog["type"].keyword() == "text" and (text := _body(dialog).text()):
                sender = dialog["originator"].value if dialog["originator"] else next(iter(_listed(dialog)), None)
                start, length = dialog["start"].since(self.zero), dialog["duration"].leniently().seconds()
                end = round(start + length, 3) if start is not None and length else None
                lines.append(Line(self._named(sender), text, start, end))
        return lines

    def analysed(self) -> Draft | None:
        """The first transcript of each dialog, on one clock."""
        drafts: dict[int, Draft] = {}
        for holder, body in self._transcripts():
            place = holder["dialog"].first() if isinstance(holder["dialog"].value, list) else holder["dialog"]
            index = int(place.number() or 0)
            reader = find_reader(body)
            if reader and reader.NAME != NAME and index not in drafts:
                dialog = self.dialogs[index] if place and index < len(self.dialogs) else Node(None)
                draft = reader.read(body)
                if len(holder["dialog"].value if isinstance(holder["dialog"].value, list) else ()) > 1:
                    dialog = Node({"start": dialog["start"].value} if dialog["type"].keyword() in RECORDINGS else None)
                drafts[index] = self._on_one_clock(draft, dialog)
        if len(drafts) > 1:
            return Draft([line for draft in drafts.values() for line in draft.lines])
        return next(iter(drafts.values()), None)

    def _transcripts(self) -> Iterator[tuple[Node, Node | str]]:
        for holder in (*self.document["analysis"].entries(), *self.document["attachments"].entries()):
            if (holder["type"] or holder["purpose"]).text() in ("transcript", "transcription", "wtf_transcription"):
                body = _body(holder)
                if not isinstance(body.value, str):
                    yield holder, body
                elif body.text().startswith(("{", "[{")) or holder["encoding"].text() == "json":
                    yield holder, Node(parse_json(body.text()), body.path)
                else:
                    yield holder, body.text()

    def _on_one_clock(self, draft: Draft, dialog: Node) -> Draft:
        offset = dialog["start"].since(self.zero) or 0.0

        def moved(events: Sequence[Any]) -> list[Any]:
            return [one if one.time is None else replace(one, time=round(one.time + offset, 3)) for one in events]

        return replace(
            draft,
            lines=[self._placed(line, dialog) for line in draft.lines],
            tool_calls=moved(draft.tool_calls),
            transfers=moved(draft.transfers),
            errors=moved(draft.errors),
        )

    def _placed(self, line: Line, dialog: Node) -> Line:
        listed = _listed(dialog)
        speakers = {on_channel(channel): self._named(party) for channel, party in enumerate(listed)}
        speaker = speakers.get(line.speaker, line.speaker)
        if len(listed) == 1 and not named_role(speaker) and len(self.dialogs) > 1:
            speaker = self._named(listed[0]) or speaker
        offset = dialog["start"].since(self.zero) or 0.0

        def moved(time: Seconds | None) -> Seconds | None:
            return None if time is None else round(time + offset, 3)

        words = tuple(replace(word, start=moved(word.start), end=moved(word.end)) for word in line.words)
        return replace(line, speaker=speaker, start=moved(line.start), end=moved(line.end), words=words)

    def _named(self, index: object) -> str:
        at = Node(index).leniently().number()
        return self.parties[int(at)] if at is not None and at < len(self.parties) else ""


def _party(party: Node, index: int) -> str:
    labels = [party[key].text() for key in ("role", "meta.role", "type", "name")]
    return next(filter(None, map(named_role, labels)), f"party {index}")


def _listed(dialog: Node) -> list[object]:
    parties = dialog["parties"].value
    return parties if isinstance(parties, list) else [parties] if dialog["parties"] else []


def _body(holder: Node) -> Node:
    body = holder["body"]
    if holder["encoding"].text().startswith("base64"):
        return Node(decode(body.base64()), body.path)
    return body
