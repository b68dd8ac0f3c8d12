"""Fetches the speech models. Nothing else in hearing or speaking uses the network."""

import errno
import logging
import os
import shutil
from pathlib import Path

from huggingface_hub import constants, hf_hub_download

from appliance.errors import BuzzwordError
from appliance.speech.models import ModelFile, SpeechModel

SPARE_BYTES = 50_000_000  # so that matches can still be saved
ELSEWHERE = "or change speech_folder in the settings."
DISK_FULL = (errno.ENOSPC, errno.EDQUOT)
DISK_TROUBLE = (*DISK_FULL, errno.EROFS, errno.EIO)


def fetch(model: SpeechModel) -> None:
    """Fetches whichever of its files are missing or damaged, each with a progress bar."""
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it would report each retry
    try:
        for file in model.lacking():
            _fetch_file(model, file)
    except OSError as error:
        fix = "Free some space," if error.errno in DISK_FULL else "Check its owner and its disk,"
        raise BuzzwordError(
            f"Cannot write in {model.folder}: {error.strerror}.\n{fix} {ELSEWHERE}"
        ) from None


def _fetch_file(model: SpeechModel, file: ModelFile) -> None:
    """The file is moved into place only once it is whole, so the box never loads a part."""
    scratch = model.folder / "downloading"
    shutil.rmtree(scratch, ignore_errors=True)  # a pulled plug leaves it behind
    scratch.mkdir(parents=True)
    try:
        _check_space(model.folder, file.size)
        fetched = _download(model, file, scratch)
        if not file.matches(fetched):
            raise BuzzwordError(
                f"{file.name} from {constants.ENDPOINT} is wrong: its SHA-256 sum differs.\n"
                "If this network has a sign-in page, sign in. Then run this again."
            )
        with fetched.open("ab") as whole:
            os.fsync(whole.fileno())
        fetched.replace(model.folder / file.name)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _check_space(folder: Path, size: int) -> None:
    needed, free = size + SPARE_BYTES, shutil.disk_usage(folder).free
    if free < needed:
        raise BuzzwordError(
            f"{folder} has {free / 1e6:.0f} MB free, and needs {needed / 1e6:.0f} MB.\n"
            f"Free some space, {ELSEWHERE}"
        )


def _download(model: SpeechModel, file: ModelFile, folder: Path) -> Path:
    try:
        return Path(
            hf_hub_download(
                model.repository,
                file.source,
                revision=model.revision,
                local_dir=folder,
                token=False,
            )
        )
    except Exception as error:  # the classes depend on which HTTP library this version uses
        if isinstance(error, OSError) and error.errno in DISK_TROUBLE:
            raise
        cause = error.__cause__ or error  # the library's own message speaks of its cache
        if status := getattr(getattr(cause, "response", None), "status_code", None):
            why, fix = f"it was refused, with status {status}", "Wait a while"
        else:
            why = str(cause).partition("\n")[0].rstrip(".") or type(cause).__name__
            fix = "Check the network"
        raise BuzzwordError(
            f"Cannot fetch {file.name} from {constants.ENDPOINT}: {why}.\n"
            f"{fix}, and run this again. The files that have come are kept."
        ) from None
