import os
from pathlib import Path

import pytest

from appliance.errors import BuzzwordError
from appliance.textfile import read_text

TEXT = "café “one”\ntwo\n"


def read(path):
    return read_text(path, what="settings file", limit_bytes=100_000)


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "file.txt"
        path.write_bytes(data)
        return path

    return save


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *[("", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "cp1252")],
        *[("\ufeff", f"utf-{form}") for form in ("8", "16-le", "16-be", "32-le", "32-be")],
    ],
)
def test_every_way_of_saving_reads_the_same(saved, mark, encoding, ending):
    assert read(saved((mark + TEXT.replace("\n", ending)).encode(encoding))) == TEXT


def test_marks_left_by_joining_files_are_dropped(saved):
    assert read(saved(TEXT.encode("utf-8-sig") * 2 + b"\x1a")) == TEXT * 2


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize(
    "line", ["café", "CAFÉ", "éclair", "naïve", "don\u2019t", "“cat”", "cat — a pet", "• crème"]
)
@pytest.mark.parametrize("plain_lines", [3, 10_000])
def test_one_accent_is_read_wherever_it_lies(saved, line, encoding, plain_lines):
    text = "sword\n" * plain_lines + line
    assert read(saved(text.encode(encoding))) == text


def test_an_empty_file_is_empty_text(saved):
    assert read(saved(b"")) == ""


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04word/document.xml",
        b"{\\rtf1\\ansi cat}",
        bytes(100),
        b"cat\n" * 20_000 + b"\0",
        "cut short".encode("utf-16")[:-1],
    ],
    ids=["picture", "zip", "rich text", "zeros", "late zero", "half a character"],
)
def test_a_binary_file_is_refused(saved, data):
    with pytest.raises(BuzzwordError, match="not a text file"):
        read(saved(data))


def test_a_file_over_the_limit_is_refused(saved):
    with pytest.raises(BuzzwordError, match="100,001 bytes, and the limit is 100,000 bytes"):
        read(saved(b"a" * 100_001))


def test_a_refusal_names_the_file(tmp_path):
    with pytest.raises(BuzzwordError, match=r"The settings file .*gone\.toml does not exist"):
        read(tmp_path / "gone.toml")


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(BuzzwordError, match="is a folder"):
        read(tmp_path)


def test_an_impossible_name_is_refused():
    with pytest.raises(BuzzwordError, match="file name"):
        read(Path("a\0b"))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BuzzwordError, match="not a regular file"):
        read(tmp_path / "pipe")


def test_an_unreadable_file_is_refused(saved, monkeypatch):
    def deny(*_, **__):
        raise PermissionError(13, "Permission denied")

    path = saved(b"cat")
    monkeypatch.setattr(Path, "open", deny)  # File modes do not stop root.
    with pytest.raises(BuzzwordError, match="cannot be read: permission denied"):
        read(path)
