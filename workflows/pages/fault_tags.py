"""How every template names a fault, given its code."""

from django import template
from django.utils.html import format_html

from faults import detectors

register = template.Library()

register.filter(detectors.fault_name)
register.filter(detectors.fault_label)


@register.simple_tag
def fault_with_code(code: str) -> str:
    return format_html('{} <code class="muted regular small">{}</code>', detectors.fault_name(code), code)
