"""Builds the view that one phone may see, as plain values, leaving out the secrets of others."""

from appliance.match.players import Player
from appliance.phones.dispatch import Dispatcher
from appliance.phones.guests import Guest, may_move
from appliance.phones.headlines import headlines, part_in_race
from appliance.phones.pairing import SeatRequest, buzzer_name
from appliance.phones.remote_view import PhoneView, RemoteViews, badge_view
from appliance.table import tv
from appliance.table.game import Holder
from appliance.table.table import Table
from appliance.views.view import Badge


def view_for(dispatcher: Dispatcher, remotes: RemoteViews, guest: Guest) -> PhoneView:
    """A phone has a screen of its own and perhaps a remote. `in_front` puts its own first."""
    table, holder = dispatcher.table, dispatcher.guests.holder(guest)
    view: PhoneView = {
        "heading": tv.heading(table),
        "paused": table.paused_step is not None,
        "is_host": holder.is_host,
        "host_news": guest.host_news,
        **_own_screen(dispatcher, remotes, guest, holder),
    }
    if holder.player:
        view["you"] = badge_view(tv.badge(table, holder.player))
    if remote := remotes.view(holder):
        part = holder.player and holder.player.seat and part_in_race(table, holder.player)
        view["remote"] = {**remote, "part": part[0] if part else ""}
    return view


def _own_screen(
    dispatcher: Dispatcher, remotes: RemoteViews, guest: Guest, holder: Holder
) -> PhoneView:
    table, player = dispatcher.table, holder.player
    if prompt := dispatcher.pairing.prompt_of(guest):
        return _prompt(table, prompt)
    if request := dispatcher.comebacks.asking.get(guest):
        return _asking(table, request.badge)
    panels = dispatcher.panels if table.is_playing and not table.paused_step else []
    if view := next(filter(None, (panel.view(holder) for panel in panels)), None):
        return view
    if number := dispatcher.host_requests.numbers.get(guest):
        is_asked = dispatcher.host_requests.is_on_the_tv(guest)
        return {"screen": "host-request", "number": number, "is_on_the_tv": is_asked}
    if player is None and (not dispatcher.guests.is_open or guest.is_returning):
        return {"screen": "waiting"}
    if player is None or guest.is_moving:
        return _seats(dispatcher, guest)
    return {**_home(dispatcher, player), "standings": remotes.players if table.flow else []}


def _seats(dispatcher: Dispatcher, guest: Guest) -> PhoneView:
    table, pairing = dispatcher.table, dispatcher.pairing
    empty = table.empty_seats()
    absent = [] if guest.is_moving else dispatcher.comebacks.absent()
    seats = [
        {
            **badge_view(tv.seat_badge(table, seat)),
            "key": table.services.seating.keys.get(seat, "").upper(),
            "free": seat in empty,
            "phone": pairing.has_phone(seat),
        }
        for seat in table.services.seating.seats
    ]
    return {
        "screen": "seats",
        "in_front": guest.is_moving or bool(guest.setback),
        "seats": seats,
        "setback": guest.setback,
        "absent": [badge_view(tv.badge(table, player)) for player in absent],
        "in_lobby": table.flow is None,
        "why_not_seated": pairing.why_not_now(),
        "why_not_unseated": dispatcher.guests.why_not_unseated(),
    }


def _prompt(table: Table, prompt: SeatRequest) -> PhoneView:
    return {
        "screen": "prompt",
        "in_front": True,
        "seat": badge_view(tv.seat_badge(table, prompt.seat)),
        "buzzer": buzzer_name(table, prompt.seat),
        "pattern": [gesture.value for gesture in prompt.pattern],
        "answer": [gesture.value for gesture in prompt.answer],
        "warning": prompt.warning,
    }


def _asking(table: Table, badge: Badge) -> PhoneView:
    host = table.host.name if table.host else "The host"
    caption = f"{host} answers on the TV."
    if table.is_playing and not table.paused_step:
        caption = f"{host} answers on the TV at the next break. To be quicker, ask for a pause."
    return {"screen": "asking", "player": badge_view(badge), "caption": caption}


def _home(dispatcher: Dispatcher, player: Player) -> PhoneView:
    table = dispatcher.table
    title, caption = headlines(table, player)
    recaps = (panel.recap(player) for panel in dispatcher.panels)
    return {
        "screen": "home",
        "title": title,
        "caption": caption,
        "in_lobby": table.flow is None,
        "may_move": may_move(table, player),
        **next(filter(None, recaps), {}),
    }
