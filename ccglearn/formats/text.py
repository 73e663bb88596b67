"""Reading a text file."""

import codecs
from os import PathLike
from pathlib import Path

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
        column = len(before) - before.rfind("\n")
        raise InputError(cause, path, before.count("\n") + 1, column) from None
    except UnicodeError as error:  # such as UTF-16 with no byte-order mark
        raise InputError(str(error), path, 1) from None
