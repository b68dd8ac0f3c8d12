import subprocess
import sys

import pygame
import pytest

from appliance.screen import system_fonts, typeface
from appliance.screen.typeface import BLACK, LINE

WHITE, PIXELS = (255, 255, 255), 60
FONTS = ("notosansarabic", "notocoloremoji", "wenquanyimicrohei")
NAMES = ["Bo 🎉", "小明", "Νίκος", "محمد علي", "प्रिया", "민준", "👩\u200d🚀", "Maq\u0303"]


@pytest.fixture
def fonts():
    pygame.font.init()
    if not all(map(pygame.font.match_font, FONTS)):
        pytest.skip("needs fonts-noto-core, fonts-noto-color-emoji and fonts-wqy-microhei")


@pytest.fixture
def no_fonts(monkeypatch):
    monkeypatch.setattr(system_fonts, "_face_for", lambda _: None)
    system_fonts.runs.cache_clear()
    yield
    system_fonts.runs.cache_clear()
    typeface._ems.cache_clear()


def drawn(text):
    return typeface.render(text, BLACK, PIXELS, WHITE)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_drawn_whole_within_its_line(fonts, name):
    assert typeface.why_not_drawable(name) == ""
    assert "\ufffd" not in str(typeface._parts(name))
    image, middle = drawn(name), typeface.middle(BLACK, PIXELS)
    ink = image.get_bounding_rect(min_alpha=64)
    assert middle - PIXELS * LINE / 2 <= ink.top < ink.bottom <= middle + PIXELS * LINE / 2
    assert image.get_width() == pytest.approx(typeface.width(name, PIXELS, BLACK), rel=0.05)


def test_arabic_letters_are_joined(fonts):
    assert len(pygame.mask.from_surface(drawn("محمد")).connected_components()) == 1


def test_an_emoji_of_several_characters_is_one_picture_in_colour(fonts):
    image = drawn("👩\u200d🚀")
    assert image.get_width() < 1.4 * PIXELS
    assert pygame.transform.average_color(image, consider_alpha=True)[:3] != WHITE


def test_with_no_font_a_name_is_refused_but_an_old_one_still_takes_its_room(no_fonts):
    assert "party popper" in typeface.why_not_drawable("Bo 🎉")
    assert typeface.why_not_drawable("Zoë Nguyễn") == ""
    assert drawn("Bo 🎉").get_width() > drawn("Bo ").get_width()


def test_letters_that_cannot_be_joined_are_refused(fonts, monkeypatch):
    monkeypatch.setattr(system_fonts.features, "check", lambda _: False)
    assert "FriBiDi" in typeface.why_not_drawable("محمد")
    assert typeface.why_not_drawable("小明") == ""


def test_ordinary_text_does_not_load_pillow():
    check = (
        "import sys; from appliance.screen.typeface import *;"
        "render('Zoë · 3 µs… •', BOLD, 30, (0, 0, 0)); assert 'PIL' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize("keycap", ["1\ufe0f\u20e3", "#\ufe0f\u20e3", "7\u20e3"])
def test_a_keycap_is_one_picture_in_colour(fonts, keycap):
    assert typeface.why_not_drawable(f"No {keycap}") == ""
    _, run, _ = typeface._parts(f"No 2{keycap}3")
    assert run.text == keycap and drawn(keycap).get_width() < 1.4 * PIXELS
    assert pygame.transform.average_color(drawn(keycap), consider_alpha=True)[:3] != WHITE
