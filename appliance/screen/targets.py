"""The places that can be clicked or touched."""

from functools import cached_property

from pygame import Rect

from appliance.screen.box import Box
from appliance.screen.pieces import Pieces, Target
from appliance.views.view import ANYWHERE

FINGER = 72  # the least that suits one, each way: 45 pixels on a screen of 800 x 480


def target(box: Box, name: str, gap: float = 0) -> Pieces:
    """A target that takes half of the gap all round, so that a finger cannot fall between two."""
    return [Target(box.inset(-gap / 2), name)] if name else []


class Targets:
    """The targets of one frame, in pixels. They are only worked out when somebody points."""

    def __init__(self, pieces: Pieces, scale: float) -> None:
        self._pieces, self._scale = pieces, scale

    @cached_property
    def placed(self) -> list[tuple[str, Rect]]:
        return [(it.id, self._pixels(it.box)) for it in self._pieces if isinstance(it, Target)]

    def at(self, point: tuple[float, float]) -> str:
        return next((name for name, rect in self.placed if rect.collidepoint(point)), ANYWHERE)

    def _pixels(self, box: Box) -> Rect:
        """Rounds the edges, off the half pixel, so that neighbours agree on the one they share."""
        edges = box.x, box.y, box.right, box.bottom
        left, top, right, bottom = (int(edge * self._scale + 0.499) for edge in edges)
        return Rect(left, top, right - left, bottom - top)
