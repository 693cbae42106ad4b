"""How every template names a fault, given its code."""

import re

from django import template
from django.utils.html import format_html

from faults import detectors
from rubrics.spec import FAULT_CODES

register = template.Library()

_CODE = re.compile(rf"(?<![\w(])(?:{'|'.join(FAULT_CODES)})\b")

register.filter(detectors.fault_name)
register.filter(detectors.fault_label)


@register.simple_tag
def fault_with_code(code: str) -> str:
    return format_html('{} <code class="muted regular small">{}</code>', detectors.fault_name(code), code)


@register.filter
def with_fault_names(text: str) -> str:
    """For the texts of the rubrics package, which knows only the codes."""
    return _CODE.sub(lambda code: detectors.fault_label(code[0]), str(text))
