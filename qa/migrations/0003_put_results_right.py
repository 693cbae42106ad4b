"""Start the review history from the marks that stand, and mend the results that the first release got wrong."""

import hashlib
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db import migrations
from django.db.models import Q
from django.db.models.fields.json import KeyTransform
from django.utils import timezone

from qa.wer import word_error_rate

BATCH = 500
YES_NO = ("question", "yes_no")


def start_history(apps: Any, editor: Any) -> None:
    Result, Outcome, Review = (apps.get_model("qa", name) for name in ("Result", "Outcome", "Review"))
    reviews = [
        Review(result_id=row.pk, value=row.override, by=row.overridden_by, at=row.overridden_at or timezone.now())
        for row in Result.objects.exclude(override="").iterator()
    ]
    for outcome in Outcome.objects.filter(reviewer_answer__isnull=False).select_related("item").iterator():
        item, answer = outcome.item, outcome.reviewer_answer
        reviews.append(
            Review(
                result_id=outcome.result_id,
                item=item,
                question=item.question if outcome.reviewed_wording == outcome.wording else "(an earlier wording)",
                value=bool(answer) if item.kind in YES_NO else answer,
                by=outcome.reviewed_by,
                at=outcome.reviewed_at or timezone.now(),
            )
        )
    Review.objects.bulk_create(sorted(reviews, key=lambda review: review.at), batch_size=BATCH)


def exclude_results_outside_their_cohort(apps: Any, editor: Any) -> None:
    """Narrowing a cohort kept its marked results, and went on counting them."""
    Cohort, Outcome, Asking = (apps.get_model("qa", name) for name in ("Cohort", "Outcome", "Asking"))
    for cohort in Cohort.objects.all():
        marked = cohort.results.filter(history__isnull=False).distinct()
        inside = set(_matching(apps, cohort).filter(pk__in=marked.values("call")).values_list("pk", flat=True))
        for pk, call_id in list(marked.values_list("pk", "call")):
            draw = int.from_bytes(hashlib.sha256(f"{cohort.pk} {call_id}".encode()).digest()[:4]) / 2**32
            if call_id not in inside or draw * 100 >= cohort.sample_percent:
                cohort.results.filter(pk=pk).update(excluded=True)
    Outcome.objects.filter(result__excluded=True).update(excluded=True)
    Asking.objects.filter(result__excluded=True).delete()


def _matching(apps: Any, cohort: Any) -> Any:
    def midnight(day: date) -> datetime:
        return timezone.make_aware(datetime.combine(day, time.min))

    wanted = {
        "channel": cohort.channel_id,
        "agent__iexact": cohort.agent,
        "agent_type": cohort.agent_type,
        "started_at__gte": cohort.since and midnight(cohort.since),
        "started_at__lt": cohort.until and midnight(cohort.until + timedelta(days=1)),
        "duration__gte": cohort.min_duration,
        "duration__lte": cohort.max_duration,
        "disconnection_reason__iexact": cohort.disconnection_reason,
    }
    calls = apps.get_model("calls", "Call").objects
    calls = calls.filter(**{lookup: value for lookup, value in wanted.items() if value not in (None, "")})
    for number, (key, value) in enumerate(cohort.metadata.items()):
        calls = calls.alias(**{f"key_{number}": KeyTransform(key, "metadata")}).filter(**{f"key_{number}": value})
    return calls


def mend_scores(apps: Any, editor: Any) -> None:
    Outcome = apps.get_model("qa", "Outcome")
    awaited = Q(abstention="pending") | Q(item__must_pass=True, abstention__in=("unsure", "unsupported"))
    waiting = Outcome.objects.filter(awaited, passed=None).values_list("result", flat=True)
    results = sorted({*_fail_uncalled_tools(apps), *_count_word_errors_again(apps), *waiting})
    for start in range(0, len(results), BATCH):
        _weigh(apps, results[start : start + BATCH])


def _fail_uncalled_tools(apps: Any) -> list[int]:
    """Once its audio was erased or silenced, a call that came with a transcript was taken for a bare recording."""
    wrong = apps.get_model("qa", "Outcome").objects.filter(
        item__kind="tool_called",
        explanation="A recording does not show which tools were called.",
        result__call__transcript__format__gt="",
    )
    results = list(wrong.values_list("result", flat=True))
    for item in apps.get_model("qa", "Item").objects.filter(kind="tool_called"):
        wrong.filter(item=item).update(passed=False, score=0, explanation=f"{item.tool} was never called.")
    return results


