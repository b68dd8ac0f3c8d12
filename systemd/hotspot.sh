# The box's own Wi-Fi network, as a NetworkManager profile that starts at the next boot.
# shellcheck shell=bash disable=SC2154 # $release, $releases and $settings are the installer's

hotspot=/etc/NetworkManager/system-connections/buzzword-hotspot.nmconnection
radio_state=/var/lib/NetworkManager/NetworkManager.state
firmware=cyfmac43455-sdio.bin
firmware_before=$releases/wifi-firmware-before

check_hotspot_fits() {
  # Until it knows the country, Raspberry Pi OS keeps the radio off.
  if has raspi-config && [[ -z $(raspi-config nonint get_wifi_country || true) ]]; then
    refuse_hotspot "The hotspot needs the Wi-Fi country, which Imager or raspi-config sets."
  fi
  if is_booted && [[ $(journalctl --dmesg --quiet) == *BCM43430/2* ]]; then
    refuse_hotspot "Phones can join a hotspot on this Pi's radio (BCM43430/2), but no traffic passes. Use your home Wi-Fi."
  fi
}

prepare_radio() {
  apt_install network-manager wpasupplicant dnsmasq-base
  switch_radio_on
}

add_hotspot() {
  choose_roomy_firmware
  [[ -s $hotspot ]] || write_hotspot_profile
  local name password
  name=$(sed -n 's/^ssid=//p' "$hotspot")
  password=$(sed -n 's/^psk=//p' "$hotspot")
  [[ $name && $password ]] || fail "$hotspot is damaged. Delete it, and run this again."
  printf '%s\n' "$name" "$password" | "$release/bin/python" -I -m appliance.system.hotspot "$settings"
  echo "From the next boot, the box leaves any other Wi-Fi, and is 10.42.0.1 on the network \"$name\"."
  # Anything but a terminal may be a log.
  if [[ -t 1 ]]; then echo "Its password is $password."; else echo "Its password is in $settings."; fi
}

# Raspberry Pi OS ships with it off in NetworkManager, and setting the country may leave it so.
switch_radio_on() {
  if ! is_booted; then
    if [[ -e $radio_state ]]; then sed -i 's/^WirelessEnabled=false/WirelessEnabled=true/' "$radio_state"; fi
    echo "This system is not running, so its radio was not checked. After a boot, run: buzzword doctor"
    return
  fi
  systemctl is-active --quiet NetworkManager.service ||
    refuse_hotspot "NetworkManager is not running. Start it with: sudo systemctl enable --now NetworkManager"
  nmcli radio wifi on
  [[ $(LC_ALL=C nmcli --get-values WIFI-PROPERTIES.AP device show) == *yes* ]] ||
    refuse_hotspot "This box has no Wi-Fi radio that can run a hotspot."
  [[ $(LC_ALL=C nmcli --get-values WIFI-HW,WIFI radio) == enabled:enabled ]] ||
    refuse_hotspot "The Wi-Fi radio stays off. See what blocks it with: rfkill list"
}

# The radio of a Pi 3B+, 4 or 5 holds 19 phones with its minimal firmware, and otherwise 7 to 10.
choose_roomy_firmware() {
  local choices minimal
  choices=$(LC_ALL=C update-alternatives --query "$firmware" 2>/dev/null) || return 0
  minimal=$(sed -n 's/^Alternative: \(.*-minimal\.bin\)$/\1/p' <<<"$choices")
  if [[ $minimal ]] && ! grep -qxF "Value: $minimal" <<<"$choices"; then
    put_file 644 "$firmware_before" <<<"$choices"
    update-alternatives --quiet --set "$firmware" "$minimal"
  fi
}

restore_firmware() {
  [[ -e $firmware_before ]] || return 0
  if grep -qx 'Status: auto' "$firmware_before"; then
    update-alternatives --quiet --auto "$firmware"
  else
    update-alternatives --quiet --set "$firmware" "$(sed -n 's/^Value: //p' "$firmware_before")"
  fi
  rm "$firmware_before"
}

write_hotspot_profile() {
  local profile
  # Older radios fail with protected management frames. The priority beats any known network's.
  profile=$(nmcli --offline connection add type wifi con-name buzzword-hotspot \
    ssid "Buzzword-$(random_text 4)" connection.autoconnect-priority 100 \
    wifi.mode ap wifi.band bg wifi.powersave disable \
    wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp \
    wifi-sec.pmf disable wifi-sec.psk "$(random_text 12)" \
    ipv4.method shared ipv4.addresses 10.42.0.1/24 ipv6.method disabled)
  put_file 600 "$hotspot" <<<"$profile"
}

# Without 0, o, 1, l and i, which are misread from across a room.
random_text() {
  python3 -c 'import secrets, sys
print("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(int(sys.argv[1]))))' "$1"
}

remove_hotspot() {
  local python=$releases/current/bin/python
  rm -f "$hotspot"
  restore_firmware
  if [[ -x $python && -e $settings ]]; then
    "$python" -I -m appliance.system.hotspot "$settings" </dev/null
  fi
}
