"""How constants and variables are spelled, so that each reads back as itself."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

Scope = tuple[str, ...]
"""The names of the bound variables, innermost first."""

LIKE_VARIABLES = re.compile(r"([xyzuvwPQR]\d*)+")

_BARE_NAME = re.compile(r"-?\d+\.\d+|(?![$'‘|]|//|:=)(:<[\w<>,*]+>|[^\s(),.λ\\&∧∨\"“”„\[\]{};#@])+")
_KEYWORD = re.compile(r"_?lambda|_?(and|or)(:.*)?|:")
_ESCAPES = str.maketrans({'"': r"\"", "\\": r"\\", "\n": r"\n", "\r": r"\r"})
_LINE_ENDS = {"n": "\n", "r": "\r"}


def quote(name: str) -> str:
    return f'"{name.translate(_ESCAPES)}"'


def unquote(quoted: str) -> str:
    return re.sub(r"\\(.)", lambda escape: _LINE_ENDS.get(escape[1], escape[1]), quoted[1:-1])


@lru_cache(maxsize=1 << 14)
def written(name: str) -> str:
    """A constant's name, quoted if it must be."""
    return name if _BARE_NAME.fullmatch(name) and not _KEYWORD.fullmatch(name) else quote(name)


def variable_names(is_function: bool) -> Iterator[str]:
    for round_ in count():
        for letter in "PQR" if is_function else "xyzuvw":
            yield f"{letter}{round_ or ''}"
