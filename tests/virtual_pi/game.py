"""The whole game as `buzzword play` opens it, drawing at 1080p and saving to a scratch folder."""

import gc
import os
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import appliance
from appliance.commands.play import open_app
from appliance.settings import Settings

FULL_HD = 1920, 1080


@contextmanager
def open_game(wake, **settings):
    # The guest's KMS display is drawn in software, at a frame a second, so it has to be asked for.
    is_kms = os.environ.get("SDL_VIDEODRIVER") == "kmsdrm"
    os.environ.update(SDL_VIDEODRIVER="kmsdrm" if is_kms else "dummy", SDL_AUDIODRIVER="dummy")
    size = None if is_kms else FULL_HD
    _cache_files()
    with TemporaryDirectory() as folder:
        chosen = Settings(screen_size=size, fullscreen=is_kms, data_folder=Path(folder), **settings)
        with open_app(chosen, wake) as app:
            gc.freeze()
            yield app


def _cache_files():
    """The first read of one of the host's files can cost the guest hundreds of milliseconds."""
    for path in Path(appliance.__file__).parent.rglob("*.*"):
        if path.is_file():
            path.read_bytes()
