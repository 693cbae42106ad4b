"""Choosing the install's judge, and testing an endpoint before it is chosen."""

from core.accounts.audit import audited
from qa import judging
from qa.judges import JudgeError
from qa.judges.endpoint import EndpointJudge
from qa.models import JudgeSettings, Reading, Result

TEST_SECONDS = 25  # a web request cannot wait as long as a worker


def choose(chosen: JudgeSettings, *, by: object) -> None:
    with audited(by, "choose judge", chosen):
        chosen.save()
        judging.retry_now(Result.objects.all())
        judging.retry_now(Reading.objects.all())


def connection_report(chosen: JudgeSettings) -> str:
    if not chosen.url:
        built_in = chosen.judge()
        state = "is ready" if built_in.is_ready() else "will fetch its model when it has a call to judge"
        return f"No endpoint is set. The judge, {built_in.name}, {state}."
    timeout = min(chosen.timeout, TEST_SECONDS)
    try:
        return EndpointJudge(chosen.url, chosen.model, chosen.api_key, timeout, chosen.context_tokens).check()
    except JudgeError as error:
        return f"The test failed. {error.reason}"
