"""Unpack zips and gzips one file at a time, within what the upload is allowed."""

import gzip
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from tempfile import SpooledTemporaryFile
from typing import IO

from ladle.api.errors import LadleError
from ladle_mcp.importers import limits

_ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_GZIP_MAGIC = b"\x1f\x8b"
_UTF8_NAME_FLAG = 0x800
_ENCRYPTED_FLAG = 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_NEVER_RECIPES = frozenset(
    {".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic", ".avif", ".bmp", ".tiff", ".svg", ".ico"}
    | {".mp4", ".mov", ".pdf", ".css", ".js", ".woff", ".woff2", ".db", ".ini", ".conf", ".log"}
)

Unpacked = tuple[str, IO[bytes] | LadleError]


class Unpacker:
    """Counts what one upload unpacks to, across all the archives within it."""

    def __init__(self, upload_bytes: int) -> None:
        allowance = max(upload_bytes * limits.MAX_UNPACK_RATIO, limits.MIN_UNPACKED_ALLOWANCE)
        self._allowance = min(allowance, limits.MAX_UNPACKED_BYTES)
        self._unpacked = 0
        self._entries = 0

    def files(self, file: IO[bytes], name: str, depth: int = 0) -> Iterator[Unpacked]:
        """The plain files in `file`, or itself if it is one. Each is open until the next."""
        file.seek(0)
        magic = file.read(4)
        file.seek(0)
        if not magic.startswith((*_ZIP_MAGIC, _GZIP_MAGIC)):
            yield name, file
            return
        if depth >= limits.MAX_ARCHIVE_DEPTH:
            raise limits.too_large(f"Archives are nested over {limits.MAX_ARCHIVE_DEPTH} deep")
        try:
            if magic.startswith(_GZIP_MAGIC):
                with gzip.GzipFile(fileobj=file, mode="rb") as packed:
                    yield from self._unpack(packed, name.removesuffix(".gz"), depth)
            else:
                with zipfile.ZipFile(file) as archive:
                    yield from self._zipped_files(archive, name, depth)
        except _DAMAGE:
            yield name, _damaged()

    def _zipped_files(self, archive: zipfile.ZipFile, name: str, depth: int) -> Iterator[Unpacked]:
        self._entries += len(archive.infolist())
        if self._entries > limits.MAX_ARCHIVE_ENTRIES:
            raise limits.too_large(f"The archive has over {limits.MAX_ARCHIVE_ENTRIES:,} files")
        entries = [entry for entry in archive.infolist() if _may_hold_recipes(entry)]
        self._check_room(sum(entry.file_size for entry in entries))
        for entry in entries:
            path = f"{name}/{_path(entry)}" if depth else _path(entry)
            if entry.flag_bits & _ENCRYPTED_FLAG:
                yield path, LadleError("bad_request", "It is locked with a password.")
            # zipfile inflates other methods without a cap on the output.
            elif entry.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                yield path, LadleError("bad_request", "Zip it again with ordinary compression.")
            else:
                try:
                    with archive.open(entry) as packed:
                        yield from self._unpack(packed, path, depth)
                except _DAMAGE:
                    yield path, _damaged()

    def _unpack(
        self, packed: IO[bytes] | gzip.GzipFile, name: str, depth: int
    ) -> Iterator[Unpacked]:
        with SpooledTemporaryFile(max_size=16 * limits.MB) as copy:
            while block := packed.read(limits.MB):
                self._check_room(len(block))
                self._unpacked += copy.write(block)
            yield from self.files(copy, name, depth + 1)

    def _check_room(self, size: int) -> None:
        if self._unpacked + size > self._allowance:
            raise limits.too_large(f"The archive unpacks to over {self._allowance // limits.MB} MB")


def _damaged() -> LadleError:
    return LadleError("bad_request", "The archive is damaged or incomplete. Export it again.")


def _path(entry: zipfile.ZipInfo) -> str:
    path = entry.filename
    if not entry.flag_bits & _UTF8_NAME_FLAG:
        # macOS writes names in UTF-8 without saying so, and a Cooklang file's name is its title.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return unicodedata.normalize("NFC", path.replace("\\", "/"))


def _may_hold_recipes(entry: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(_path(entry).lower())
    hidden = path.name.startswith(".") or not {"__macosx", ".git"}.isdisjoint(path.parts)
    return entry.file_size > 0 and not hidden and path.suffix not in _NEVER_RECIPES
