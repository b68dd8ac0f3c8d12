"""A child process at low priority, so that speech can never hold up the buzzers' thread."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Thread
from typing import Any

from appliance.units import SECOND

RESTART_AFTER = 3 * SECOND
LOWEST_PRIORITY = 19
_CLOSE = object()


class ChildProcess:
    """Runs `serve(connection, *arguments)`, and starts it again whenever it ends.

    Nothing here waits for the child: a thread writes to it, in case it has stopped reading.
    """

    def __init__(self, serve: Callable[..., None], *arguments: object) -> None:
        self._serve, self._arguments = serve, arguments
        self._process: BaseProcess | None = None
        self._connection: Connection | None = None
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._starts_at = 0

    @property
    def is_running(self) -> bool:
        return self._connection is not None

    def send(self, message: object) -> None:
        if self._connection:
            self._outbox.put(message)

    def receive(self, now: int) -> list[Any]:
        """Whatever it has sent. Call this often: it is also what starts the child."""
        messages = []
        try:
            if self._connection is None and now >= self._starts_at:
                self._start()
            while self._connection and self._connection.poll():
                messages.append(self._connection.recv())
        except (EOFError, OSError):
            self.restart(now)
        return messages

    def restart(self, now: int) -> None:
        self.close()
        self._starts_at = now + RESTART_AFTER

    def close(self) -> None:
        if self._process and self._connection:
            self._process.kill()
            self._outbox.put(_CLOSE)
        self._process = self._connection = None

    def _start(self) -> None:
        # Set here, since the child may import numpy before it runs any code of ours. With more
        # threads than free cores, they spin while they wait for each other.
        os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
        context = get_context("spawn")  # a fork would copy the game's threads and memory
        ours, theirs = context.Pipe()
        arguments = (self._serve, theirs, self._arguments)
        process = context.Process(target=_run, args=arguments, daemon=True)
        with theirs:
            process.start()
        self._process, self._connection, self._outbox = process, ours, SimpleQueue()
        Thread(target=_write, args=(ours, self._outbox), daemon=True).start()


def _write(connection: Connection, outbox: SimpleQueue[object]) -> None:
    with connection:
        while (message := outbox.get()) is not _CLOSE:
            with suppress(OSError):  # `receive` notices that the child has gone
                connection.send(message)


def _run(serve: Callable[..., None], connection: Connection, arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    _lower_priority()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        serve(connection, *arguments)


def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(LOWEST_PRIORITY)
    if sys.platform == "linux":
        # A process that is merely nice may finish its time slice while a lamp waits to be lit.
        with suppress(OSError):  # some sandboxes refuse it, which the self-test reports
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
