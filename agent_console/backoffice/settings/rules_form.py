from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from agent_console.backoffice.fields import LinesField
from handoffs.modes import mode_of
from handoffs.rules.catalogue import Rule
from tenants.models import Tenant

MAX_PHRASES = 200
MODES = {"handoff": _("Hand to a person"), "offer": _("Offer the button"), "off": _("Do nothing")}
EXPLANATIONS = {
    Rule.CUSTOMER_REQUESTED_HUMAN: _("A customer can always reach a person."),
    Rule.BUSINESS_CHANGE: _("Wants a refund or a change, or says that money is missing."),
    Rule.COMPLAINT: _("Complains, or is angry about something that happened."),
    Rule.HEALTH_RISK: _("Reports an illness, an injury or unsafe food."),
    Rule.LEGAL_OR_SECURITY: _("Threatens legal steps, or reports a stolen account."),
    Rule.UNRESOLVED: _("Three questions in a row got no answer, or two retries did not help."),
    Rule.NEEDS_REVIEW: _("The answer takes a judgement, or facts that the AI does not have."),
}


class RulesForm(forms.Form):
    def __init__(self, data: Any, tenant: Tenant) -> None:
        super().__init__(data)
        for rule in Rule:
            self.fields[f"mode_{rule}"] = forms.ChoiceField(
                label=f"#{rule} {rule.label}",
                help_text=EXPLANATIONS[rule],
                choices=MODES.items(),
                initial=mode_of(tenant, rule),
                disabled=rule == Rule.CUSTOMER_REQUESTED_HUMAN,
            )
            self.fields[f"phrases_{rule}"] = LinesField(
                label=_("A message that holds one of these lines fires the rule"),
                initial=tenant.rule_phrases.get(str(rule), []),
                max_length=10_000,
                max_lines=MAX_PHRASES,
            )

    def rules(self) -> Iterator[tuple[forms.BoundField, forms.BoundField]]:
        return ((self[f"mode_{rule}"], self[f"phrases_{rule}"]) for rule in Rule)

    def values(self) -> dict[str, Any]:
        modes = {rule: self.cleaned_data[f"mode_{rule}"] for rule in Rule}
        phrases = {rule: self.cleaned_data[f"phrases_{rule}"] for rule in Rule}
        return {
            "rule_modes": {
                str(rule): mode for rule, mode in modes.items() if mode != rule.default_mode
            },
            "rule_phrases": {str(rule): lines for rule, lines in phrases.items() if lines},
        }
