"""Numbers that are read out with pauses.

Whisper writes one as a single word, and often times it as over before its last digits are said. Their clips are then
empty, and whatever is heard in them on a second reading would be written twice: "70023. Three."
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from calls.conversation import Word
from calls.speech.whisper import RecognisedWord
from calls.speech.windows import Clip, Window
from calls.speech.word_timing import DIGITS, assign_to_clips, clips_reached
from rubrics.language.reading import spoken_digits


def empty_after_numbers(guesses: Sequence[RecognisedWord], window: Window) -> Iterator[tuple[int, list[Clip]]]:
    """Each number's position among the words, and the clips straight after it that have no words."""
    numbers = [at for at, guess in enumerate(guesses) if DIGITS.fullmatch(guess.text)]
    assigned = assign_to_clips(guesses, window) if numbers else {}
    for at in numbers:
        later = window.clips[clips_reached(guesses[at], window.places).stop :]
        if empty := list(takewhile(lambda clip: assigned.get(clip) == [], later)):
            yield at, empty


def with_whole_numbers(
    guesses: Sequence[RecognisedWord], window: Window, again: Mapping[Clip, Sequence[Word]], language: str
) -> list[RecognisedWord]:
    """Each number lasts through the empty clips in which a second reading found its own last digits."""
    whole, places = list(guesses), dict(zip(window.clips, window.places, strict=True))
    for at, empty in empty_after_numbers(guesses, window):
        number, ending = re.sub(r"\D", "", guesses[at].text), ""
        for clip in empty:
            heard = spoken_digits(" ".join(word.text for word in again[clip]), language).replace(" ", "")
            ending += heard
            if heard and number[1:].endswith(ending):
                whole[at] = guesses[at]._replace(end=places[clip].end)
    return whole