def _count_word_errors_again(apps: Any) -> list[int]:
    Result, Outcome = apps.get_model("qa", "Result"), apps.get_model("qa", "Outcome")
    changed = []
    for pk, call_id, stored in list(Result.objects.filter(wer__isnull=False).values_list("pk", "call", "wer")):
        wer = _word_error_rate(apps, call_id)
        if wer is None or wer == stored:
            continue
        changed.append(pk)
        Result.objects.filter(pk=pk).update(wer=wer)
        for outcome in Outcome.objects.filter(result=pk, item__kind="wer", value__isnull=False):
            target, worst = outcome.item.target, outcome.item.worst
            outcome.value, outcome.passed = wer, wer <= target
            outcome.score = round(100 * min(1.0, max(0.0, (wer - worst) / (target - worst))), 2)
            outcome.explanation = f"Word errors were {wer:.1%} of the customer's words."
            outcome.save()
    return changed


def _word_error_rate(apps: Any, call_id: int) -> float | None:
    call = apps.get_model("calls", "Call").objects.filter(pk=call_id)
    swapped, heard = call.values_list("roles_swapped", "transcript__heard").get()
    if not heard:
        return None
    edits = apps.get_model("calls", "TurnEdit").objects.filter(call=call_id).values_list("index", "text", "moved")
    edited = {index: (text, moved) for index, text, moved in edits}
    pairs = []
    for index, turn in enumerate(heard["turns"]):
        text, moved = edited.get(index, (None, False))
        if (turn["role"] == "customer") ^ moved ^ swapped:
            pairs.append((turn["text"], turn["text"] if text is None else text))
    return word_error_rate(pairs, heard["language"])


def _weigh(apps: Any, results: list[int]) -> None:
    outcomes = apps.get_model("qa", "Outcome").objects.filter(result__in=results)
    by_result: dict[int, list[Any]] = {pk: [] for pk in results}
    columns = ("result", "item__weight", "item__must_pass", "score", "passed", "abstention")
    for row in outcomes.order_by("item_id").values_list(*columns, named=True):
        by_result[row.result].append(row)
    alike: dict[tuple[Any, ...], list[int]] = {}
    for pk, rows in by_result.items():
        alike.setdefault(tuple(_weighed(rows).items()), []).append(pk)
    for values, pks in alike.items():
        apps.get_model("qa", "Result").objects.filter(pk__in=pks).update(**dict(values))


def _weighed(rows: list[Any]) -> dict[str, Any]:
    def mean(scores: list[tuple[float, float]]) -> float | None:
        total = sum(weight for weight, _ in scores)
        return round(sum(weight * score for weight, score in scores) / total, 2) if total else None

    counted = [(row.item__weight, row.score) for row in rows if row.score is not None]
    awaited = [
        row
        for row in rows
        if row.passed is None
        and (row.abstention == "pending" or (row.item__must_pass and row.abstention in ("unsure", "unsupported")))
    ]
    return {
        "weighted_score": mean(counted),
        "lowest_score": mean([*counted, *((row.item__weight, 0) for row in awaited)]) if awaited else None,
        "highest_score": mean([*counted, *((row.item__weight, 100) for row in awaited)]) if awaited else None,
        "must_pass_failed": any(row.item__must_pass and row.passed is False for row in rows),
        "must_pass_open": any(row.item__must_pass for row in awaited),
    }


def thin_the_judges_queue(apps: Any, editor: Any) -> None:
    """Its tasks are all alike, and one wakes a worker for every result that is due."""
    tasks = apps.get_model("django_q", "OrmQ").objects.filter(key="judge")
    if newest := tasks.order_by("id").last():
        tasks.filter(pk__lt=newest.pk).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("qa", "0002_review_history_and_open_answers"),
        ("django_q", "0008_auto_20160224_1026"),
    ]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (start_history, exclude_results_outside_their_cohort, mend_scores, thin_the_judges_queue)
    ]
