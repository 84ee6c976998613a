#!/bin/sh
# install.sh SERVICE FOLDER: all that one image runs, as a virtual environment. Needs uv.
set -eu
service=$1
folder=$2
cd "$(dirname "$0")/.."

export UV_COMPILE_BYTECODE=1
uv venv --quiet "$folder"
uv pip install --quiet --python "$folder" --group "$service" --constraint requirements.lock
uv pip install --quiet --python "$folder" --no-deps .

case $service in
agent | mcp)
    HF_HUB_DISABLE_TELEMETRY=1 "$folder/bin/python" -P - "$folder/embedding-model" <<'PYTHON'
import sys
from pathlib import Path

from ladle.embeddings import save_model

save_model(Path(sys.argv[1]))
PYTHON
    ;;
esac
