"""All that the agent had been given by some point: instructions, knowledge, results and the caller's words."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cached_property, lru_cache

from faults.grounding.codes import compact
from faults.grounding.documents import Document, Statement, document
from faults.grounding.fields import read_fields
from faults.grounding.known import Known, on_day
from faults.grounding.names import words_of
from faults.grounding.record import Record, Step, Utterance
from faults.grounding.scanning import MASKED, PLACEHOLDER
from faults.grounding.values import Kind, Value

SEARCHED_LETTERS = 50_000


class Letters:
    """Letters and digits run together, so that a code or a name is found however it was spaced."""

    def __init__(self, pieces: Iterable[tuple[float, str]]) -> None:
        self._places: list[float] = []
        self._ends = [0]
        texts = []
        for place, text in pieces:
            self._places.append(place)
            self._ends.append(self._ends[-1] + len(text))
            texts.append(text)
        self._text = "".join(texts)

    def has(self, code: str, before: float) -> bool:
        end = self._ends[bisect_left(self._places, before)]
        return self._text.find(code, max(0, end - SEARCHED_LETTERS), end) >= 0


class Sources:
    def __init__(self, record: Record) -> None:
        self.record = record
        conversation = record.conversation
        texts = [("instructions", conversation.instructions), *(("knowledge", text) for text in conversation.knowledge)]
        self.documents = [document(text, source, record.language) for source, text in texts if text]
        self.same_language = all(each.language == record.language for each in self.documents)  # to compare words
        if variables := read_fields(conversation.variables, record.language):
            filled = "\n".join(f"{' '.join(words_of(field.key))} {field.text}" for field in variables)
            self.documents.append(Document(filled, "instructions", record.language))
        self._callers = [said for said in record.utterances if not said.by_agent]

    @cached_property
    def results(self) -> Known:
        known, seen = Known(), set[str]()
        for step in self.record.steps:
            new = {field.text + field.key: field for field in step.result if field.values}
            known.add((item for name, field in new.items() if name not in seen for item in field.values), step.place)
            seen.update(new)
        return known

    @cached_property
    def caller(self) -> Known:
        known = Known()
        for said in self._callers:
            known.add(said.values, said.place)
        return known

    def given(self, item: Value, before: float) -> bool:
        """Whether the instructions, the knowledge or a result has it."""
        return self.results.has(item, before) or any(each.known.has(item) for each in self.documents)

    def supplied(self, item: Value, before: float) -> bool:
        return self.caller.has(item, before) or self.given(item, before)

    def given_letters(self, code: str, before: float) -> bool:
        return self._result_letters.has(code, before) or any(code in each.letters for each in self.documents)

    def caller_letters(self, code: str, before: float) -> bool:
        return any(letters.has(code, before) for letters in self._caller_letters)

    @cached_property
    def _result_letters(self) -> Letters:
        return Letters((step.place, _letters(step)) for step in self.record.steps)

    @cached_property
    def _caller_letters(self) -> tuple[Letters, ...]:
        """As written, with numbers in digits, and only what was spelt, which may run over several turns."""
        return (
            Letters((said.place, compact(said.sentence.text)) for said in self._callers),
            Letters((said.place, compact("".join(said.sentence.words))) for said in self._callers),
            Letters((said.place, max(item.readings, key=len)) for said in self._callers for item in said.of(Kind.CODE)),
        )

    def about(self, topic: Iterable[str]) -> list[Statement]:
        """The statements that share a word with a topic."""
        words = sorted(topic)
        found = (statement for each in self.documents for word in words for statement in each.about.get(word, ())[:50])
        return list({id(statement): statement for statement in found}.values())

    def amounts(self, before: float, without: Step | None = None) -> list[float]:
        """Those of the results, the latest first, and then those of the instructions and knowledge."""
        steps = [step for step in self.record.steps_before(before) if without is None or step.index < without.index]
        found = [item for step in reversed(steps) for item in step.amounts]
        return [max(item.readings) for item in (*found, *(item for each in self.documents for item in each.amounts))]

    def large_numbers(self, before: float) -> list[float]:
        """Those of the latest results that may be money, whatever their field is called."""
        fields = (field for step in self.record.steps_before(before)[-2:] for field in step.result[:20])
        figures = (item for field in fields if not field.of(Kind.AMOUNT) for item in field.of(Kind.NUMBER))
        return [max(item.readings) for item in figures if max(item.readings) > 31]

    def counts(self, before: float) -> list[float]:
        """How many of something the latest results list."""
        fields = (field for step in self.record.steps_before(before)[-3:] for field in step.result[:60])
        counted = (field for field in fields if not field.of(Kind.AMOUNT) and type(field.content) is int)
        return [float(field.content) for field in counted if 1 < float(field.content) < 1000][:6]

    def shares(self, said: Sequence[Utterance]) -> list[float]:
        """The percentages that were said, or else those of the sources."""
        spoken = [min(item.readings) for each in said for item in each.of(Kind.PERCENTAGE)]
        fields = (
            field
            for step in self.record.steps_before(said[-1].place + 1 if said else 0)[-10:]
            for field in step.result[:60]
        )
        told = [item for each in self.documents for item in each.shares]
        return spoken or [max(item.readings) for item in told] + [
            min(item.readings) for field in fields for item in field.of(Kind.PERCENTAGE)
        ]

    @cached_property
    def caller_is_masked(self) -> bool:
        return any(MASKED in said.sentence.words for said in self._callers)

    @cached_property
    def is_masked(self) -> bool:
        results = (field.text for step in self.record.steps for field in step.result)
        return (
            self.caller_is_masked
            or any(each.is_masked for each in self.documents)
            or any(map(PLACEHOLDER.search, results))
        )

    @cached_property
    def today(self) -> date | None:
        """The instructions outrank the call's start, whose date is often that of another time zone."""
        stated = next((each.today for each in self.documents if each.today), None)
        started = self.record.conversation.started_on
        return stated or (date.fromisoformat(started) if started else None)

    def ahead(self, days: float) -> list[Value]:
        return [on_day(self.today + timedelta(days))] if self.today and abs(days) < 3700 else []


def _letters(step: Step) -> str:
    return " ".join(compact(field.text) for field in step.result)


@lru_cache(maxsize=1)
def sources(record: Record) -> Sources:
    return Sources(record)
