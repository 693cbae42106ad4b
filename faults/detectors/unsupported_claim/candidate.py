"""A statement of the agent's that was not found in its sources."""

from dataclasses import dataclass

from faults.findings import Evidence
from faults.grounding.record import Record, Utterance
from faults.grounding.values import Value


@dataclass(frozen=True, slots=True)
class Candidate:
    record: Record
    said: Utterance
    kind: str  # price, time, policy and so on: the finding's subject
    at: int  # the word of the sentence where it stands
    against: Evidence | None = None  # what contradicts it
    value: Value | None = None
    nearest: Evidence | None = None  # what comes closest to bearing it out

    @property
    def rule(self) -> str:
        return "contradicted" if self.against else "from_nowhere"

    @property
    def content(self) -> object:
        """The same for a claim that is made twice."""
        return (self.value.kind, self.value.readings) if self.value else self.said.sentence.text

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        other = self.against or self.nearest
        return self.said.evidence, other or Evidence(
            None, None, None, f"No source gives this {self.kind}.", "instructions"
        )
