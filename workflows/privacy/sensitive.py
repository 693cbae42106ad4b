"""Which of a text's numbers, dates and addresses are of a kind that is masked."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from calls.conversation import Role, Turn
from workflows.privacy.answers import Answers, Candidate
from workflows.privacy.cards import CARD_LENGTHS, card_in
from workflows.privacy.cues import Cue, Hint, find_cues
from workflows.privacy.dates import date_value, find_dates, is_whole_date
from workflows.privacy.emails import find_emails
from workflows.privacy.groups import join_groups
from workflows.privacy.kinds import PLACEHOLDER, Kind, kind_of
from workflows.privacy.repeats import Repeats, Secret
from workflows.privacy.runs import Group, Run, digits_of, find_runs

# A recogniser drops and mishears digits, so after a cue the length alone decides. A card's last four are left.
FEWEST_DIGITS = {Kind.CARD: 8, Kind.SECURITY_CODE: 3, Kind.NATIONAL_ID: 4, Kind.PHONE: 7}
FEWEST_IN_A_DIRECT_ANSWER = {Kind.SECURITY_CODE: 1, Kind.KEYPAD: 1, Kind.NATIONAL_ID: 2, Kind.PHONE: 3}
WRITTEN_SSN = re.compile(r"\b\d{3}-\d{2}-\d{4}\b")
WRITTEN_PHONE = re.compile(
    r"\(?\+\d[\d ().-]{7,22}"  # +49 30 123456
    r"|(1[ .-])?(\([2-9]\d\d\) ?|[2-9]\d\d[ .-])\d{3}[ .-]\d{4}\b"  # (415) 555-0123
    r"|\(?0[1-9]\d{0,3}\)?[ /-](?=[\d -]{7})\d{3,8}([ -]\d{2,4}){0,3}\b"  # 0412 555 014
)
PHONE_LENGTHS = range(10, 14)
NATIONAL_PHONE = re.compile(r"0[1-9]\d{8,9}|[2-9]\d{9}")  # with or without its leading zero
PLUS = ("plus", "más", "più", "artı", "زائد")  # before a country code


@dataclass
class Found:
    """What one text holds: its secrets, and the numbers and dates that may yet turn out to repeat one."""

    secrets: list[Secret] = field(default_factory=list)
    numbers: list[Run] = field(default_factory=list)
    dates: list[Run] = field(default_factory=list)

    def with_repeats(self, known: Repeats, *, nearby: bool) -> list[Secret]:
        """`nearby` where the known secrets' turns are this text's own."""
        numbers = (known.number(run, nearby=nearby) for run in self.numbers)
        dates = (known.date(run, nearby=nearby) for run in self.dates)
        return [*self.secrets, *filter(None, numbers), *filter(None, dates)]


def find_secrets(turns: Sequence[Turn], language: str, kinds: Collection[Kind]) -> list[Secret]:
    found = search(turns, language, kinds)
    return found.with_repeats(Repeats(found.secrets), nearby=True)


def search(turns: Sequence[Turn], language: str, kinds: Collection[Kind], *, written: bool = False) -> Found:
    """`written` is for a field, given as two turns: its name and its text."""
    earlier = [[group] for turn in turns for group in _placeholders(turn)]
    turns = [replace(turn, text=PLACEHOLDER.sub("masked", turn.text)) if earlier else turn for turn in turns]
    cues = find_cues(turns, language, written=written)
    found = Found()
    _add_numbers(found, turns, _runs(turns, cues, language, kinds, earlier, written), cues, kinds, written)
    if Kind.EMAIL in kinds:
        found.secrets[:0] = [Secret(Kind.EMAIL, *address) for address in find_emails(turns, cues, language)]
    if Kind.BIRTH_DATE in kinds:
        dates = [*find_dates(turns, language), *(run for run in earlier if _masked_as(run) is Kind.BIRTH_DATE)]
        _add_dates(found, dates, Answers(turns, cues, {Kind.BIRTH_DATE}, written=written))
    return found


def _placeholders(turn: Turn) -> Iterator[Group]:
    for at, item in enumerate(turn.text.split() if "[" in turn.text else ()):
        if match := PLACEHOLDER.search(item):
            yield Group("", turn.index, at, at, match[0])


def _masked_as(run: Run) -> Kind | None:
    return next((kind_of(group.placeholder) for group in run if group.placeholder), None)


def _runs(
    turns: Sequence[Turn], cues: list[Cue], language: str, kinds: Collection[Kind], earlier: list[Run], written: bool
) -> list[Run]:
    # Talk of the card does not end a number: "and the next four on the card?"
    ending = {Kind.SECURITY_CODE, Kind.NATIONAL_ID} | ({Kind.PHONE, Kind.BIRTH_DATE, Kind.EMAIL} & set(kinds))
    breaks = {cue.place for cue in cues if cue.kind in ending}
    runs = [run for run in find_runs(turns, language, breaks, written=written) if not written or run[0].turn]
    names = {cue.place for cue in cues if cue.first == cue.last}  # "CV2"
    runs = [run for run in runs if len(digits_of(run)) > 1 or run[0].place not in names]
    numbers = [run for run in earlier if _masked_as(run) in FEWEST_DIGITS]
    return join_groups(sorted(runs + numbers, key=lambda run: run[0].place), cues, turns)


def _add_numbers(
    found: Found, turns: Sequence[Turn], runs: list[Run], cues: list[Cue], kinds: Collection[Kind], written: bool
) -> None:
    answers = Answers(turns, cues, kinds, written=written)
    items = [turn.text.split() for turn in turns]
    asked_for_more = {cue.turn for cue in cues if cue.kind is Hint.MORE}
    for run in runs:
        digits, card = digits_of(run), card_in(run)
        kind = _evident_or_asked_for(run, answers, is_card=bool(card))
        unnamed = not answers.follows_other_number(run[0])
        kind = kind or _written_as(run, items[run[0].turn], may_be_phone=unnamed)
        if not kind and unnamed:
            kind = _read_as(run, turns, asked_for_more, written=written)
        if card and Kind.CARD not in kinds and Kind.KEYPAD in kinds:
            kind = answers.kind_of(Candidate(run, (), {Kind.KEYPAD})) or kind
        if kind and kind in kinds and digits:
            found.secrets.append(Secret(kind, card or digits, run))
        elif digits and not card:
            found.numbers.append(run)


def _evident_or_asked_for(run: Run, answers: Answers, *, is_card: bool) -> Kind | None:
    evident = Kind.CARD if is_card else _masked_as(run)
    asked = answers.kind_of(Candidate(run, {evident}) if evident else _candidate(run))  # which marks it as answered
    return evident or asked


def _candidate(run: Run) -> Candidate:
    length = len(digits_of(run))
    whole = {kind for kind, fewest in FEWEST_DIGITS.items() if length >= fewest}
    part = {kind for kind, fewest in FEWEST_IN_A_DIRECT_ANSWER.items() if length >= fewest}
    return Candidate(run, whole, part, lapses={Kind.PHONE} if length in CARD_LENGTHS else {Kind.PHONE, Kind.CARD})


def _read_as(run: Run, turns: Sequence[Turn], asked_for_more: Collection[int], *, written: bool) -> Kind | None:
    """What the way that it is read out shows a number to be, where nobody names it."""
    if _is_read_as_a_card(run, asked_for_more):
        return Kind.CARD
    return Kind.PHONE if not written and _is_a_callers_phone(run, turns) else None


def _is_read_as_a_card(run: Run, asked_for_more: Collection[int]) -> bool:
    """Three groups or more, asked for one by one, are a card even if one is misheard and nobody says "card"."""
    groups = {turn: digits_of(list(said)) for turn, said in groupby(run, key=lambda group: group.turn)}
    prompted = any(turn - 1 in asked_for_more for turn in groups)
    return prompted and len(groups) >= 3 and len(groups[run[0].turn]) <= 4 and len(digits_of(run)) >= 12


def _is_a_callers_phone(run: Run, turns: Sequence[Turn]) -> bool:
    """There are more ways to ask for a phone number than a list can hold."""
    turn, digits = turns[run[0].turn], digits_of(run)
    if run[-1].turn != turn.index or turn.role is not Role.CUSTOMER or len(digits) not in PHONE_LENGTHS:
        return False
    before = turn.text.split()[: run[0].first]
    return bool(NATIONAL_PHONE.fullmatch(digits)) or (bool(before) and before[-1].lower() in PLUS)


def _written_as(run: Run, items: Sequence[str], *, may_be_phone: bool) -> Kind | None:
    text = " ".join(items[run[0].first : run[0].first + 6])
    if WRITTEN_SSN.search(items[run[0].first]):
        return Kind.NATIONAL_ID
    fits = FEWEST_DIGITS[Kind.PHONE] < len(digits_of(run)) and (may_be_phone or text.startswith("+"))
    return Kind.PHONE if fits and WRITTEN_PHONE.match(text) else None


def _add_dates(found: Found, dates: list[Run], answers: Answers) -> None:
    only = {Kind.BIRTH_DATE}
    for run in sorted(dates, key=lambda run: run[0].place):
        complete = bool(_masked_as(run)) or is_whole_date(run)
        asked = answers.kind_of(Candidate(run, only if complete or len(run) > 1 else (), only, only, complete))
        if not _masked_as(run):
            if asked:
                found.secrets.append(Secret(Kind.BIRTH_DATE, date_value(run), run))
            else:
                found.dates.append(run)
