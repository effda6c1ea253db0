"""The workspace's orders, and a lead's import of them."""

from django import forms
from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from agent_console.access import StaffRequest, staff_page
from agent_console.panel.paging import paginate, search_in
from consultations.feedback import masked
from knowledge.importers import MAX_FILE_BYTES, ORDER_SUFFIXES, read_orders
from knowledge.models import Order
from knowledge.orders.numbers import order_key
from knowledge.orders.store import facts_of, save_orders
from tenants.audit import Identity, record
from tenants.errors import Invalid
from tenants.models import Role


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File of orders"),
        help_text=_(
            "A spreadsheet with one row for each item, and columns such as order number, status, "
            "item, quantity, unit price and phone. An order that is already here is updated."
        ),
        widget=forms.FileInput({"accept": ",".join(ORDER_SUFFIXES)}),
    )


def _order(number: str) -> QuerySet[Order]:
    return Order.objects.filter(key=order_key(number.replace("\0", "")))


@staff_page()
def order_list(request: StaffRequest) -> HttpResponse:
    orders = Order.objects.defer("phone").order_by("-pk")
    if search := search_in(request):
        by_customer = Q(customer_name__icontains=search) | Q(customer_id=search)
        orders = orders.filter(Q(key__contains=order_key(search)) | by_customer)
    page = paginate(request, orders)
    context = {"page": page, "orders": [facts_of(order) for order in page], "search": search}
    return render(request, "panel/orders.html", context)


@staff_page(about=_order)
def order_page(request: StaffRequest, number: str) -> HttpResponse:
    stored = _order(number).get()
    phone = stored.phone and masked(stored.phone)
    context = {"stored": stored, "order": facts_of(stored), "phone": phone}
    return render(request, "panel/order.html", context)


@staff_page(Role.LEAD)
def import_orders(request: StaffRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        tenant, file = request.member.tenant, form.cleaned_data["file"]
        try:
            # One byte over the limit is enough for the importer to refuse it.
            orders = read_orders(tenant, file.name, file.read(MAX_FILE_BYTES + 1))
            counts = {"total": len(orders), "new": save_orders(tenant, orders)}
        except Invalid as problem:
            form.add_error("file", str(problem))
        else:
            record(Identity.of_member(request.member), "orders.imported", tenant.slug, **counts)
            messages.success(request, _("Orders read: %(total)s. New: %(new)s.") % counts)
            return redirect("orders")
    return render(request, "panel/import_orders.html", {"form": form})
