"""Compiling a kernel, with no more work than its callers need."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from numba import types
from numba.core.codegen import JITCodeLibrary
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
        return _Part(self.py_func, targetoptions=options, pipeline_class=_PartCompiler)


class _Part(CPUDispatcher):  # type: ignore[misc]
    """A function as other kernels call it, who build it in.

    It has no code to unpack Python's objects, which is often longer than the function itself."""

    def get_call_template(self, arguments: Any, named: Any) -> Any:
        """Or numba would compile it anew for each constant that it is called with."""
        return super().get_call_template(tuple(map(types.unliteral, arguments)), named)

    def add_overload(self, compiled: Any) -> None:
        """Callers find it by its entry point. It has none, so any new object serves."""
        compiled = compiled._replace(entry_point=object())
        self.targetctx.insert_user_function(
            compiled.entry_point, compiled.fndesc, [compiled.library]
        )
        self.overloads[tuple(compiled.signature.args)] = compiled


class _PartCompiler(Compiler):  # type: ignore[misc]
    """It makes code that can be linked, and not run."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.flags.no_compile = True
        self.state.library = _PartLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class _PartLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Only the outermost kernel is optimised as a whole and turned into machine code.

    Numba would do both at each level of calls, to all that lies below it."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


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
