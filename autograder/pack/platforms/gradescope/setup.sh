#!/bin/bash
# Run once, when Gradescope builds the image. The variables are for trying the
# bundle out somewhere else.
set -eu
export XDG_CACHE_HOME="${LOOPBOOK_CACHE:-/opt}"

if ! command -v make >/dev/null || ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl make
fi
make -C "${LOOPBOOK_ROOT:-}/autograder/source/loopbook" programs
