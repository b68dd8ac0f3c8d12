import gc
import os

import pytest
from hypothesis import settings

from appliance.questions.folders import QuestionFolders
from appliance.storage.folder import DataFolder
from appliance.words.lexicon import open_lexicon
from tests.games.helpers import BareMatch

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """No test reads or changes the settings, matches and USB devices of whoever runs it."""
    monkeypatch.setenv("BUZZWORD_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr("appliance.settings.loading.config_folder", lambda: tmp_path / "config")
    monkeypatch.setattr("appliance.buzzers.usb.listing.INPUT_CLASS", tmp_path / "no-devices")
    monkeypatch.setattr("appliance.screen.connectors.DRM_CLASS", tmp_path / "drm")
    monkeypatch.setattr("appliance.system.sound_cards.SOUND_CLASS", tmp_path / "sound")
    monkeypatch.setattr("appliance.system.sound_cards.SOUND_DEVICES", tmp_path / "snd")
    monkeypatch.delenv("BUZZWORD_CONFIG", raising=False)


@pytest.fixture
def no_garbage():
    """For input that fills the stack, where finalising earlier tests' objects would fail."""
    gc.collect()


@pytest.fixture(scope="session")
def words():
    return open_lexicon()


@pytest.fixture
def game(words):
    """Add Letters for seats A to F, with no round dealt yet."""
    return BareMatch(words)


@pytest.fixture
def store(tmp_path):
    """Question files, with the owner's own in `tmp_path / "questions"`."""
    data = DataFolder(tmp_path / "data")
    yield QuestionFolders(tmp_path, data)
    data.close()
