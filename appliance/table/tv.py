"""The view for the TV, which everybody sees."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from appliance.buzzers.presses import MOST_SEATS
from appliance.match.players import SEAT_NAMES, Player
from appliance.match.teams import Side
from appliance.table.controls import Control, Place, seats_of
from appliance.table.inputs import Device
from appliance.units import MS
from appliance.views.phrases import listed
from appliance.views.scenes import LobbyScene
from appliance.views.view import (
    BOT_NUMBER,
    MICROPHONE_BARS,
    Badge,
    Gesture,
    Prompt,
    Row,
    Status,
    View,
)

if TYPE_CHECKING:
    from appliance.table.table import Table

MOST_NOTICES = 4


def view_of(table: Table) -> View:
    if borrowed := table.step.borrowed_view():
        return borrowed._replace(notices=notices(table))
    news, stale_at = table.message
    shows_scores = table.flow is not None and table.step.shows_scores
    level = table.services.box.microphone_level() or 0
    scene = table.step.scene()
    return View(
        scene=scene,
        heading=heading(table),
        rows=scoreboard(table) if shows_scores else (),
        prompts=prompts(table),
        tip=news if news and table.real_now < stale_at else table.silence.tip() or table.step.tip(),
        notices=notices(table, is_lobby=isinstance(scene, LobbyScene)),
        microphone_bars=math.ceil(level * MICROPHONE_BARS) if table.is_listening else None,
    )


def badge(table: Table, player: Player | int) -> Badge:
    if isinstance(player, int):
        player = table.match.players_by_id[player]
    if player.bot:
        return Badge(BOT_NUMBER, player.name)
    key = table.services.seating.keys.get(player.seat or 0, "")
    return Badge(player.seat or MOST_SEATS + 1 + player.place, player.name, key, -player.team)


def side_badge(table: Table, side: Side) -> Badge:
    return Badge(-side.team, side.name) if side.team else badge(table, side.members[0])


def seat_badge(table: Table, seat: int) -> Badge:
    if player := table.match.player_at(seat):
        return badge(table, player)
    return Badge(seat, SEAT_NAMES[seat - 1], table.services.seating.keys.get(seat, ""))


def heading(table: Table) -> str:
    match = table.match
    if table.flow is None:
        return ""
    if table.is_practice:
        return f"{match.rules.title} · Practice"
    if match.is_over or not match.rounds or match.rules.is_open_ended:
        return match.rules.title
    return f"{match.rules.title} · Round {len(match.rounds)} of {match.rounds_planned}"


def rows(table: Table, players: Iterable[Player]) -> tuple[Row, ...]:
    match = table.match
    scores = match.scores
    gains = match.round.points if match.round else {}
    return tuple(
        Row(
            badge(table, player),
            scores[player.id],
            gains.get(player.id, 0),
            _status(table, player),
            player.junior,
        )
        for player in players
    )


def _side_row(table: Table, side: Side) -> Row:
    gains = table.match.round.points if table.match.round else Counter()
    gain, first = sum(gains[player.id] for player in side.members), side.members[0]
    members = ", ".join(player.name for player in side.members) if side.team else ""
    is_junior = first.junior and not side.team
    return Row(side_badge(table, side), side.points, gain, junior=is_junior, note=members)


def scoreboard(table: Table) -> tuple[Row, ...]:
    here = table.match.contestants
    if not any(player.team for player in here):
        return rows(table, here)
    teams = {side.team: side for side in table.match.sides if side.team}
    shown: list[Row] = []
    for team in sorted({player.team for player in here}):
        shown += [_side_row(table, teams[team])] if team in teams else []
        shown += rows(table, (player for player in here if player.team == team))
    return tuple(shown)


def standings(table: Table, distinctions: Mapping[int, str] | None = None) -> tuple[Row, ...]:
    """The best side first. With `distinctions`, a team is followed by its members."""
    shown: list[Row] = []
    for side in sorted(table.match.sides, key=lambda side: -side.points):
        row = _side_row(table, side)
        if distinctions is None:
            shown.append(row)
            continue
        shown += [row._replace(note="")] if side.team else []
        members = sorted(side.members, key=lambda player: -table.match.scores[player.id])
        for player, row in zip(members, rows(table, members), strict=True):
            shown.append(row._replace(status=Status.NONE, note=distinctions[player.id]))
    return tuple(shown)


def _status(table: Table, player: Player) -> Status:
    if player.seat and not table.can_buzz(player):
        return Status.FAULTY
    if table.gestures.is_leaning(player.seat, table.real_now):
        return Status.LET_GO
    if player is table.match.gamemaster:
        return Status.GAMEMASTER if table.match.rules.gamemaster_competes else Status.HOST
    return table.step.status(player)


def prompts(table: Table) -> tuple[Prompt, ...]:
    """A laptop's name the keys. A box with only buzzers has none for what a buzzer cannot do."""
    is_laptop, device = bool(table.services.seating.keys), table.inputs.last_device
    has_console = is_laptop or device is not None or table.is_hosted
    shown, keys_taken = [], set[str]()
    for control in table.inputs.controls():
        key = next((key for key in control.keys[:1] if key not in keys_taken), "")
        keys_taken.update(control.keys)
        if not control.label or control.place is Place.SCENE:
            continue
        if control.seats or control.gesture is Gesture.TYPE:
            shown.append(_prompt(table, control, key if is_laptop else ""))
        elif has_console and control.place is not Place.BUZZERS_ONLY:
            has_keys = is_laptop or device is not Device.POINTER
            shown.append(_prompt(table, control._replace(gesture=None), key if has_keys else ""))
    return tuple(shown)


def _prompt(table: Table, control: Control, key: str) -> Prompt:
    return Prompt(
        badge(table, control.who) if isinstance(control.who, Player) else control.who,
        control.gesture,
        control.label,
        table.gestures.progress(control, table.real_now, table.step),
        control.id,
        key,
        is_button=control.run is not None and control.place is not Place.BUZZERS_ONLY,
    )


def notices(table: Table, is_lobby: bool = False) -> tuple[str, ...]:
    faults = []
    if troubled := sorted(table.faults):
        if len(troubled) == 1:
            faults = [f"Seat {troubled[0]} is {table.faults[troubled[0]].value}"]
        else:
            faults = [f"Faulty buzzers: seats {', '.join(map(str, troubled))}"]
    wired = table.services.seating.seats
    if missing := [player.name for player in table.match.seated if player.seat not in wired]:
        faults.append(f"No buzzer for {listed(missing)}")
    host, stand_in = None if table.match.is_hosted else table.match.host, table.host
    if table.is_playing and stand_in and stand_in is not host:
        faults.append(f"{stand_in.name} is standing in for {host.name if host else 'the host'}")
    timing = _timing_notices(table) if is_lobby else []
    return tuple(faults + table.services.box.notices() + timing)[:MOST_NOTICES]


def _timing_notices(table: Table) -> list[str]:
    """A USB buzzer matters only once somebody plays on it. Keys are no fault to warn of."""
    seating, players = table.services.seating, seats_of(table.match.seated)
    seats = (players or frozenset(seating.seats) - seating.usb).difference(seating.keys)
    caveat, precision = seating.timing_caveat(seats), seating.precision(seats)
    return [f"{caveat}: dead heat within {precision.dead_heat_ns / MS:g} ms"] if caveat else []
