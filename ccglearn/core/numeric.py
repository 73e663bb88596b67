"""What the compiled kernels share: array types, numbering, and a sparse table."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, wraps
from typing import Any, cast
from zlib import crc32

import numba
import numpy as np
from numpy.typing import NDArray

from ccglearn.core.compiling import Kernel

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile `function` on first use, and keep the machine code for later runs."""
    return _compiled(function)


def lean_kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """A kernel that allocates nothing, so that passing arrays to it counts no references."""
    return _compiled(
        function, fastmath={"reassoc", "contract", "nsz"}, _nrt=False, forceinline=True
    )


def _compiled[Function: Callable[..., Any]](function: Function, **options: Any) -> Function:
    if numba.config.DISABLE_JIT:
        return _interpreted(function)
    return cast(Function, Kernel(function, options))


def _interpreted[Function: Callable[..., Any]](function: Function) -> Function:
    """For debugging. As in compiled code, integers have 64 bits and overflow quietly."""

    @wraps(function)
    def interpreted(*arguments: Any, **named: Any) -> Any:
        with np.errstate(all="ignore"):
            return function(*map(_widened, arguments), **named)

    interpreted.py_func = function  # type: ignore[attr-defined]
    return cast(Function, interpreted)


def _widened(value: Any) -> Any:
    return np.int64(value) if type(value) is int or isinstance(value, np.integer) else value


@lean_kernel
def wrapped(factor: int, multiplier: int, addend: int) -> int:
    """factor · multiplier + addend, in 64 bits. The compiler takes it that signed numbers never
    overflow, and miscompiles a hash that relies on their doing so."""
    return np.int64(np.uint64(factor) * np.uint64(multiplier) + np.uint64(addend))  # type: ignore[return-value]


@lean_kernel
def draw(weights: Floats, count: int, random: Ints) -> int:
    """One of the first `count` places, by weight. `random` holds the state of the generator."""
    random[0] = wrapped(random[0], 6364136223846793005, 1442695040888963407)
    left, chosen = 0.0, 0
    for place in range(count):
        left += weights[place]
    left *= (random[0] >> 24 & (1 << 40) - 1) / (1 << 40)
    for place in range(count):
        if weights[place] > 0:
            left, chosen = left - weights[place], place
            if left < 0:
                break
    return chosen


def ints(values: Any) -> Ints:
    return np.array(values, dtype=np.int64)


@lru_cache(maxsize=1 << 16)
def code(text: str) -> int:
    """A number for a text, which is the same in every run. Two texts seldom share one."""
    return crc32(text.encode("utf-8", "surrogatepass")) >> 2 | 1 << 8


@kernel
def mix(first: int, second: int) -> int:
    """A code for two numbers."""
    mixed = wrapped(first << 32 ^ second, 0x2545F4914F6CDD1D, 0)
    return wrapped(mixed ^ mixed >> 32, 0x5851F42D4C957F2D, 0) >> 33 & (1 << 30) - 1 | 1 << 8


def padded(array: NDArray[Any], length: int) -> NDArray[Any]:
    """`array` with room for at least `length` rows; new rows are zero."""
    if len(array) >= length:
        return array
    longer = np.zeros((2 * length, *array.shape[1:]), array.dtype)
    longer[: len(array)] = array
    return longer


class Numbering[Key: Hashable](dict[Key, int]):
    """Gives each new key the next number. `in_order[number]` is the key again."""

    def __init__(self, keys: Iterable[Key] = ()) -> None:
        self.in_order = list(dict.fromkeys(keys))
        super().__init__((key, number) for number, key in enumerate(self.in_order))

    def __missing__(self, key: Key) -> int:
        self[key] = number = len(self.in_order)
        self.in_order.append(key)
        return number


@lean_kernel
def find(keys: Ints, first: int, second: int) -> int:
    """The row of a `PairTable` that holds this pair, or else an empty row, whose values are 0."""
    key = (first + 1) << 32 | second
    mask = len(keys) - 1
    row = (wrapped(key, 0x2545F4914F6CDD1D, 0) >> 34) & mask
    while keys[row] != key and keys[row] != 0:
        row = (row + 1) & mask
    return row


@kernel
def claim(keys: Ints, firsts: Ints, seconds: Ints) -> tuple[Ints, int]:
    """The row of each pair, which is added if it is new, and how many were."""
    rows = np.empty(len(firsts), np.int64)
    added = 0
    for index in range(len(firsts)):
        row = rows[index] = find(keys, firsts[index], seconds[index])
        added += int(keys[row] == 0)
        keys[row] = (np.int64(firsts[index]) + 1) << 32 | seconds[index]
    return rows, added


@kernel
def _get(keys: Ints, values: Floats, firsts: Ints, seconds: Ints) -> Floats:
    found = np.empty(len(firsts))
    for index in range(len(firsts)):
        found[index] = values[find(keys, firsts[index], seconds[index]), 0]
    return found


class PairTable:
    """A row of `values` for each pair of numbers: a hash table, read and written in bulk."""

    def __init__(self, columns: int = 1) -> None:
        self.keys = np.zeros(1024, np.int64)
        self.values = np.zeros((1024, columns))
        self._used = 0

    @classmethod
    def of(cls, firsts: Ints, seconds: Ints, values: Floats) -> PairTable:
        """With no row for a value of 0."""
        table, used = cls(), values != 0
        table.add(firsts[used], seconds[used], values[used])
        return table

    def rows(self, firsts: Ints, seconds: Ints) -> Ints:
        """The rows of these pairs, added if new. They hold until the next call."""
        if 2 * (self._used + len(firsts)) > len(self.keys):
            self._grow(self._used + len(firsts))
        rows, added = claim(self.keys, firsts, seconds)
        self._used += added
        return rows

    def items(self) -> tuple[Ints, Ints, Floats]:
        """The firsts, seconds and values of every pair, in order."""
        used = np.flatnonzero(self.keys)
        used = used[np.argsort(self.keys[used])]
        return (self.keys[used] >> 32) - 1, self.keys[used] & 0xFFFFFFFF, self.values[used]

    def _grow(self, pairs: int) -> None:
        firsts, seconds, values = self.items()
        self.keys = np.zeros(1 << (2 * pairs).bit_length(), np.int64)
        self.values = np.zeros((len(self.keys), values.shape[1]))
        self.values[claim(self.keys, firsts, seconds)[0]] = values

    def get(self, firsts: Ints, seconds: Ints) -> Floats:
        """The first value of each pair, or 0."""
        return _get(self.keys, self.values, firsts, seconds)

    def add(self, firsts: Ints, seconds: Ints, amounts: Floats | float) -> None:
        """Add to the first value of each pair."""
        rows = self.rows(firsts, seconds)
        np.add.at(self.values[:, 0], rows, np.asarray(amounts, np.float64))
