"""Stretches of one voice, joined into turns."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from calls.conversation import Role, Seconds, Turn, Voicing, Word
from calls.speech.whisper import UNSPACED

LONGEST_PAUSE_IN_A_TURN_S = 1.0


@dataclass(frozen=True, slots=True)
class Utterance:
    speaker: int  # 0 or 1: a channel, or a side in mono
    start: Seconds
    end: Seconds
    words: tuple[Word, ...]
    person: str = ""  # "1", "2" and so on, where several people speak on this side

    def text(self, language: str) -> str:
        return ("" if language in UNSPACED else " ").join(word.text for word in self.words)

    def as_turn(self, role: Role, language: str) -> Turn:
        return Turn(
            role, self.text(language), round(self.start, 2), round(self.end, 2), self.words, speaker=self.person
        )

    def as_voicing(self, role: Role) -> Voicing:
        return Voicing(role, round(self.start, 2), round(self.end, 2))


def join(utterances: Iterable[Utterance]) -> list[Utterance]:
    """The utterances that have words, in order. A short pause ends a turn only if the other side speaks up."""
    turns: list[Utterance] = []
    for utterance in sorted((item for item in utterances if item.words), key=lambda item: item.start):
        last = turns[-1] if turns else None
        same_voice = last and (last.speaker, last.person) == (utterance.speaker, utterance.person)
        if last and same_voice and utterance.start - last.end <= LONGEST_PAUSE_IN_A_TURN_S:
            turns[-1] = replace(last, end=utterance.end, words=last.words + utterance.words)
        else:
            turns.append(utterance)
    return turns
