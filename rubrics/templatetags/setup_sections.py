"""The admin's pages, grouped by what they are for and not by the package that provides them."""

from typing import Any

from django import template

register = template.Library()

# Any other app goes last, under its own name.
SECTIONS = {
    "Grading": ("rubrics", "calls", "qa"),
    "Data": ("intake", "privacy", "ops"),
    "People and access": ("auth", "accounts", "axes", "admin"),
}
# By model name. A page that is not here has no such line.
PURPOSES = {
    "Rubric": "What counts as a fault: the phrases and thresholds behind the health score.",
    "Channel": "Sources of calls, such as a phone line or a voice agent.",
    "Cohort": "Evaluation forms and the calls that they apply to. They decide whether a call passes.",
    "Criterion": "The rules and questions of every cohort.",
    "Metric": "The measurements of every cohort.",
    "JudgeSettings": "The model that answers plain-language questions.",
    "AlertRule": "Figures to watch, and whom to notify.",
    "Webhook": "Addresses that voice platforms send their calls to.",
    "Subscriber": "Your addresses, notified whenever a call is graded.",
    "Policy": "What is masked, and how long calls are kept.",
    "User": "Who can sign in, and which channels they see.",
    "Group": "Roles, and what each may do.",
    "ApiKey": "Access for scripts and other systems.",
    "AuditEntry": "Who judged, exported, played or erased what.",
    "AccessAttempt": "Recent failed sign-ins. Delete one to lift its lockout.",
    "AccessFailureLog": "The history of failed sign-ins.",
    "AccessLog": "Sign-ins and sign-outs.",
    "LogEntry": "Changes made on these pages.",
}


@register.filter
def purpose(model_name: str) -> str:
    return PURPOSES.get(model_name, "")


@register.filter
def in_sections(apps: list[dict[str, Any]]) -> list[dict[str, Any]]:
    by_label = {app["app_label"]: app for app in apps}
    sections = [
        {"name": name, "models": [model for label in labels for model in by_label.pop(label, {}).get("models", ())]}
        for name, labels in SECTIONS.items()
    ]
    return [section for section in (*sections, *by_label.values()) if section["models"]]
