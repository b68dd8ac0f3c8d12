# What `appliance`, `appliance-arm64` and `first-boot` share.
# shellcheck shell=bash disable=SC2154 # $clone, $out, $root, $suite and $work are theirs

drop_ins=etc/systemd/system/buzzword.service.d

logged() {
  local log=$out/$1.log
  shift
  "$@" >"$log" 2>&1 || { tail -n 30 "$log" >&2; exit 1; }
}

passed() { echo "ok: $1"; }

failed() {
  echo "FAILED on $suite: $1" >&2
  exit 1
}

copy_clone() {
  rm -rf "$1"
  mkdir "$1"
  tar -C "$clone" -c --exclude=__pycache__ pyproject.toml README.md LICENSE appliance systemd tests/virtual_pi |
    tar -C "$1" -x
  if [[ ${PIP_CERT:-} ]]; then cp "$PIP_CERT" "$1/pip-cert.pem"; fi
}

in_root() {
  unshare --pid --fork --mount-proc="$root/proc" chroot "$root" \
    env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 \
    ${QEMU_CPU:+"QEMU_CPU=$QEMU_CPU"} ${PIP_CERT:+PIP_CERT=/src/pip-cert.pem} "$@"
}

# Raspberry Pi OS puts its first user in these groups.
add_login_user() {
  grep -q '^owner:' "$root/etc/passwd" ||
    in_root useradd --create-home --shell /bin/bash --groups audio,gpio,input,render,video owner
}

# The hardened service gets a fresh /proc, without the line that makes the guest pass for a Pi. And
# on a busy host, one emulated frame can outlast the real time limits.
suit_the_emulator() {
  local seconds=$1
  mkdir -p "$root/$drop_ins"
  printf '%s\n' '[Service]' BindReadOnlyPaths=/run/cpuinfo:/proc/cpuinfo \
    "WatchdogSec=$seconds" "TimeoutStopSec=$((2 * seconds))" "TimeoutAbortSec=$seconds" \
    >"$root/$drop_ins/virtual-pi.conf"
}

# An earlier release, by its own installer, with any further arguments.
install_commit() {
  copy_clone "$root/src"
  mkdir "$root/src/$1"
  git -C "$clone" archive "$1" | tar -C "$root/src/$1" -x
  logged "$1" in_root "/src/$1/systemd/install" "${@:2}"
  rm -r "$root/src"
  echo 'stage_seconds = "off"' >>"$root/boot/firmware/buzzword/settings.toml"
  passed "$1 installs"
}

suit_the_card() {
  suit_the_emulator 300
  printf '%s\n' '/dev/vda1 /boot/firmware vfat defaults,x-systemd.device-timeout=0 0 2' \
    '/dev/vda2 / ext4 defaults,noatime 0 0' >"$root/etc/fstab"
  echo 'nameserver 10.0.2.3' >"$root/etc/resolv.conf" # the emulator's
  systemctl --root="$root" --quiet mask apt-daily.timer apt-daily-upgrade.timer
}

# As Raspberry Pi OS lays it out: a FAT partition of 64 MiB, and then ext4. Makes NAME.qcow2.
write_card() {
  local image=$work/$1.img mib=$((1024 * 1024))
  rm -f "$image"
  truncate -s 4G "$image"
  printf '%s\n' 1MiB,64MiB,c 65MiB,,L | sfdisk --quiet "$image"
  mformat -i "$image@@$mib" -F -T $((64 * mib / 512)) -v bootfs
  mcopy -i "$image@@$mib" -s "$root"/boot/firmware/* ::
  mv "$root/boot/firmware" "$work/boot-files"
  mke2fs -q -t ext4 -E "offset=$((65 * mib)),lazy_itable_init=0" -d "$root" "$image" 4000M
  mv "$work/boot-files" "$root/boot/firmware"
  qemu-img create -q -f qcow2 -F raw -b "$1.img" "$work/$1.qcow2"
}
