"""Whether what was heard differs from a long phrase by no more than a recognition error."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from rapidfuzz.distance import Levenshtein

from rubrics.language.lexicons import lexicon
from rubrics.language.patterns import phrase_list
from rubrics.language.reading import tokens, word_set

_LETTERS_AN_ERROR = 8
_MOST_ERRORS = 6
_OTHER_MEANING = 100


def allowed_difference(phrase: Sequence[str]) -> int:
    """How many letters or small words may differ. A short phrase must be said exactly."""
    letters = sum(map(len, phrase))
    long = (len(phrase) >= 4 and letters >= 14) or (len(phrase) >= 3 and letters >= 18) or letters >= 24
    return min(letters // _LETTERS_AN_ERROR, _MOST_ERRORS) if long else 0


def same_but_for_spaces(phrase: Sequence[str], heard: Sequence[str], code: str) -> bool:
    """Whether the same letters, cut differently, are the same words: "pass word" is "password", "a go" is not "ago"."""
    if list(phrase) == list(heard):
        return True
    negations = word_set("negations", code)
    if negations.intersection(phrase) != negations.intersection(heard):
        return False
    pieces = set(phrase).symmetric_difference(heard)
    if sum(map(len, phrase)) >= _LETTERS_AN_ERROR or "".join(phrase) in word_set("also_written_apart", code):
        return True
    return all(len(piece) > 2 or piece.isdigit() for piece in pieces)


def difference(phrase: Sequence[str], heard: Sequence[str], code: str) -> int:
    """How much differs, in the unit of `allowed_difference`; more than is ever allowed if the meaning may differ."""
    total = 0
    for kind, start, end, heard_start, heard_end in SequenceMatcher(None, phrase, heard, autojunk=False).get_opcodes():
        if kind == "insert":
            total += _added(heard[heard_start:heard_end], heard[heard_end : heard_end + 1], code)
        elif kind == "delete" and len(phrase) < 5 and phrase[start] in word_set("auxiliaries", code):
            return _OTHER_MEANING  # "to get your claim approved" does not say "your claim is approved"
        elif kind != "equal":
            total += _changed(phrase[start:end], heard[heard_start:heard_end], code)
    return total


def _added(extra: Sequence[str], following: Sequence[str], code: str) -> int:
    if following and not following[0].isdigit() and all(following[0].startswith(word) for word in extra):
        return 0  # a stutter: "rec recorded"
    if not word_set("negations", code).isdisjoint(extra) or any(word[0].isdigit() for word in extra):
        return _OTHER_MEANING
    one_more_item = len(extra) <= 3 and extra[-1] in word_set("conjunctions", code)  # "monitored or recorded"
    return (
        1
        if one_more_item or (len(extra) <= 3 and phrase_list("small_words asides", code).covers(extra))
        else _OTHER_MEANING
    )


def _changed(wanted: Sequence[str], heard: Sequence[str], code: str) -> int:
    negations, small = word_set("negations", code), word_set("small_words", code)
    if [word for word in wanted if word in negations] != [word for word in heard if word in negations]:
        return _OTHER_MEANING
    written, spoken = "".join(wanted), "".join(heard)
    if written == spoken:
        return 0
    if spoken in lexicon(code).get("homophones", {}).get(written, ()):
        return 1
    if any(map(str.isdigit, written + spoken)):
        return _OTHER_MEANING
    main_wanted, main_heard = ([word for word in side if word not in small] for side in (wanted, heard))
    small_changes = max(len(wanted) - len(main_wanted), len(heard) - len(main_heard))
    found = min(_misheard(written, spoken), small_changes + _misheard("".join(main_wanted), "".join(main_heard)))
    return _OTHER_MEANING if found >= _OTHER_MEANING or _are_opposites(wanted, heard, code) else found


def _misheard(written: str, spoken: str) -> int:
    distance = Levenshtein.distance(written, spoken)
    letters_a_change = 2 if written[:1] == spoken[:1] else 3
    return distance if distance * letters_a_change <= max(len(written), len(spoken)) else _OTHER_MEANING


def _are_opposites(wanted: Sequence[str], heard: Sequence[str], code: str) -> bool:
    """Words a letter or two apart that mean different things: insured and uninsured, increase and decrease."""
    if _adds_negative_prefix(wanted, heard, code) or _adds_negative_prefix(heard, wanted, code):
        return True
    for group in lexicon(code).get("opposites", ()):
        ours, theirs = (_stems_in(side, tokens(group, code)) for side in (wanted, heard))
        if ours and theirs and ours != theirs:
            return True
    written, spoken = "".join(wanted), "".join(heard)
    return any(written.count(mark) != spoken.count(mark) for mark in word_set("negative_marks", code))


def _stems_in(words: Sequence[str], stems: Sequence[str]) -> set[str]:
    return {stem for stem in stems if any(word.startswith(stem) for word in words)}


def _adds_negative_prefix(words: Sequence[str], others: Sequence[str], code: str) -> bool:
    return any(
        word.startswith(prefix) and not other.startswith(prefix) and word[len(prefix) :][:3] == other[:3]
        for prefix in word_set("negative_prefixes", code)
        for word in words
        for other in others
    )
