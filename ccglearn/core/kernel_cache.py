"""Keeping a kernel's machine code for as long as all that went into it stays the same.

Numba watches only a kernel's own file, yet it builds in the kernels and constants of other files.
"""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from types import CodeType, ModuleType
from typing import Any

import numpy as np
from numba.core.caching import FunctionCache
from numba.core.dispatcher import Dispatcher
from numba.core.runtime import rtsys


class KernelCache(FunctionCache):  # type: ignore[misc]
    def __init__(self, kernel: Dispatcher) -> None:
        super().__init__(kernel.py_func)
        self._kernel = kernel

    def _index_key(self, signature: Any, codegen: Any) -> tuple[Any, ...]:
        facts = [*_facts(self._kernel, (), set()), *_field_names(signature)]
        return *super()._index_key(signature, codegen), sha256(repr(facts).encode()).digest()

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba would first import all that it can compile, and scipy's linear algebra with it.
        Machine code needs only the runtime."""
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):  # a full disk costs the next run its time, and this one nothing
            super().save_overload(signature, compiled)


def _facts(value: Any, names: tuple[str, ...], seen: set[Any]) -> Iterator[Any]:
    """What the compiler takes from `value`, when the code that uses it mentions `names`."""
    if isinstance(value, Dispatcher):
        function = value.py_func
        yield function.__module__, function.__qualname__
        if value not in seen:
            seen.add(value)
            names = tuple(_names(function.__code__))
            used = [function.__globals__[it] for it in names if it in function.__globals__]
            options = sorted(value.targetoptions.items())
            yield from _facts(
                [options, function.__code__, function.__defaults__, used], names, seen
            )
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_varnames
        yield from _facts(value.co_consts, names, seen)
    elif isinstance(value, ModuleType | type):
        yield value.__name__, getattr(value, "_fields", ()), getattr(value, "_field_defaults", ())
        if isinstance(value, ModuleType) and (value, names) not in seen:
            seen.add((value, names))
            yield from _facts([vars(value)[it] for it in names if it in vars(value)], names, seen)
    elif isinstance(value, tuple | list | set | frozenset):
        yield len(value), getattr(value, "_fields", ())
        for item in value if isinstance(value, tuple | list) else sorted(value, key=repr):
            yield from _facts(item, names, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    elif isinstance(value, int | float | complex | str | bytes | slice | np.generic | None):
        yield value
    else:  # such as a function of numpy's, whose repr holds an address
        yield getattr(value, "__name__", None)


def _names(code: CodeType) -> Iterator[str]:
    """The globals and attributes that it mentions, in its inner functions too."""
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _field_names(types: Any) -> Iterator[tuple[str, ...]]:
    """A named tuple's fields are compiled to their places, so their order counts."""
    for each in types:
        yield getattr(each, "fields", ())
        yield from _field_names(getattr(each, "types", ()))
