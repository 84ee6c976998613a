"""The labelled messages from which the finder of kitchen answers learns."""

import json
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from ladle_mcp.knowledge.entries import load_entries

# Each is a text and the id of its answer.
Labelled = list[tuple[str, str]]

FOLDER = Path(__file__).parents[1] / "kitchen"
# Between a message and its follow-up.
THEN = " >> "
_HELD_OUT = 12


def asks() -> Labelled:
    return [(ask, entry.id) for entry in load_entries() for ask in entry.asks]


def messages(files: str = "*.txt") -> Labelled:
    lines = (
        line for path in sorted(FOLDER.glob(files)) for line in path.read_text("utf-8").splitlines()
    )
    pairs = (line.split(" | ", 1) for line in lines if line and not line.startswith("# "))
    return [(text, label) for label, text in pairs]


def is_held_out(text: str) -> bool:
    """True of a fixed twelfth of `messages`, which is never trained on."""
    return crc32(text.encode()) % _HELD_OUT == 0


def fingerprint() -> str:
    return sha256(json.dumps(sorted([*asks(), *messages()])).encode()).hexdigest()
