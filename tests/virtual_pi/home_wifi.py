"""A home's router inside the guest: its second radio, bridged to the emulator's network."""

from pathlib import Path

from tests.virtual_pi.appliance_box import run

NAME, PASSWORD = "Home", "homes-secret"  # as in imager/network-config
ACCESS_POINT = f"""interface=wlan1
bridge=lan
ssid={NAME}
hw_mode=g
channel=6
wpa=2
wpa_key_mgmt=WPA-PSK
rsn_pairwise=CCMP
wpa_passphrase={PASSWORD}
"""


def switch_on():
    """In a network namespace of its own, so that the box can reach it only over the air."""
    radio = Path("/sys/class/net/wlan1/phy80211/name").read_text().strip()
    Path("/run/router.conf").write_text(ACCESS_POINT)
    run("ip", "netns", "add", "router")
    run("ip", "link", "set", "eth0", "netns", "router")
    run("iw", "phy", radio, "set", "netns", "name", "router")
    run("ip", "-n", "router", "link", "add", "lan", "up", "type", "bridge")
    run("ip", "-n", "router", "link", "set", "eth0", "up", "master", "lan")
    run("systemd-run", "ip", "netns", "exec", "router", "hostapd", "/run/router.conf")
