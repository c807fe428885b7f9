"""From what names a log to its text."""

from __future__ import annotations

import gzip
import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from ._basics import Error

Source = str | bytes | os.PathLike[str]
# Gives the next piece of a text, and None where a packed file breaks off.
Read = Callable[[int], bytes | None]
# What tells a log's text, or a link, from a path.
_TEXT = re.compile(r"^$|[{<\n]|^https?:|#json=|[?&](paipu|log)=")
# Python's zipfile raises the last for a password, and for an unknown packing.
_BROKEN = (gzip.BadGzipFile, zipfile.BadZipFile, EOFError, zlib.error, RuntimeError)


def file_of(source: Source) -> io.BufferedReader:
    if not isinstance(source, bytes | str | os.PathLike):
        raise Error(f"a log is a path, text or bytes, not {type(source).__name__}", "bad_request")
    if isinstance(source, str) and _TEXT.search(source) and not os.path.exists(source):
        source = source.encode(errors="replace")
    return io.BufferedReader(io.BytesIO(source) if isinstance(source, bytes) else io.FileIO(source))


def text_of(file: io.BufferedReader | zipfile.ZipExtFile) -> Read:
    unpacked: io.BufferedIOBase | None = None

    def read(size: int) -> bytes | None:
        nonlocal unpacked
        try:
            if unpacked is None:
                is_packed = file.peek(2).startswith(b"\x1f\x8b")
                unpacked = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
            return unpacked.read1(size)
        except _BROKEN:
            return None

    return read


@contextmanager
def opened(source: Source) -> Iterator[Read]:
    with file_of(source) as file:
        yield text_of(file)


def logs_in(sources: Source | Iterable[Source]) -> Iterator[tuple[str, Read]]:
    """Each log with its name, through folders and zips. One is open at a time."""
    for source in (
        [sources] if isinstance(sources, bytes | str) or not isinstance(sources, Iterable) else sources
    ):
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):
            yield from logs_in(path for path in sorted(Path(source).iterdir()) if not _is_litter(path.name))
            continue
        with file_of(source) as file:
            name = os.fspath(getattr(file.raw, "name", ""))
            yield from _logs_in_zip(name, file) if file.peek(2).startswith(b"PK") else [(name, text_of(file))]


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _broken(size: int) -> None:
    return None


def _logs_in_zip(name: str, file: io.BufferedReader) -> Iterator[tuple[str, Read]]:
    try:
        archive = zipfile.ZipFile(file)
    except _BROKEN:
        yield name, _broken
        return
    for member in archive.infolist():
        if member.is_dir() or any(map(_is_litter, PurePosixPath(member.filename).parts)):
            continue
        try:
            packed = archive.open(member)
        except _BROKEN:
            packed = None
        read = text_of(packed) if isinstance(packed, zipfile.ZipExtFile) else _broken
        yield f"{name}/{member.filename}", read
