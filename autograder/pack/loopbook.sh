#!/bin/sh
# PREFIX/bin/loopbook. `init` unpacks a new workbook, and any other command goes
# to the workbook that the user is in. It is a script so that it needs nothing
# from the cache of whoever installed it.
set -eu

fail() {
  printf 'loopbook: %s\n' "$1" >&2
  exit 2
}

usage() {
  echo 'Usage: loopbook init DIR    start a workbook in a new folder'
  echo '       loopbook COMMAND     inside one, the same as ./loopbook COMMAND'
}

init() {
  case $#:${1:-} in
  1:-h | 1:--help) usage && exit ;;
  1:[!-]*) ;;
  *) fail 'init takes one folder: loopbook init DIR' ;;
  esac
  mkdir -p "$1" || fail "cannot make the folder $1"
  [ -z "$(ls -A "$1")" ] ||
    fail "$1 is not empty, and is left as it is. Name a new folder."
  prefix=$(dirname "$(dirname "$(readlink -f "$0")")")
  (cd "$1" && tar -xzmf - --no-same-owner --strip-components=1) \
    <"$prefix/share/loopbook/loopbook.tar.gz"
  printf 'Your workbook is in %s. Go there, and run make.\n' "$1"
}

if [ "${1:-}" = init ]; then
  shift
  init "$@"
  exit
fi

# Somebody else's folder above this one is never run.
is_own_workbook() {
  [ "$(stat -c %u "$1/autograder/pack/loopbook.sh" 2>/dev/null)" = "$(id -u)" ]
}

workbook=$(pwd -P)
until is_own_workbook "$workbook"; do
  if [ -z "$workbook" ]; then
    case ${1:-} in
    -h | --help | help) usage && exit ;;
    *) fail 'this folder is in no workbook. Start one: loopbook init DIR' ;;
    esac
  fi
  workbook=${workbook%/*}
done
[ -e "$workbook/build/grader/version" ] || make -C "$workbook" programs >&2
exec "$workbook/build/bin/loopbook" "$@"
