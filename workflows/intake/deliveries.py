"""From an authentic webhook body to a call: stored at once, worked on afterwards."""

import logging
from contextlib import ExitStack
from dataclasses import replace
from urllib.parse import urlsplit

from django.core.files.base import ContentFile
from django.core.files.uploadedfile import TemporaryUploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from calls import erased, transcripts
from calls.conversation import Conversation
from calls.errors import ErasedError, UnreadableError
from calls.formats.node import storable
from calls.models import Call
from core.jobs.outbox import Outbox, State
from workflows.intake import checksums, ingest
from workflows.intake.fetching import FetchError, Guard, fetch
from workflows.intake.models import RETRY_MINUTES, Delivery, Webhook
from workflows.intake.receiving import receive_call
from workflows.intake.vendors import vendor_of
from workflows.intake.vendors.base import Contents
from workflows.privacy.masking import is_masked

RECORDING_NAME = "recording.wav"  # the decoder goes by content; the suffix only says that this is no transcript
ERASED = "Its call was erased, and is not taken in again."

log = logging.getLogger(__name__)


def receive(webhook: Webhook, body: bytes) -> Delivery:
    """A repeat gives the first delivery back. Raises UnreadableError for a body that is not the platform's."""
    payload = storable(body.decode(errors="replace"))
    event = vendor_of(webhook).identify(payload)
    if not event.name or (event.holds_call and not event.external_id):
        raise UnreadableError(f"This is not a {webhook.get_vendor_display()} event: it names no event or no call.")
    if erased.has_id(webhook.channel_id, event.external_id):
        return _ignored_as_erased(webhook, event.name)
    # An event in mid-call holds words too, and has no call to be erased with, so its body is not kept.
    payload = event.kept_payload or payload
    fields = {"payload": payload} if event.holds_call else {"state": State.IGNORED, "due_at": None}
    with transaction.atomic():
        delivery, new = Delivery.objects.get_or_create(
            webhook=webhook, event=event.name[:100], external_id=event.external_id[:255], defaults=fields
        )
        if event.holds_call and new:
            INBOX.post(delivery)
        elif event.holds_call and delivery.state == State.FAILED:  # sent again, perhaps with a fresh link
            Delivery.objects.filter(pk=delivery.pk).update(payload=payload)
            INBOX.replay(delivery)
    return delivery


def _ignored_as_erased(webhook: Webhook, event: str) -> Delivery:
    """One row an event, with no id and no body, tells the operator that such repeats come."""
    ignored = {"state": State.IGNORED, "due_at": None, "problem": ERASED, "created_at": timezone.now()}
    return Delivery.objects.update_or_create(webhook=webhook, event=event[:100], external_id="", defaults=ignored)[0]


def process(pk: int) -> None:
    """The queued task."""
    if not (claim := INBOX.take(pk)):
        return
    delivery = claim.row
    if not delivery.payload:
        state = State.DONE if delivery.call_id else State.FAILED
        INBOX.finish(claim, state, "It cannot be replayed, since its body is no longer kept.")
        return
    try:
        _make_call(delivery)
    except ErasedError:
        delivery.delete()
    except UnreadableError as error:
        INBOX.finish(claim, State.FAILED, str(error))
    except FetchError as error:
        problem = f"The recording was not fetched. {error}"
        if error.passing:
            INBOX.retry_later(claim, problem)
        else:
            INBOX.finish(claim, State.FAILED, problem)
    except Exception as error:
        log.exception("Delivery %s failed", pk)
        INBOX.retry_later(claim, f"An unexpected {type(error).__name__}. The worker's log has the details.")
    else:
        # A body spells a number in pieces, across word lists and tool arguments, so it is dropped and not masked.
        INBOX.finish(claim, State.DONE, **({"payload": ""} if is_masked(delivery.webhook.channel_id) else {}))


