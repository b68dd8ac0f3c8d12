"""Runs the installer from a prepared card until it works, or until an update is given up."""

import zlib
from pathlib import Path
from zipfile import BadZipFile

from first_boot import trouble
from first_boot.card import Card
from first_boot.pi import Pi
from first_boot.progress import Progress

RETRY_SECONDS = 20
READING_SECONDS = 20
PATIENCE_SECONDS = 300
MOST_FRESH_STARTS = 3  # so that it cannot go round for ever
REFUSED_FLAGS = {3: "--speech", 4: "--hotspot"}  # by the installer's status


class SetUp:
    def __init__(self, card: Card, pi: Pi) -> None:
        self._card, self._pi, self._flags = card, pi, card.flags
        self._is_update = pi.has_game()
        pi.take_tv()
        title = "Updating the box" if self._is_update else "Setting up the box"
        self._progress = Progress(title, card.log, pi.show)

    def run(self) -> None:
        """The card stays prepared until the end, so after a power cut it all runs again."""
        try:
            self._progress.begin("Waiting for the system to start")
            self._pi.finish_booting()
            if not self._starts_afresh():
                self._set_up()
            self._pi.reboot()
        except Exception as error:
            self._progress.say(f"This has stopped: {error}. Switch the box off and on again.")
            raise

    def _starts_afresh(self) -> bool:
        """Left alone, cloud-init would not finish Imager's settings after a power cut."""
        mark = self._card.new_mark
        if not mark.exists():
            return False
        was_cut_short = self._pi.has_cloud_init_run_before() and not self._is_update
        if was_cut_short and mark.stat().st_size < MOST_FRESH_STARTS:
            self._progress.say("The first start was cut short, so the box starts afresh.")
            mark.write_bytes(mark.read_bytes() + b"|")
            self._pi.reset_cloud_init()
            return True
        self._pi.sync()
        mark.unlink()
        self._pi.sync()
        return False

    def _set_up(self) -> None:
        if self._keep_trying():
            self._progress.begin("Starting the game")
        else:
            self._progress.note(
                "The update was not made, and the old version starts now. "
                "To try again, prepare the card again."
            )
        if self._progress.notes:
            self._pi.wait(READING_SECONDS)
        self._pi.sync()
        self._card.finish()

    def _keep_trying(self) -> bool:
        """A first install has no game to go back to, so it never gives up."""
        cause = self._try_once()
        patient_until = self._pi.now() + PATIENCE_SECONDS
        while cause:
            if self._pi.now() >= patient_until:
                if self._is_update:
                    self._progress.say(cause)
                    return False
                if cause != trouble.NO_NETWORK and self._installs_without_speech():
                    return True
            self._progress.say(f"{cause} {trouble.what_next(cause, self._is_update)}")
            self._pi.wait(RETRY_SECONDS)
            cause = self._try_once()
        return True

    def _installs_without_speech(self) -> bool:
        """Its models come from a site of their own, which some networks block."""
        if "--speech" not in self._flags:
            return False
        self._progress.start_again()
        if self._install([flag for flag in self._flags if flag != "--speech"]):
            return False
        self._progress.note("Speech would not install. To try again, prepare the card again.")
        return True

    def _try_once(self) -> str:
        """Returns what went wrong, if anything."""
        self._progress.start_again()
        if "--no-hotspot" in self._flags:  # first, since it needs no network
            if cause := self._install(["--no-hotspot"]):
                return cause
            self._flags.remove("--no-hotspot")
            self._progress.note("The hotspot is removed.")
        self._progress.begin("Joining the network")
        return self._install(self._flags) if self._pi.go_online() else trouble.NO_NETWORK

    def _install(self, flags: list[str]) -> str:
        try:
            status = self._pi.install(self._card.program, flags, self._progress.hear)
        except (BadZipFile, EOFError, FileNotFoundError, zlib.error):
            return trouble.DAMAGED
        except OSError as error:
            return f"The installer could not be unpacked: {error.strerror}."
        if (refused := REFUSED_FLAGS.get(status)) in flags:
            _, why = trouble.last_words(self._progress.printed)
            self._progress.note(f"The {refused[2:]} option is left out. {why}")
            self._flags.remove(refused)
            return self._try_once()
        return trouble.explain(self._progress.printed) if status else ""


if __name__ == "__main__":
    SetUp(Card(Path("/boot/firmware")), Pi()).run()
