from qa.models.alerts import AlertRule, Incident, Notification
from qa.models.cohorts import Cohort
from qa.models.evaluations import Answer, Evaluation, FormVersion
from qa.models.items import Criterion, Item, Metric
from qa.models.judge import JudgeSettings, Reading, Trial
from qa.models.results import Asking, Outcome, Result, Review, Topic

__all__ = [
    "AlertRule",
    "Answer",
    "Asking",
    "Cohort",
    "Criterion",
    "Evaluation",
    "FormVersion",
    "Incident",
    "Item",
    "JudgeSettings",
    "Metric",
    "Notification",
    "Outcome",
    "Reading",
    "Result",
    "Review",
    "Topic",
    "Trial",
]
