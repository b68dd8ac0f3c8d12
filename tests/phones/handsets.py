"""Phones that talk to the real `Sessions`, with no socket, on the party's simulated clock."""

import json

from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.racing import Open
from appliance.games.wrd_gem.writing import Writing
from appliance.phones.host_requests import HostQuestion
from appliance.phones.messages import read
from appliance.phones.sessions import Sessions
from appliance.table.controls import TYPING
from appliance.units import MS
from tests.flows.party import Party


class Handset:
    def __init__(self, party, address="phone"):
        self.party, self.address = party, address
        self.heard, self.token, self.is_hung_up = [], "", False

    def send(self, message):
        self.heard.append(json.loads(json.dumps(message)))

    def hang_up(self):
        self.is_hung_up = True

    @property
    def view(self):
        return next(message["view"] for message in reversed(self.heard) if "view" in message)

    @property
    def screen(self):
        return self.view["screen"]

    @property
    def words(self):
        return [entry["word"] for entry in self.view["words"]]

    @property
    def answers(self):
        return [entry["word"] for entry in self.view["answers"]]

    def post(self, do, **fields):
        self.party.sessions.inbox.append((self, read(json.dumps({"id": 1, "do": do, **fields}))))

    def ask(self, do, **fields):
        """Returns the refusal, or nothing."""
        self.post(do, **fields)
        self.party.app.turn()
        self.token = self.heard[-1].get("token", self.token)
        return self.heard[-1].get("refused", "")

    def hello(self, code=""):
        return self.ask("hello", token=self.token, code=code)

    def drop(self):
        self.party.sessions.inbox.append((self, None))
        self.party.app.turn()

    def again(self, party=None):
        """The same phone on a new connection."""
        fresh = Handset(party or self.party, self.address)
        fresh.token = self.token
        assert fresh.hello() == ""
        return fresh

    def write(self, *words):
        return "".join(self.ask("write", round=self.view["round"], word=word) for word in words)

    @property
    def remote(self):
        return self.view["remote"]

    @property
    def controls(self):
        return {each["id"]: each for each in self.view.get("remote", {}).get("controls", [])}

    def aim(self, do, step=None, **fields):
        """At once, and at the present step unless told, whether or not this phone was shown it."""
        step = step or self.party.sessions.dispatcher.remote.step_name
        return self.ask(do, **{"step": step, "tapped_ms": self.party.clock() // MS, **fields})

    def tap(self, *ids):
        """As a person does: on buttons that are there, once they are ready."""
        for id_ in ids:
            self._wait_for(id_)
            assert self.aim("use", self.remote["step"], control=id_) == ""

    def enter(self, text):
        self._wait_for(TYPING)
        return self.aim("enter", self.remote["step"], text=text)

    def _wait_for(self, id_):
        self.party.until_done_working()
        self.party.settle()
        self.party.app.turn()
        assert self.controls[id_]["ready"]


def play_pattern(party, seat, pattern):
    for gesture in pattern:
        (party.hold if gesture == "Hold" else party.tap)(seat)


def consent(party, seat=1):
    assert party.is_at(HostQuestion)
    party.settle()
    party.tap(seat)
    party.hold(seat)
    party.settle()


class PhoneParty(Party):
    def __init__(self, players=0, *, remembered=(), host="", **choices):
        super().__init__(**choices)
        self.sessions = Sessions(self.table, dict(remembered), host)
        self.app.tasks.append(self)
        for seat in range(1, players + 1):
            self.tap(seat)

    def turn(self, table):
        self.sessions.turn()

    def scan(self):
        phone = Handset(self)
        assert phone.hello(self.sessions.join_codes.secret) == ""
        return phone

    def phone_at(self, seat):
        phone = self.scan()
        assert phone.ask("sit", seat=seat) == ""
        play_pattern(self, seat, phone.view["pattern"])
        assert phone.view["you"]["number"] == seat
        return phone

    def unseated(self, name):
        phone = self.scan()
        assert phone.ask("join", name=name) == ""
        return phone

    def host_phone(self, phone=None):
        phone = phone or self.scan()
        assert phone.ask("host") == ""
        consent(self)
        assert phone.view["is_host"]
        return phone

    def draw(self, *tiles):
        self.start("WRD GEM", *tiles).until(Writing)
        self.app.turn()

    def buzz(self, *seats):
        self.until(Open)
        self.race({seat: 5 * place for place, seat in enumerate(seats)})
        assert self.is_at(Claiming)

    def restarted(self):
        guests = self.sessions.dispatcher.guests
        host = guests.host.key if guests.host else ""
        return PhoneParty(saved=self.box.saved, remembered=guests.saved_seats(), host=host)
