"""The WRD GEM scene that shows the best possible words for the tiles."""

from appliance.games.wrd_gem.scenes import BestWordsScene, Showcase
from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import Panel, Pieces
from appliance.screen.scenes.wrd_gem.spelled import spelled
from appliance.screen.theme import BODY, HONEY, MUTED, PANEL
from appliance.screen.typeface import BLACK
from appliance.screen.widgets.meaning import meaning_lines
from appliance.screen.widgets.text import label
from appliance.screen.widgets.titles import title_with_tiles

_GAP = 10


def lay_out(best: BestWordsScene, box: Box, motion: Motion) -> Pieces:
    top, rest = box.cut_top(58, gap=10)
    pieces = title_with_tiles(top, "The best there were", best.tiles, motion)
    shown = motion.since("best words", best, 0.8)
    for place, showcase in zip(rest.rows(2, _GAP), best.showcases, strict=False):
        pieces += _showcase(place, showcase, shown)
    return pieces


def _showcase(box: Box, showcase: Showcase, shown: float) -> Pieces:
    top, rest = box.inset(14, 8).cut_top(28, gap=2)
    pieces: Pieces = [Panel(box, PANEL, 16), *label(top, showcase.title, BODY, HONEY, BLACK)]
    if not showcase.words:
        return pieces + label(rest, "None", BODY, MUTED)
    longest = max(len(entry.word) for entry in showcase.words)
    if showcase.meaning:
        caption, rest = rest.cut_bottom(40, gap=4)
        pieces += meaning_lines(caption, showcase.meaning)
    for row, word in zip(rest.rows(3, gap=4), showcase.words, strict=False):
        pieces += spelled(row, word, longest, shown)
    return pieces
