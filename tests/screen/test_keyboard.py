import pygame

from appliance.screen.keyboard import SEAT_KEYS, BuzzerKey, Closed, Key, Keyboard, Typed

FOUR, KEYPAD_FOUR = pygame.KSCAN_4, pygame.KSCAN_KP_4


def down(scancode, key=0):
    return pygame.event.Event(pygame.KEYDOWN, scancode=scancode, key=key)


def up(scancode):
    return pygame.event.Event(pygame.KEYUP, scancode=scancode, key=0)


def translated(*events):
    keyboard = Keyboard()
    return [result for event in events for result in keyboard.translate(event)]


def test_each_seat_is_pressed_by_the_key_that_the_screen_shows():
    for seat, key in SEAT_KEYS.items():
        name = {"-": "MINUS", "=": "EQUALS"}.get(key, key)
        assert translated(down(getattr(pygame, f"KSCAN_{name}"))) == [BuzzerKey(seat, True)]


def test_auto_repeat_is_one_press():
    assert translated(down(FOUR), down(FOUR), up(FOUR)) == [BuzzerKey(2, True), BuzzerKey(2, False)]


def test_a_seat_is_down_while_either_of_its_keys_is():
    assert translated(down(FOUR), down(KEYPAD_FOUR), up(FOUR)) == [BuzzerKey(2, True)]


def test_losing_the_focus_releases_held_keys():
    lost = pygame.event.Event(pygame.WINDOWFOCUSLOST)
    assert translated(down(FOUR), lost) == [BuzzerKey(2, True), BuzzerKey(2, False)]


def test_letters_arrive_as_text_and_press_no_buzzer():
    typed = pygame.event.Event(pygame.TEXTINPUT, text="é")
    assert translated(down(pygame.KSCAN_E, pygame.K_e), typed, up(pygame.KSCAN_E)) == [Typed("é")]


def test_named_keys_and_closing_the_window():
    enter, close = down(pygame.KSCAN_RETURN, pygame.K_RETURN), pygame.event.Event(pygame.QUIT)
    assert translated(enter, close) == [Key("enter"), Closed()]


def test_a_presentation_clickers_keys_are_named():
    keys = map(down, range(3), (pygame.K_SPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN))
    assert translated(*keys) == [Key("space"), Key("pageup"), Key("pagedown")]


def test_a_held_key_does_not_repeat():
    enter = down(pygame.KSCAN_RETURN, pygame.K_RETURN)
    assert translated(enter, enter, enter, up(pygame.KSCAN_RETURN), enter) == [Key("enter")] * 2
