"""Puts a race and its ruling into values for the TV."""

from appliance.match import moves
from appliance.match.race import Race
from appliance.table.controls import seats_of
from appliance.table.table import Table
from appliance.table.tv import badge
from appliance.units import MS
from appliance.views import scenes
from appliance.views.phrases import duration

PHOTO_FINISH = 50 * MS
CLOSE_RACE = 100 * MS  # under this, players are told if software timed it


def latest_ruling(table: Table, race: Race) -> scenes.Ruling | None:
    if not race.rulings:
        return None
    ruling = race.rulings[-1]
    who = badge(table, ruling.player)
    if isinstance(ruling, moves.Accepted):
        return scenes.Ruling(who, True, ruling.word, f"+{ruling.points}")
    if race.has_scored:
        text = f"passes: {ruling.reason}" if ruling.reason else "passes"
        return scenes.Ruling(who, False, ruling.word, text, True, ruling.reason)
    return scenes.Ruling(who, False, ruling.word, ruling.reason or "refused", reason=ruling.reason)


def finish_of(table: Table, race: Race) -> scenes.Finish | None:
    if len(race.presses) < 2:
        return None
    winner, second = race.presses[:2]
    name, margin = table.match.players_by_id[winner.player].name, second.at_ns - winner.at_ns
    earliest = min(press.at_ns for press in race.presses)
    is_photo = winner.dead_heat or margin < PHOTO_FINISH
    caveat = table.services.seating.timing_caveat(seats_of(table.match.seated))
    return scenes.Finish(
        tuple(
            scenes.Finisher(badge(table, press.player), press.at_ns - earliest, press.dead_heat)
            for press in race.presses
        ),
        f"Dead heat: {name} wins the toss" if winner.dead_heat else f"{name} by {duration(margin)}",
        photo=is_photo,
        dead_heat_ns=table.precision.dead_heat_ns,
        caveat=caveat if is_photo or margin < CLOSE_RACE else "",
    )
