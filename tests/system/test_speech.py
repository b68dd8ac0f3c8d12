"""`buzzword speech`, against a small stand-in for the model hub on this machine."""

import errno
import hashlib
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random
from threading import Thread
from types import SimpleNamespace

import pytest

from appliance import install_advice
from appliance.cli import main
from appliance.speech import models
from appliance.system import speech

needs_extra = pytest.mark.skipif(not speech.has_extra(), reason="needs the speech extra")
CONTENTS = {"model.safetensors": Random(1).randbytes(8_000), "en_US.onnx": b"a voice"}
WEIGHTS = CONTENTS["model.safetensors"]


class HubHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub, (*_, revision, _, name) = self.server, self.path.split("/")
        if hub.refusal:
            self.send_error(hub.refusal)
            return
        self.send_response(200)
        self.send_header("X-Repo-Commit", revision)
        self.send_header("ETag", hashlib.sha256(hub.contents[name]).hexdigest())
        self.send_header("Content-Length", str(len(hub.contents[name])))
        self.end_headers()

    def do_GET(self):
        hub, (*_, revision, _, name) = self.server, self.path.split("/")
        hub.asked.append((name, revision))
        self.do_HEAD()
        self.wfile.write(hub.contents[name][: 3 if name == hub.breaks_in else None])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def small_models(tmp_path, monkeypatch):
    for files, (name, data) in zip(("HEARING_FILES", "VOICE_FILES"), CONTENTS.items(), strict=True):
        file = models.ModelFile(f"a/{name}", len(data), hashlib.sha256(data).hexdigest())
        monkeypatch.setattr(models, files, (file,))
    monkeypatch.setattr(install_advice, "RELEASES", tmp_path / "releases")
    monkeypatch.setattr(speech, "find_library", lambda name: name)


@pytest.fixture
def hub(monkeypatch):
    constants = pytest.importorskip("huggingface_hub.constants")
    with HTTPServer(("127.0.0.1", 0), HubHandler) as server:
        server.contents, server.asked = dict(CONTENTS), []
        server.breaks_in = server.refusal = None
        address = f"http://127.0.0.1:{server.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr("time.sleep", lambda _: None)  # between its retries
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def command(capsys):
    def run(*options):
        return main(["speech", *options]), "".join(capsys.readouterr())

    return run


@pytest.fixture
def weights(tmp_path):
    path = tmp_path / "data/speech/whisper-tiny/model.safetensors"
    path.parent.mkdir(parents=True)
    return path


@needs_extra
def test_it_says_what_is_missing_and_fetches_that_once(hub, command):
    status, report = command()
    assert (status, hub.asked) == (1, [])
    assert "model.safetensors is missing" in report and "buzzword speech --download" in report
    assert command("--download")[0] == command("--download")[0] == command()[0] == 0
    assert hub.asked == [
        ("model.safetensors", models.HEARING_REVISION),
        ("en_US.onnx", models.VOICE_REVISION),
    ]


@needs_extra
def test_after_a_broken_download_only_the_rest_is_fetched(hub, command, weights):
    hub.breaks_in = "en_US.onnx"
    status, report = command("--download")
    assert status == 2 and "Check the network" in report
    assert list((weights.parents[1] / "voice").iterdir()) == []
    hub.breaks_in, hub.asked = None, []
    assert command("--download")[0] == 0
    assert [name for name, _ in hub.asked] == ["en_US.onnx"]


@needs_extra
def test_what_a_pulled_plug_left_behind_is_cleared_away(hub, command, weights):
    left = weights.parent / "downloading/a" / weights.name
    left.parent.mkdir(parents=True)
    left.write_bytes(bytes(3_000))
    assert (command("--download")[0], weights.read_bytes()) == (0, WEIGHTS)
    assert list(weights.parent.iterdir()) == [weights]


@needs_extra
@pytest.mark.parametrize("damaged", [WEIGHTS[:-1], WEIGHTS[::-1]], ids=["short", "changed"])
def test_a_damaged_file_is_found_and_fetched_again(hub, command, weights, damaged):
    weights.write_bytes(damaged)
    assert "model.safetensors is damaged" in command()[1]
    assert (command("--download")[0], weights.read_bytes()) == (0, WEIGHTS)


@needs_extra
def test_a_wrong_file_from_the_network_is_not_kept(hub, command, weights):
    hub.contents[weights.name] = b"<html>Please sign in</html>"
    status, report = command("--download")
    assert (status, list(weights.parent.iterdir())) == (2, []) and "SHA-256 sum differs" in report


@needs_extra
def test_a_refusal_gives_its_status(hub, command):
    hub.refusal = 404
    assert "was refused, with status 404" in command("--download")[1]


@needs_extra
def test_no_network_takes_two_lines(hub, command):
    hub.shutdown()
    hub.server_close()
    status, report = command("--download")
    assert (status, len(report.splitlines())) == (2, 2) and "Check the network" in report


@needs_extra
def test_too_little_space_is_found_before_fetching(hub, command, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=9_000_000))
    assert "has 9 MB free, and needs 50 MB" in command("--download")[1]
    assert not hub.asked


@needs_extra
@pytest.mark.parametrize(
    ("where", "code", "fix"),
    [
        ("appliance.speech.download.hf_hub_download", errno.ENOSPC, "Free some space"),
        ("pathlib.Path.mkdir", errno.EROFS, "Check its owner and its disk"),
    ],
)
def test_a_full_or_read_only_disk_is_named(hub, command, monkeypatch, where, code, fix):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(where, fail)
    status, report = command("--download")
    assert status == 2 and os.strerror(code) in report and fix in report


def test_without_the_extra_it_says_how_to_get_it(command, monkeypatch):
    monkeypatch.setattr(speech, "MODULES", ("none_such",))
    status, report = command("--download")
    assert status == 2 and 'pip install -e ".[speech]"' in report
    monkeypatch.setattr(sys, "prefix", str(install_advice.RELEASES / "current"))
    status, report = command()
    assert status == 1 and "prepare-card.py --speech" in report


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the extra has its own")
def test_a_missing_portaudio_names_its_package(command, monkeypatch):
    monkeypatch.setattr(speech, "MODULES", ())
    monkeypatch.setattr(speech, "find_library", lambda _: None)
    assert "apt install libportaudio2" in command()[1]


def test_telemetry_is_off_before_any_model_can_load():
    code = "import os, appliance.speech; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"1"
