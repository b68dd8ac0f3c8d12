"""Moves a phone's player to another buzzer, or to none, as the same player."""

from appliance.match import moves
from appliance.match.players import GUEST, SEAT_NAMES, Player
from appliance.phones.guests import Guest, Guests
from appliance.table import names
from appliance.table.table import Table


def why_not_move(table: Table, seat: int) -> str:
    """In the lobby, a sitter with no name is taken to be the mover, who pressed the buzzer."""
    sitter = table.match.player_at(seat)
    if sitter and (table.flow or sitter.is_named):
        return f"Seat {seat} is {sitter.name}'s. Choose a free one, or ask them to leave it."
    return ""


def move(table: Table, guests: Guests, guest: Guest, player: Player, seat: int | None) -> None:
    if seat and (double := table.match.player_at(seat)):
        table.record(moves.Left(double.id))
    name = player.name
    if not (player.is_named or table.flow):  # a seat's own name stays with the seat
        given = SEAT_NAMES[seat - 1] if seat else GUEST
        others = (other for other in table.match.players if other is not player)
        name = names.unused_name(given, others)
    table.record(moves.Joined(player.id, name, seat, is_named=player.is_named))
    guests.hand_over(player, guest)
