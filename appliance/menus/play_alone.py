"""The way into a match for one person: against which bot, or for a personal best."""

from functools import partial

from appliance.menus.lessons import if_anybody_is_new
from appliance.table.game import Game
from appliance.table.menu import BACK, Ask, Option
from appliance.table.pages import show_pages
from appliance.table.solo import Challenge, Strength
from appliance.table.step import Working
from appliance.table.table import Table
from appliance.views.phrases import counted
from appliance.views.scenes import Page

BOTS = {
    Strength.EASY: "It is slow, and misses most words.",
    Strength.STEADY: "It plays like a friend who does the crossword.",
    Strength.SHARP: "It is quick, and knows some rare words.",
}


def can_play_alone(table: Table, game: Game) -> bool:
    return game.solo is not None and len(table.match.people) == len(table.match.seated) == 1


def last_choice(table: Table) -> int:
    """The place in the menu of the match that is on the table, so that a rematch is one press."""
    if not table.match.is_solo:
        return 0
    return list(BOTS).index(Strength(bot.bot)) if (bot := table.match.bot) else len(BOTS)


def choose_challenge(table: Table, game: Game, selected: int) -> None:
    if game.is_open_ended:  # it has no bot, and no best to beat
        _begin(table, game, Challenge())
        return
    rounds = counted(table.services.preferences.rounds, "round")
    options = [
        *(
            Option(
                f"bot-{strength}",
                strength.bot_name,
                partial(_begin, table, game, Challenge(strength)),
                caption=how,
            )
            for strength, how in BOTS.items()
        ),
        Option(
            "personal-best",
            "Your personal best",
            partial(_look_up_best, table, game),
            caption=f"Just you, over {rounds}.",
        ),
        Option(
            BACK, "Back", table.go_to_lobby, caption="With another buzzer, you can play a person."
        ),
    ]
    title = f"Play {game.title} against"
    table.go(Ask(table, title, options, selected=selected, back=table.go_to_lobby))


def _look_up_best(table: Table, game: Game) -> None:
    def begin(best: int) -> None:
        _begin(table, game, Challenge(best_to_beat=best))

    name, rounds = table.match.people[0].name, table.services.preferences.rounds
    looking = table.services.memory.personal_best(name, game.name, rounds)
    table.go(Working(table, Page(game.title, ("Looking up your best.",)), looking, begin))


def _begin(table: Table, game: Game, challenge: Challenge) -> None:
    def begin() -> None:
        if can_play_alone(table, game):
            table.start_match(game.name, solo=challenge)
        else:  # a phone has joined meanwhile
            table.go_to_lobby()

    lesson = [game.solo.lesson] if game.solo else []
    if_anybody_is_new(table, game, partial(show_pages, table, lesson, begin), begin)
