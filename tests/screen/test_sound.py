from types import SimpleNamespace

import pygame
import pytest

from appliance.screen.sound import SEAT_SOUNDS, SOUNDS, Speaker, file_name
from appliance.views.cues import Cue


@pytest.fixture
def speaker_on(monkeypatch):
    def speaker(driver, volume=5):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        return Speaker(volume)

    pygame.mixer.quit()
    yield speaker
    pygame.mixer.quit()


@pytest.fixture
def played(monkeypatch):
    """The sounds that reach a channel of the mixer."""
    sounds = []
    monkeypatch.setattr(pygame.mixer, "find_channel", lambda _: SimpleNamespace(play=sounds.append))
    return sounds


def test_no_sound_device_is_no_error(speaker_on):
    speaker = speaker_on("none-such")
    speaker.play(Cue.ACCEPT)
    speaker.close()
    assert "none-such" in speaker.problem


@pytest.mark.parametrize("cue", Cue)
def test_every_cue_plays_its_own_sound(speaker_on, played, cue):
    speaker_on("dummy").play(cue, seat=1)
    expected = pygame.mixer.Sound(str(SOUNDS / file_name(cue, 1)))
    assert [(sound.get_raw(), sound.get_volume()) for sound in played] == [
        (expected.get_raw(), 0.25)
    ]


def test_volume_zero_plays_nothing(speaker_on, played):
    speaker = speaker_on("dummy", volume=0)
    speaker.play(Cue.CHAMPION)
    assert played == []
    speaker.set_volume(1)
    speaker.play(Cue.CHAMPION)
    assert len(played) == 1


def test_each_seat_has_its_own_sound():
    files = (SOUNDS / file_name(Cue.SEAT, seat) for seat in range(1, SEAT_SOUNDS + 1))
    assert len({file.read_bytes() for file in files}) == SEAT_SOUNDS
