"""Made-up languages of inflected words, with case, number, tense and vowel harmony."""

import random
from itertools import product

FRONT, BACK = "eiö", "aou"
AFFIXES = {
    "plural": ("mi", "mu"),
    "your": ("ken", "kon"),
    "not": ("si", "su"),
    "past": ("te", "ta"),
    "future": ("bel", "bal"),
    "object": ("ni", "nu"),
    "recipient": ("ge", "ga"),
}
"""Each has a shape for front stems and one for back stems."""


class Language:
    """`order` places the verb among its arguments, as "VSOR" does: R is the recipient."""

    def __init__(self, order="VSOR", prefixing=True, nouns=24, verbs=9, seed=0):
        self.order, self.prefixing, self.random = order, prefixing, random.Random(seed)
        stems = [
            "".join(letters)
            for vowels in (FRONT, BACK)
            for letters in product("bdgkmnpst", vowels, "lmnrv", vowels, "dkprsz")
        ]
        stems = self.random.sample(stems, nouns + verbs)
        self.nouns, self.verbs = stems[:nouns], stems[nouns:]

    def word(self, stem, affixes):
        """The first affix is nearest the stem."""
        shapes = [AFFIXES[it][stem[1] in BACK] for it in affixes]
        return "".join([*reversed(shapes), stem] if self.prefixing else [stem, *shapes])

    def pair(self):
        number = self.random.randrange(len(self.verbs))
        words, arguments = {}, []
        for role, case in list(zip("SOR", ([], ["object"], ["recipient"]), strict=True))[
            : 1 + number % 3
        ]:
            noun, affixes = self.random.randrange(len(self.nouns)), self._some("plural", "your")
            words[role] = self.word(self.nouns[noun], affixes + case)
            arguments.append(_applied(affixes, f"n{noun}"))
        affixes = [*self._some("not"), self.random.choice(["past", "future"])]
        words["V"] = self.word(self.verbs[number], affixes)
        sentence = " ".join(words[role] for role in self.order if role in words)
        return sentence, _applied(affixes, f"v{number}({', '.join(arguments)})")

    def pairs(self, count):
        return [self.pair() for _ in range(count)]

    def _some(self, *affixes):
        return [it for it in affixes if self.random.random() < 0.4]


def _applied(names, meaning):
    for name in names:
        meaning = f"{name}({meaning})"
    return meaning
