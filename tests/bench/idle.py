"""What does a still lobby cost? Run: python -m tests.bench.idle [CHECKOUT...]"""

import os
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from appliance.commands.play import open_app
from appliance.settings import Settings

SETTLING_SECONDS, SECONDS = 5, 10


class Alarm:
    """A task that breaks out of the main loop."""

    def __init__(self, seconds):
        self._due = time.monotonic() + seconds

    def turn(self, table):
        if time.monotonic() >= self._due:
            raise TimeoutError


def run_for(app, wake, seconds):
    app.tasks.append(Alarm(seconds))
    with suppress(TimeoutError):
        app.run(wake)
    app.tasks.pop()


def cost(app, wake):
    """The share of a core, and the number of redraws."""
    run_for(app, wake, SETTLING_SECONDS)
    draw, redraws = app.display.draw, []

    def counted(*frame):
        redraws.append(draw(*frame))
        return redraws[-1]

    app.display.draw = counted
    used, began = time.process_time(), time.monotonic()
    run_for(app, wake, SECONDS)
    share = (time.process_time() - used) / (time.monotonic() - began)
    app.display.draw = draw
    return share, sum(redraws)


def measure():
    wake = Event()
    with TemporaryDirectory() as folder:
        settings = Settings(backend="keys", screen_size=(1920, 1080), data_folder=Path(folder))
        with open_app(settings, wake) as app:
            services = app.table.services
            box = getattr(services, "box", services)  # an older checkout has them in one
            for seat in box.seating.seats:
                app.table.join(seat)
            with_keys = cost(app, wake)
            box.seating = box.seating._replace(keys={})
            return {"Keys as buzzers": with_keys, "Mock pins alone, as if wired": cost(app, wake)}


def main():
    from tests.bench.checkouts import compare  # which another checkout may lack

    for checkout, runs in compare(measure, __doc__, runs=3).items():
        print(checkout)
        for name in runs[0]:
            shares, redraws = zip(*(run[name] for run in runs), strict=True)
            each = ", ".join(f"{share:.2%}" for share in shares)
            print(f"  {name}: {each} of a core for {SECONDS} s, with {sum(redraws)} redraws")


if __name__ == "__main__":
    main()
