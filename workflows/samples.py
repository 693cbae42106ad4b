"""The sample calls that an empty install offers. They are synthetic speech, and take the same road as any upload."""

import json
from dataclasses import replace
from importlib.resources import files

from django.core.files.base import ContentFile

from calls.details import Details
from rubrics.models import Rubric
from workflows.intake import ingest
from workflows.intake.receiving import receive_call

RUBRIC = "General support"


def load_samples() -> None:
    folder = files("calls") / "samples"
    rubric = RUBRIC if Rubric.objects.filter(name=RUBRIC, published__isnull=False).exists() else ""
    for sample in json.loads((folder / "manifest.json").read_bytes()):
        details = Details(
            agent=sample["agent"], agent_type=sample["agentType"], rubric=rubric, external_id=f"sample:{sample['file']}"
        )
        names = [sample[part] for part in ("file", "transcript") if part in sample]
        arrival = ingest.read_files(*(ContentFile((folder / name).read_bytes(), name) for name in names))
        receive_call(replace(arrival, name=sample["title"]), details, is_sample=True)
