"""The ways into a match: afresh, by way of a practice turn, or where it was left."""

from contextlib import suppress
from functools import partial

from appliance.errors import BuzzwordError
from appliance.jobs import Job
from appliance.match.moves import Began
from appliance.menus.lessons import if_anybody_is_new
from appliance.menus.options import LoadingWords
from appliance.menus.play_alone import can_play_alone, choose_challenge, last_choice
from appliance.table.controls import Action, seats_of
from appliance.table.game import Game
from appliance.table.menu import Ask, Option
from appliance.table.pages import show_pages
from appliance.table.services import Unfinished
from appliance.table.table import Table
from appliance.views.phrases import listed
from appliance.views.scenes import Page

SKIP_LESSON = "skip-lesson"


def obstacle(table: Table, game: Game) -> str:
    """Why this game cannot start; empty if it can."""
    match = table.match
    if lack := game.lack_of_words(table):
        return lack
    if can_play_alone(table, game):
        return ""
    contestants = match.seated if game.needs_buzzers else match.people
    if len(contestants) >= game.fewest_players:
        has_rivals = len({player.side for player in contestants}) > 1
        return "" if has_rivals else "Everybody is on one team. Change that in Players."
    if len(match.people) == len(match.seated):
        return "One more player is needed. Press a free buzzer to join."
    if game.needs_buzzers:
        return f"{game.title} is a race, so {game.fewest_players} players need buzzers."
    return "One more player is needed, on a buzzer or a phone."


def play_id(game: Game) -> str:
    return f"play-{game.name}"


def play_option(table: Table, game: Game) -> Option:
    return Option(play_id(game), f"Play {game.title}", partial(start, table, game))


def start(table: Table, game: Game) -> None:
    challenge = last_choice(table)
    table.go_to_lobby()
    if why_not := obstacle(table, game):
        table.show_message(why_not)
        return
    table.services.prefer(table.services.preferences._replace(game=game.name))
    if can_play_alone(table, game):
        choose_challenge(table, game, challenge)
        return

    def begin() -> None:
        if obstacle(table, game) or can_play_alone(table, game):  # a phone has left meanwhile
            table.go_to_lobby()
        else:
            table.start_match(game.name)

    options = [
        Option(
            "lesson",
            "Show us how",
            lambda: teach(table, game),
            caption="The rules, and a practice turn.",
        ),
        Option(SKIP_LESSON, "Skip: we know it", begin),
    ]
    ask = Ask(table, f"New to {game.title}?", options, back=table.go_to_lobby)
    if_anybody_is_new(table, game, partial(table.go, ask), begin)


def teach(table: Table, game: Game) -> None:
    """Without enough players for the practice turn, there are just the rules."""

    def after_practice() -> None:
        table.go_to_lobby()
        options = [
            Option("start", "Start the match", partial(start, table, game)),
            Option("practise", "Practise again", practise),
            Option("lobby", "Back to the lobby", table.go_to_lobby),
        ]
        caption = "That was only practice: everyone starts from 0."
        table.go(Ask(table, "Ready?", options, caption=caption, back=table.go_to_lobby))

    def practise() -> None:
        if obstacle(table, game) or can_play_alone(table, game):
            table.go_to_lobby()
        else:
            table.start_match(game.name, after_practice)

    show_pages(table, game.lessons, practise)


def offer_to_resume(table: Table, unfinished: Unfinished) -> None:
    match = unfinished.match
    if match.began is None or match.game not in table.games:
        return
    resume = partial(_with_its_own_words, table, match.began, partial(table.play, *unfinished))
    scores = listed(f"{player.name} {match.scores[player.id]}" for player in match.contenders)
    round_ = "" if match.rules.is_open_ended else f", round {max(1, len(match.rounds))}"
    caption = f"{match.rules.title}{round_}: {scores}"
    options = [
        Option("resume", "Resume the match", resume),
        Option("afresh", "Start afresh", table.go_to_lobby),
    ]
    offer = Ask(table, "Carry on where you left off?", options, caption=caption)
    offer.reserved_seats = seats_of(match.seated)
    table.go(offer)


def _with_its_own_words(table: Table, began: Began, then: Action) -> None:
    services, chosen = table.services, table.services.preferences
    # Release 1 did not store the filter.
    family_filter = chosen.family_filter if began.family_filter is None else began.family_filter
    if (began.word_list, family_filter) == (chosen.word_list, chosen.family_filter):
        then()
        return

    rules = chosen._replace(family_filter=family_filter)

    def load() -> Job[list[Page]]:
        try:
            summary = yield from services.word_lists.load_for_match(
                rules._replace(word_list=began.word_list)
            )
        except BuzzwordError as error:
            with suppress(BuzzwordError):  # the filter can be the match's even so
                yield from services.word_lists.load_for_match(rules)
            instead = "The match carries on with the list chosen in Options."
            cause = str(error).splitlines()
            return [Page("This match's word list cannot be used", (*cause, instead))]
        kept = f"{summary}. It began with the family filter {'on' if family_filter else 'off'}."
        return [Page("This match keeps its own words", (kept, "Your choices apply from the next."))]

    table.go(LoadingWords(table, load(), then))
