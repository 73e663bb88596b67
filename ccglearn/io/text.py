"""Reading and writing text files."""

import codecs
import gzip
import io
import json
import os
import re
import shutil
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import IO, Any

from ccglearn.core.errors import InputError

_GZIP = b"\x1f\x8b"
_ARCHIVES = (_GZIP, b"PK\x03\x04", b"BZh91AY&SY", b"\xfd7zXZ")


def read_text(path: str | PathLike[str], encoding: str = "utf-8") -> str:
    """The file's text, less any byte-order mark, with its lines ended by `\\n`."""
    try:
        codec = codecs.lookup(encoding).name
        text = io.TextIOWrapper(io.BytesIO(_read_bytes(path)), codec).read()
    except LookupError:
        raise InputError(f"there is no text encoding called '{encoding}'", path) from None
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        cause = f"the byte 0x{error.object[error.start]:02x} is not valid {encoding}"
        cause += "; save the file as UTF-8, or name its encoding with --encoding"
        raise InputError(cause, path, *_place_after(before)) from None
    except UnicodeError as error:  # such as UTF-16 with no byte-order mark
        cause = f"{error}; give --encoding the byte order too, as in utf-16-le"
        raise InputError(cause, path, 1) from None
    if "\0" in text:
        cause = "a NUL character is no part of text; save the file as UTF-8,"
        cause += " or name its encoding with --encoding, such as utf-16-le"
        raise InputError(cause, path, *_place_after(text[: text.index("\0")]))
    return text.removeprefix("\ufeff")


def format_suffix(path: str | PathLike[str]) -> str:
    """The suffix that tells a file's format: `.tsv` for `PAIRS.TSV.gz`."""
    return Path(Path(path).name.lower().removesuffix(".gz")).suffix


def _read_bytes(path: str | PathLike[str]) -> bytes:
    try:
        content = Path(path).read_bytes()
        if Path(path).suffix.lower() == ".gz" and content.startswith(_GZIP):
            content = gzip.decompress(content)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"this compressed file is damaged: {error}", path) from None
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from None
    if content.startswith(_ARCHIVES):
        cause = "this file is compressed, or is a workbook; unpack it, or save it as text"
        raise InputError(cause, path, 1)
    return content


def _place_after(text: str) -> tuple[int, int]:
    text = text.removeprefix("\ufeff")
    return text.count("\n") + 1, len(text) - text.rfind("\n")


def json_lines(text: str, path: str | PathLike[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each line's number and object. Numbers stay as they were typed."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                row = json.loads(line, parse_int=str, parse_float=str, object_pairs_hook=_once_each)
                json.dumps(row, ensure_ascii=False).encode()
            except UnicodeError:
                raise InputError("this line holds half of a character", path, number) from None
            except InputError as error:
                raise error.within(path, number) from None
            except (ValueError, RecursionError) as error:
                cause = f"not valid JSON: {getattr(error, 'msg', 'nested too deeply')}"
                raise InputError(cause, path, number, getattr(error, "colno", 1), line) from None
            if not isinstance(row, dict):
                raise InputError("expected one JSON object on each line", path, number)
            yield number, row


def _once_each(items: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(items)) < len(items):
        raise InputError("a key is given twice")
    return dict(items)


def write_text(path: str | PathLike[str], text: str) -> None:
    """Replace a file in one step, so that a failure leaves the earlier one whole."""
    with _draft_of(path) as draft:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        target = Path(path).resolve()
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def write_lines(path: str | PathLike[str], lines: Iterable[str]) -> None:
    write_text(path, "".join(f"{line}\n" for line in lines))


def check_writable(path: str | PathLike[str]) -> None:
    """Fail now if `write_text` would, before any work is spent."""
    with _draft_of(path) as draft:
        draft.touch()


@contextmanager
def _draft_of(path: str | PathLike[str]) -> Iterator[Path]:
    target = Path(path).resolve()
    if target.exists() and not target.is_file():
        raise InputError("cannot write here: this is not an ordinary file", path)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with _claimed(draft):
            yield draft
    except OSError as error:
        raise InputError(f"cannot write the file: {error.strerror}", path) from None


if sys.platform == "win32":

    @contextmanager
    def _claimed(draft: Path) -> Iterator[None]:
        try:
            yield
        finally:
            draft.unlink(missing_ok=True)

else:
    import fcntl

    @contextmanager
    def _claimed(draft: Path) -> Iterator[None]:
        """Lock a draft while it is in use. A lock ends with its process, however that ends."""
        _remove_abandoned(draft)
        while True:
            with draft.open("ab") as file:
                with suppress(OSError):  # where there are no locks, no draft is removed either
                    fcntl.flock(file, fcntl.LOCK_EX)
                if not _still_names(draft, file):  # it was removed before we locked it
                    continue
                try:
                    yield
                finally:
                    if _still_names(draft, file):
                        draft.unlink()
                return

    def _remove_abandoned(draft: Path) -> None:
        """Remove the drafts of the same file that no process has locked."""
        names = re.compile(re.escape(draft.name.rsplit(".", 2)[0]) + r"\.\d+\.tmp")
        with suppress(OSError):
            for other in draft.parent.iterdir():
                if names.fullmatch(other.name) and other.is_file():
                    with suppress(OSError), other.open("rb") as file:
                        fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                        if _still_names(other, file):
                            other.unlink()

    def _still_names(path: Path, file: IO[bytes]) -> bool:
        try:
            return os.path.samestat(path.stat(), os.fstat(file.fileno()))
        except FileNotFoundError:
            return False
