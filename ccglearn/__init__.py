"""Learn categorial grammars, and parse with them. The names here are those of `ccglearn.api`."""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` would lengthen the time before Ctrl-C is provided for

if TYPE_CHECKING:
    from ccglearn.api import *  # noqa: F403
else:
    # Loading the API takes half a second, which `ccglearn --help` should not pay.
    def __getattr__(name: str) -> object:
        api = import_module("ccglearn.api")
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
        raise AttributeError(f"module 'ccglearn' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return list(import_module("ccglearn.api").__all__)
