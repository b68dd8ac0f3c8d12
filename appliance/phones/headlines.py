"""What a player's phone says between turns: a title and a caption that are true for them."""

from appliance.match.match import Match
from appliance.match.players import Player
from appliance.match.teams import TEAM_NAMES, leaders
from appliance.phones.guests import why_a_buzzer_is_needed
from appliance.phones.host_requests import HostQuestion
from appliance.table.claim import Claim
from appliance.table.distinctions import distinctions
from appliance.table.newcomers import JoinQuestion
from appliance.table.racing import BeforeOpening, OpenBuzzers, RacingFlow
from appliance.table.solo import finale_title
from appliance.table.table import Table
from appliance.views.phrases import listed
from appliance.views.view import Status

Headlines = tuple[str, str]

HELD_BACK = {
    Status.BLOCKED: ("Blocked for a moment", "A claim was refused."),
    Status.FALSE_START: ("False start", "Let go, and wait a moment."),
    Status.WAITING: ("Wait", "The juniors have a head start."),
}


def headlines(table: Table, player: Player) -> Headlines:
    match, flow = table.match, table.flow
    if flow is None:
        games = (game for game in table.games.values() if player.seat or not game.needs_buzzers)
        title = f"You're in the {TEAM_NAMES[player.team]}" if player.team else "You're in"
        return title, " ".join(game.phone.purpose for game in games if game.phone)
    if table.paused_step and not isinstance(table.step, JoinQuestion | HostQuestion):
        return "Paused", "Every clock has stopped."
    if match.is_over:
        return result_title(match), distinctions(match).get(player.id, "")
    if match.round and match.round.is_over and not match.rules.is_open_ended:
        return flow.round_headlines()
    return part_in_race(table, player) or ("Watch the TV", "")


def result_title(match: Match) -> str:
    won = leaders(match.sides)
    if not won:
        return "Nobody scored"
    if match.is_solo:
        return finale_title(match)
    verb = "share the title" if won[1:] else "win" if won[0].team else "wins"
    return f"{listed(side.name for side in won)} {verb}!"


def part_in_race(table: Table, player: Player) -> Headlines | None:
    flow, step, match = table.flow, table.step, table.match
    if not isinstance(flow, RacingFlow) or match.is_solo or match.is_over or table.paused_step:
        return None
    if player.seat is None:
        return "Watch the TV", why_a_buzzer_is_needed(match.rules)
    if isinstance(step, Claim) and (part := _part_in_claim(step, player)):
        return part
    if not table.can_buzz(player):
        return "Your buzzer is not working", "Check its plug, and press it."
    if match.round and player in (flow.gamemaster, match.gamemaster):
        role = "gamemaster" if match.rules.gamemaster_competes else "host"
        return f"You are the {role}", "You rule on the others, and do not race."
    if match.round and player not in flow.racers:
        who = "Your team is" if player.team else "You are"
        return f"{who} out of this question", "You are back in for the next."
    if isinstance(step, Claim):
        return f"{step.claimant.name} is speaking", ""
    if isinstance(step, BeforeOpening | OpenBuzzers):
        ready = flow.advice(player) or ("Hands on your buzzer", "Phones never race.")
        return HELD_BACK.get(step.status(player), ready)
    return "The buzzers are closed", "Watch the TV."


def _part_in_claim(claim: Claim, player: Player) -> Headlines | None:
    waiting = claim.flow.series.waiting
    if player is claim.claimant:
        return "Your turn", "Say it out loud."
    if player is claim.referee and claim.is_ruled_by_a_rival:
        return f"You rule on {claim.claimant.name}", ""
    if player.id in waiting:
        ahead = [claim.table.match.names[each] for each in waiting[: waiting.index(player.id)]]
        return "You are in the queue", f"After {listed(ahead)}."
    return None
