from qa.models.alerts import AlertRule, Incident, Notification
from qa.models.assignments import Assignment, AssignmentRule, Drawn
from qa.models.calibrations import CalibrationSession, Participant
from qa.models.cohorts import Cohort
from qa.models.evaluations import Answer, Evaluation, FormVersion
from qa.models.items import Criterion, Item, Metric
from qa.models.judge import FeelingReading, JudgeSettings, Reading, Trial
from qa.models.mails import MailDelivery, WeeklyMail
from qa.models.results import Asking, Outcome, Result, Review, Topic

__all__ = [
    "AlertRule",
    "Answer",
    "Asking",
    "Assignment",
    "AssignmentRule",
    "CalibrationSession",
    "Cohort",
    "Criterion",
    "Drawn",
    "Evaluation",
    "FeelingReading",
    "FormVersion",
    "Incident",
    "Item",
    "JudgeSettings",
    "MailDelivery",
    "Metric",
    "Notification",
    "Outcome",
    "Participant",
    "Reading",
    "Result",
    "Review",
    "Topic",
    "Trial",
    "WeeklyMail",
]
