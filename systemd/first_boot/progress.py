"""How far the installing has got, in a log on the card and as text for the TV."""

import os
import re
import textwrap
import time
from collections.abc import Callable
from pathlib import Path

LOG_LIMIT_BYTES = 1_000_000
WIDEST = 72
_PLAIN, _QUIET, _GREEN, _YELLOW, _TILE = (f"\033[0;{code}m" for code in (37, 36, 32, 33, "30;43"))
_LOGO = " ".join(f"{_TILE} {letter} {_PLAIN}" for letter in "BUZZWORD")
_LOGIN_IN_ADDRESS = re.compile(r"://[^/\s]*@")
_SAFE = "A step can take a while. If the power goes, the box will carry on."


class Progress:
    def __init__(self, title: str, log: Path, show: Callable[["Progress"], None]) -> None:
        self.title, self._log, self._show = title, log, show
        self.steps: list[str] = []
        self.printed: list[str] = []  # by the latest step
        self.notes: list[str] = []  # which stay to the end
        self.message = ""
        self._log_note = f"The log is {log.name}, in the card's folder {log.parent.name}."
        self._record(f"{title}.")

    def start_again(self) -> None:
        self.steps, self.printed = [], []

    def begin(self, step: str) -> None:
        self.steps.append(step)
        self.printed = []
        self._record(f"==> {step}")

    def hear(self, line: str) -> None:
        """Takes a line from the installer."""
        line = _LOGIN_IN_ADDRESS.sub("://", "".join(filter(str.isprintable, line)))
        if line.startswith("==> "):
            self.message = ""
            self.begin(line.removeprefix("==> "))
        elif line.strip():
            self.printed.append(line)
            self._record(line, is_worth_a_sync=False)

    def say(self, message: str) -> None:
        self.message = message
        self._record(message)

    def note(self, note: str) -> None:
        self.notes.append(note)
        self._record(note)

    def picture(self, columns: int, rows: int) -> str:
        """For the Linux console. The earliest steps give way where it is short of room."""
        width = min(WIDEST, columns - 4)

        def wrapped(colour: str, *texts: str) -> list[str]:
            return [colour + line for text in texts for line in textwrap.wrap(text, width)]

        top = [_LOGO, "", _PLAIN + self.title, ""]
        steps = [f"{_GREEN}done {_PLAIN}{step[: width - 5]}" for step in self.steps[:-1]]
        steps += [f"{_YELLOW} >>  {_PLAIN}{step[: width - 5]}" for step in self.steps[-1:]]
        latest = [f"{_QUIET}     {line[: width - 5]}" for line in self.printed[-1:]]
        said = wrapped(_YELLOW, *self.notes, self.message)
        middle = [*([] if self.message else latest), "", *said]
        bottom = wrapped(_QUIET, _SAFE, self._log_note)
        height = min(rows - 2, 24)
        room = max(1, height - len(top) - len(middle) - len(bottom))
        lines = [*top, *steps[-room:], *middle]
        lines += [""] * (height - len(lines) - len(bottom)) + bottom
        margin = " " * ((columns - width) // 2)
        page = [""] * ((rows - height) // 2) + [margin + line for line in lines]
        return "\033[H" + "\033[K\r\n".join(page[:rows]) + "\033[J"

    def _record(self, line: str, is_worth_a_sync: bool = True) -> None:
        try:
            with self._log.open("a", encoding="utf-8") as file:
                if file.tell() > LOG_LIMIT_BYTES:
                    file.truncate(0)
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {line}\n")
                file.flush()
                if is_worth_a_sync:
                    os.fsync(file.fileno())
        except OSError as error:
            self._log_note = f"The log cannot be written: {error.strerror}."
        self._show(self)
