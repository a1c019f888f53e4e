#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It installs the Deno that package.json names.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

if ! command -v npm > /dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends npm
fi
npm install --no-audit --no-fund
node_modules/.bin/deno --version
