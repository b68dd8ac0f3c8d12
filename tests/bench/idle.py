"""What does a still lobby cost? Run: python -m tests.bench.idle"""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Timer

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from appliance.commands.play import open_app
from appliance.settings import Settings

SETTLING_SECONDS, SECONDS = 3, 20


def run_for(app, wake, seconds):
    app.table.services.box.is_on = True
    Timer(seconds, setattr, (app.table.services, "is_on", False)).start()
    app.run(wake)


def measure(app, wake, label):
    run_for(app, wake, SETTLING_SECONDS)
    draw, redraws = app.display.draw, []
    app.display.draw = lambda *frame: redraws.append(draw(*frame))
    used, began = time.process_time(), time.monotonic()
    run_for(app, wake, SECONDS)
    share = (time.process_time() - used) / (time.monotonic() - began)
    app.display.draw = draw
    print(f"{label}: {sum(redraws)} redraws in {SECONDS} s, {share:.1%} of a core")


def main():
    wake = Event()
    with TemporaryDirectory() as folder:
        settings = Settings(backend="keys", screen_size=(1920, 1080), data_folder=Path(folder))
        with open_app(settings, wake) as app:
            box = app.table.services
            for seat in box.seating.seats:
                app.table.join(seat)
            measure(app, wake, "Mock pins fed by the keyboard, as on a laptop")
            box.seating = box.seating._replace(keys={})
            measure(app, wake, "Mock pins alone, as with wired buzzers")


if __name__ == "__main__":
    main()
