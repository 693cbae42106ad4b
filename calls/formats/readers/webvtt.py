"""WebVTT, with speakers in voice tags (Teams), before a colon (Zoom) or on a line of their own."""

from calls.formats.cues import cue_draft
from calls.formats.draft import Draft

NAME = "WebVTT"
READS_TEXT = True


def recognises(text: str) -> bool:
    return text.lstrip()[:6].upper() == "WEBVTT"


def read(text: str) -> Draft:
    return cue_draft(text)
