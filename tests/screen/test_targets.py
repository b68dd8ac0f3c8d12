"""Whatever a view names can be touched: checked on every sample view."""

from functools import cache
from itertools import combinations

import pygame
import pytest

from appliance.screen.canvas import Canvas
from appliance.screen.layout import lay_out
from appliance.screen.motion import Motion
from appliance.screen.pieces import Text
from appliance.screen.targets import Targets
from appliance.views.view import Prompt
from tests.screen import crowded, typical
from tests.screen.gallery import GALLERY

TOUCHSCREEN = 800, 480
FINGER_PIXELS = 44
every_view = pytest.mark.parametrize("name", GALLERY)


@cache
def canvas_of(size):
    return Canvas(pygame.Surface(size, 0, 32))


def placed(view, size=TOUCHSCREEN):
    canvas = canvas_of(size)
    return Targets(lay_out(view, canvas.safe_area, Motion()), canvas.sprites.scale).placed


def ids_in(value):
    if isinstance(value, Prompt):
        return {value.id} if value.is_button else set()
    if not isinstance(value, tuple):
        return set()
    own = {getattr(value, "id", ""), *getattr(value, "ids", ())}
    return own.union(*map(ids_in, value)) - {""}


def too_small(view):
    return {name for name, rect in placed(view) if min(rect.size) < FINGER_PIXELS}


@every_view
def test_every_id_has_a_target_of_its_own_on_the_screen(name):
    view = GALLERY[name]
    for size in TOUCHSCREEN, (1280, 720), (1024, 768), (2560, 1080):
        targets, screen = placed(view, size), pygame.Rect((0, 0), size)
        assert sorted(name for name, _ in targets) == sorted(ids_in(view))
        assert [name for name, rect in targets if not screen.contains(rect)] == []
        pairs = combinations(targets, 2)
        assert [(a, b) for (a, one), (b, two) in pairs if one.colliderect(two)] == []


@every_view
def test_every_target_suits_a_finger(name):
    view = GALLERY[name]
    is_long_list = name.startswith("summary") and name.endswith("crowded")
    excused = ids_in(view.scene.found + view.scene.missed) if is_long_list else set()
    assert too_small(view) - excused == set()


@pytest.mark.parametrize("count", range(1, 11))
def test_a_menu_of_up_to_ten_lines_suits_a_finger(count):
    view = GALLERY["menu-crowded"]
    menu = view.scene._replace(choices=typical.choices(*["Line"] * count))
    assert too_small(view._replace(scene=menu)) == set()


@pytest.mark.parametrize("lines", [6, 7])
def test_a_lobby_of_any_number_suits_a_finger(lines):
    view, menu = GALLERY["lobby-crowded"], typical.choices(*["Line"] * lines)
    for count in range(2, 33):
        lobby = view.scene._replace(slots=view.scene.slots[:count], choices=menu)
        assert too_small(view._replace(scene=lobby)) == set(), count


def test_a_closing_list_of_twenty_words_suits_a_finger():
    view = GALLERY["summary"]
    words = [view.scene.missed[0]._replace(word=word[-5:]) for word in crowded.WORDS[:17]]
    summary = view.scene._replace(missed=typical.clickable(words))
    assert too_small(view._replace(scene=summary)) == set()


@pytest.mark.parametrize("name", ["menu-long", "lobby", "picker", "speller", "summary", "finale"])
def test_a_choice_is_clicked_where_its_label_is_drawn(name):
    view, canvas = GALLERY[name], canvas_of(TOUCHSCREEN)
    pieces = lay_out(view, canvas.safe_area, Motion())
    targets = Targets(pieces, canvas.sprites.scale)
    texts = [piece for piece in pieces if isinstance(piece, Text)]
    hits = {(targets.at(canvas.sprites.of(it).rect.center), it.text.lower()) for it in texts}
    assert {(item.id, item.label.lower()) for item in view.scene.choices.items} <= hits


def test_a_prompt_that_is_not_a_button_has_no_target():
    prompts = tuple(prompt._replace(is_button=False) for prompt in typical.RULING)
    assert placed(GALLERY["stage-claim"]._replace(prompts=prompts)) == []
