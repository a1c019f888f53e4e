#!/usr/bin/env bash
# Gradescope runs this for each submission. link.txt says what it is marked against.
set -u
cd "${AUTOGRADER:-/autograder}/source" || exit
export DENO_NO_PACKAGE_JSON=1 DENO_NO_UPDATE_CHECK=1

node_modules/.bin/deno run --quiet --no-config --allow-read windfall/main.js \
  mark "$(cat link.txt)" ../submission --gradescope > ../results/results.json

# The exit status is about the student's work. The autograder failed only if it wrote nothing.
test -s ../results/results.json
