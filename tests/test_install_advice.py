import sys

import pytest

from appliance import install_advice
from appliance.install_advice import CLONE, RELEASES


@pytest.fixture
def running_in(monkeypatch):
    def move_to(venv, *, has_pip=True):
        monkeypatch.setattr(sys, "prefix", str(venv))
        monkeypatch.setattr(sys, "executable", str(venv / "python"))
        monkeypatch.setattr(install_advice, "find_spec", lambda _: has_pip)

    return move_to


def test_a_clone_is_told_the_pip_of_its_own_venv(running_in):
    running_in(CLONE / ".venv")
    command = install_advice.get_phones().replace("\\", "/")
    assert command.endswith('run: .venv/python -m pip install -e ".[phones]"')
    assert install_advice.get_speech_models() == "Run: buzzword speech --download"


def test_a_venv_with_no_pip_is_told_uv(running_in):
    running_in(CLONE / ".venv", has_pip=False)
    assert install_advice.get_speech().endswith('run: uv pip install -e ".[speech]"')


def test_an_installed_box_is_told_its_installer(running_in):
    running_in(RELEASES / "current")
    assert install_advice.get_speech().endswith("run: python3 systemd/prepare-card.py --speech")
    for advice in (install_advice.get_phones, install_advice.get_evdev, install_advice.get_lgpio):
        assert advice().endswith("run: python3 systemd/prepare-card.py")
    assert install_advice.get_speech_models() == "Run: sudo buzzword speech --download"
