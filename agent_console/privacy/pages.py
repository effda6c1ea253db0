"""The owner's pages for finding, exporting and erasing a customer."""

import re
import uuid

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from agent_console.access import StaffRequest, staff_page
from agent_console.privacy.erasure import erase_customer
from agent_console.privacy.export import export_customer
from agent_console.takeover_view import CONTACTS, customer_json
from tenants.audit import Identity
from tenants.errors import Refused
from tenants.models import Customer, Role
from tickets.models import AgentTask

MAX_FOUND = 20
PHONE_DIGITS = 9


@staff_page(Role.OWNER)
def find(request: StaffRequest) -> HttpResponse:
    # Posted, so that an email address or phone number stays out of addresses and logs.
    query = request.POST.get("q", "").replace("\0", "").strip()[:254]
    found = [customer_json(customer) for customer in _matching(query)] if query else []
    return render(request, "privacy/find.html", {"query": query, "found": found})


def _matching(query: str) -> list[Customer]:
    on_ticket = AgentTask.numbered(query).values("subject")
    plain = Q(name__icontains=query) | Q(subject=query) | Q(subject__in=on_ticket)
    if found := list(Customer.objects.filter(plain)[:MAX_FOUND]):
        return found
    # Contact details are encrypted, so only reading them all can match one.
    with_contacts = Customer.objects.exclude(phone="", email="", wechat="")
    pks = [
        pk
        for pk, *contacts in with_contacts.values_list("pk", *CONTACTS).iterator()
        if _comparable(query) in map(_comparable, filter(None, contacts))
    ]
    return list(Customer.objects.filter(pk__in=pks[:MAX_FOUND]))


def _comparable(contact: str) -> str:
    is_phone = re.fullmatch(r"\+?[0-9 ()-]{5,}", contact)
    return re.sub(r"\D", "", contact)[-PHONE_DIGITS:] if is_phone else contact.lower()


@staff_page(Role.OWNER)
@require_GET
def show(request: StaffRequest, id: uuid.UUID) -> HttpResponse:
    customer = Customer.objects.get(pk=id)
    held = {
        "customer": customer_json(customer),
        "conversations": customer.conversations.count(),
        "tickets": AgentTask.objects.filter(subject=customer.subject).count(),
    }
    return render(request, "privacy/customer.html", held)


@staff_page(Role.OWNER)
@require_POST
def export(request: StaffRequest, id: uuid.UUID) -> HttpResponse:
    packed = export_customer(Customer.objects.get(pk=id), Identity.of_member(request.member))
    saved_as = {"Content-Disposition": content_disposition_header(True, f"customer-{id}.zip")}
    return HttpResponse(packed, "application/zip", headers=saved_as)


@staff_page(Role.OWNER)
@require_POST
def erase(request: StaffRequest, id: uuid.UUID) -> HttpResponse:
    try:
        erase_customer(Customer.objects.get(pk=id), Identity.of_member(request.member))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("privacy_customer", id)
    messages.success(request, _("The customer has been erased."))
    return redirect("privacy")
