"""Downloads that never leave half a file in place of a whole one."""

import tempfile
from collections.abc import Iterable
from pathlib import Path


def save(chunks: Iterable[bytes], path: Path) -> None:
    """The file is readable by its owner alone, since a backup holds health facts."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.writelines(chunks)
        draft.replace(path)
