#!/bin/sh
# Writes the two tables of library.h, as C, to standard output.
# Usage: embed.sh TOP_FOLDER
set -eu
top=$1
sources=$(cd "$top/js" && find . -name '*.js' | sed 's|^\./||; s|\.js$||' | sort)
bindings=$(cd "$top/bindings" && find . -name '*.c' | sed 's|^\./||; s|\.c$||' | sort)

echo '#include "library.h"'
number=0
for name in $sources; do
  number=$((number + 1))
  printf 'static const char text_%d[] = {\n#embed "%s"\n};\n' \
    "$number" "$top/js/$name.js"
done
echo 'const struct library_source library_sources[] = {'
number=0
for name in $sources; do
  number=$((number + 1))
  printf '{"%s", text_%d, sizeof text_%d},\n' "$name" "$number" "$number"
done
echo '{0}};'

for name in $bindings; do
  echo "js_value binding_$name(void);"
done
echo 'const struct library_binding library_bindings[] = {'
for name in $bindings; do
  echo "{\"$name\", binding_$name},"
done
echo '{0}};'
