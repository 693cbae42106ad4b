"""Transcripts in any format that we know, recognised by their content. Each format is one file in `readers/`."""

from calls.formats.draft import Transcript
from calls.formats.entries import find_entries
from calls.formats.reading import read_entry, read_json, read_transcript
from calls.formats.sniffing import HEAD_BYTES, is_recording

__all__ = ["HEAD_BYTES", "Transcript", "find_entries", "is_recording", "read_entry", "read_json", "read_transcript"]
