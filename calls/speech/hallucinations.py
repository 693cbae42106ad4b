"""Hallucinated and dropped words.

Whisper invents text and drops text with equal confidence, so the test is the sound: speech takes time. Words that would
not fit in their clip were invented, however they read, and a real repeat is safe because it has the time to be said in.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from calls.conversation import Seconds, Word
from calls.speech.whisper import RecognisedWord
from calls.speech.windows import Clip
from calls.speech.word_timing import SENTENCE_ENDS, SPELLING, is_stretched

FASTEST_LETTERS_A_SECOND = 27
SLOWEST_LETTERS_A_SECOND = 7
QUICKEST_WORD_S = 0.09
SHORTEST_UTTERANCE_S = 0.15
ONE_SENTENCE_S = 1.2  # a shorter clip has no room for a pause between two
UNSURE = 0.3
SAME_WORD = 70  # of 100
# Whisper learnt from subtitles, and writes their credits when it hears nothing better.
CREDITS = re.compile(
    r"amara\.org|thanks? (you )?for watching\W*$|subtitles by|subtítulos (realizados )?por"
    r"|sous-titr(es|age) (réalisés|par|st)|untertitel(ung)? (von|des|im auftrag)"
    r"|sottotitoli (creati|e revisione|a cura)|ondertitel(s|d|ing) (door|ingediend)"
    r"|legendas pela|altyazı m\.k|izlediğiniz için teşekkür|اشتركوا في القناة|ترجمة نانسي|ご視聴ありがとう",
    re.IGNORECASE,
)
NOISES = re.compile(r"\W*((ahem|cough(s|ing)?|beep|music|you)\W*)+", re.IGNORECASE)


def has_too_many_words(clip: Clip, words: Sequence[Word]) -> bool:
    """More words than there was time for: the decoder went round in a loop."""
    piled_up = any((last.end or 0) - (first.start or 0) < 0.16 for first, last in zip(words, words[3:], strict=False))
    return piled_up or _letters(words) > FASTEST_LETTERS_A_SECOND * clip.seconds + 8


def has_too_few_words(clip: Clip, words: Sequence[Word]) -> bool:
    """Too few words for so much speech: the decoder skipped a short answer or a repeat."""
    return clip.clear and (not words or _spoken_length(words) < SLOWEST_LETTERS_A_SECOND * (clip.seconds - 0.8))


def recovers_speech(second: Sequence[Word], first: Sequence[Word]) -> bool:
    """Whether a second reading found speech that the first one missed.

    A word heard alone needs less confidence, which is shared among its spellings: "Three", "three" and "3".
    """
    least = 0.25 if len(second) == 1 and not first else 0.4
    return _spoken_length(second) > 1.2 * _spoken_length(first) and _confidence(second) >= least


def stretches(clip: Clip, words: Sequence[Word]) -> dict[int, Clip]:
    """The sound of each word that lasts too long, as a name or a phrase in another language has vanished under it."""
    spans = (replace(clip, start=word.start or 0, end=word.end or 0) for word in words)
    return {at: span for at, span in enumerate(spans) if is_stretched(words[at].text, span.seconds)}


def unfolded(words: Sequence[Word], at: int, second: Sequence[Word]) -> list[Word]:
    """The stretched word `at` with what a second reading of its sound found beside it; failing that, marked as unsure.

    That sound may take in the edge of a neighbour, which is not written twice.
    """
    word, found = words[at], list(second)
    if found and at and _is_same(found[0], words[at - 1]):
        del found[0]
    if found and at + 1 < len(words) and _is_same(found[-1], words[at + 1]):
        del found[-1]
    for edge in (0, -1) if len(found) > 1 and _confidence(found) >= UNSURE else ():
        itself = found[edge]
        if _is_same(itself, word) and not is_stretched(word.text, (itself.end or 0) - (itself.start or 0)):
            found[edge] = replace(itself, text=word.text)
            return found
    return [replace(word, confidence=min(word.confidence or 0, UNSURE))]


def _is_same(one: Word, other: Word) -> bool:
    return fuzz.ratio(one.text, other.text, processor=default_process) >= SAME_WORD


def without_hallucinations(clip: Clip, words: Sequence[Word]) -> list[Word]:
    text = " ".join(word.text for word in words)
    if not words or CREDITS.search(text) or (NOISES.fullmatch(text) and _confidence(words) < 0.7):
        return []
    unsure = (words[0].confidence or 0) < 0.3 or _confidence(words) < 0.5
    if not clip.clear and (unsure or clip.seconds < SHORTEST_UTTERANCE_S):
        return []
    return list(words)


def without_loop(guesses: Sequence[RecognisedWord]) -> Sequence[RecognisedWord]:
    """A decoder that misses the end of the speech says its last phrase over and over, in no time at all."""
    keys = [re.sub(r"\W", "", guess.text.casefold()) for guess in guesses]
    # The cap on length may have cut the very last word short, so it need not match.
    circles = ((_repeating_from(keys[:-1], size), size) for size in range(1, len(keys) // 2 + 1))
    first, size = min(
        ((first, size) for first, size in circles if len(keys) - first >= max(4, 2 * size)), default=(0, 0)
    )
    for at in range(first + size, len(keys), size) if size else ():
        copy = guesses[at : at + size]
        if copy[-1].end - copy[0].start < QUICKEST_WORD_S * len(copy):
            return guesses[:at]
    return guesses


def without_afterword(guesses: Sequence[RecognisedWord], speech_end: Seconds) -> Sequence[RecognisedWord]:
    """A sentence that begins when the speech is over was not said. Turbo adds them to short windows."""
    for at in range(1, len(guesses)):
        if guesses[at].start > speech_end - QUICKEST_WORD_S and guesses[at - 1].text[-1] in SENTENCE_ENDS:
            return guesses[:at]
    return guesses


def said_once(clip: Clip, words: Sequence[Word]) -> list[Word]:
    """Given a short clip alone, turbo may write its one sentence several times: "Five. Five."."""
    size = next((at + 1 for at, word in enumerate(words) if word.text[-1] in SENTENCE_ENDS), len(words))
    keys = [default_process(word.text) for word in words]
    if clip.seconds > ONE_SENTENCE_S or size == len(words) or keys != keys[:size] * (len(words) // size):
        return list(words)
    return [*words[: size - 1], replace(words[size - 1], end=words[-1].end)]


def _repeating_from(keys: Sequence[str], size: int) -> int:
    """Where the closing run of one phrase of `size` words begins."""
    at = len(keys) - size
    while at > 0 and keys[at - 1] == keys[at - 1 + size]:
        at -= 1
    return at


def _letters(words: Sequence[Word]) -> int:
    return sum(letter.isalnum() for word in words for letter in word.text)


def _spoken_length(words: Sequence[Word]) -> int:
    """In letters. A digit, a letter spelt out or a sign for a syllable takes several letters' time to say."""
    text = "".join(word.text for word in words)
    spelt = _letters([word for word in words if SPELLING.fullmatch(word.text) and not word.text[0].isdigit()])
    return _letters(words) + 4 * (spelt + sum(map(str.isdigit, text))) + 2 * sum(sign >= "\u3040" for sign in text)


def _confidence(words: Sequence[Word]) -> float:
    return fmean(word.confidence or 0 for word in words)
