from typing import Any

from django import template

from faults.detectors import fault_name
from rubrics.models import Rubric
from rubrics.spec import FAULT_CODES
from workflows.authoring.new_faults import new_codes, rubrics_in_use_without_them

register = template.Library()


@register.inclusion_tag("admin/rubrics/_new_faults.html", takes_context=True)
def new_faults_offer(context: template.RequestContext, rubric: Rubric | None = None) -> dict[str, Any]:
    """For one rubric, or else for every rubric in use."""
    rubrics = [rubric] if rubric else rubrics_in_use_without_them(context.request.user)
    codes = {code for each in rubrics for code in new_codes(each)}
    return {"rubrics": rubrics, "names": [fault_name(code) for code in FAULT_CODES if code in codes]}
