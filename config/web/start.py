"""What a web process does beside answering requests."""

import gc
import sys
import threading

from config.sweep import sweep_forever
from handoffs.rules.reading import warm_up
from knowledge.search.startup import warm_up as warm_up_search

warmed_up = threading.Event()


def start_background_work() -> None:
    # A message crosses threads several times, and each crossing may wait this long for the GIL.
    sys.setswitchinterval(0.001)
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()
    threading.Thread(target=sweep_forever, name="sweep", daemon=True).start()


def _warm_up() -> None:
    warm_up()
    # A full collection would walk all that has been loaded, and stop every stream meanwhile.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 10, 50)
    warmed_up.set()
    warm_up_search()
