"""Writing a file so that a failure never damages the one that was there."""

import errno
import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from sudoku.model.errors import InputError

_LONGEST_NAME = 255
"""In bytes, on the usual file systems."""


@contextmanager
def replacing(path: str | Path, is_locked: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error.

    If `path` is locked, its draft has a fixed name, so that one left by a killed run goes too.
    """
    named = Path(path)
    if is_stream(named):
        with _opened_stream(named) as stream:
            yield stream
        return
    target = named.resolve()
    draft = target.with_name(f".{target.name[:50]}.{os.urandom(6).hex()}.draft")
    try:
        if is_locked:
            (draft := beside(target, ".partial.draft")).unlink(missing_ok=True)
        with opened_beside(draft, "xb", named) as stream:
            yield stream
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except OSError as error:
        error.filename = error.filename or str(named)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def replacing_all(paths: Iterable[Path]) -> Iterator[Callable[[Iterable[bytes]], None]]:
    """A function that gives each file its bytes. Either all are replaced, or none."""
    with ExitStack() as stack:
        streams = [stack.enter_context(replacing(path)) for path in paths]

        def write(contents: Iterable[bytes]) -> None:
            for stream, data in zip(streams, contents, strict=True):
                stream.write(data)
                stream.flush()  # A full disk must show before any file is replaced.

        yield write


def is_stream(path: Path) -> bool:
    """Whether it must be written into and never replaced: a device, a pipe, or our own output."""
    status = _status(path)
    return status is not None and (
        not stat.S_ISREG(status.st_mode) or _descriptor(path, status) is not None
    )


def beside(path: Path, ending: str) -> Path:
    """A file that belongs to `path`. A name that would be too long is cut, and kept distinct."""
    name = os.fsencode(path.name)
    if len(name) + len(ending) > _LONGEST_NAME:
        from zlib import crc32

        return path.with_name(f"{name[:200].decode(errors='ignore')}-{crc32(name):x}{ending}")
    return path.with_name(path.name + ending)


def opened_beside(path: Path, mode: str, output: Path) -> BinaryIO:
    """A file of work in progress for `output`, which is no more open to others than that is."""
    status = _status(output)
    permissions = 0o666 if status is None else stat.S_IMODE(status.st_mode) | 0o600
    with _writing(output):
        if status and not (status.st_mode & 0o222 and os.access(output, os.W_OK)):
            raise PermissionError(errno.EACCES, "it is read-only")
        return open(path, mode, opener=lambda name, flags: os.open(name, flags, permissions))  # type: ignore[return-value]


def _status(path: Path) -> os.stat_result | None:
    with _writing(path), suppress(FileNotFoundError):
        return path.stat()
    return None


def _descriptor(path: Path, status: os.stat_result) -> int | None:
    """The open descriptor that a name such as /dev/stdout or /dev/fd/3 stands for."""
    numbered = [int(path.name)] if path.parent.name == "fd" and path.name.isdecimal() else []
    for descriptor in (*numbered, 1, 2):
        with suppress(OSError):
            if os.path.samestat(status, os.fstat(descriptor)):
                return descriptor
    return None


def _opened_stream(path: Path) -> BinaryIO:
    with _writing(path):
        # Opening the name again would empty a file that the shell is appending to.
        descriptor = _descriptor(path, path.stat())
        return path.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
