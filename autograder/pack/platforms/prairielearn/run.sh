#!/bin/sh
export XDG_CACHE_HOME="${LOOPBOOK_CACHE:-/opt}"
top=${LOOPBOOK_ROOT:-}/grade
exec sh "$(dirname "$0")/kit/autograder/pack/run.sh" prairielearn \
  "$top/student" "$top/results/results.json"
