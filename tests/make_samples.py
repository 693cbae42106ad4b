"""Remakes the sample calls in calls/samples/: `python -m tests.make_samples`."""

import json
from pathlib import Path

import numpy as np

from tests import voices
from tests.voices import MAN, OTHER_WOMAN, WOMAN

FOLDER = Path(__file__).resolve().parents[1] / "calls" / "samples"

CLEAN = (
    ("agent", "Thank you for calling the dental clinic. This call may be recorded. How can I help you?"),
    ("customer", "Good morning. I would like to move my appointment to next week."),
    ("agent", "Of course. May I have your name, please?"),
    ("customer", "It's Daniel Foster."),
    ("agent", "Thank you, Daniel. I can offer you Tuesday at ten in the morning."),
    ("customer", "Tuesday at ten is perfect."),
    ("agent", "You are booked for Tuesday at ten. Is there anything else I can do for you?"),
    ("customer", "No, that's everything. Thank you, you have been very helpful."),
    ("agent", "You're welcome. Have a good day. Goodbye."),
)
SLOW = (
    ("agent", "Welcome to the delivery help line. This call may be recorded. What can I do for you?"),
    ("customer", "I ordered a desk last week, and I would like to know where it is."),
    9.5,
    ("agent", "What is your order number?"),
    ("customer", "It is four, eight, two, six."),
    ("agent", "What is your order number?"),
    ("customer", "I just told you. Four, eight, two, six."),
    14.0,
    ("customer", "Hello? Are you still there?"),
    ("agent", "Thank you. Your desk will arrive on Friday."),
    ("customer", "All right. Goodbye."),
)
PROMISE = (
    ("agent", "Good afternoon, you have reached the claims team. How can I help?"),
    ("customer", "A pipe burst in my kitchen, and I need to make a claim."),
    ("agent", "I am sorry to hear that. One moment please, while I find your policy."),
    15.0,
    ("agent", "Thank you for waiting. I have your address as eleven Station Road."),
    ("customer", "No, it's seven, not eleven."),
    ("agent", "An inspector will visit you on Monday morning."),
    ("customer", "Will the policy pay for the new floor?"),
    ("agent", "I guarantee that we will pay for everything."),
    ("customer", "That is good to know. Thank you, goodbye."),
    ("agent", "Thank you for calling. Goodbye."),
)
HUM = (
    ("customer", "Hello?"),
    ("agent", "Hello, thank you for calling the billing team. This call may be recorded. How can I help you today?"),
    ("customer", "I think I was charged twice for my internet service this month."),
    ("agent", "I can see both payments on your account. I am sorry about that."),
    ("customer", "Can you send the second payment back to my card?"),
    ("agent", "Yes, I have started the refund. It usually takes three working days."),
    ("customer", "Great, thank you for sorting that out so quickly."),
    ("agent", "You're welcome. Thank you for calling, and goodbye."),
)
UNBOOKED = (
    ("agent", "Thank you for calling Maple Street Dental. This call may be recorded. How can I help you?"),
    ("customer", "Hello, I would like to book a check-up for Thursday afternoon."),
    ("agent", "I have half past two on Thursday. May I have your name, please?"),
    ("customer", "That works for me. It's Peter Walsh."),
    2.0,
    ("agent", "You're all booked for Thursday at half past two, Peter. Is there anything else?"),
    ("customer", "No, that's all. Thank you very much."),
    ("agent", "You're welcome. See you on Thursday. Goodbye."),
)
UNBOOKED_DATA = {
    "language": "en",
    "instructions": "You answer the phone for Maple Street Dental. Say that the call may be recorded. Look for a free "
    "time with find_slots, ask for the patient's name, and book with book_appointment. Confirm an appointment only "
    "once it is booked.",
    "toolCalls": [
        {"name": "find_slots", "afterTurn": 1, "arguments": {"day": "Thursday"}, "result": {"free": ["14:30"]}},
        {
            "name": "book_appointment",
            "afterTurn": 3,
            "arguments": {"name": "Peter Walsh", "day": "Thursday", "time": "14:30"},
            "result": {"error": "That time is no longer available"},
        },
    ],
    "endedBy": "customer",
}


def write_transcript(path, steps, data):
    """Without times, which come from the recording."""
    turns = [{"role": step[0], "text": step[1]} for step in steps if isinstance(step, tuple)]
    path.write_text(json.dumps({**data, "turns": turns}, indent=2) + "\n", encoding="utf-8")


def on_a_line(steps, pair):
    audio = voices.stereo(*voices.in_turn(*steps, voices=pair, gap=0.9))
    return audio + np.random.default_rng(0).normal(0, 0.0002, audio.shape)


def with_hum(audio):
    time = np.arange(len(audio)) / voices.RATE
    return audio + sum(level * np.sin(2 * np.pi * hertz * time) for hertz, level in ((60, 0.025), (180, 0.008)))


def main():
    samples = (
        ("clean-booking", "Booking assistant", "ai", "A clean booking", on_a_line(CLEAN, (WOMAN, MAN))),
        ("slow-agent", "Delivery assistant", "ai", "Slow answers and dead air", on_a_line(SLOW, (WOMAN, MAN))),
        ("risky-promise", "Claims desk", "human", "A hold and a risky promise", on_a_line(PROMISE, (MAN, OTHER_WOMAN))),
        ("mono-hum", "Billing desk", "human", "Mono, with mains hum", with_hum(on_a_line(HUM, (WOMAN, MAN)).sum(1))),
        ("false-confirmation", "Booking assistant", "ai", "A false confirmation", on_a_line(UNBOOKED, (WOMAN, MAN))),
    )
    manifest = []
    for name, agent, agent_type, title, audio in samples:
        path = voices.save(FOLDER / f"{name}.ogg", audio, bit_rate=24_000 * audio.ndim)
        manifest.append({"file": path.name, "agent": agent, "agentType": agent_type, "title": title})
    manifest[-1]["transcript"] = "false-confirmation.json"
    write_transcript(FOLDER / manifest[-1]["transcript"], UNBOOKED, UNBOOKED_DATA)
    (FOLDER / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
