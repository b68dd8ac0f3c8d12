"""The real word lists, which are read in the background, and the house words' files."""

from appliance.background import in_background
from appliance.jobs import Job
from appliance.services.devices import Devices
from appliance.settings.house_words import HouseWordFiles
from appliance.settings.words import open_words, tv_reports, word_lists
from appliance.table.preferences import Preferences
from appliance.table.services import (
    WordLists,
)
from appliance.words.lexicon import Lexicon


class LiveWordLists(WordLists):
    def __init__(self, words: Lexicon, devices: Devices) -> None:
        super().__init__(words)
        self._settings = devices.settings
        self._chosen = words  # the list in play differs while a resumed match plays by its own
        self._house_words = devices.folder.open(HouseWordFiles(devices.settings))

    def labels(self) -> dict[str, str]:
        return word_lists(self._settings)

    def load(self, preferences: Preferences) -> Job[list[list[str]]]:
        self.in_play = self._chosen = words = yield from self._open(preferences)
        ours = [] if words.report else [[words.summary]]
        return ours + tv_reports(self._settings, words)

    def load_for_match(self, rules: Preferences) -> Job[str]:
        self.in_play = words = yield from self._open(rules)
        return words.summary

    def leave_match(self) -> None:
        self.in_play = self._chosen
        self._house_words.apply_to(self._chosen)

    def _open(self, preferences: Preferences) -> Job[Lexicon]:
        def progress(share: float) -> None:
            self.percent_read = int(share * 100)

        self.percent_read = None
        words = yield from in_background(lambda: open_words(self._settings, preferences, progress))
        self._house_words.apply_to(words)
        return words

    def keep_house_word(self, word: str) -> None:
        super().keep_house_word(word)
        self._house_words.change(word, is_kept=True)

    def drop_house_word(self, word: str) -> None:
        super().drop_house_word(word)
        self._house_words.change(word, is_kept=False)

    def is_in_settings(self, house_word: str) -> bool:
        return house_word in self._settings.house_words
