import shutil
from pathlib import Path

import pytest

from first_boot import prepare
from first_boot.card import Card

IMAGER = Path(__file__).parents[2] / "virtual_pi/imager"


@pytest.fixture
def card(tmp_path):
    """As Imager 2 leaves it."""
    return Card(Path(shutil.copytree(IMAGER, tmp_path / "bootfs")))


@pytest.fixture
def small_program(monkeypatch):
    """Packing all of it takes a second."""
    monkeypatch.setattr(prepare, "PROGRAM", ("systemd/*",))
