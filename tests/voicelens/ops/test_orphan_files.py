from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from calls.models import Call
from voicelens.ops import orphan_files
from voicelens.ops.models import PossibleOrphan
from voicelens.sweep import sweep


def test_only_a_settled_file_of_ours_with_no_call_is_removed(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    for name in ("recording", "playback", "stray"):
        default_storage.save(name, ContentFile(b"audio"))
    Call.objects.create(recording="recording", status="done")
    Call.objects.create(playback="playback", status="done")
    PossibleOrphan.objects.update(noted_at=timezone.now() - orphan_files.SETTLED_AFTER)
    default_storage.save("on its way", ContentFile(b"audio"))
    (tmp_path / "not ours").touch()
    sweep()
    assert {path.name for path in tmp_path.iterdir()} == {"recording", "playback", "on its way", "not ours"}
    assert PossibleOrphan.objects.get().name == "on its way"
