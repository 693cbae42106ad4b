"""Who ended a call, from each platform's own reason. Nobody did where it never connected, or the reason does not say.

A platform that hangs up on silence or at its time limit acts for the agent.
"""

import re

from calls.conversation import EndedBy

Reasons = dict[EndedBy | None, str]  # the first pattern that matches from the reason's start decides

RETELL: Reasons = {
    EndedBy.CUSTOMER: r"user_hangup",
    EndedBy.AGENT: r"agent_hangup|inactivity|max_duration_reached|manual_stopped|transfer_cancelled",
    EndedBy.TRANSFER: r"call_transfer|transfer_bridged|call_take_over|no_concurrency_fallback",
    None: r"voicemail_reached|ivr_reached|dial_busy|dial_no_answer|user_declined|marked_as_spam|error_user_not_joined",
    EndedBy.ERROR: r"error_|telephony_provider_|sip_routing_error|dial_failed|invalid_destination|no_valid_payment"
    r"|concurrency_limit_reached|registered_call_timeout|scam_detected",
}
VAPI: Reasons = {
    EndedBy.CUSTOMER: r"customer-ended-call|call\.ringing\.sip-inbound-caller-hungup",
    EndedBy.AGENT: r"assistant-ended-call|assistant-said-end-call-phrase|exceeded-max-duration|silence-timed-out"
    r"|manually-canceled|.*hook-executed-say",
    EndedBy.TRANSFER: r"assistant-forwarded-call|.*hook-executed-transfer|.*returned-forwarding-phone-number",
    None: r"voicemail|customer-busy|customer-did-not-|.*customer-misdialed|.*call-deleted|vonage-(rejected|completed)"
    r"|.*-completed-call",
    EndedBy.ERROR: r".*(error|failed)|assistant-(request-|not-|join-timed-out)|worker-shutdown|vonage-disconnected"
    r"|phone-call-provider-|call\.forwarding\.",
}
# Prose, and in no list of the vendor's.
ELEVENLABS: Reasons = {
    EndedBy.ERROR: r".*(error|failed|failure|exception|quota|credits|unavailable)",
    None: r".*voicemail",
    EndedBy.TRANSFER: r".*transfer",
    EndedBy.CUSTOMER: r"call ended by remote party|client disconnected|(user|caller) (hung up|ended|disconnected)",
    EndedBy.AGENT: r"end_call|.*(max(imum)? duration|silence|inactivity|guardrail|end node)",
}
# `user_initiated` is the developer's code closing the session. `job_shutdown` follows an ending of any kind.
LIVEKIT: Reasons = {
    EndedBy.CUSTOMER: r"participant_disconnected",
    EndedBy.AGENT: r"user_initiated|task_completed",
    EndedBy.ERROR: r"error",
}
BY_FORMAT = {"Retell": RETELL, "Vapi": VAPI, "ElevenLabs": ELEVENLABS, "LiveKit": LIVEKIT}


def ended_by(reason: str, reasons: Reasons) -> EndedBy | None:
    opening = reason[:300].lower()
    return next((who for who, pattern in reasons.items() if re.match(pattern, opening)), None)
