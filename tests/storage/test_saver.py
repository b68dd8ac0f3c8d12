import errno
from threading import Event, current_thread

from appliance.storage.saver import Saver


class Disk:
    def __init__(self):
        self.is_full, self.writers = True, set()
        self.refused, self.written = Event(), Event()

    def write(self):
        self.writers.add(current_thread().name)
        if self.is_full:
            self.refused.set()
            raise OSError(errno.ENOSPC, "No space left on device")
        self.written.set()


def test_it_retries_unprompted_on_its_own_thread(monkeypatch):
    monkeypatch.setattr("appliance.storage.saver.RETRY_SECONDS", 0.01)
    disk = Disk()
    saver = Saver("saver", disk.write)
    saver.save_soon()
    assert disk.refused.wait(30)
    disk.is_full = False
    assert disk.written.wait(30)
    assert disk.writers == {"saver"}
    saver.close()


def test_trouble_lasts_until_a_write_works_and_closing_is_one_last_try():
    disk = Disk()
    saver = Saver("saver", disk.write)
    saver.flush()
    assert saver.trouble == "No space left on device"
    disk.is_full = False
    saver.close()
    assert disk.written.is_set() and saver.trouble == ""
