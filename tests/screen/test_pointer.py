from unittest.mock import Mock

import pygame
import pytest
from pygame.event import Event

from appliance.screen.box import Box
from appliance.screen.display import open_display
from appliance.screen.keyboard import Clicked, PointerMoved
from appliance.screen.pieces import Target
from appliance.screen.pointer import DOUBLE_CLICK, Pointers
from appliance.screen.targets import Targets
from appliance.units import MS
from appliance.views.view import ANYWHERE, NEXT, PREVIOUS
from tests.screen.gallery import GALLERY

SIZE = 200, 100
LEFT, RIGHT, BELOW = (50, 25), (150, 25), (50, 75)


def screen(left, right):
    return Targets([Target(Box(0, 0, 100, 50), left), Target(Box(100, 0, 100, 50), right)], 1)


CLAIM, MENU = screen("accept", "refuse"), screen("quit", "options")


def click(at, button=1, touch=False):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [Event(kind, pos=at, button=button, touch=touch) for kind in kinds]


def touch(at, finger=0, size=SIZE):
    kinds = pygame.FINGERDOWN, pygame.FINGERUP
    return [Event(kind, x=at[0] / size[0], y=at[1] / size[1], finger_id=finger) for kind in kinds]


def move(*points, touch=False):
    return [Event(pygame.MOUSEMOTION, pos=point, touch=touch) for point in points]


@pytest.fixture
def send():
    pointer = Pointers()

    def send(events, targets=CLAIM, at_ns=0):
        return [it for event in events for it in pointer.translate(event, targets, SIZE, at_ns)]

    return send


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    display = open_display((900, 400), fullscreen=False)
    display.events()
    yield display
    display.close()


def posted(window, events):
    for event in events:
        pygame.event.post(event)
    return window.events()


@pytest.mark.parametrize("point", [click, touch])
def test_a_click_names_what_is_under_it(send, point):
    clicks = send(point(LEFT) + point(RIGHT) + point(BELOW))
    assert clicks == [Clicked("accept"), Clicked("refuse"), Clicked(ANYWHERE)]


def test_only_the_left_button_clicks(send):
    assert send(click(LEFT, button=3) + click(LEFT, button=4)) == []


def test_a_touch_that_is_repeated_as_the_mouse_counts_once(send):
    echo = move(RIGHT, LEFT, touch=True) + click(LEFT, touch=True)
    assert send(echo + touch(LEFT)) == [Clicked("accept")]


def test_two_fingers_at_once_both_count(send):
    (down, up), (other_down, other_up) = touch(LEFT), touch(RIGHT, finger=1)
    assert send([down, other_down, up, other_up]) == [Clicked("accept"), Clicked("refuse")]


def test_sliding_off_a_target_does_nothing(send):
    assert send([click(LEFT)[0], click(RIGHT)[1]]) == []


def test_a_screen_that_changes_under_the_finger_is_not_clicked(send):
    down, up = touch(LEFT)
    assert send([down]) + send([up], MENU) == []


def test_two_quick_clicks_on_one_control_both_count(send):
    assert send(click(LEFT) * 2) == [Clicked("accept")] * 2


@pytest.mark.parametrize("first", [CLAIM, Targets([], 1)])
def test_a_run_of_clicks_does_not_fall_through_to_the_next_screen(send, first):
    send(click(LEFT), first)
    assert send(click(LEFT), MENU, 300 * MS) + send(click(LEFT), MENU, 600 * MS) == []
    assert send(click(LEFT), MENU, 600 * MS + DOUBLE_CLICK) == [Clicked("quit")]


def test_a_quick_click_elsewhere_on_the_next_screen_counts(send):
    send(click(LEFT))
    assert send(click(RIGHT), MENU, 100 * MS) == [Clicked("options")]


def test_the_wheel_moves_the_highlight(send):
    turns = [Event(pygame.MOUSEWHEEL, y=y) for y in (1, 0, -1)]
    assert send(turns) == [Clicked(PREVIOUS), Clicked(NEXT)]


def test_the_mouse_is_announced_once_and_again_after_a_key(send):
    assert send(move(LEFT, RIGHT, BELOW)) == [PointerMoved()]
    assert send([Event(pygame.KEYDOWN), *move(BELOW)]) == []
    assert send(move(LEFT, RIGHT)) == [PointerMoved()]


def test_a_jolt_or_a_moving_window_is_not_a_move(send):
    assert send([*move(LEFT, (52, 26)), Event(pygame.WINDOWMOVED), *move(RIGHT)]) == []


def test_a_window_is_clicked_and_touched_where_it_last_drew(window):
    window.draw(GALLERY["stage-claim"], 0)
    accept, refuse = (window.targets[name].center for name in ("accept", "refuse"))
    clicks = posted(window, click(accept) + touch(refuse, size=(900, 400)))
    assert clicks == [Clicked("accept"), Clicked("refuse")]
    window.draw(GALLERY["stage-open"], 1)
    assert window.targets == {}


def test_only_a_mouse_that_has_moved_shows_the_cursor(window):
    posted(window, touch(LEFT) + move(LEFT, RIGHT, touch=True))
    assert not pygame.mouse.get_visible()
    posted(window, move(LEFT, RIGHT))
    assert pygame.mouse.get_visible()


def test_f11_fills_the_screen_and_then_restores_the_window(window, monkeypatch):
    """SDL's dummy driver cannot shrink a window, so this checks what it is asked for."""
    set_mode = Mock(wraps=pygame.display.set_mode)
    monkeypatch.setattr(pygame.display, "set_mode", set_mode)
    f11 = [Event(pygame.KEYUP, key=pygame.K_F11, scancode=pygame.KSCAN_F11)]
    posted(window, f11)
    assert pygame.display.get_surface().get_size() == pygame.display.get_desktop_sizes()[0]
    posted(window, f11)
    set_mode.assert_called_with((900, 400), pygame.RESIZABLE)
