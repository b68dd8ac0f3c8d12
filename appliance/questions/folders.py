"""The real question files: the owner's own folder, and those that a phone has sent."""

from base64 import b32decode, b32encode
from contextlib import suppress
from pathlib import Path
from threading import Lock

from appliance import textfile
from appliance.background import in_background
from appliance.errors import BuzzwordError
from appliance.jobs import Job
from appliance.questions.question import QuestionSet, tidied
from appliance.questions.reading import LIMIT_BYTES, read_questions
from appliance.questions.store import AlreadyAsked, Bookmark, QuestionFile, QuestionStore
from appliance.storage.files import write_whole
from appliance.storage.folder import DataFolder
from appliance.storage.kept_file import Document, KeptFile
from appliance.storage.saver import cause_of

OWN_FOLDER = "questions"
MOST_SENT = 30
_LONGEST_NAME_BYTES = 60
_CLUTTER = (".", "~$", "thumbs.db", "desktop.ini")  # what other programs leave in a folder


class QuestionFolders(QuestionStore):
    """The service cannot write beside its settings, so what is sent goes in the data folder."""

    def __init__(self, beside_settings: Path, data: DataFolder) -> None:
        super().__init__()
        self._beside_settings, self._sent = beside_settings, data.path / "sent-questions"
        self._paths: dict[str, Path] = {}
        self._changing = Lock()
        path, empty = data.path / "asked.json", self.asked
        self._kept = data.open(KeptFile(path, "Past questions", empty, _decode, _encode))
        self.asked = self._kept.value

    def keep(self, asked: AlreadyAsked) -> None:
        super().keep(asked)
        self._kept.keep(asked)

    def look(self) -> Job[None]:
        return in_background(self._look)

    def read(self, key: str) -> Job[QuestionSet]:
        def read() -> QuestionSet:
            self._look()
            name = key.partition("/")[2]
            if key not in self._paths:
                raise BuzzwordError(f"The question file {name} has gone.")
            data = textfile.read_bytes(
                self._paths[key], what="question file", limit_bytes=LIMIT_BYTES
            )
            return read_questions(data, name)

        return in_background(read)

    def receive(self, name: str, data: bytes) -> str:
        name = tidied(name.replace("\\", "/").rpartition("/")[2])
        name = name.encode()[-_LONGEST_NAME_BYTES:].decode(errors="ignore").strip() or "Questions"
        found = read_questions(data, name)
        self._look()
        sent = [file.name for file in self.files if file.is_sent]
        if name not in sent and len(sent) >= MOST_SENT:
            raise BuzzwordError(f"The box keeps {MOST_SENT} files from phones. Remove one first.")
        try:
            for unfinished in self._sent.glob(".*"):  # a power cut can leave one
                unfinished.unlink()
            # Encoded, the name is only letters and digits, so it cannot lead anywhere else.
            write_whole(self._sent / b32encode(name.encode()).decode(), data)
        except OSError as error:
            raise BuzzwordError(f"{name} could not be saved: {cause_of(error)}.") from None
        self._look()
        return f"{name} {'is replaced, and has' if name in sent else 'has'} {found.headline}."

    def remove(self, file: QuestionFile) -> Job[None]:
        def remove() -> None:
            try:
                if file.is_sent and (path := self._paths.get(file.key)):
                    path.unlink(missing_ok=True)
            except OSError as error:
                raise BuzzwordError(f"{file.name} was not removed: {cause_of(error)}.") from None
            self._look()

        return in_background(remove)

    def _look(self) -> None:
        with self._changing:
            beside = _entries(self._beside_settings)
            folders = (path for path in beside if path.name.casefold() == OWN_FOLDER)
            own = (path for folder in folders for path in _files_in(folder))
            paths = {QuestionFile(tidied(path.name)): path for path in own}
            for path in _files_in(self._sent):
                with suppress(ValueError):  # somebody else put it there
                    paths[QuestionFile(tidied(b32decode(path.name).decode()), True)] = path
            self._paths = {file.key: path for file, path in paths.items()}
            self.files = sorted(paths, key=lambda file: (file.name.casefold(), file.is_sent))


def _entries(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _files_in(folder: Path) -> list[Path]:
    wanted = (path for path in _entries(folder) if not path.name.lower().startswith(_CLUTTER))
    return [path for path in wanted if not path.is_dir()]


def _decode(document: Document) -> AlreadyAsked:
    match document:
        case {"bookmarks": dict(bookmarks), "clues": list(clues)}:
            marks = {key: _bookmark(value) for key, value in bookmarks.items()}
            return AlreadyAsked(marks, list(map(str, clues)))
    raise ValueError


def _bookmark(value: object) -> Bookmark:
    match value:
        case [int(place), int(checksum)]:
            return Bookmark(place, checksum)
    raise ValueError


def _encode(asked: AlreadyAsked) -> Document:
    return asked._asdict()
