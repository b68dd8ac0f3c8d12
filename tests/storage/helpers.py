"""The real services on a data folder, and files as an earlier evening would have left them."""

from contextlib import closing

from appliance.history.journal import Journal
from appliance.services import LiveServices
from appliance.services.devices import Devices
from appliance.settings.house_words import HouseWordFiles
from appliance.settings.remembered import choices_file
from appliance.settings.words import open_words
from appliance.storage.folder import DataFolder


def live_box(stack, settings, buzzers, folder=None):
    """Closing the stack switches it off."""
    folder = folder or stack.enter_context(closing(DataFolder(settings.data_folder)))
    journal = stack.enter_context(closing(Journal(folder.path)))
    preferences = choices_file(settings).value
    devices = Devices(settings, buzzers, folder, journal)
    return LiveServices(open_words(settings, preferences), preferences, devices)


def remember(settings, preferences):
    """Returns the notices, as the next two do."""
    with closing(DataFolder(settings.data_folder)) as folder:
        folder.open(choices_file(settings)).keep(preferences)
    return folder.notices()


def keep_house_word(settings, word, is_kept=True):
    with closing(DataFolder(settings.data_folder)) as folder:
        folder.open(HouseWordFiles(settings)).change(word, is_kept=is_kept)
    return folder.notices()


def drop_house_word(settings, word):
    return keep_house_word(settings, word, is_kept=False)
