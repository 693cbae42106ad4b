"""Which faults stand for their code, so that a count, its link and its export agree."""

from django.db.models import Q

from faults.findings import Severity
from faults.models import COUNTED
from faults.verdicts import RELIABILITY_CODES

# An announced hold is listed under DEAD_AIR for information, and is no dead air. Reliability codes are never more.
STANDS_FOR_CODE = ~Q(severity=Severity.INFO) | Q(code__in=RELIABILITY_CODES)


def of_kind(code: str = "", severity: str = "") -> Q:
    """The faults that a filter by code, severity or both asks for, whatever their verdict."""
    if severity:
        return Q(severity=severity, code=code) if code else Q(severity=severity)
    return Q(code=code) & STANDS_FOR_CODE if code else Q()


def counted_as(code: str) -> Q:
    return COUNTED & of_kind(code)


def stands_for_code(code: str, severity: str) -> bool:
    return severity != Severity.INFO or code in RELIABILITY_CODES
