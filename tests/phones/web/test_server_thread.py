"""Starting and stopping the server, and what the TV says when it cannot run."""

import socket
import sys
from ipaddress import IPv4Address

import ifaddr
import pytest
import segno

from appliance.phones.web import addresses


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def qr_code(text):
    return tuple(map(bytes, segno.make_qr(text).matrix))


def test_the_menu_starts_and_stops_the_server_and_each_start_has_new_codes(live):
    party = live(1, phones=False)
    assert party.scene.invitations == ()
    party.choose("Options", "Speech and phones", "Phones")
    port, first = party.port, party.scanned_url.partition("#")[2]
    assert is_listening(port)
    party.choose("Phones", "Yes, cut them off")
    party.turn_until(lambda: not is_listening(port))
    assert party.phones.invitations() == () and party.view.notices == ()
    party.choose("Phones", "Back", "Back")
    assert first not in party.scanned_url
    assert party.scene.invitations[0].code == qr_code(party.scanned_url)


def test_the_wifi_has_its_own_code_before_the_pages(live):
    party = live(wifi=("Buzzword", "honey-bee-42"))
    wifi, page = party.turn_until(party.phones.invitations)
    assert wifi.lines == ("Buzzword", "honey-bee-42") and page.title == "Open the page"
    assert wifi.code == qr_code("WIFI:T:WPA;S:Buzzword;P:honey-bee-42;;")


@pytest.mark.parametrize(
    ("wifi", "text"),
    [
        (('a;b:"c"', "d\\e;f"), r"WIFI:T:WPA;S:a\;b\:\"c\";P:d\\e\;f;;"),
        (("Open", ""), "WIFI:T:nopass;S:Open;;"),
    ],
)
def test_an_open_network_and_one_with_punctuation_can_be_joined(live, wifi, text):
    party = live(wifi=wifi)
    assert party.turn_until(party.phones.invitations)[0].code == qr_code(text)


def test_a_port_in_use_is_reported_and_tried_again(live):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        party = live(port=port)
        party.turn_until(lambda: party.phones._server is None)
        assert party.view.notices == (f"Phones cannot join: port {port} is in use",)
    party.wait(10)
    assert party.port == port
    party.turn_until(lambda: not party.view.notices)


def test_a_missing_extra_says_how_to_get_it(live, monkeypatch):
    monkeypatch.delitem(sys.modules, "appliance.phones.web.server", raising=False)
    monkeypatch.setitem(sys.modules, "aiohttp", None)
    party = live()
    assert "pip install" in party.turn_until(party.phones.notices)[0]
    party.switch_phones(on=False)
    assert party.view.notices == ()


def test_the_invitation_follows_the_network(live, monkeypatch):
    found = {}
    monkeypatch.setattr(addresses, "EVERY_INTERFACE", ("127.0.0.1",))
    monkeypatch.setattr(addresses, "interfaces", lambda: found)
    monkeypatch.setattr("appliance.phones.web.server.SECONDS_BETWEEN_LOOKS", 0.01)
    party = live()
    assert "no network" in party.turn_until(party.phones.notices)[0]
    found["wlan0"] = IPv4Address("10.42.0.1")
    assert party.invitation.lines[0].startswith("10.42.0.1:")


@pytest.mark.parametrize(
    "victim",
    [
        "appliance.phones.web.connection_limits.ConnectionLimiter.keep",
        "appliance.phones.sessions.Sessions.turn",
    ],
)
def test_a_crash_on_either_thread_leaves_the_race_alone_and_recovers(live, monkeypatch, victim):
    party = live(3, phones=False).deal("ATSR")
    with monkeypatch.context() as patch:
        patch.setattr(victim, lambda *_: 1 / 0)
        party.switch_phones(on=True)
        party.turn_until(lambda: party.phones._server is None)
        assert party.view.notices == ("Phones have stopped working: trying again",)
        party.race({3: 0, 2: 0.4})
        assert party.queue == [3, 2]
    party.wait(10)
    assert is_listening(party.port)


@pytest.mark.skipif(sys.platform != "linux", reason="its name is Linux's")
def test_the_kernel_names_the_loopback_interface():
    assert addresses.interfaces()["lo"] == IPv4Address("127.0.0.1")


@pytest.mark.parametrize(
    ("state", "is_found"), [("up", True), ("down", False), ("lowerlayerdown", False)]
)
def test_an_unplugged_interface_is_left_out(monkeypatch, tmp_path, state, is_found):
    adapter = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP("192.0.2.9", 24, "eth0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(addresses, "LINUX_INTERFACES", tmp_path)
    (tmp_path / "eth0").mkdir()
    (tmp_path / "eth0" / "operstate").write_text(f"{state}\n")
    assert ("eth0" in addresses.interfaces()) == is_found


def test_wifi_is_preferred_then_ethernet_and_never_loopback():
    found = {
        "lo": "127.0.0.1",
        "wlan1": "169.254.3.3",
        "docker0": "172.17.0.1",
        "eth0": "192.168.1.9",
        "wlan0": "10.42.0.1",
    }
    for name in reversed(list(found)):
        chosen = addresses.likeliest({name: IPv4Address(at) for name, at in found.items()})
        assert chosen == ("" if name == "lo" else found[name])
        del found[name]
