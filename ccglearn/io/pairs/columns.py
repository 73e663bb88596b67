"""The names that a file gives to its sentences and its meanings, where they are not ours."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ccglearn.core.errors import InputError

Names = str | Sequence[str] | None
"""A list of names, or one string with commas between them."""


def listed(names: Names) -> list[str]:
    # A plan reads a name such as `1` as a number.
    parts = names if isinstance(names, list | tuple) else str(names or "").split(",")
    return list(filter(None, (str(part).strip() for part in parts)))


class Columns(NamedTuple):
    sentence: str
    meaning: str

    @classmethod
    def of(cls, names: Names) -> Columns | None:
        parts = listed(names)
        if parts and not len(parts) == len({part.lower() for part in parts}) == 2:
            raise InputError("--columns takes two names, SENTENCE,MEANING")
        return cls(*parts) if parts else None

    def keys(self, headings: Iterable[str]) -> list[str]:
        """Our key for each heading, or none if it is ignored. `SRC` also finds `dev.SRC`."""
        given = [heading.strip() for heading in headings]
        lower = [heading.lower() for heading in given]
        keys = [""] * len(lower)
        for key, name in self._asdict().items():
            places = [n for n, it in enumerate(lower) if it == name.lower()]
            places = places or [n for n, it in enumerate(lower) if it.endswith(f".{name.lower()}")]
            if len(places) != 1:
                fault = "several columns are" if places else "no column or key is"
                raise InputError(f"{fault} called '{name}' ({', '.join(filter(None, given))})")
            keys[places[0]] = key
        return keys
