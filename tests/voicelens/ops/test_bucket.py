import io
import random
from datetime import timedelta

import httpx
import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from benchmarks.drills import material
from benchmarks.drills.servers import free_ports
from calls.models import Call
from voicelens.ops import orphan_files
from voicelens.ops.bucket import FETCH_BYTES
from voicelens.ops.outages import StorageError
from workflows.privacy.erasing import erase_call

AUDIO = random.Random(1).randbytes(9 * FETCH_BYTES + 17)  # large enough to go up in parts


@pytest.fixture
def use_bucket(bucket_variables, settings):
    def use(**changes):
        given = {name.removeprefix("VOICELENS_S3_").lower(): value for name, value in bucket_variables.items()}
        options = {"bucket_name": given.pop("bucket"), "endpoint_url": given.pop("endpoint"), **given, **changes}
        bucket = {"BACKEND": "voicelens.ops.bucket.Bucket", "OPTIONS": {"region_name": "us-east-1", **options}}
        settings.STORAGES = {**settings.STORAGES, "default": bucket}

    use()
    return use


def test_playback_fetches_only_the_range(use_bucket, api):
    call, fetched = Call.objects.create(), []
    call.playback.save("call.ogg", ContentFile(AUDIO))
    events = default_storage.bucket.meta.client.meta.events
    events.register("after-call.s3.GetObject", lambda parsed, **_: fetched.append(parsed["ContentLength"]))
    answer = api.get(f"/api/v1/calls/{call.pk}/recording", headers={"Range": "bytes=5000000-5000999"})
    assert (answer.status_code, answer.getvalue()) == (206, AUDIO[5_000_000:5_001_000])
    assert 0 < sum(fetched) <= FETCH_BYTES
    assert api.get(f"/api/v1/calls/{call.pk}/recording").getvalue() == AUDIO


def test_a_stored_file_reads_like_any_other(db, use_bucket):
    with default_storage.open(default_storage.save("any.bin", ContentFile(AUDIO))) as file:
        assert file.seek(-5, io.SEEK_END) == len(AUDIO) - 5
        assert (file.read(), file.read(1)) == (AUDIO[-5:], b"")
    assert file.open().read() == AUDIO
    with pytest.raises(FileNotFoundError):
        default_storage.open("absent.bin")


def test_an_upload_is_private_and_goes_with_its_call(
    use_bucket, bucket_variables, api, django_capture_on_commit_callbacks
):
    api.post("/api/v1/calls", {"file": ContentFile(material.clip(0, 2), "call.ogg")}, format="multipart")
    call = Call.objects.get()
    assert default_storage.exists(call.recording.name)
    assert httpx.get(f"{bucket_variables['VOICELENS_S3_ENDPOINT']}/calls/{call.recording.name}").status_code == 403
    with django_capture_on_commit_callbacks(execute=True):
        api.delete(f"/api/v1/calls/{call.pk}")
    assert not default_storage.exists(call.recording.name)


def test_a_wrong_key_is_an_outage_and_stores_no_call(use_bucket, api):
    assert api.get("/health/ready").status_code == 200
    use_bucket(secret_key="mistyped")
    api.raise_request_exception = False
    answer = api.post("/api/v1/calls", {"file": ContentFile(material.clip(0, 2), "call.ogg")}, format="multipart")
    assert (answer.status_code, Call.objects.count()) == (503, 0)
    assert api.get("/health/ready").json()["storage"] is False


def test_a_store_that_is_away_is_not_named_in_the_error(use_bucket):
    use_bucket(endpoint_url=f"http://127.0.0.1:{free_ports(1)[0]}")
    with pytest.raises(StorageError, match="did not answer") as raised:
        default_storage.exists("any.bin")
    assert "127.0.0.1" not in str(raised.value)


def test_files_that_an_erasure_could_not_delete_go_later(
    db, use_bucket, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(orphan_files, "SETTLED_AFTER", timedelta(0))
    call = Call.objects.create()
    for file in (call.recording, call.playback):
        file.save("call.ogg", ContentFile(b"audio"))
    orphan_files.sweep()
    use_bucket(secret_key="mistyped")
    with django_capture_on_commit_callbacks(execute=True):
        erase_call(call, by=None)
    orphan_files.sweep()
    use_bucket()
    names = call.recording.name, call.playback.name
    assert all(map(default_storage.exists, names))
    orphan_files.sweep()
    assert not any(map(default_storage.exists, names))
