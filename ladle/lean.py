"""Keeps a process quick to start, and small at rest."""

import ctypes
import gc
import os
import sys

# Imported by libraries that work without them: httpx's own command line, FastAPI's type for
# e-mail addresses, and pymilvus's sparse matrices.
_UNUSED = ("httpx._main", "email_validator", "scipy")
_M_ARENA_MAX = -8


def leave_out_unused_modules() -> None:
    """Call this first. Importing one of them then fails, as if it were not installed."""
    sys.modules.update(dict.fromkeys(set(_UNUSED) - sys.modules.keys()))  # type: ignore[arg-type]


def begin_start() -> None:
    """For a service. Nearly all that a start makes is kept, so collecting would only slow it."""
    leave_out_unused_modules()
    # numpy's products here are small, and its idle threads would spin on the other cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # With a heap for each thread, glibc keeps tens of MB in each that no trim hands back.
    if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_option(_M_ARENA_MAX, 1)
    gc.disable()


def end_start() -> None:
    """Collect garbage from here on, and never look through what the start made."""
    gc.freeze()
    # A turn makes some thousands of objects, and nearly all go without a collection.
    gc.set_threshold(20_000)
    gc.enable()
    hand_back_memory()


def hand_back_memory() -> None:
    """glibc keeps freed memory until it is asked for it. Blocks, for some milliseconds."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
