"""The old name of `transcription`, until its last importer has moved."""

from calls.speech.transcription import transcribe as hear

__all__ = ["hear"]
