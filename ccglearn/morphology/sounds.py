"""What the sampler finds out about a language's letters."""

from typing import NamedTuple


class Sounds(NamedTuple):
    vowels: frozenset[str]
    archiphonemes: dict[str, str]
    """For each letter that alternates in affixes, all that it alternates with: `a` gives `ae`."""

    def skeleton(self, affix: str) -> str:
        """What the shapes of a morpheme have in common.

        >>> Sounds(frozenset("ae"), {"a": "ae", "e": "ae"}).skeleton("ler")
        'lar'
        """
        return "".join(self.archiphonemes.get(letter, letter)[0] for letter in affix)
