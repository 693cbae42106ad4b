"""SubRip, with speakers before a colon or on a line of their own."""

from calls.formats.cues import TIMING, cue_draft
from calls.formats.draft import Draft
from calls.formats.readers import webvtt

NAME = "SRT"
READS_TEXT = True
FIRST_CUE_WITHIN = 5000


def recognises(text: str) -> bool:
    return not webvtt.recognises(text) and bool(TIMING.search(text[:FIRST_CUE_WITHIN]))


def read(text: str) -> Draft:
    return cue_draft(text)
