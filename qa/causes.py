"""A failed criterion as a cause."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Case, Count, F, QuerySet, Value, When

from faults.causes import CALL_KINDS, MOST_QUOTES, Cause, Example, Hits, Kind, Title
from faults.findings import Evidence
from qa.models import Item, Outcome
from qa.models.items import CriterionKind

# These fail only because of a fault, which is listed as the cause instead.
ABOUT_FAULTS = (CriterionKind.NO_DANGER, CriterionKind.FAULT_ABSENT, CriterionKind.HEALTH_SCORE)


class Criteria(Kind):
    name, label = "criterion", "Failed criterion"
    call = "result__call"
    columns = ("item",)
    best_first = (F("reviewed_at").desc(nulls_last=True), F("confidence").desc(nulls_last=True), "-result__started")
    severity = Case(When(item__must_pass=True, then=Value("danger")), default=Value("warning"))

    def accepts(self, values: Sequence[str]) -> bool:
        return len(values) == 1 and values[0].isdecimal() and len(values[0]) < 18

    def rows(self) -> QuerySet[Any]:
        kinds = [kind for kind in CriterionKind if kind not in ABOUT_FAULTS]
        return Outcome.objects.filter(passed=False, excluded=False, item__kind__in=kinds)

    def hits_among(self, results: QuerySet[Any]) -> dict[Cause, Hits]:
        """Of one cohort, in which a call has one result."""
        counted = self.rows().filter(result__in=results.values("pk")).values_list("item").annotate(Count("result"))
        return {self.cause([item]): Hits(calls) for item, calls in counted.order_by("item")}

    def titles(self, causes: Sequence[Cause]) -> list[Title]:
        ids = [int(cause.values[0]) for cause in causes]
        items = Item.objects.filter(pk__in=ids).values_list("pk", "name", "cohort__name")
        found = {pk: Title(f"Failed “{name}”", cohort) for pk, name, cohort in items}
        return [found.get(pk, Title("Failed a deleted criterion")) for pk in ids]

    def examples(self, rows: QuerySet[Any]) -> dict[int, Example]:
        outcomes = rows.select_related("result", "item").prefetch_related("result__call__scorecard")
        return {outcome.pk: _example(outcome) for outcome in outcomes}


def _example(outcome: Outcome) -> Example:
    message = outcome.explanation or outcome.item.question
    cited = outcome.evidence[:MOST_QUOTES]
    if outcome.standing_answer is not None:  # the judge's reasons may be for the other answer
        message = f"{outcome.item.question} {outcome.reviewed_by} answered no."
        cited = cited if outcome.judge_answer == outcome.standing_answer else []
    elif outcome.standing_verdict is False and outcome.own["passed"] is not False:  # and so may the rule's
        message, cited = f"{outcome.reviewed_by} failed this, which the rule had not.", []
    evidence = [Evidence(item["turn_index"], None, None, item["text"]) for item in cited]
    return Example(outcome.result.call, outcome.result.get_absolute_url(), message, evidence)


CRITERIA = Criteria()
KINDS: tuple[Kind, ...] = (*CALL_KINDS, CRITERIA)


def cause_named(key: str) -> Cause | None:
    name, *values = (part.replace("%3A", ":").replace("%25", "%") for part in key.split(":"))
    return next((kind.cause(values) for kind in KINDS if kind.name == name and kind.accepts(values)), None)
