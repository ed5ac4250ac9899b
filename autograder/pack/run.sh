#!/bin/sh
# Usage: run.sh PLATFORM SUBMISSION [RESULT]
#
# What every bundle's entry point comes to. `make` links the toolchain, which it
# installs only if the platform's image does not have it.
set -eu

kit=$(dirname "$0")/../..
make -s -C "$kit" programs >&2
exec "$kit/build/bin/loopbook" hosted "$@"