def _make_call(delivery: Delivery) -> None:
    """The recording is fetched first, so that the call is graded once. Without it, the transcript still counts."""
    contents = vendor_of(delivery.webhook).read(delivery.payload, delivery.webhook)
    arrival = ingest.Arrival()
    with ExitStack() as files:
        try:
            if _wants_recording(delivery, contents):
                arrival = _recording(delivery.webhook, contents, files)
        except (FetchError, UnreadableError):
            _store(delivery, contents, arrival)
            raise
        _store(delivery, contents, arrival)
    if _is_outranked(delivery, contents):  # it adds nothing, and may hold what the fuller event has scrubbed
        Delivery.objects.filter(pk=delivery.pk).update(payload="")


def _siblings(delivery: Delivery) -> QuerySet[Delivery]:
    """All the events of its call, itself included."""
    return Delivery.objects.filter(webhook=delivery.webhook, external_id=delivery.external_id)


def _is_outranked(delivery: Delivery, contents: Contents) -> bool:
    return _siblings(delivery).filter(event=contents.outranked_by, call__isnull=False).exists()


def _recording(webhook: Webhook, contents: Contents, files: ExitStack) -> ingest.Arrival:
    if contents.recording:
        arrival = ingest.read_files(ContentFile(contents.recording, RECORDING_NAME))
    elif contents.links and (webhook.fetch_recordings or not contents.transcript):
        file = files.enter_context(TemporaryUploadedFile(RECORDING_NAME, None, 0, None))
        file.size = fetch(contents.links, _guard(webhook), file)
        try:
            arrival = ingest.read_files(file)
        except UnreadableError as error:
            raise FetchError(f"What the link gave cannot be used: {error}") from None
    else:
        return ingest.Arrival()
    if not arrival.recording:
        raise UnreadableError("What was sent as the recording is not audio.")
    return replace(arrival, recording_is_scrubbed=contents.links_are_scrubbed)


def _guard(webhook: Webhook) -> Guard:
    hosts = webhook.allowed_hosts.lower().split() or vendor_of(webhook).HOSTS
    return Guard([*hosts, *filter(None, [urlsplit(webhook.api_address).hostname])], webhook.allow_private)


def _wants_recording(delivery: Delivery, contents: Contents) -> bool:
    call = Call.objects.filter(channel=delivery.webhook.channel, external_id=delivery.external_id).first()
    return call is None or ingest.wants_recording(call, scrubbed=contents.links_are_scrubbed)


def _store(delivery: Delivery, contents: Contents, arrival: ingest.Arrival) -> None:
    siblings = _siblings(delivery)
    if not siblings.exists():  # erased with its call while the recording was on its way
        return
    transcript = None if _is_outranked(delivery, contents) else contents.transcript
    same_call = Call.objects.filter(channel=delivery.webhook.channel, external_id=delivery.external_id)
    known = same_call.values_list("transcript_checksum", flat=True).first() or ""
    checksum = checksums.of(transcript, known) if transcript else ""
    arrival = replace(arrival, name="", transcript=transcript, transcript_checksum=checksum)
    if arrival.recording and not _wants_recording(delivery, contents):  # another delivery brought one meanwhile
        arrival = replace(arrival, recording=None, recording_checksum="")
    channel = delivery.webhook.channel
    if arrival.recording or arrival.transcript:
        receive_call(arrival, replace(contents.details, channel=channel.name, external_id=delivery.external_id))
    if transcript and checksum == known:
        _take_figures(same_call, transcript.conversation)
    call = same_call.first()
    siblings.filter(pk=delivery.pk).update(call=call)
    if contents.is_scrubbed:  # an earlier event's body may hold what has now been taken out
        siblings.exclude(state=State.WAITING).update(payload="")
    if call and call.recording_checksum and contents.recording:
        siblings.filter(pk=delivery.pk).update(payload="")  # megabytes of audio that the call now holds


@transaction.atomic
def _take_figures(same_call: QuerySet[Call], later: Conversation) -> None:
    """A later event with the same words may hold the final cost and latencies."""

    def with_figures(stored: Conversation) -> Conversation:
        return replace(stored, cost=later.cost or stored.cost, latencies=later.latencies or stored.latencies)

    if (later.cost or later.latencies) and (call := same_call.select_for_update().first()):
        transcripts.change(call, call.transcript, with_figures)


INBOX = Outbox(Delivery.objects.all, process, RETRY_MINUTES)
