from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from handoffs.models import Summary
from tenants import owed_work


@pytest.fixture
def sent(monkeypatch):
    """The summaries that are handed to Celery."""
    sent = []
    monkeypatch.setattr(owed_work, "_send", lambda kind, pk: kind is Summary and sent.append(pk))
    return sent


def test_a_job_is_sent_after_the_commit(visitor, sent, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        visitor.say("转人工")
        assert sent == []

    assert sent == [Summary.objects.get().pk]


def test_a_job_that_is_rolled_back_is_never_sent(visitor, sent, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        visitor.say("转人工")
        transaction.set_rollback(True)

    owed_work.send_what_is_due()

    assert sent == []


def test_the_sweep_sends_a_lost_job_again_once(visitor, sent):
    visitor.say("转人工")
    owed_work.send_what_is_due()
    assert sent == []

    Summary.objects.update(sent_at=timezone.now() - timedelta(minutes=1))
    owed_work.send_what_is_due()
    owed_work.send_what_is_due()

    assert len(sent) == 1


def test_a_lease_keeps_others_off_until_it_runs_out_and_then_its_holder_cannot_write(visitor):
    visitor.say("转人工")
    pk = Summary.objects.get().pk
    stalled = owed_work.take(Summary, pk)
    assert owed_work.take(Summary, pk) is None

    Summary.objects.update(due_at=timezone.now())
    second = owed_work.take(Summary, pk)

    assert not owed_work.settle(stalled, state="failed")
    assert owed_work.settle(second, state="ready")
