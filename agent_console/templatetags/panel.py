"""Tags and filters for the panel's templates."""

from datetime import datetime

from django import template
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html, json_script
from django.utils.translation import gettext as _

from agent_console.panel.navigation import Section, sections_for

register = template.Library()


@register.simple_tag
def icon(name: str) -> str:
    sprite = static("panel/vendor/icons.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name)


@register.simple_tag(takes_context=True)
def sections(context: template.RequestContext) -> list[Section]:
    return sections_for(context["request"])


@register.simple_tag
def script_text() -> str:
    text = {
        "failed": _("That did not go through. Check your connection and try again."),
        "copied": _("Copied."),
    }
    return json_script(text, "script-text")


@register.filter
def initial(name: object) -> str:
    return str(name)[:1].upper()


@register.filter
def when(moment: datetime | None) -> str:
    """In the workspace's time zone, leaving out the date or the year if it is today's."""
    if moment is None:
        return ""
    local, today = timezone.localtime(moment), timezone.localdate()
    pattern = "%m-%d %H:%M" if local.year == today.year else "%Y-%m-%d %H:%M"
    shown = local.strftime("%H:%M" if local.date() == today else pattern)
    return format_html('<time datetime="{}">{}</time>', local.isoformat("T", "seconds"), shown)
