#!/bin/sh
# Usage: install.sh PINS LINK
#
# Installs the conda-forge packages listed in the file PINS into the user's
# cache, points the symbolic link LINK at them and copies PINS to LINK.ready.
#
# An environment cannot be moved once it is made, so it is built in place and
# counts only when it holds `.complete`, which is written last. Whatever stops
# this script, running it again repairs the damage.
set -eu

MICROMAMBA_VERSION=2.9.0-0
MICROMAMBA_RELEASES=https://github.com/mamba-org/micromamba-releases/releases
OLDEST_GLIBC_MINOR=34

pins=$1
link=$2

say() {
  printf '%s\n' "$@" >&2
}

# Stops with a cause and, on the following lines, what to do about it.
fail() {
  say '' "Set-up failed: $1"
  shift
  printf '  %s\n' "$@" >&2
  exit 1
}

fail_network() {
  fail "could not download $1." \
    'Check the network (behind a proxy, set https_proxy), then run make again.'
}

fail_disk() {
  fail "not enough disk space in $cache." \
    "It takes about $needed_mb MB to install $title." \
    'Free some, or set XDG_CACHE_HOME to another disk, then run make again.'
}

fail_unwritable() {
  fail "cannot write to $cache." \
    'Set XDG_CACHE_HOME to a folder that you can write, then run make again.'
}

# Prints the value of a "name: value" line of the pins.
field() {
  sed -n "s/^$1: *//p" "$pins" | tr -d '\r'
}

sha256() {
  sha256sum | cut -d ' ' -f 1
}

require() {
  command -v "$1" >/dev/null ||
    fail "the program $1 is missing." \
      "Install your system's $2 package, then run make again."
}

# Prints conda-forge's name for this kind of machine.
find_platform() {
  machine=$(uname -sm)
  case $machine in
  'Linux x86_64') echo linux-64 ;;
  'Linux aarch64' | 'Linux arm64') echo linux-aarch64 ;;
  *)
    fail "this machine ($machine) is not supported." \
      'Loopbook needs Linux on x86-64 or arm64: see book/manual/setup.md.'
    ;;
  esac
}

check_glibc() {
  glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null) || glibc='no glibc'
  minor=$(echo "$glibc" | sed -n 's/^glibc 2\.\([0-9]*\).*/\1/p')
  [ "${minor:-0}" -ge "$OLDEST_GLIBC_MINOR" ] ||
    fail "this system has $glibc; 2.$OLDEST_GLIBC_MINOR or later is needed." \
      'Use Ubuntu 22.04, Debian 12, RHEL 9 or later, or the dev container:' \
      'see book/manual/setup.md.'
}

