CONVERSATIONS = "/django-admin/consultations/conversation/"
ATTEMPTS = "/django-admin/consultations/attempt/"
SNAPSHOTS = "/django-admin/handoffs/snapshot/"
TICKETS = "/django-admin/tickets/agenttask/"
AUDIT = "/django-admin/tenants/auditevent/"
LISTS = [CONVERSATIONS, ATTEMPTS, SNAPSHOTS, TICKETS, AUDIT]


def rows(client, address, **query):
    return list(client.get(address, query).context["cl"].result_list)


def records_of(ticket):
    handoff = ticket.handoff
    return [
        f"{CONVERSATIONS}{handoff.conversation_id}/",
        f"{ATTEMPTS}{handoff.attempt_id}/",
        f"{SNAPSHOTS}{handoff.snapshot.pk}/",
        f"{TICKETS}{ticket.pk}/",
    ]
