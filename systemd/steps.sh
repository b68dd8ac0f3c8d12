# What the installer's steps share.
# shellcheck shell=bash

step() {
  echo "==> $1"
  doing=$1
  trap 'fail "The cause is above. Fix it, and run this again."' ERR
  "$2"
}

fail() {
  echo "install: $doing failed. $1" >&2
  exit "${2:-1}"
}

# With a status of its own, so that a first boot can go on without the option.
refuse_speech() { fail "$1"$'\nRun this again without --speech.' 3; }
refuse_hotspot() { fail "$1"$'\nRun this again without --hotspot, or when that has changed.' 4; }

has() { command -v "$1" >/dev/null; }

# False in a chroot, as while building an image.
is_booted() { [[ -d /run/systemd/system ]]; }

is_running() {
  is_booted && [[ $(systemctl is-active buzzword.service || true) == activ* ]]
}

# The system's own daily update may hold the lock.
apt_get() { DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=600 -o DPkg::Use-Pty=0 "$@"; }

# Upgrading a package restarts its service, and wpasupplicant's would drop the Wi-Fi.
apt_install() { apt_get install --no-install-recommends --no-upgrade "$@"; }

# From standard input. After a pulled plug, the file holds either the old content or the new.
put_file() {
  local mode=$1 path=$2 fresh=${2%/*}/.${2##*/}.new
  install -D -m "$mode" /dev/stdin "$fresh"
  sync "$fresh"
  mv -f "$fresh" "$path"
}
