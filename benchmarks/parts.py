"""How well menus, queues, holds and keys are told from conversation.

`python -m benchmarks.parts transcripts FOLDER…` lists each recording, transfer and one-sided call that it finds.
`python -m benchmarks.parts sounds FOLDER` does the same for ringing, music and keys in recordings with references.
`python -m benchmarks.parts spliced FOLDER --asterisk /usr/share/asterisk` puts a real menu, queue and hold into each
stereo call, transcribes it in stereo and mono, and compares. It needs asterisk-core-sounds-en-wav and
asterisk-moh-opsound-wav. `--cache` keeps what was heard.
"""

import argparse
import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.false_alarms import read_calls
from benchmarks.speech.references import Reference, read_references
from calls.audio.decode import RATE, decode
from calls.audio.keypad import HIGH_HZ, KEYS, LOW_HZ
from calls.audio.sounds import find_sounds
from calls.audio.writing import Span, write_audio
from calls.conversation import Conversation, PartKind, Role
from calls.metrics import measure
from calls.parts import divide
from calls.speech.transcription import transcribe
from calls.unscored import one_sided_reason

MENUS = ("basic-pbx-ivr-main", "dir-intro", "demo-moreinfo")
QUEUE_MESSAGES = ("queue-periodic-announce", "queue-youarenext", "pls-hold-while-try")
ON_HOLD = ("queue-periodic-announce", "queue-thankyou", "demo-thanks", "conf-waitforleader", "ss-noservice")
MENU_SECONDS = 14
NEAR_SECONDS = 2.0