# The XDG specification says to ignore a relative path.
find_cache() {
  case ${XDG_CACHE_HOME:-} in
  /*) printf '%s\n' "$XDG_CACHE_HOME/loopbook" ;;
  *)
    [ -n "${HOME:-}" ] ||
      fail 'there is no cache folder, because HOME is not set.' \
        'Set HOME or XDG_CACHE_HOME, then run make again.'
    printf '%s\n' "$HOME/.cache/loopbook"
    ;;
  esac
}

# These characters have a meaning in library search paths, in GCC's specs or in
# the installer's settings.
check_cache_path() {
  reserved=':;,%|$\#?[]{}'
  if [ "$(printf %s "$cache" | tr -d ':;,%|$\\#?[]{}\n\t')" != "$cache" ]; then
    fail "the tools cannot run from $cache." \
      "Set XDG_CACHE_HOME to a path with none of $reserved and run make again."
  fi
}

# Holds the cache until this script and its children have ended. The kernel
# drops the lock however they end, so it is never stale.
lock_cache() {
  require flock util-linux
  { mkdir -p "$cache" && touch "$cache/lock"; } || fail_unwritable
  exec 9>>"$cache/lock"
  if ! flock -n 9; then
    say 'Waiting for another Loopbook set-up to finish...'
    flock 9
  fi
}

# Usage: download ADDRESS FILE
download() {
  status=0
  curl --fail --location --progress-bar --connect-timeout 30 \
    --speed-limit 1 --speed-time 60 --output "$2" "$1" || status=$?
  case $status in
  0) ;;
  23) fail_disk ;; # curl's code for a failed write.
  *) fail_network "$1" ;;
  esac
}

# Usage: fetch_micromamba FILE
fetch_micromamba() {
  require curl curl
  folder=$MICROMAMBA_RELEASES/download/$MICROMAMBA_VERSION
  address=${LOOPBOOK_MICROMAMBA_URL:-$folder}/micromamba-$platform
  say "Fetching the installer, micromamba $MICROMAMBA_VERSION."
  download "$address.sha256" "$1.sha256"
  download "$address" "$1.part"
  if [ "$(sha256 <"$1.part")" != "$(head -c 64 "$1.sha256")" ]; then
    rm -f "$1.part"
    fail "$address does not match its checksum." \
      'The download was discarded without being run. Run make again.'
  fi
  chmod +x "$1.part"
  mv "$1.part" "$1"
}

# Sets $installer.
find_installer() {
  for name in micromamba mamba conda; do
    if installer=$(command -v "$name"); then
      return
    fi
  done
  installer=$cache/micromamba-$MICROMAMBA_VERSION-$platform
  [ -x "$installer" ] || fetch_micromamba "$installer"
  export MAMBA_ROOT_PREFIX="$downloads"
}

# Clears away an earlier attempt. Its archives stay, so that a slow line does
# not start from nothing: the installer checks their hashes before it uses them.
clear_attempt() {
  rm -rf "$prefix"
  mkdir -p "$downloads"
  find "$downloads" -mindepth 1 ! -name '*.conda' ! -name '*.tar.bz2' \
    \( ! -type d -o -empty \) -delete
}

free_mb() {
  df -Pk "$cache" | awk 'NR == 2 { print int($4 / 1024) }'
}

# Usage: explain_failure STATUS LOG
explain_failure() {
  if grep -Eqi 'no space left|quota exceeded' "$2" ||
    [ "$(free_mb)" -lt 10 ]; then
    fail_disk
  elif grep -Eqi 'download error|resolve host|connect|timeout|HTTP ?error' "$2"
  then
    fail_network 'packages from conda-forge'
  fi
  fail "$installer stopped with status $1." \
    'Its own message, if it left one, is above. Run make again to retry.'
}

# Errors are copied to a log, to be explained. Standard output stays on the
# terminal, where the installer draws its progress bars.
run_installer() {
  log=$downloads/errors.log
  status=$(
    {
      {
        status=0
        # shellcheck disable=SC2086 # One argument for each package.
        CONDA_PKGS_DIRS=$downloads/pkgs "$installer" create --yes \
          --prefix "$prefix" --override-channels --channel conda-forge \
          $packages </dev/null 2>&1 >&3 4>&- || status=$?
        echo "$status" >&4
      } | tee "$log" >&2
    } 4>&1
  ) || true
  [ "$status" = 0 ] || explain_failure "$status" "$log"
} 3>&1

# The installer writes the environment's path into GCC's specs as it is, and
# there a space ends an argument.
escape_spaces_in_specs() {
  pattern=$(printf '%s\n' "$prefix" | sed 's/[].*^[]/\\&/g')
  escaped=$(printf '%s\n' "$prefix" | sed 's/&/\\\&/g; s/ /\\\\ /g')
  for specs in "$prefix"/lib/gcc/*/*/*specs; do
    [ ! -f "$specs" ] || sed -i "s|$pattern|$escaped|g" "$specs" || return
  done
}

install() {
  trap 'fail "it was interrupted." "Run make again to finish it."' HUP INT TERM
  clear_attempt || fail_unwritable
  [ "$(free_mb)" -ge "$needed_mb" ] || fail_disk
  say "Installing $title. This happens once." \
    "  $(field download_mb) MB to download, $(field disk_mb) MB in $prefix"
  find_installer
  run_installer
  rm -rf "$downloads"
  { escape_spaces_in_specs && touch "$prefix/.complete"; } || fail_disk
  say "Installed $title. You need not activate anything."
}

# Leaves a current stamp alone: another make may be building on it already.
publish() {
  if [ "$(readlink "$link")" != "$prefix" ]; then
    mkdir -p "$(dirname "$link")"
    rm -rf "$link.ready" "$link"
    ln -s "$prefix" "$link"
  fi
  cmp -s "$pins" "$link.ready" || cat "$pins" >"$link.ready"
}

platform=$(find_platform)
check_glibc
cache=$(find_cache)
check_cache_path
title=$(field title)
needed_mb=$(($(field download_mb) + $(field disk_mb)))
packages=$(grep '^[^#:]*=' "$pins" | tr -d '\r' | sed "s/@PLATFORM@/$platform/")
key=$(echo "$platform $packages" | sha256 | cut -c 1-12)
prefix=$cache/$(basename "$link")-$key
downloads=$prefix.downloads

# In a grading image the cache is complete, and belongs to somebody else.
if [ -w "$cache" ] || [ ! -e "$prefix/.complete" ]; then
  lock_cache
fi
[ -e "$prefix/.complete" ] || install
publish
