"""How long frames take at 1080p, against one opaque full-screen blit in the same run.

Run `python -m tests.bench.frames [CHECKOUT...]`. It draws off-screen, so it leaves out the copy to
the TV. Each run starts with nothing cached, and each frame counts at its median over the runs.
"""

from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from time import thread_time_ns

from appliance.games.add_letters.scenes import Found, StageScene
from appliance.screen.display import Display, offscreen_display
from appliance.units import MS, SECOND
from appliance.views.scenes import Finish, Finisher, Phase, Ruling
from appliance.views.view import Badge, Countdown, Row, Status, View
from tests.screen.gallery import GALLERY
from tests.screen.typical import RULING, SEATS

import pygame  # isort: skip  (after appliance.screen, which silences its greeting)

SIZE = 1920, 1080
FRAME = SECOND // 60


def blit_times(count: int) -> list[int]:
    source, target = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
    source.fill((1, 2, 3))
    times = []
    for _ in range(count):
        start = thread_time_ns()
        target.blit(source, (0, 0))
        times.append(thread_time_ns() - start)
    return times


def busy_round(rng: Random) -> Iterator[StageScene]:
    """Cards 4 to 7, each with twelve words that all eleven racers go for."""
    deal = "".join(rng.choices("eeaaiionrtlsudgbcmpw", k=7))
    for count in range(4, 8):
        cards = deal[:count]
        title, rule = f"Card {count}", f"Use all {count} cards"
        yield StageScene(title, rule, cards[:-1] + ".", Phase.GET_READY, "Get ready")
        stage = StageScene(title, rule, cards, Phase.OPEN, "Buzz!", Countdown(25, 1))
        for left in range(12, 0, -1):
            yield (stage := stage._replace(everyday_left=left))
            queue = tuple(rng.sample(SEATS[1:], 11))
            stage = stage._replace(finish=race(queue, rng))
            banner = f"{queue[0].name}, say your word"
            yield stage._replace(phase=Phase.CLAIM, banner=banner, queue=queue)
            word = "".join(rng.sample(cards, count))
            stage = stage._replace(found=(*stage.found, Found(queue[0], word, count)))
            ruling = Ruling(queue[0], True, word, f"+{count}")
            yield stage._replace(phase=Phase.CLOSED, banner="Wait for the chime", ruling=ruling)


def race(queue: tuple[Badge, ...], rng: Random) -> Finish:
    gap = rng.randrange(MS, 9 * MS)
    finishers = tuple(Finisher(badge, place * gap, False) for place, badge in enumerate(queue))
    return Finish(finishers, f"{queue[0].name} by {gap / MS:.2f} ms", True, MS // 4)


def view_of(stage: StageScene) -> View:
    statuses = dict.fromkeys(stage.queue, Status.QUEUED) | {SEATS[0]: Status.GAMEMASTER}
    statuses |= dict.fromkeys(stage.queue[:1], Status.SPEAKING)
    gains = {seat: sum(word.points for word in stage.found if word.badge == seat) for seat in SEATS}
    rows = tuple(
        Row(seat, 20 + gains[seat], gains[seat], statuses.get(seat, Status.NONE)) for seat in SEATS
    )
    return View(stage, "Add Letters · Round 2 of 5", rows, RULING if stage.queue else RULING[1:2])


def frame_times(display: Display, views: list[View]) -> list[list[int]]:
    """For each view, every frame that redrew until it was still."""
    now, shows = 0, []
    for view in views:
        times: list[int] = []
        while not times or display.is_animating:
            now += FRAME
            start = thread_time_ns()
            if display.draw(view, now) or not times:
                times.append(thread_time_ns() - start)
        shows.append(times)
    return shows


def measure() -> dict[str, list[int]]:
    scenes = frame_times(offscreen_display(SIZE), list(GALLERY.values()))
    shows = frame_times(offscreen_display(SIZE), list(map(view_of, busy_round(Random(1)))))
    return {
        "Change to each gallery scene": [show[0] for show in scenes],
        "12-seat stage": [frame for show in shows for frame in show],
        "  only each view's first frame": [show[0] for show in shows],
        "Full-screen blit": blit_times(50),
    }


def main() -> None:
    from tests.bench.checkouts import compare  # which another checkout may lack

    print(f"pygame {pygame.__version__}, processor time")
    for checkout, runs in compare(measure, __doc__, runs=5).items():
        print(f"{checkout!s:<34}{'frames':>7}{'median':>11}{'99th':>11}{'worst':>11}")
        for name in runs[0]:
            times = list(map(median, zip(*(run[name] for run in runs), strict=True)))
            figures = median(times), quantiles(times, n=100, method="inclusive")[98], max(times)
            print(f"{name:<34}{len(times):>7}" + "".join(f"{it / MS:8.1f} ms" for it in figures))


if __name__ == "__main__":
    main()
