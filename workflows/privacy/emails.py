"""Email addresses, written or read aloud: "jo dot smith at example dot com"."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from calls.conversation import Role, Turn
from rubrics.language import lexicon, spoken_digits
from workflows.privacy.cues import Cue, word_lists, word_set
from workflows.privacy.kinds import Kind
from workflows.privacy.runs import Group, Run

WRITTEN = re.compile(r"(?<![\w.+%-])[\w.+%-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}")
PROVIDER = re.compile(
    r"gmail|googlemail|hotmail|outlook|yahoo|icloud|aol|gmx|proton(mail)?|libero|yandex|جيميل|هوتميل|ياهو"
)
ENDING = re.compile(r"[ck]om|net|org|edu|gov|info|biz|app|dev|[a-z]{2}|كوم|نت")
PUNCTUATION = ".,;:!?،؟\"'()<>"
MOST_WORDS_OF_A_PART = 40  # before or after the @, spelled letter by letter
MOST_WORDS_OF_A_NAME = 3  # "mary ann smith at"
TURNS_TO_ANSWER = 4


class _Word(NamedTuple):
    text: str
    group: Group
    ends_clause: bool


def find_emails(turns: Sequence[Turn], cues: Sequence[Cue], language: str) -> Iterator[tuple[str, Run]]:
    """Each address, spelled without its signs, and its words. One may run over a speaker's turns."""
    named = {cue.turn + later for cue in cues if cue.kind is Kind.EMAIL for later in range(TURNS_TO_ANSWER + 1)}
    at_signs = {"@", *word_set("at_sign", language)}
    for role in dict.fromkeys(turn.role for turn in turns):
        words = [word for turn in turns if turn.role is role for word in _without_examples(turn, language)]
        for at, word in enumerate(words):
            if written := WRITTEN.search(word.text):
                name = _name(words, at, language, most_plain=0)  # "jo dot smith@example.com"
                yield _spelled(name, language) + re.sub(r"[\W_]", "", written[0]), [w.group for w in (*name, word)]
                continue
            address = _spoken(words, at, language, word.group.turn in named) if word.text in at_signs else []
            if not address and role is Role.CUSTOMER:
                address = _in_two_answers(words, at, language, named)
            if address:
                yield _spelled(address, language), [part.group for part in address]


def _words(turn: Turn, language: str) -> Iterator[_Word]:
    for at, item in enumerate(turn.text.split()):
        text = lexicon(language).fold(item).strip(PUNCTUATION)
        yield _Word(text, Group("", turn.index, at, at), item[-1] in PUNCTUATION)


def _without_examples(turn: Turn, language: str) -> Iterator[_Word]:
    """The turn's words, with "B as in boy" as the one letter."""
    words, at = list(_words(turn, language)), 0
    links = [lexicon(language).fold(link).split() for link in word_lists(language)["as_in"]]
    while at < len(words):
        word, last = words[at], at
        for link in links if len(word.text) == 1 and word.text.isalpha() else ():
            *between, example = [later.text for later in words[at + 1 : at + len(link) + 2]] or [""]
            if between == link and example.startswith(word.text) and example not in word_set("at_sign", language):
                last = at + len(link) + 1
        yield _Word(word.text, replace(word.group, last=last), words[last].ends_clause)
        at = last + 1


def _in_two_answers(words: Sequence[_Word], at: int, language: str, named: Collection[int]) -> list[_Word]:
    """Where the agent asks for the part after the @, the caller never says that sign."""
    if not at or words[at].group.first or words[at - 1].group.turn not in named:
        return []
    domain = _domain(words[at : at + MOST_WORDS_OF_A_PART], language)
    at_signs = word_set("at_sign", language)
    if not domain or any(word.text in at_signs or "@" in word.text for word in (words[at - 1], *domain)):
        return []
    return [*_name(words, at, language, most_plain=MOST_WORDS_OF_A_NAME), *domain]


def _spoken(words: Sequence[_Word], at: int, language: str, named: bool) -> list[_Word]:
    domain = _domain(words[at + 1 : at + 1 + MOST_WORDS_OF_A_PART], language)
    name = _name(words, at, language, most_plain=MOST_WORDS_OF_A_NAME if named else 1) if domain else []
    # "Book at example dot com" is a web site.
    sure = named or len(name) > 1 or any("." in word.text for word in name)
    sure = sure or any(PROVIDER.match(word.text) for word in domain)
    return [*name, words[at], *domain] if name and sure else []


def _domain(words: Sequence[_Word], language: str) -> Sequence[_Word]:
    dots, end, plain = word_set("dot", language), 0, 0
    for at, word in enumerate(words):
        after_dot = "." in word.text or (at > 0 and words[at - 1].text in dots)
        if (after_dot and ENDING.fullmatch(word.text.rpartition(".")[2])) or PROVIDER.fullmatch(word.text):
            end = at + 1
        elif end and word.text not in dots and not after_dot:
            break
        plain += not _is_spelling(word, language)
        if plain > MOST_WORDS_OF_A_NAME + 1:
            break
    return words[:end]


def _name(words: Sequence[_Word], end: int, language: str, *, most_plain: int) -> Sequence[_Word]:
    """What stands before the @: signs, letters, numbers, the words that signs join, and a few other words."""
    signs, start, plain = _signs(language), end, 0
    while start > max(0, end - MOST_WORDS_OF_A_PART):
        word, after = words[start - 1], words[start]
        joined = after.text in signs or word.text in signs
        if not joined and word.group.turn != after.group.turn and start < end:
            break
        if not joined and word.text in word_set("before_address", language) and not _is_letter(words, start - 1):
            break
        if not joined and (not most_plain or not _is_spelling(word, language)):
            plain += 1
            if plain > most_plain or (word.ends_clause and start < end):
                break
        start -= 1
    return words[start:end]


def _is_letter(words: Sequence[_Word], at: int) -> bool:
    """The "a" of "a n a", which in Spanish is also a word."""
    return len(words[at].text) == 1 == len(words[at + 1].text)


@cache
def _signs(language: str) -> frozenset[str]:
    return word_set("dot", language) | word_set("within_address", language)


def _is_spelling(word: _Word, language: str) -> bool:
    is_number = spoken_digits(word.text, language).replace(" ", "").isdecimal()
    return len(word.text) <= 1 or word.text in _signs(language) or is_number


def _spelled(words: Sequence[_Word], language: str) -> str:
    unspoken = _signs(language) | word_set("at_sign", language)
    return re.sub(r"[\W_]", "", "".join(word.text for word in words if word.text not in unspoken))
