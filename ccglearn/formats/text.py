"""Reading and writing text files."""

import codecs
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import Any

from ccglearn.errors import InputError


def read_text(path: str | PathLike[str], encoding: str = "utf-8") -> str:
    """The file's text, less any byte-order mark, with its lines ended by `\\n`."""
    try:
        is_utf8 = codecs.lookup(encoding).name == "utf-8"
        return Path(path).read_text("utf-8-sig" if is_utf8 else encoding)
    except LookupError:
        raise InputError(f"there is no text encoding called '{encoding}'", path) from None
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from None
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        cause = f"the byte 0x{error.object[error.start]:02x} is not valid {encoding}"
        cause += "; save the file as UTF-8, or name its encoding with --encoding"
        column = len(before) - before.rfind("\n")
        raise InputError(cause, path, before.count("\n") + 1, column) from None
    except UnicodeError as error:  # such as UTF-16 with no byte-order mark
        raise InputError(str(error), path, 1) from None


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
        yield draft
    except OSError as error:
        raise InputError(f"cannot write the file: {error.strerror}", path) from None
    finally:
        with suppress(OSError):
            draft.unlink()
