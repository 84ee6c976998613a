import subprocess
import sys

import pytest

from ladle_eval.stack import clean_environment


@pytest.fixture
def run(ladle, tmp_path):
    """Runs the real command, in an empty folder, against the shared Ladle."""

    def command(*arguments, **env):
        return subprocess.run(
            [sys.executable, "-m", "ladle_cli", *map(str, arguments)],
            env=clean_environment() | {"LADLE_DATA_DIR": str(ladle.stack.data_dir)} | env,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            stdin=subprocess.DEVNULL,
        )

    return command
