"""An agent's versions: the names that its platform gives them, and its prompts, which change with no name."""

import re
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import urlencode

from django.db.models import Avg, Count, Max, Min, Q, QuerySet
from django.utils import timezone

from calls.models import Call, Prompt
from calls.prompt_diff import Line, diff
from calls.selection import named

PREFIX = "prompt-"
DIGITS = 7
RECENT_CALLS = 3000  # the choices of a filter are read from these, so that they cost the same in any install
_PROMPT_VERSION = re.compile(f"{PREFIX}[0-9a-f]{{{DIGITS},}}|[0-9a-f]{{64}}")


def prompt_version(digest: str | None) -> str:
    return f"{PREFIX}{digest[:DIGITS]}" if digest else ""


def is_prompt(version: str) -> bool:
    return bool(_PROMPT_VERSION.fullmatch(version))


def prompts_named(version: str) -> QuerySet[Prompt]:
    if not is_prompt(version):
        return Prompt.objects.none()
    return Prompt.objects.filter(digest__startswith=version.removeprefix(PREFIX))


def of_version(version: str, path: str = "") -> Q:
    """Calls with that name from their platform, or with that prompt. `path` leads to the call, as "call__" does."""
    prompts = list(prompts_named(version).values_list("pk", flat=True))
    return Q(**{f"{path}prompt__in": prompts}) if prompts else Q(**{f"{path}agent_version": version})


def recent_versions(calls: QuerySet[Call]) -> list[str]:
    """The platforms' names and then the prompts, each the last used first."""
    rows = calls.order_by("-started_at").values_list("agent_version", "prompt__digest")[:RECENT_CALLS]
    names = dict.fromkeys(name for name, _ in rows if name)
    prompts = dict.fromkeys(prompt_version(prompt) for _, prompt in rows if prompt)
    return [*list(names)[:50], *list(prompts)[:50]]


@dataclass(frozen=True)
class PromptUse:
    """One agent's calls with one prompt."""

    agent: str
    digest: str
    calls: int
    last_used: datetime
    average_score: float | None
    first_used: datetime
    previous_digest: str | None  # of the prompt that this one first replaced

    @property
    def version(self) -> str:
        return prompt_version(self.digest)

    @property
    def previous_version(self) -> str:
        return prompt_version(self.previous_digest)

    @property
    def query(self) -> str:
        """Call History's filters for its calls."""
        days = {"since": timezone.localdate(self.first_used), "until": timezone.localdate(self.last_used)}
        agent = {"agent": self.agent} if self.agent else {"unnamedAgent": "true"}
        return urlencode({**agent, "version": self.version, **days})


def prompts_used(calls: QuerySet[Call], among: QuerySet[Call], most: int) -> list[PromptUse]:
    """The prompts of `calls`, the last begun first. When each began, and what it replaced, is read from `among`."""
    grouped = calls.filter(prompt__isnull=False).values_list("agent", "prompt__digest")
    rows = grouped.annotate(Count("pk"), Max("started_at"), Avg("scorecard__health_score"), since=Min("started_at"))
    return [
        PromptUse(agent, prompt, count, last, score, *_beginning(among.filter(agent=agent), prompt, since))
        for agent, prompt, count, last, score, since in rows.order_by("-since", "prompt__digest")[:most]
    ]


def _beginning(calls: QuerySet[Call], prompt: str, by: datetime) -> tuple[datetime, str | None]:
    first = calls.filter(prompt__digest=prompt).order_by("started_at", "id").values_list("started_at", "id").first()
    started, pk = first or (by, 0)
    earlier = calls.filter(started_at__lte=started, prompt__isnull=False).exclude(started_at=started, pk__gte=pk)
    return started, earlier.order_by("-started_at", "-id").values_list("prompt__digest", flat=True).first()


@dataclass(frozen=True)
class PromptChange:
    use: PromptUse
    text: str
    diff: list[Line]  # empty for an agent's first prompt


def prompt_change(version: str, calls: QuerySet[Call], agent: str | None = None) -> PromptChange | None:
    """None unless one of `calls` had that prompt. Of several agents that share it, the last to take it up."""
    having = calls.filter(prompt__in=prompts_named(version))
    uses = prompts_used(having if agent is None else named(having, "agent", agent), calls, 1)
    if not uses:
        return None
    [use] = uses
    texts = dict(Prompt.objects.filter(digest__in=[use.digest, use.previous_digest]).values_list("digest", "text"))
    text = texts[use.digest]
    return PromptChange(use, text, diff(texts[use.previous_digest], text) if use.previous_digest else [])
