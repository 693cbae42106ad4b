"""Knowing an erased call when it is sent again. Only keyed hashes are kept, which no guess can be checked against."""

from django.utils.crypto import salted_hmac

from calls.models import Call, ErasedCall


def remember(call: Call) -> None:
    digests = [_of_file(checksum) for checksum in (call.recording_checksum, call.transcript_checksum) if checksum]
    if call.external_id and not call.is_sample:
        digests.append(_of_id(call.channel_id, call.external_id))
    ErasedCall.objects.bulk_create([ErasedCall(digest) for digest in digests], ignore_conflicts=True)


def has_id(channel_id: int | None, external_id: str) -> bool:
    return ErasedCall.objects.filter(pk=_of_id(channel_id, external_id)).exists()


def has_file(checksum: str) -> bool:
    return ErasedCall.objects.filter(pk=_of_file(checksum)).exists()


def _of_id(channel_id: int | None, external_id: str) -> str:
    return _digest(f"id {channel_id} {external_id}")


def _of_file(checksum: str) -> str:
    return _digest(f"file {checksum}")


def _digest(text: str) -> str:
    return salted_hmac("voicelens erased call", text, algorithm="sha256").hexdigest()
