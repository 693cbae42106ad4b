from qa import backfill, grouping, judging, trials
from qa.alerts import incidents, notifying


def sweep() -> None:
    """Runs once a minute."""
    backfill.resume_stalled()
    trials.close_lost()
    if judging.has_work():
        judging.wake()
    incidents.check_rules()
    notifying.send_due()
    notifying.drop_deleted_rules()
    grouping.drop_empty_topics()
