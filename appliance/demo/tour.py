"""Visits the screens that a single match never shows, for the screenshots."""

from random import Random

from appliance.buzzers.buzzers import Buzzers
from appliance.demo.simulation import Simulation
from appliance.games.add_letters.claims import LetterPicker
from appliance.games.add_letters.game import ADD_LETTERS
from appliance.games.quiz.game import QUIZ
from appliance.games.registry import GAMES
from appliance.games.wrd_gem.game import WRD_GEM
from appliance.games.wrd_gem.polling import Polling
from appliance.games.wrd_gem.reading_out import CHECK
from appliance.menus.autoplay import Bots
from appliance.table.bot_input import BotInput
from appliance.table.controls import seats_of
from appliance.table.menu import Menu
from appliance.table.table import Table
from appliance.units import MS, SECOND
from appliance.views.scenes import Check, Invitation

MOST_TRIES = 5
ERRANDS = (
    ("options",),
    ("more", "learn-add-letters"),
    ("more", "records"),
    ("more", "self-test"),
)

# The rows of a QR code that reads "BUZZWORD DEMO".
_SAMPLE_CODE = (
    "1fce7f 104241 17415d 175b5d 17465d 105c41 1fd57f 001000 0c4d68 1eb82e 12535c "
    "171264 1557f7 001ed9 1fcdd6 104919 1749d9 17441c 1750db 105111 1fccdb"
).split()


class SamplePhones:
    """The demo serves no page, so it has no address to show."""

    are_on = False

    def invitations(self) -> tuple[Invitation, ...]:
        code = tuple(bytes(map(int, f"{int(row, 16):021b}")) for row in _SAMPLE_CODE)
        return (
            (Invitation("Open the page", code, ("The box's address", "Code 123 456")),)
            if self.are_on
            else ()
        )

    def notices(self) -> list[str]:
        return []


def sample_checks(buzzers: Buzzers) -> tuple[Check, ...]:
    """The demo examines no real part, and says so."""
    return (
        Check("Sample", "A demo checks nothing", "On a real box, each part is listed here."),
        Check("Timing", f"mock pins, dead heat {buzzers.dead_heat_ns / MS:g} ms"),
    )


def tour(simulation: Simulation, rng: Random) -> None:
    table = simulation.table
    seats = sorted(seats_of(table.match.seated))
    for game in GAMES:
        table.go_to_lobby()
        simulation.play(Bots(table, game, seats, rng))
    for _ in range(MOST_TRIES):  # only a free letter that is ruled by ear needs the picker
        table.go_to_lobby()
        by_ear = Bots(table, ADD_LETTERS.name, seats, rng, can_type=False)
        simulation.play(by_ear, until=lambda: isinstance(table.step, LetterPicker))
        if not table.match.is_over:
            break
    table.go_to_lobby()
    quiz = Bots(table, QUIZ.name, seats, rng)
    simulation.play(quiz, until=lambda: _offers(table, "book"))
    _choose(simulation, "book")
    simulation.play(quiz)
    for errand in ERRANDS:
        table.go_to_lobby()
        _choose(simulation, *errand)
    table.go_to_lobby()
    on_paper = Bots(table, WRD_GEM.name, seats, rng, can_type=False)
    simulation.play(on_paper, until=lambda: _offers(table, CHECK))
    _choose(simulation, CHECK)
    _give_a_length(simulation)
    table.pause()
    _choose(simulation, "phones")


def _give_a_length(simulation: Simulation) -> None:
    if isinstance(poll := simulation.table.step, Polling):
        bot_input = BotInput(simulation.clock() + SECOND)
        for _ in range(3):
            bot_input.tap(*poll.lit())
        bot_input.hold(*poll.lit())
        simulation.follow(bot_input)


def _offers(table: Table, id_: str) -> bool:
    return isinstance(table.step, Menu) and table.step.offers(id_)


def _choose(simulation: Simulation, *ids: str) -> None:
    """Stops at a choice that is not there, as with a word list too small to play."""
    for id_ in ids:
        bot_input, menu = BotInput(simulation.clock() + SECOND), simulation.table.step
        if not isinstance(menu, Menu) or not menu.offers(id_):
            return
        bot_input.choose(menu, id_)
        simulation.follow(bot_input)
