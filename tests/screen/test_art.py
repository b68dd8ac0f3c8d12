import pytest

from appliance.screen import art

import pygame  # isort: skip  (after appliance.screen, which silences its greeting)


@pytest.fixture
def scaling_as_on_a_pi():
    usual = pygame.transform.get_smoothscale_backend()
    pygame.transform.set_smoothscale_backend("GENERIC")
    yield
    pygame.transform.set_smoothscale_backend(usual)


@pytest.mark.parametrize("size", [(640, 480), (801, 480), (1920, 1080)])
def test_the_backdrop_glows_down_its_middle(scaling_as_on_a_pi, size):
    image = art.backdrop(pygame.Surface(size, 0, 32))
    for y in (size[1] // 4, size[1] // 2):
        left, middle, right = (image.get_at((size[0] * tenths // 10, y)).b for tenths in (3, 5, 7))
        assert left < middle > right
