#!/bin/sh
# Usage: scripts/fuzz.sh SECONDS [TARGET]...
# Runs the built fuzz targets, all by default, for SECONDS each. Each starts from tests/fixtures
# and from what its earlier runs found.
set -eu
cd "$(dirname "$0")/.."

seconds=$1
shift
[ $# -gt 0 ] || set -- tests/fuzz/*_fuzz.c

for target in "$@"; do
    name=$(basename "$target" .c)
    corpus=build/fuzz/corpus/$name
    mkdir -p "$corpus"
    echo "Fuzzing $name for $seconds s"
    "build/fuzz/$name" -max_total_time="$seconds" -timeout=20 -max_len=4096 -verbosity=0 \
        -print_final_stats=1 -artifact_prefix="build/fuzz/$name-" "$corpus" tests/fixtures
done
