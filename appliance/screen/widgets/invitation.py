"""A QR code and what it is for."""

from appliance.screen import icons
from appliance.screen.box import Box
from appliance.screen.pieces import CENTRE, LEFT, Panel, Picture, Pieces
from appliance.screen.theme import BODY, HONEY, LARGE, MEDIUM, PANEL, WHITE
from appliance.screen.typeface import BLACK
from appliance.screen.widgets.text import label
from appliance.views.scenes import Invitation

LOWEST = 116  # a compact one, whose code can still be scanned


def at_right(box: Box, invitations: tuple[Invitation, ...]) -> tuple[Pieces, Box]:
    """Side by side. Also returns the space left."""
    pieces: Pieces = []
    w = min(420, box.columns(len(invitations) or 1, 14)[0].w)
    for invitation in reversed(invitations):
        place, box = box.cut_right(w, gap=14)
        pieces += compact(place, invitation)
    return pieces, box


def compact(box: Box, invitation: Invitation) -> Pieces:
    code, words = box.inset(6).cut_left(box.h - 12, gap=12)
    title, *lines = words.inset(2, 0).stack(1 + len(invitation.lines), 4, 30)
    return [
        Panel(box, PANEL),
        Picture(code, icons.qr_code, (invitation.code,)),
        *label(title, invitation.title, MEDIUM, HONEY, BLACK),
        *_lines(lines, invitation, BODY, LEFT),
    ]


def poster(box: Box, invitation: Invitation) -> Pieces:
    title, rest = box.inset(20, 14).cut_top(48, gap=8)
    lines, code = rest.cut_bottom(3 * 34, gap=12)
    return [
        Panel(box, PANEL, 20),
        *label(title, invitation.title, LARGE, HONEY, BLACK, CENTRE),
        Picture(code.square(), icons.qr_code, (invitation.code,)),
        *_lines(lines.stack(len(invitation.lines), 0, 34), invitation, MEDIUM, CENTRE),
    ]


def _lines(rows: list[Box], invitation: Invitation, size: float, align: float) -> Pieces:
    placed = zip(rows, invitation.lines, strict=True)
    return [piece for row, text in placed for piece in label(row, text, size, WHITE, align=align)]