@dataclass
class Spliced:
    """Two channels, the agent's first, and what is where in them."""

    pieces: list[np.ndarray] = field(default_factory=list)
    played: list[Span] = field(default_factory=list)
    keys: str = ""
    pick_up: float = 0.0
    hold: float = 0.0

    @property
    def clock(self) -> float:
        return sum(map(len, self.pieces)) / RATE

    def play(self, sound: np.ndarray, channel: int = 0) -> None:
        piece = np.zeros((len(sound) + RATE // 2, 2))
        piece[: len(sound), channel] = sound
        self.played.append((self.clock, self.clock + len(piece) / RATE))
        self.pieces.append(piece)


def _tones(pitches: tuple[int, ...], seconds: float, rest: float) -> np.ndarray:
    time = np.arange(int(seconds * RATE)) / RATE
    return np.append(sum(2500 * np.sin(2 * np.pi * pitch * time) for pitch in pitches), np.zeros(int(rest * RATE)))


def splice(call: Reference, asterisk: Path) -> Spliced:
    chance, made = random.Random(call.path.stem), Spliced()
    tune = decode(chance.choice(sorted((asterisk / "moh").glob("*.wav")))).channels[0]

    def prompt(names: tuple[str, ...]) -> np.ndarray:
        return decode(next(asterisk.glob(f"sounds/en*/{chance.choice(names)}.wav"))).channels[0][: MENU_SECONDS * RATE]

    def music() -> np.ndarray:
        start = chance.randrange(10 * RATE, len(tune) - 20 * RATE)
        return tune[start : start + chance.randrange(8, 16) * RATE]

    made.play(prompt(MENUS))
    made.keys = "".join(chance.choices("0123456789", k=chance.choice((1, 4, 8))))
    pitches = ((LOW_HZ[KEYS.index(key) // 4], HIGH_HZ[KEYS.index(key) % 4]) for key in made.keys)
    made.play(np.concatenate([_tones(pair, 0.12, chance.uniform(0.1, 1)) for pair in pitches]), channel=1)
    for sound in (prompt(QUEUE_MESSAGES), music(), np.tile(_tones((440, 480), 2, 4), 2)[: -3 * RATE]):
        made.play(sound)
    sides = np.array(decode(call.path).channels).T[:, :: -1 if call.agent_channel else 1]
    turns = sorted((turn for turn in call.turns if "[" not in turn.text), key=lambda turn: turn.start or 0)
    made.pick_up = made.clock + next(turn.start or 0 for turn in turns if turn.role is Role.AGENT)
    pauses = [(before.end or 0, after.start or 0) for before, after in pairwise(turns[2:]) if after.role is Role.AGENT]
    stop, resume = max(pauses, key=lambda span: span[1] - span[0])
    cut, began = int((stop + resume) / 2 * RATE), made.clock
    made.pieces.append(sides[:cut])
    for sound in (music(), prompt(ON_HOLD), music()):
        made.play(sound)
    made.hold = made.clock - began - cut / RATE + resume - stop
    made.pieces.append(sides[cut:])
    return made


def _heard(sound: np.ndarray, kept: Path) -> Conversation:
    if not kept.exists():
        samples = sound.clip(-32768, 32767).astype(np.int16)
        write_audio(kept.with_suffix(".flac"), [samples], RATE, samples.shape[1])
        kept.write_text(json.dumps(transcribe(kept.with_suffix(".flac"), language="en").conversation.to_stored()))
    return Conversation.from_stored(json.loads(kept.read_text()))


def compare(made: Spliced, heard: Conversation) -> Counter[str]:
    marked = {(one.turn.index, at) for one in divide(heard).recorded for at in range(one.first, one.last)}
    counts: Counter[str] = Counter(calls=1)
    for turn in heard.turns:
        for at, word in enumerate(turn.words):
            kind = "recorded" if any(start <= (word.start or 0) + 0.1 < end for start, end in made.played) else "live"
            counts.update({f"{kind} words": 1, f"{kind} words marked": (turn.index, at) in marked})
    metrics = measure(heard)
    counts["pick-up within 2 s"] += abs((metrics.pick_up_time or 0) - made.pick_up) <= NEAR_SECONDS
    counts["hold within 2 s"] += abs((metrics.hold_time or 0) - made.hold) <= NEAR_SECONDS
    counts["keys exact"] += "".join(part.keys for part in heard.parts) == made.keys
    counts["ringing found"] += any(part.kind is PartKind.RINGING for part in heard.parts)
    return counts


def spliced(options: argparse.Namespace) -> Iterator[str]:
    totals = {"stereo": Counter[str](), "mono": Counter[str]()}
    with tempfile.TemporaryDirectory() as scratch:
        for call in [call for folder in options.folders for call in read_references(folder)][: options.calls]:
            made = splice(call, options.asterisk)
            sound = np.concatenate(made.pieces)
            for name, mixed in (("stereo", sound), ("mono", sound.sum(axis=1, keepdims=True))):
                counts = compare(made, _heard(mixed, Path(options.cache or scratch, f"{call.path.stem}-{name}.json")))
                totals[name].update(counts)
                yield f"{call.path.stem} {name}: {dict(counts)}"
    yield "| | stereo | mono |\n|---|---|---|"
    yield from (f"| {name} | {count} | {totals['mono'][name]} |" for name, count in totals["stereo"].items())


def transcripts(options: argparse.Namespace) -> Iterator[str]:
    calls = [(name, call) for folder in options.folders for _, name, call in read_calls(folder)]
    for name, call in calls:
        yield from (f"{name}: recorded: {sentence.text}" for sentence in divide(call).recorded)
        moves = (part.turn or 0 for part in divide(call).live.parts if part.kind is PartKind.TRANSFER)
        yield from (f"{name}: transfer: {call.turns[index].text}" for index in moves)
        yield from (f"{name}: {reason}" for reason in [one_sided_reason(call)] if reason)
    yield f"{len(calls)} calls"


def sounds(options: argparse.Namespace) -> Iterator[str]:
    calls = [call for folder in options.folders for call in read_references(folder)]
    for call in calls:
        roles = [None] if call.agent_channel is None else list(Role)[:: -1 if call.agent_channel else 1]
        yield from (f"{call.path.stem}: {part}" for part in find_sounds(decode(call.path), call.turns, roles))
    yield f"{len(calls)} calls"


def main() -> None:
    kinds = {"transcripts": transcripts, "sounds": sounds, "spliced": spliced}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--asterisk", type=Path, default=Path("/usr/share/asterisk"))
    parser.add_argument("--calls", type=int, default=6, help="how many to splice")
    parser.add_argument("--cache", type=Path)
    options = parser.parse_args()
    for line in kinds[options.kind](options):
        print(line, flush=True)


if __name__ == "__main__":
    main()
