"""Recordings in a folder."""

import os
from pathlib import Path

from django.core.files import File
from django.core.files.storage import FileSystemStorage

from voicelens.ops.orphan_files import TrackingStorage


class Folder(TrackingStorage, FileSystemStorage):
    """A saved file is on the disk, whole, before any row names it; a full disk leaves no part of one behind."""

    def _save(self, name: str, content: File) -> str:
        try:
            name = super()._save(name, content)  # type: ignore[misc]
            with Path(self.path(name)).open("rb") as saved:
                os.fsync(saved.fileno())
        except OSError:
            self.delete(name)
            raise
        return name

    def check(self) -> None:
        """Raises OSError unless files can be kept here."""
        Path(self.location).mkdir(exist_ok=True)
        if not os.access(self.location, os.W_OK):
            raise PermissionError(f"{self.location} cannot be written to.")
