"""What a sheet shows, on the page and in the API alike."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from tickets.actions import refund_cap, sheets
from tickets.models import Action


@dataclass
class Sheet:
    action: Action

    @cached_property
    def others(self) -> list[Action]:
        """The order's other actions, under any ticket."""
        return list(refund_cap.confirmed_on(self.action.order_key).exclude(pk=self.action.pk))

    @cached_property
    def refunded(self) -> Decimal:
        return refund_cap.refunded_in_all(self.action.order_refunded, self.others)

    @property
    def digest(self) -> str:
        return sheets.digest(self.action, self.others)

    @property
    def warnings(self) -> list[str]:
        action, warnings = self.action, []
        if not action.order_status:
            warnings.append(_("The order was not found, so it is not verified as this customer's."))
        elif not action.order_verified:
            warnings.append(_("This order is not verified as this customer's."))
        if action.amount and action.order_paid is None:
            warnings.append(_("What was paid is not known, so the amount cannot be checked."))
        if any(other.kind == action.kind for other in self.others):
            warnings.append(_("This order has had an action of the same kind before."))
        return warnings

    def as_json(self) -> dict[str, Any]:
        action = self.action
        return {
            "key": action.key,
            "task_id": action.task.number,
            "state": action.state,
            "kind": action.kind,
            "order_number": action.order_number or None,
            "amount": action.amount_text,
            "currency": action.currency,
            "items": action.items,
            "grounds": action.grounds,
            "risk": action.risk,
            "by_hand": action.by_hand,
            "to_confirm": self._to_confirm() if action.awaits_confirmation else None,
            "proposed_by": action.proposed_by,
            "expires_at": action.expires_at,
            "confirmed_by": action.confirmed_by or None,
            "settled_by": action.settled_by or None,
            "settled_at": action.settled_at,
            "reference": action.reference or None,
            "detail": action.detail or None,
        }

    def _to_confirm(self) -> dict[str, Any]:
        return {
            "digest": self.digest,
            "version": self.action.task.version,
            "needs_lead": self.action.moves_money,
            "order_status": self.action.order_status or None,
            "paid": _money(self.action.order_paid),
            "refunded": _money(self.refunded),
            "warnings": self.warnings,
        }


def _money(amount: Decimal | None) -> str | None:
    return None if amount is None else f"{amount:.2f}"
