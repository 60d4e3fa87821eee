#!/bin/sh
# The image's second step, as its user. A run downloads its policy's T5 and compiles the renderer, so that
# a container starts quickly and needs no network. $1 is the source; the rest are options of `run`.
set -eu
prompt=$1/prompts/star-into-bowl.yaml
shift
VIMA_STUDIO_HOME=$(mktemp -d)
export VIMA_STUDIO_HOME
for policy in studio bench; do
  vima-studio run "$prompt" --policy "$policy" "$@"
done
python -c "import sys; from vima_studio.studio import Studio; it = Studio(); it.film(it.run(sys.argv[1]).record)" "$prompt"  # with a caption
python -c "from vima_core.models.segmenter import download; download()"  # for marked cut-outs
rm -r "$VIMA_STUDIO_HOME"
