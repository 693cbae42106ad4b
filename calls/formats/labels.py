"""Speakers and clock times as people write them in text."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from calls.conversation import Seconds
from calls.formats.node import Node
from calls.formats.speakers import AFFILIATION, NOT_SPEECH, named_role

CLOCK = r"-?\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,9})?"
PREFIX = re.compile(
    r"[-*_>~\s]{0,8}(?:\[(?P<boxed>[^\[\]:]{1,60})\]\s?:?"
    r"|(?P<name>[^\W\d_][^:：]{0,60}|\d{1,3}-?[A-Z][a-z][^:：]{0,60}|@\d\d?"
    r"|\+?[\d(][\d*() -]{6,20})[:：](?!//))[*_]{0,2}"
)
IN_BRACKETS = re.compile(r"[\[(]([^\[\]():]{1,60})[\])] (?=[^:])")
NUMBERED = re.compile(r"(speaker|spk|channel|ch|participant|person)[ _]?(\d+|[a-z])|@\d\d?", re.IGNORECASE)
PHONE_NUMBER = re.compile(r"\+?[\d(][\d*() -]{6,20}")
PARTICLES = frozenset({"de", "del", "la", "las", "los", "da", "dos", "di", "van", "von", "der", "bin", "al"})
MOST_WORDS_IN_A_NAME, LONGEST_NAME = 5, 80


def clock_seconds(text: str, place: str) -> Seconds:
    """Reads `1:02`, `0:01:02.5` and `00:01:02,500`."""
    total = 0.0
    for part in text.lstrip("-").replace(",", ".").split(":"):
        total = total * 60 + float(part)
    return Node(-total if text.startswith("-") else total, place).seconds() or 0.0


def split_speakers(texts: Sequence[str]) -> list[tuple[str | None, str]]:
    """Each text's `Name:` prefix, or None, and the rest of it.

    A colon also turns up in speech ("One more thing: ..."), so a prefix is judged against the whole file.
    """
    prefixes = _in_brackets(texts) or [_prefix(text) for text in texts]
    counts = Counter(name.casefold() for name, _ in prefixes if name)
    spelling = {name.casefold(): name for name, _ in reversed(prefixes) if name}
    speakers = {key for key, name in spelling.items() if is_label(name)}
    if counts.total() == len(texts):  # all but "Date: ..." and the like, above the first sure speaker
        keys = [name.casefold() for name, _ in prefixes]
        speakers.update(dropwhile(lambda key: key not in speakers and counts[key] == 1, keys))
    for key, count in counts.most_common():
        like_a_name = _looks_like_a_name(spelling[key])
        too_few = len(speakers - NOT_SPEECH) < 2
        if (like_a_name and (too_few or count > 1)) or (too_few and count > 1):
            speakers.add(key)
    return [
        (spelling[name.casefold()], rest) if name.casefold() in speakers else (None, text)
        for text, (name, rest) in zip(texts, prefixes, strict=True)
    ]


def _in_brackets(texts: Sequence[str]) -> list[tuple[str, str]]:
    """A sound stands so too, "[Music]", so most of the texts must open with a name in brackets."""
    found = [match if (match := IN_BRACKETS.match(text)) and is_name(match[1]) else None for text in texts]
    if 2 * sum(map(bool, found)) <= len(texts) or len({match[1] for match in found if match}) < 2:
        return []
    return [(match[1], text[match.end() :]) if match else ("", text) for text, match in zip(texts, found, strict=True)]


def _looks_like_a_name(name: str) -> bool:
    return name.istitle() or name == name.upper() or " " not in name


def _prefix(text: str) -> tuple[str, str]:
    match = PREFIX.match(text)
    if not match:
        return "", text
    name, rest = " ".join((match["boxed"] or match["name"]).strip("*_ ").split()), text[match.end() :]
    in_a_time = name[-1:].isdigit() and rest[:1].isdigit()  # "At 10:30"
    a_sound = match["boxed"] and not match[0].endswith(":") and not is_label(name)  # "[hold music]"
    if in_a_time or a_sound or _is_too_long(name) or re.search(r"[?!]", name):
        return "", text
    return name, rest.strip()


def _is_too_long(name: str) -> bool:
    return sum(word not in PARTICLES for word in AFFILIATION.sub("", name).split()) > MOST_WORDS_IN_A_NAME


def is_label(name: str) -> bool:
    """Whether it names a speaker whatever the rest of the file holds: "Agent (Maria)", "Speaker 2"."""
    bare = re.sub(r"\(.*\)", "", name).split()
    return name.casefold() in NOT_SPEECH or bool(NUMBERED.fullmatch(name) or (len(bare) <= 2 and named_role(name)))


def may_be_name(text: str) -> bool:
    """Whether a line could be a speaker's name, an address or a phone number, and nothing else."""
    bare = AFFILIATION.sub("", text) if len(text) <= LONGEST_NAME else ""
    if not bare or _is_too_long(bare) or re.search(r"[?!:;\"|]|,(?! )|…$", bare):
        return False
    if bare.endswith(".") and not re.search(r" (\w|Jr|Sr|Inc|Ltd)\.$", bare):
        return False
    return bare[0].isalpha() or bool(PHONE_NUMBER.fullmatch(bare) or NUMBERED.fullmatch(bare))


def is_name(text: str) -> bool:
    """Whether it also looks like one: "Mia Chen", "Chen, Mia", "Jan van Dijk", but not "See you at"."""
    if not may_be_name(text):
        return False
    words = AFFILIATION.sub("", text).split()
    return is_label(text) or "@" in text or not (words[0][0].islower() or words[-1][0].islower())
