"""Layout rules checked on every sample view: margins, overlap, text size and contrast."""

from functools import cache
from itertools import combinations

import pygame
import pytest

from appliance.screen import icons, theme
from appliance.screen.canvas import Canvas
from appliance.screen.layout import LAYOUTS, lay_out
from appliance.screen.motion import Motion
from appliance.screen.pieces import Panel, Target, Text
from appliance.units import SECOND
from appliance.views.view import Gesture, Prompt
from tests.screen import crowded, typical
from tests.screen.gallery import GALLERY

SIZES = (800, 480), (1024, 768), (1920, 1080)
every_view = pytest.mark.parametrize("name", GALLERY)


@cache
def canvas_of(size):
    return Canvas(pygame.Surface(size, 0, 32))


def at_rest(view, size=SIZES[-1]):
    motion, area = Motion(), canvas_of(size).safe_area
    lay_out(view, area, motion)
    motion.begin_frame(10 * SECOND)
    return lay_out(view, area, motion)


def texts(view):
    return [piece.text for piece in at_rest(view) if isinstance(piece, Text)]


def ink_of(text, size):
    rect, [(image, _, area)] = canvas_of(size).sprites.of(text)
    return image.subsurface(area).get_bounding_rect(min_alpha=128).move(rect.topleft)


def luminance(colour):
    linear = [
        ((level / 255 + 0.055) / 1.055) ** 2.4 if level > 10 else level / 3294.6 for level in colour
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def test_the_gallery_has_every_scene_both_typical_and_crowded():
    for views in (typical.VIEWS, crowded.VIEWS):
        assert {type(view.scene) for view in views.values()} == set(LAYOUTS)


@every_view
def test_everything_is_inside_the_margins(name):
    for size in SIZES:
        safe = canvas_of(size).safe_area.inset(-2)
        outside = [
            piece
            for piece in at_rest(GALLERY[name], size)
            if not isinstance(piece, Target)
            if not (safe.x <= piece.box.x and piece.box.right <= safe.right)
            or not (safe.y <= piece.box.y and piece.box.bottom <= safe.bottom)
        ]
        assert outside == []


@every_view
def test_no_text_touches_another(name):
    for size in SIZES[::2]:
        pieces = at_rest(GALLERY[name], size)
        inks = [(piece.text, ink_of(piece, size)) for piece in pieces if isinstance(piece, Text)]
        assert [
            (a, b) for (a, one), (b, two) in combinations(inks, 2) if one.colliderect(two)
        ] == []


@every_view
def test_text_is_at_least_24_pixels_at_1080p(name):
    assert (
        min(piece.size for piece in at_rest(GALLERY[name]) if isinstance(piece, Text)) * 1.5 >= 24
    )


@every_view
def test_text_contrasts_with_its_background(name):
    panels = []
    for piece in at_rest(GALLERY[name]):
        if isinstance(piece, Panel):
            panels.insert(0, piece)
        elif isinstance(piece, Text):
            x, y = piece.box.centre
            under = (c for box, c, _ in panels if box.x < x < box.right and box.y < y < box.bottom)
            assert contrast(piece.colour, next(under, theme.GLOW)) >= 4.5, piece.text


@pytest.mark.parametrize("name", typical.VIEWS)
def test_nothing_is_cut_short_in_a_typical_view(name):
    assert [text for text in texts(GALLERY[name]) if "…" in text] == []


@pytest.mark.parametrize("found", [0, 40, 85])
def test_a_summary_shows_all_85_words(found):
    view = crowded.summary(found)._replace(notices=crowded.NOTICES[:1])
    assert {word.upper() for word in crowded.WORDS} <= set(texts(view))


def test_a_full_stage_keeps_its_newest_words_and_counts_the_rest():
    shown = texts(GALLERY["stage-open-crowded"])
    words = [word for word in crowded.WORDS if word.upper() in shown]
    assert words == crowded.WORDS[-len(words) :]
    assert f"+{85 - len(words)} earlier" in shown


def test_a_45_letter_word_is_spelled_in_full():
    letters = "".join(text for text in texts(GALLERY["reveal-crowded"]) if len(text) == 1)
    assert letters.count(crowded.LONGEST.word.upper()) == 6


def test_six_prompts_are_spelled_out_beside_a_long_name():
    prompts = (*crowded.PROMPTS[:5], Prompt("", Gesture.TYPE, "the word and Enter"))
    view = GALLERY["records"]._replace(prompts=prompts)
    assert {prompt.action for prompt in prompts} <= set(texts(view))


def test_a_key_takes_the_place_of_the_gesture_until_a_hold_begins():
    def drawn(progress):
        prompt = Prompt("", Gesture.HOLD, "choose", progress, key="enter")
        view = GALLERY["records"]._replace(prompts=(prompt,))
        has_ring = any(getattr(piece, "paint", None) is icons.ring for piece in at_rest(view))
        return {"Enter", "Hold:"} & set(texts(view)), has_ring

    assert drawn(0) == ({"Enter"}, False)
    assert drawn(0.5) == (set(), True)


@pytest.mark.parametrize("name", ["stage-claim", "stage-dead-heat", "stage-accepted"])
def test_a_contested_race_shows_its_margin(name):
    assert GALLERY[name].scene.finish.headline in texts(GALLERY[name])


@pytest.mark.parametrize(
    ("name", "order"),
    [("stage-open", "ATSRE"), ("stage-accepted", "RATES"), ("stage-three-letters", "RATS")],
)
def test_the_cards_spell_an_accepted_word(name, order):
    letters = [
        piece for piece in at_rest(GALLERY[name]) if isinstance(piece, Text) and piece.size > 60
    ]
    assert (
        "".join(letter.text for letter in sorted(letters, key=lambda letter: letter.box.x)) == order
    )


@pytest.mark.parametrize("name", ["stage-meaning", "reveal"])
def test_a_meaning_is_shown(name):
    assert GALLERY[name].scene.meaning.text in texts(GALLERY[name])


def test_a_summary_has_room_for_its_meanings_and_four_buttons():
    scene = GALLERY["summary"].scene
    wanted = {meaning.text for meaning in scene.meanings}
    assert wanted | {item.label for item in scene.choices.items} <= set(texts(GALLERY["summary"]))
