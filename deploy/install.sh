#!/bin/sh
# The image's first step: installs the source in $1 with the `pip` on the PATH.
# TORCH_INDEX, if it is set, has a CPU build of torch, which is several gigabytes smaller than PyPI's.
set -eu
pip install --no-cache-dir ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} "$(grep '^torch==' "$1/requirements.txt")"
pip install --no-cache-dir --constraint "$1/requirements.txt" "$1"
