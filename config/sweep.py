"""The loop that finishes what stalled and applies the timeouts. It needs only the database."""

import logging
import time
from collections.abc import Callable

from django.db import InterfaceError, OperationalError, close_old_connections

from agent_console.privacy.erasure import apply_retention
from consultations.timeouts import apply_timeouts
from tenants.owed_work import send_what_is_due

# Each chore, and how many seconds lie between two runs of it.
CHORES: dict[Callable[[], object], int] = {
    send_what_is_due: 1,
    apply_timeouts: 2,
    apply_retention: 60,
}

logger = logging.getLogger(__name__)


def sweep_forever() -> None:
    due = dict.fromkeys(CHORES, 0.0)
    while True:
        time.sleep(1)
        for chore, interval in CHORES.items():
            if time.monotonic() >= due[chore]:
                due[chore] = time.monotonic() + interval
                _try(chore)


def _try(chore: Callable[[], object]) -> None:
    try:
        close_old_connections()
        chore()
    except (OperationalError, InterfaceError):
        logger.warning("The sweep cannot reach the database")
    except Exception:
        logger.exception("A chore of the sweep failed")
