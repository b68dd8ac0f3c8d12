"""Counts the presses on the common ways through the menus, by playing them on one buzzer."""

from appliance.games.wrd_gem.handing_in import HowToHandIn
from appliance.menus.lobby import Lobby
from appliance.table.gestures import HOLD, LONG_HOLD
from appliance.units import SECOND
from tests.flows.party import Party

TAP_SECONDS = 0.2
GAP_SECONDS = 0.2
LATE_SECONDS = 0.2  # a hold is let go this long after its ring has filled

LOBBY_ERRANDS = {
    "Rounds from 5 to 3": ("Options", "Rounds", "3"),
    "Volume from 7 to 5": ("Options", "Volume", "Quieter", "Quieter"),
    "Volume from 7 to 9": ("Options", "Volume", "Louder", "Louder"),
    "Card clock from 25 s to 40 s": ("Options", "Clocks", "Card clock", "40 s"),
    "Writing clock from 2 min to 90 s": ("Options", "Clocks", "Writing clock", "1 min 30 s"),
    "Listening on": ("Options", "Speech and phones", "Listening", "On"),
    "Phones on": ("Options", "Speech and phones", "Phones"),
}
VISITS = {
    "Open the records": ("More", "Records"),
    "Open the self-test": ("More", "Self-test"),
    "Switch off from the lobby": ("More", "Quit", "Yes, quit"),
}
PAUSE_ERRANDS = {
    "End a match": ("End the match", "Yes, end it"),
    "Switch off during a match": ("Quit", "Yes, quit"),
}


class Host:
    """Works the menus on one buzzer, and keeps count."""

    def __init__(self, party):
        self.party = party
        self.presses, self.seconds = 0, 0.0

    def press(self, hold=0):
        self.party.lean(self.party.host, seconds=_length(hold))
        self.presses += 1
        self.seconds += _length(hold) + GAP_SECONDS

    def point_at(self, label):
        items, selected = self.party.scene.choices
        for _ in range(([item.label for item in items].index(label) - selected) % len(items)):
            self.press()
        assert self.party.table.step.selection().label == label

    def choose(self, *labels):
        for label in labels:
            self.point_at(label)
            self.press(HOLD)

    def leave(self):
        """To the game, or to the lobby with a game selected."""
        self.press(LONG_HOLD)
        assert not self.party.table.paused_step
        assert self.party.table.flow or self.party.is_at(Lobby)


def _length(hold=0):
    return hold / SECOND + LATE_SECONDS if hold else TAP_SECONDS


def in_the_lobby(*labels):
    host = Host(Party(3, dealer="lively"))
    host.choose(*labels)
    return host


def paused(*labels):
    host = Host(Party(3).deal("ATSRENV"))
    host.press(LONG_HOLD)
    host.choose(*labels)
    return host


def setting(host):
    host.leave()
    return host


def changing_the_dealer():
    host = in_the_lobby("Options", "Dealer")
    if host.party.box.preferences.dealer == "lively":  # there are enough dealers for a list
        host.choose("Honest shuffle")
    return setting(host)


def leaving_from_deep():
    return setting(Host(paused("Options", "Clocks", "Writing clock", "1 min").party))


def overshooting_a_line():
    party = in_the_lobby("Options").party
    party.tap(1, times=2)
    host = Host(party)
    host.point_at("Rounds")
    return host


def overshooting_a_length():
    party = Party(2).start("WRD GEM", "WRD")
    party.until(HowToHandIn)
    party.choose("Score on paper")
    party.work_it_out()
    party.tap(1, times=5)
    host = Host(party)
    while party.scene.answers[0].value != "7":
        host.press()
    return host


def errands():
    yield "One line too far in Options", overshooting_a_line()
    yield "One letter too many in WRD GEM", overshooting_a_length()
    for name, labels in LOBBY_ERRANDS.items():
        yield name, setting(in_the_lobby(*labels))
    yield "Dealer from lively to honest shuffle", changing_the_dealer()
    for name, labels in VISITS.items():
        yield name, in_the_lobby(*labels)
    yield (
        "Volume from 7 to 5 during a match",
        setting(paused("Options", "Volume", "Quieter", "Quieter")),
    )
    yield "From the writing clock back to the game", leaving_from_deep()
    for name, labels in PAUSE_ERRANDS.items():
        yield name, paused(*labels)


if __name__ == "__main__":
    for name, host in errands():
        print(f"{name:45}{host.presses:3} presses {host.seconds:5.1f} s")
