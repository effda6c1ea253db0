"""What the person who takes over should do: first check, then put it right."""

from django.utils.translation import gettext as _

from handoffs.rules.catalogue import Category, Rule
from handoffs.summary.case import ABOUT_ITEMS, CLAIMS, Case
from handoffs.summary.wording import listed, quoted


def suggested_actions(case: Case) -> list[str]:
    if case.has_said_nothing:
        return [_("Greet them and ask what has happened, and for the order number if there is one")]
    if ticket := case.facts["settled_in"]:
        return [
            _("This was resolved in %(ticket)s: read how, then ask what is still wrong")
            % {"ticket": ticket}
        ]
    if case.rule == Rule.HEALTH_RISK:
        return _for_health(case)
    if case.rule == Rule.LEGAL_OR_SECURITY:
        return _for_account() if case.category == Category.ACCOUNT else _for_legal()
    if case.rule not in CLAIMS and not case.facts["remedies"]:
        return _for_question(case)
    return [_check(case), _remedy(case)]


def _for_health(case: Case) -> list[str]:
    return [
        _("Reach them now: ask how they are, and urge a doctor if they feel unwell"),
        _("Have them keep the product and its packaging, and trace the batch"),
        _("Tell the owner, and offer to refund %(amount)s") % {"amount": case.money(case.amount)}
        if case.amount
        else _("Tell the owner, and agree on a refund or compensation"),
    ]


def _for_account() -> list[str]:
    return [
        _("Verify who they are, without asking for a password or code"),
        _("Lock the account, and check its recent logins, orders and payments"),
        _("Tell the owner if data or money may have been taken"),
    ]


def _for_legal() -> list[str]:
    return [
        _("Acknowledge it and note exactly what they claim, without admitting or disputing it"),
        _("Keep the records, pass it to the owner, and tell the customer when to expect a reply"),
    ]


def _for_question(case: Case) -> list[str]:
    facts = case.facts
    if facts["refusal"] == "NEEDS_BUSINESS_FACTS":
        return [_check(case), _("Tell them where it stands and when to expect it")]
    if facts["refusal"] == "NEEDS_HUMAN_JUDGEMENT":
        return [_("Decide whether to make this exception, and tell them why")]
    question = {"question": quoted(facts["question"], 60)}
    if facts["citations"]:
        title = {"title": quoted(facts["citations"][0]["title"], 40)}
        return [
            _("They have already read %(title)s: ask what it leaves open, then answer that") % title
        ]
    actions = [_("Answer %(question)s yourself") % question]
    if facts["refusal"]:
        actions.append(_("Add the answer to the knowledge base, so that the AI has it next time"))
    return actions


def _check(case: Case) -> str:
    if case.category == Category.MISSING_ITEM:
        return _("Check the packing and delivery record")
    if case.category in ABOUT_ITEMS:
        return _("Compare their photo with what was ordered and sent")
    checks = {
        Category.DELIVERY: _("Ask the courier where the order is"),
        Category.PAYMENT: _("Check the payment record for a double or failed charge"),
        Category.REFUND: _("Check the order's payment and refund record against the refund policy"),
        Category.ORDER_CHANGE: _("Check whether the order has gone out yet"),
        Category.INVOICE: _("Check whether an invoice has been issued"),
        Category.ACCOUNT: _("Verify who they are, without asking for a password or code"),
    }
    if case.category in checks:
        return checks[case.category]
    if case.rule == Rule.COMPLAINT:
        return _("Apologise in person, and find out what happened from those involved")
    return _("Look up the order and check where it stands")


def _remedy(case: Case) -> str:
    about = {
        "items": listed(claimed.item["name"] for claimed in case.claimed),
        "amount": case.amount and case.money(case.amount),
    }
    if case.wants("chase_refund"):
        return _(
            "If it was sent, give them its reference; if not, send it and say when it will arrive"
        )
    if case.wants("change_address"):
        return _("If it has not gone out, change the details; if it has, tell the courier")
    if case.category == Category.INVOICE:
        return _("Issue or correct the invoice, and say when it will arrive")
    if case.wants("cancel"):
        if case.amount:
            return _("If it has not gone out, cancel it and refund %(amount)s") % about
        return _("If it has not gone out, cancel it and refund what was paid")
    if case.category == Category.PAYMENT:
        return _("Return anything wrongly charged, and say when it will arrive")
    if case.wants("refund") or case.wants("return"):
        if case.amount:
            return _("If it holds, refund %(amount)s and say when it will arrive") % about
        return _("If it holds, refund them and say when it will arrive")
    if case.category in ABOUT_ITEMS or case.wants("exchange") or case.wants("resend"):
        if case.claimed and case.amount:
            return _("Then resend %(items)s or refund %(amount)s") % about
        return _("Then resend the item or refund its price")
    if case.category == Category.DELIVERY:
        return _("Give them a firm time, and make up for the delay as the policy allows")
    if case.category == Category.REFUND:
        return _("Tell them where it stands and when to expect it")
    return _("Tell them what will be done about it, and by when")
