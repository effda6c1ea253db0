import pytest
from django.test import Client

from tenants.models import AuditEvent, Role
from tenants.scoping import every_workspace
from tenants.workspaces import add_staff
from tests.admin.pages import AUDIT, CONVERSATIONS, LISTS, TICKETS, records_of, rows
from tests.support.shop import PASSWORD


def workspaces(found):
    return {row.tenant.slug for row in found}


@pytest.mark.parametrize("address", LISTS)
def test_lists_follow_the_role_in_each_workspace(admin, lead, ticket, foreign, other_shop, address):
    member = add_staff(other_shop.tenant, lead.email, Role.AGENT).member
    assert workspaces(rows(admin, address)) == {"harbour"}
    assert rows(admin, address, workspace=other_shop.tenant.pk) == []
    assert rows(admin, address, q=foreign.number) == []
    assert rows(admin, address, q="HILLTOP-SECRET") == []

    with every_workspace():
        member.role = Role.OWNER
        member.save()
    assert workspaces(rows(admin, address)) == {"harbour", "hilltop"}
    assert workspaces(rows(admin, address, workspace=other_shop.tenant.pk)) == {"hilltop"}


def test_another_workspaces_records_are_not_found(admin, foreign):
    with every_workspace():
        event = AuditEvent.objects.filter(tenant=foreign.tenant_id).first()
    for record in [*records_of(foreign), f"{AUDIT}{event.pk}/"]:
        for page in ("change/", "history/", "delete/"):
            assert admin.get(record + page).status_code == 404


def test_filters_name_no_stranger(admin, ticket, other_shop):
    other_shop.staff("stranger")
    page = admin.get(TICKETS).text
    assert "Lea" in page
    assert "Stranger" not in page
    assert "Hilltop" not in page


def test_autocomplete_finds_only_their_own(admin, ticket, foreign):
    query = {"app_label": "consultations", "model_name": "attempt", "field_name": "conversation"}
    found = admin.get("/django-admin/autocomplete/", query | {"term": "发票"}).json()["results"]
    assert [result["id"] for result in found] == [str(ticket.handoff.conversation_id)]


@pytest.mark.parametrize("lookup", ["assigned_to__email", "customer__name", "preview__regex"])
def test_only_the_offered_filters_work(admin, lookup):
    assert admin.get(CONVERSATIONS, {lookup: "a"}).status_code == 400


def test_an_agent_is_refused(ana):
    browser = ana.browser()
    assert {browser.get(address).status_code for address in ["/django-admin/", *LISTS]} == {403}


def test_the_login_is_the_panels_and_is_throttled(lead):
    client = Client()
    login = client.get(TICKETS).url
    right = {"username": lead.email, "password": PASSWORD}
    assert client.post(login, right).url == TICKETS
    assert client.get("/api/v1/tickets").status_code == 200
    client.post("/django-admin/logout/")

    for _ in range(8):
        client.post(login, right | {"password": "wrong"})
    assert client.post(login, right).status_code == 429
