"""A large install as an agent and as a team's lead: `python -m benchmarks.teams [--postgresql]`.

The calls are those of benchmarks.scale, each with a result in the starter cohort. One in ten is evaluated, and of those
half are acknowledged, one in ten is disputed and one in ten has a coaching note. The lead has 10 of the 40 agents.
"""

import argparse
import time
from collections.abc import Callable

from benchmarks.overview import OUTCOMES
from benchmarks.scale import figures
from benchmarks.scratch import count_queries, getter, scratch_install

PHRASE = "this call may be recorded"
BATCH = 5000


def fill(count: int) -> None:
    from django.contrib.auth.models import Group, User
    from django.db import connection, transaction

    from benchmarks import synthetic
    from calls.models import Call
    from core.accounts.models import Team
    from qa.models import Cohort, Result
    from rubrics.spec import Phrase, RubricSpec
    from rubrics.versions import default_rubric, publish, save_draft
    from voicelens.ops import statistics

    publish(save_draft(default_rubric(), RubricSpec(required=(Phrase((PHRASE,)),))))
    synthetic.fill(count)
    cohort = Cohort.objects.get()
    with transaction.atomic(), connection.cursor() as cursor:
        results = (
            Result(cohort=cohort, call_id=pk, channel_id=channel, started=int(at.timestamp()), weighted_score=pk % 101)
            for pk, channel, at in Call.objects.values_list("pk", "channel", "started_at")
        )
        Result.objects.bulk_create(results, BATCH)
        cursor.execute(OUTCOMES.format(last=0))
        evaluate()
    for name, group in (("agent", "Agent"), ("lead", "Team lead")):
        User.objects.create(username=name).groups.add(Group.objects.get(name=group))
    User.objects.get(username="agent").agent_names.create(name="agent 17")
    team = Team.objects.create(name="Blue", other_agents="\n".join(f"Agent {number}" for number in range(10, 20)))
    team.leads.add(User.objects.get(username="lead"))
    statistics.refresh()
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def evaluate() -> None:
    from django.db.models import OuterRef, Subquery

    from qa import versions
    from qa.models import Answer, Cohort, Evaluation, Result, Review
    from workflows.feedback.models import Acknowledgement, CoachingNote, Dispute

    form = versions.current(Cohort.objects.get())
    made = [Evaluation(result=result, version=form, by="a reviewer") for result in Result.objects.order_by("pk")[::10]]
    Evaluation.objects.bulk_create(made, BATCH)
    Result.objects.update(evaluation=Subquery(Evaluation.objects.filter(result=OuterRef("pk")).values("pk")))
    answers = (Answer(evaluation=each, key=key, value=False, status="fail") for each in made for key in form.specs)
    Answer.objects.bulk_create(answers, BATCH)
    history = Review.objects.bulk_create(Review(result=each.result, evaluation=each, event="submit") for each in made)
    Acknowledgement.objects.bulk_create(
        Acknowledgement(call_id=entry.result.call_id, evaluation=each, seen=entry.pk)
        for each, entry in zip(made[::2], history[::2], strict=True)
    )
    Dispute.objects.bulk_create(
        Dispute(call_id=each.result.call_id, result=each.result, evaluation=each, key=min(form.questions), reason="No.")
        for each in made[::10]
    )
    CoachingNote.objects.bulk_create(
        CoachingNote(call_id=each.result.call_id, time=5, text="Hm.") for each in made[::10]
    )


def requests() -> dict[str, Callable[[], None]]:
    from workflows.feedback.models import Dispute

    dispute = Dispute.objects.filter(call__agent="Agent 17").earliest("pk")
    for_reviewers = {
        "open disputes": "/disputes",
        "not acknowledged": "/disputes?tab=unacknowledged",
        "one dispute": dispute.get_absolute_url(),
        "evidence export, page": f"/evidence?phrase={PHRASE}",
        "Call History": "/calls",
        "search": "/calls?q=refund",
        "Agents": "/agents",
        "review queue": "/review",
        "cohort overview": dispute.result.cohort.get_absolute_url(),
    }
    pages = {
        "agent": {
            "My calls": "/my/calls",
            "My calls, search": "/my/calls?q=refund",
            "My calls, evaluated": "/my/calls?evaluated=1",
            "one call": f"/my/calls/{dispute.call_id}",
        },
        "lead": for_reviewers,
        "administrator": for_reviewers | {"guide": "/guide?for=ai"},
    }
    return {f"{who}: {name}": getter(who, address) for who in pages for name, address in pages[who].items()}


def report() -> None:
    from benchmarks.synthetic import ORIGINALS
    from calls.models import Call
    from rubrics.spec import Phrase
    from workflows.exports import evidence

    for name, run in requests().items():
        print(f"{name:40} {figures(run)}  {count_queries(run)} queries", flush=True)
    start = time.process_time()
    for call in evidence.with_sources(Call.objects.all())[:ORIGINALS]:
        evidence.proof(call, Phrase((PHRASE,)))
    print(f"evidence, without clips: {1000 * (time.process_time() - start) / ORIGINALS:.1f} ms of CPU a call")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=100_000)
    parser.add_argument("--postgresql", action="store_true", help="start a scratch server, in place of SQLite")
    options = parser.parse_args()
    with scratch_install(postgresql=options.postgresql):
        fill(options.calls)
        report()


if __name__ == "__main__":
    main()
