"""The cards of a stage, which rearrange themselves into an accepted word."""

from appliance.games.add_letters.scenes import StageScene
from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import Pieces
from appliance.screen.theme import CREAM, HONEY, MUTED, PANEL, seat_colour
from appliance.screen.widgets import cards


def rack(box: Box, stage: StageScene, motion: Motion) -> Pieces:
    letters, ruling = stage.cards, stage.ruling
    spelling = cards.order_for(ruling.word or "", letters) if ruling and ruling.accepted else []
    lying = stage.order or range(len(letters))
    order = spelling + [index for index in lying if index not in spelling]
    places = dict(zip(order, cards.places(box, len(letters)), strict=False))
    pieces: Pieces = []
    for index, letter in enumerate(letters):
        place = cards.moving_place(motion, index, places[index])
        turned = cards.flip(motion, "card", index, letter)
        if not ruling or not spelling:
            colour = HONEY if index == len(letters) - 1 else CREAM
            pieces += cards.card(place, letter, colour, turned)
        elif index in spelling:
            pieces += cards.card(place, letter, seat_colour(ruling.badge.number), turned)
        else:
            pieces += cards.card(place.scaled(0.7), letter, PANEL, turned, MUTED)
    return pieces
