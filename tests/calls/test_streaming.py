import pytest
from django.core.files.base import ContentFile

from calls.models import Call
from core.accounts.models import AuditEntry


@pytest.fixture
def call(db):
    call = Call.objects.create()
    call.playback.save("a.ogg", ContentFile(b"0123456789"))
    return call


@pytest.mark.parametrize(
    ("asked", "status", "body", "sent"),
    [
        ("", 200, b"0123456789", None),
        ("bytes=2-4", 206, b"234", "bytes 2-4/10"),
        ("bytes=7-", 206, b"789", "bytes 7-9/10"),
        ("bytes=8-99", 206, b"89", "bytes 8-9/10"),
        ("bytes=-2", 206, b"89", "bytes 8-9/10"),
        ("bytes=10-", 416, b"", "bytes */10"),
        ("pages=1", 200, b"0123456789", None),
    ],
)
def test_ranges(api, call, asked, status, body, sent):
    response = api.get(f"/api/v1/calls/{call.pk}/recording", headers={"Range": asked, "Accept": "audio/*"})
    assert (response.status_code, b"".join(response), response.get("Content-Range")) == (status, body, sent)


def test_one_listening_is_one_line_in_the_audit_log(reviewer, call):
    for asked in ("bytes=0-", "bytes=5-"):
        b"".join(reviewer.get(f"/calls/{call.pk}/audio", headers={"Range": asked}))
    assert list(AuditEntry.objects.values_list("actor", "action")) == [("reviewer", "play")]


def test_a_call_without_a_recording_has_none(reviewer):
    assert reviewer.get(f"/calls/{Call.objects.create().pk}/audio").status_code == 404
