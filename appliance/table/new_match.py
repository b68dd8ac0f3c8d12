"""A match as it stands at its first move: the players, the host's choices and any bot."""

from dataclasses import replace

from appliance.buzzers.source import Precision
from appliance.match import moves
from appliance.match.match import Match
from appliance.match.rules import Rules
from appliance.table import names
from appliance.table.preferences import Preferences
from appliance.table.solo import Challenge


def new_match(
    last: Match, game: Rules, chosen: Preferences, precision: Precision, solo: Challenge | None
) -> Match:
    match = last.with_same_players()
    rules = (chosen.three_letter_words, chosen.pay_gamemaster, chosen.word_list)
    rounds = 0 if game.is_open_ended else chosen.rounds
    began = moves.Began(game.name, rounds, *rules, *precision, chosen.family_filter)
    if solo and match.players[0].team:
        match.apply(moves.Teamed(match.players[0].id, 0))
    if solo:
        began = replace(began, is_solo=True, best_to_beat=solo.best_to_beat)
    if solo and solo.bot:
        name = names.unused_name(solo.bot.bot_name, match.players)
        match.apply(moves.Joined(max(match.players_by_id) + 1, name, None, solo.bot.value, False))
    match.apply(began)
    return match
