"""A checkout made as Git for Windows makes one, which turns line endings into CR LF."""

import filecmp
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.skipif(
    not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs a clone"
)


def check_out(folder, *, autocrlf):
    command = ["git", "-c", f"core.autocrlf={autocrlf}", "checkout-index", "--all"]
    subprocess.run([*command, f"--prefix={folder.as_posix()}/"], cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    return check_out(tmp_path_factory.mktemp("windows"), autocrlf="true")


def test_every_file_is_the_same_as_on_linux(clone, tmp_path):
    usual = check_out(tmp_path / "linux", autocrlf="false")
    names = [path.relative_to(usual) for path in usual.rglob("*") if path.is_file()]
    _, different, missing = filecmp.cmpfiles(usual, clone, names, shallow=False)
    assert names and different == missing == []


def test_its_word_lists_open(clone):
    command = [sys.executable, "-m", "appliance", "define", "star"]
    done = subprocess.run(command, cwd=clone, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "") and "celestial" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")
def test_its_installer_runs(clone):
    usage = subprocess.check_output([clone / "systemd/install", "--help"], text=True)
    assert usage.startswith("usage: sudo systemd/install")
