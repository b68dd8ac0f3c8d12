"""The real sound, word lists, memory and box, behind the table's `Services`."""

from appliance.questions.folders import QuestionFolders
from appliance.services.box import LiveAppliance
from appliance.services.devices import Devices
from appliance.services.memory import LiveMemory
from appliance.services.word_lists import LiveWordLists
from appliance.table.preferences import Preferences
from appliance.table.services import Services, Sound
from appliance.views.cues import Cue
from appliance.words.lexicon import Lexicon


class LiveSound(Sound):
    def __init__(self, devices: Devices) -> None:
        self._speaker, self.chooses_output = devices.speaker, devices.chooses_sound_output

    def play(self, cue: Cue, seat: int = 0) -> None:
        if self._speaker:
            self._speaker.play(cue, seat)

    def set_volume(self, volume: int) -> None:
        if self._speaker:
            self._speaker.set_volume(volume)


class LiveServices(Services):
    def __init__(self, words: Lexicon, preferences: Preferences, devices: Devices) -> None:
        lists, memory = LiveWordLists(words, devices), LiveMemory(preferences, devices)
        super().__init__(LiveSound(devices), lists, memory, LiveAppliance(devices))
        self.questions = QuestionFolders(devices.settings.folder, devices.folder)
        self.devices = devices
