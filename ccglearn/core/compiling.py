"""Compiling a kernel, with no more work than its callers need."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from numba import types
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

from ccglearn.core.kernel_cache import KernelCache
from ccglearn.core.progress import log


class Kernel(CPUDispatcher):  # type: ignore[misc]
    """A function as Python calls it. Its machine code is kept for later runs."""

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        options = {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True, **options}
        super().__init__(function, targetoptions=options, pipeline_class=_AnnouncedCompiler)
        with suppress(RuntimeError):  # with nowhere to write, each run compiles afresh
            self._cache = KernelCache(self)

    @property
    def _numba_type_(self) -> Any:
        """What numba takes it for, on meeting its name in another kernel."""
        return types.Dispatcher(self._part)

    @cached_property
    def _part(self) -> _Part:
        options = self.targetoptions | {"no_cpython_wrapper": True}
        return _Part(self.py_func, targetoptions=options)


class _Part(CPUDispatcher):  # type: ignore[misc]
    """A function as other kernels call it, who build it in.

    It has no code to unpack Python's objects, which is often longer than the function itself."""

    def get_call_template(self, arguments: Any, named: Any) -> Any:
        """Or numba would compile it anew for each constant that it is called with."""
        return super().get_call_template(tuple(map(types.unliteral, arguments)), named)


class _AnnouncedCompiler(Compiler):  # type: ignore[misc]
    """Numba asks for it only when the cache lacks a kernel."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        _announce()
        return super().compile_extra(function)


@cache
def _announce() -> None:
    """Once in a process."""
    if not os.environ.get("CCGLEARN_COMPILE_QUIETLY"):
        log.info("Compiling the inner loops, which takes up to a minute. Later runs reuse them.")
