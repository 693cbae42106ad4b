"""Instructions and knowledge, cut into statements that each have a topic and values."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache

from calls.formats.language import guess_language
from faults.findings import Evidence
from faults.grounding.codes import compact
from faults.grounding.dates import as_date
from faults.grounding.known import Known, agree
from faults.grounding.reading import read_values
from faults.grounding.record import shortened
from faults.grounding.scanning import PLACEHOLDER
from faults.grounding.sentences import Sentence, sentences
from faults.grounding.values import Kind, Value


@dataclass(frozen=True, slots=True)
class Statement:
    """A clause, such as "skin check $180". One that names nothing takes the topic of the clause before it."""

    source: str  # instructions or knowledge
    sentence: Sentence
    clause: range
    topic: frozenset[str]
    days: frozenset[int]
    values: tuple[Value, ...]

    @property
    def has_hours(self) -> bool:
        times = [item for item in self.values if item.kind is Kind.TIME]
        return len(times) > 1 or any(item.sure for item in times)

    @property
    def is_open(self) -> bool | None:
        labels = self.sentence.labels("opening", self.clause)
        if self.has_hours:
            return True
        return None if len(labels) != 1 else ("open" in labels) != self.sentence.has("negation", self.clause)

    @property
    def evidence(self) -> Evidence:
        return Evidence(None, None, None, shortened(self.sentence.text), self.source)


Reading = tuple[Sentence, list[Value], list[Statement]]


class Document:
    def __init__(self, text: str, source: str, language: str) -> None:
        self.language = _language(text, language)
        self.sentences: list[Sentence] = []
        self.statements: list[Statement] = []
        self.known = Known()
        self.letters = compact(text)
        self.today: date | None = None
        for sentence, values, statements in _read(text, source, self.language):
            self.sentences.append(sentence)
            self.statements += map(replace, statements)  # copies, so that a repeated line counts each time
            self.known.add(values, -1)
            self.today = self.today or _today(sentence, values)
        if self.language != "en":  # a prompt often mixes English with the caller's language
            self.known.add((item for _, values, _ in _read(text, source, "en") for item in values), -1)
        self.is_masked = PLACEHOLDER.search(text) is not None
        self.amounts, self.shares = self._all(Kind.AMOUNT), self._all(Kind.PERCENTAGE)

    @cached_property
    def about(self) -> dict[str, list[Statement]]:
        """By each word of their topic."""
        about = defaultdict(list)
        for statement in self.statements:
            for word in statement.topic:
                about[word].append(statement)
        return about

    @cached_property
    def periods(self) -> set[float]:
        return {reading for item in self._all(Kind.PERIOD) for reading in item.readings}

    @cached_property
    def openings(self) -> list[Statement]:
        """Those that say on which days the business is open or closed."""
        return [each for each in self.statements if each.days and each.is_open is not None]

    @cached_property
    def hours(self) -> list[Statement]:
        return [each for each in self.statements if each.has_hours and (each.days or each.sentence.has("opening"))]

    @cached_property
    def counts(self) -> dict[str, Statement]:
        """By the thing that they count."""
        numbers = ((each, item) for each in self.statements for item in each.values if item.kind is Kind.NUMBER)
        return {each.sentence.counted(item.end): each for each, item in numbers}

    @cached_property
    def has_free(self) -> bool:
        return any(sentence.has("free") for sentence in self.sentences)

    def _all(self, kind: Kind) -> list[Value]:
        return [item for each in self.statements for item in each.values if item.kind is kind]

    def holding(self, value: Value) -> list[Statement]:
        return [each for each in self.statements if each.values and agree(value, each.values)]


def _read(text: str, source: str, language: str) -> Iterator[Reading]:
    return (reading for line in text.splitlines() for reading in _read_line(line, source, language))


@lru_cache(maxsize=2048)
def _read_line(line: str, source: str, language: str) -> list[Reading]:
    """Instructions with a name or today's date filled in differ from call to call in a few lines only."""
    read = ((sentence, read_values(sentence)) for sentence in sentences(line, language))
    return [(sentence, values, list(_statements(source, sentence, values))) for sentence, values in read]


def _language(text: str, spoken: str) -> str:
    """The call's, unless it is plainly English."""
    if spoken == "en" or guess_language([text]) == spoken:
        return spoken
    words = text[:5000].lower().split()
    return (
        "en"
        if sum(word in ("the", "is", "are", "you", "and", "for", "to") for word in words) > len(words) / 25
        else spoken
    )


def _statements(source: str, sentence: Sentence, values: list[Value]) -> Iterator[Statement]:
    """Clauses that state nothing, such as a heading, pass their topic and days on to the next."""
    topic: frozenset[str] = frozenset()
    days: frozenset[int] = frozenset()
    stated = True
    for clause in parts(sentence, values):
        held = tuple(item for item in values if item.start in clause)
        own, named = _own_topic(sentence, clause, held), days_in(held)
        if stated:
            topic, days = own or topic, named or (frozenset() if own else days)
        else:
            topic, days = topic | own, days | named
        stated = sentence.has("opening", clause) or any(map(_states_something, held))
        yield Statement(source, sentence, clause, topic, days, held)


def _own_topic(sentence: Sentence, clause: range, held: Sequence[Value]) -> frozenset[str]:
    figures = {at for item in held if item.sure and item.kind is not Kind.CODE for at in range(item.start, item.end)}
    return frozenset().union(*(sentence.topic(range(at, at + 1)) for at in clause if at not in figures))


def _states_something(item: Value) -> bool:
    return item.kind is Kind.TIME or (item.sure and item.kind is not Kind.WEEKDAY)


def days_in(values: Sequence[Value], clause: range | None = None) -> frozenset[int]:
    named = (item for item in values if item.kind is Kind.WEEKDAY and (clause is None or item.start in clause))
    return frozenset(day for item in named for day in item.readings)


def parts(sentence: Sentence, values: list[Value]) -> Iterator[range]:
    """Its clauses, cut again at an "and" after a price, or between two sets of days."""
    for clause in sentence.clauses():
        start = clause.start
        for mark in sentence.marks("and", clause):
            left = {item.kind for item in values if start <= item.start and item.end <= mark.start}
            right = {item.kind for item in values if mark.end <= item.start < clause.stop}
            if Kind.AMOUNT in left or ({Kind.WEEKDAY, Kind.TIME} <= left and Kind.WEEKDAY in right):
                yield range(start, mark.start)
                start = mark.end
        yield range(start, clause.stop)


def _today(sentence: Sentence, values: list[Value]) -> date | None:
    if "0" not in sentence.labels("days_ahead") and not {"current", "now"} & set(sentence.words):
        return None
    return next(filter(None, (as_date(item) for item in values if item.kind is Kind.DATE)), None)


@lru_cache(maxsize=128)
def document(text: str, source: str, language: str) -> Document:
    """An agent's calls share their instructions, so these are read once."""
    return Document(text, source, language)
