"""The speech models: where they come from, where they are kept, and whether they are whole."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from appliance.settings import Settings


class ModelFile(NamedTuple):
    source: str  # its name in the model's repository
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.source.rpartition("/")[2]

    def matches(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


class SpeechModel(NamedTuple):
    repository: str  # on huggingface.co
    revision: str  # a commit, so that a later change to the repository cannot break the download
    folder: Path
    files: tuple[ModelFile, ...]

    def lacking(self) -> list[ModelFile]:
        """The files that are missing or damaged. This reads all the others, which takes seconds."""
        return [file for file in self.files if not file.matches(self.folder / file.name)]


_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
HEARING_REVISION = "169d4a4341b33bc18d8881c4b69c2e104e1cc0af"
HEARING_FILES = (
    ModelFile(
        "config.json", 1_983, "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98"
    ),
    ModelFile(
        "tokenizer.json",
        2_480_466,
        "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    ),
    ModelFile(
        "model.safetensors",
        151_061_672,
        "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
    ),
)
VOICE_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
VOICE_FILES = (
    ModelFile(
        f"{_VOICE}.json", 4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
    ),
    ModelFile(
        _VOICE, 63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"
    ),
)


def speech_folder(settings: Settings) -> Path:
    return settings.speech_folder or settings.data_folder / "speech"


def hearing_folder(settings: Settings) -> Path:
    """It holds Whisper's `model.safetensors`, `tokenizer.json` and `config.json`."""
    return speech_folder(settings) / "whisper-tiny"


def voice_file(settings: Settings) -> Path:
    """Piper's settings for it are beside it, with `.json` added to the name."""
    return speech_folder(settings) / "voice" / "en_US-ljspeech-medium.onnx"


def hearing_model(settings: Settings) -> SpeechModel:
    return SpeechModel(
        "openai/whisper-tiny", HEARING_REVISION, hearing_folder(settings), HEARING_FILES
    )


def voice_model(settings: Settings) -> SpeechModel:
    return SpeechModel(
        "rhasspy/piper-voices", VOICE_REVISION, voice_file(settings).parent, VOICE_FILES
    )
