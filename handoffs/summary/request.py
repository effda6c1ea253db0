"""What the customer wants, what is known, and what is still to ask."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from handoffs.rules.catalogue import Category, Rule
from handoffs.summary.case import ABOUT_AN_ORDER, ABOUT_ITEMS, CLAIMS, Case
from handoffs.summary.wording import items_with_prices, listed, quoted

REMEDIES = {
    "refund": gettext_lazy("a refund"),
    "chase_refund": gettext_lazy("a refund that has not arrived traced"),
    "return": gettext_lazy("a return"),
    "resend": gettext_lazy("it sent again"),
    "exchange": gettext_lazy("an exchange"),
    "cancel": gettext_lazy("the order cancelled"),
    "change_address": gettext_lazy("the delivery details changed"),
    "invoice": gettext_lazy("an invoice issued or changed"),
    "compensation": gettext_lazy("compensation"),
    "repair": gettext_lazy("a repair"),
}
ITEM_PROBLEMS = {
    Category.MISSING_ITEM: gettext_lazy("%(items)s missing from order %(order)s"),
    Category.WRONG_ITEM: gettext_lazy("Wrong item in order %(order)s, about %(items)s"),
    Category.QUALITY: gettext_lazy("Quality problem with %(items)s in order %(order)s"),
    Category.HEALTH: gettext_lazy("Health or safety risk from %(items)s in order %(order)s"),
}
EARLIER_QUESTIONS = 2
# A message this short, such as "我要投诉", leans on the one before it.
SHORT_BYTES = 24


def main_question(case: Case) -> str:
    if case.has_said_nothing:
        return _("Asked for a person straight away, and has not yet said what about")
    words = quoted(case.facts["question"])
    was_answered = case.rule not in CLAIMS and case.facts["citations"]
    if case.claimed and case.category in ITEM_PROBLEMS:
        about = {"items": items_with_prices(case), "order": case.facts["order_number"]}
        subject = ITEM_PROBLEMS[case.category] % about
    elif case.category != Category.OTHER and not was_answered:
        subject = str(case.category.label)
    elif case.rule in (Rule.COMPLAINT, Rule.BUSINESS_CHANGE):
        subject = str(case.rule.label)
    else:
        subject = _("Wants to know")
    return _("%(subject)s: %(words)s") % {"subject": subject, "words": words}


def wishes(case: Case) -> list[str]:
    asked = [REMEDIES[remedy] for remedy in case.facts["remedies"] if remedy in REMEDIES]
    return [_("Wants %(remedies)s") % {"remedies": listed(asked)}] if asked else []


def earlier_questions(case: Case) -> list[str]:
    """Those that are still open, and the one that a short last message refers to."""
    question = case.facts["question"]
    others = [
        turn
        for turn in case.facts["turns"]
        if not turn["only_asks_for_person"]
        and turn["outcome"] not in ("smalltalk", "declined")
        and not question.startswith(turn["question"])
    ]
    leaned_on = others[-1:] if len(question.encode()) <= SHORT_BYTES else []
    still_open = [
        turn["question"]
        for turn in others
        if turn in leaned_on or turn["outcome"] != "answered" or turn["feedback"] == "NOT_HELPFUL"
    ]
    latest = list(dict.fromkeys(still_open))[-EARLIER_QUESTIONS:]
    if not latest:
        return []
    return [_("Also said: %(words)s") % {"words": listed(quoted(text, 60) for text in latest)}]


def context_facts(case: Case) -> list[str]:
    facts = [_order_line(case)] if case.lookup else []
    if pictures := len(case.facts["pictures"]):
        facts.append(_("Pictures sent: %(count)s") % {"count": pictures})
    return facts + earlier_questions(case)


def _order_line(case: Case) -> str:
    order, number = case.order, case.facts["order_number"]
    if order is None:
        return _("Order %(number)s, as the customer gave it") % {"number": number}
    details = [order["status"]]
    if order["paid"]:
        details.append(_("paid %(amount)s") % {"amount": case.money(order["paid"])})
    if float(order["refunded"]):
        details.append(_("%(amount)s already refunded") % {"amount": case.money(order["refunded"])})
    if case.category == Category.DELIVERY:
        details += [order["courier"], order["eta"] and _("due %(eta)s") % order]
    return _("Order %(number)s: %(details)s") % {
        "number": number,
        "details": listed(filter(None, details)),
    }


def pending_facts(case: Case) -> list[str]:
    category, lookup = case.category, case.lookup
    about_an_order = category in ABOUT_AN_ORDER
    is_a_claim = case.rule in (Rule.BUSINESS_CHANGE, Rule.COMPLAINT, Rule.HEALTH_RISK)
    needs_order = about_an_order and (is_a_claim or case.facts["refusal"] == "NEEDS_BUSINESS_FACTS")
    seen = (Category.WRONG_ITEM, Category.QUALITY, Category.HEALTH)
    unknowns = {
        _("what they need help with"): case.has_said_nothing,
        _("their symptoms, and whether they have seen a doctor"): category == Category.HEALTH,
        _("the account, and when it happened"): category == Category.ACCOUNT
        and case.rule == Rule.LEGAL_OR_SECURITY,
        _("what happened, and when"): case.rule == Rule.COMPLAINT
        and category in (Category.OTHER, Category.SERVICE),
        _("the order number"): needs_order and not lookup,
        _("that the order is theirs (last four digits of the phone)"): case.order
        and lookup
        and not lookup["verified"],
        _("which item"): is_a_claim and category in ABOUT_ITEMS and case.order and not case.claimed,
        _("a photo"): is_a_claim and category in seen and not case.facts["pictures"],
        _("the time and amount of the payment"): is_a_claim and category == Category.PAYMENT,
        _("the new delivery details in full"): case.wants("change_address"),
        _("the invoice's name and tax number"): is_a_claim and category == Category.INVOICE,
        _("whether they prefer a resend or a refund"): case.rule == Rule.COMPLAINT
        and category in ABOUT_ITEMS
        and not case.facts["remedies"],
    }
    return [unknown for unknown, applies in unknowns.items() if applies]
