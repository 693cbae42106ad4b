"""A secret said or written again, whole or in part, where nothing names it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from calls.pseudonyms import PHONE_DIGITS
from workflows.privacy.dates import date_value, is_whole_date
from workflows.privacy.kinds import Kind
from workflows.privacy.runs import Group, Run, digits_of

FEWEST_DIGITS = 3  # fewer repeat only a secret that is just they
FEWEST_READ_BACK = 5  # fewer digits count as read back only within a few turns
MOST_DIGITS = 40  # of a longer secret, only the start is looked for


@dataclass(frozen=True)
class Secret:
    kind: Kind
    value: str
    groups: Sequence[Group]


class Repeats:
    """Secrets indexed by their digits, so that looking one up takes no longer in a long call."""

    def __init__(self, secrets: Iterable[Secret]) -> None:
        self._wholes: dict[str, list[Secret]] = defaultdict(list)
        self._parts: dict[str, list[Secret]] = defaultdict(list)
        self._dates: dict[str, list[Secret]] = defaultdict(list)
        for secret in sorted(secrets, key=lambda secret: secret.groups[0].turn):
            if secret.kind is Kind.BIRTH_DATE:
                for key in {secret.value, *secret.value.split("-")}:
                    self._dates[key].append(secret)
            elif secret.kind is not Kind.EMAIL:
                digits = secret.value[-PHONE_DIGITS:] if secret.kind is Kind.PHONE else secret.value[:MOST_DIGITS]
                self._wholes[digits].append(secret)
                for part in set(_stretches(secret.value[:MOST_DIGITS], range(FEWEST_DIGITS, MOST_DIGITS + 1))):
                    self._parts[part].append(secret)
        self._lengths = sorted({len(digits) for digits in self._wholes if len(digits) >= FEWEST_DIGITS}, reverse=True)

    def number(self, run: Run, *, nearby: bool) -> Secret | None:
        digits = digits_of(run)
        matches = [
            (self._wholes.get(digits), len(digits) >= FEWEST_DIGITS),
            (self._parts.get(digits), len(digits) >= FEWEST_READ_BACK),
            *((self._wholes.get(part), len(part) >= FEWEST_READ_BACK) for part in _stretches(digits, self._lengths)),
        ]
        for secrets, anywhere in matches:
            if secrets and (secret := secrets[0] if anywhere else nearby and _close(secrets, run)):
                return Secret(secret.kind, secret.value, run)
        return None

    def date(self, run: Run, *, nearby: bool) -> Secret | None:
        value = date_value(run)
        if is_whole_date(run) and value in self._dates:
            return Secret(Kind.BIRTH_DATE, value, run)
        close = [_close(self._dates.get(part, ()), run) for part in value.split("-")] if nearby else []
        shared = [secret for secret in close if secret]
        return Secret(Kind.BIRTH_DATE, shared[0].value, run) if len(shared) >= 2 else None


def _stretches(digits: str, lengths: Iterable[int]) -> Iterator[str]:
    return (digits[at : at + length] for length in lengths for at in range(len(digits) - length + 1))


def _close(secrets: Sequence[Secret], run: Run) -> Secret | None:
    after = bisect_right(secrets, run[0].turn + 1, key=lambda secret: secret.groups[0].turn)
    return secrets[after - 1] if after and run[0].turn <= secrets[after - 1].groups[-1].turn + 2 else None
