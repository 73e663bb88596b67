"""Two made-up languages with one stock of words and meanings, and opposite word orders.

    verb-final     Ada ga  Bo ga the hen o sees to  thinks      markers follow what they mark
    verb-initial   thinks  Ada  to sees Bo the hen              only a clause is marked

A question word comes first in both. The gap is in the lowest clause and, where the verb is first,
it is the subject. Training has at most two embedded clauses, and two conjuncts.
"""

import random

NAMES = ["Ada", "Bo", "Cem", "Dua", "Eli"]
NOUNS = ["hen", "fox", "owl", "cook"]
VERBS = {1: ["naps", "hums", "swims"], 2: ["sees", "feeds", "calls"]}
ATTITUDES = ["thinks", "says"]
MARKERS = ["ga", "o"]
GAP = "", "x"


class Language:
    """Each phrase is its words and its meaning."""

    def __init__(self, is_verb_final, seed=0, scrambles=False):
        self._is_verb_final, self._scrambles = is_verb_final, scrambles
        self._random = random.Random(seed)

    def corpus(self, size):
        kinds = [self.statement] * 3 + [self.question] * 2 + [self.relative] * 2
        pairs = [self._random.choice(kinds)(self._random.choice([0, 0, 1, 2])) for _ in range(size)]
        return [self.coordination(2) if n % 8 == 7 else it for n, it in enumerate(pairs)]

    def statement(self, depth):
        return self._embedded(depth, has_gap=False)

    def question(self, depth):
        words, meaning = self._embedded(depth, has_gap=True)
        return f"who {words}", f"who(λx. {meaning})"

    def relative(self, depth):
        noun, (words, meaning) = self._random.choice(NOUNS), self._embedded(depth, has_gap=True)
        words = f"the {words} that {noun}" if self._is_verb_final else f"the {noun} that {words}"
        return self._clause((words, f"the(λx. {noun}(x) & {meaning})"))

    def coordination(self, count):
        clauses = {}
        while len(clauses) < count:
            clauses.update([self._clause()])
        return " and ".join(clauses), " & ".join(clauses.values())

    def _embedded(self, depth, has_gap):
        words, meaning = self._clause(GAP if has_gap else None)
        for _ in range(depth):
            verb, name = self._random.choice(ATTITUDES), self._random.choice(NAMES)
            final, initial = f"{name} ga {words} to {verb}", f"{verb} {name} to {words}"
            words = final if self._is_verb_final else initial
            meaning = f"{verb}({name.lower()}, {meaning})"
        return words, meaning

    def _clause(self, given=None):
        arguments = [self._thing() for _ in range(self._random.choice([1, 2, 2]))]
        if given:
            is_free = self._is_verb_final or given != GAP
            arguments[self._random.randrange(len(arguments)) if is_free else 0] = given
        verb = self._random.choice(VERBS[len(arguments)])
        meaning = f"{verb}({', '.join(it for _, it in arguments)})"
        if not self._is_verb_final:
            return " ".join([verb, *(words for words, _ in arguments if words)]), meaning
        marked = [f"{it} {mark}" for (it, _), mark in zip(arguments, MARKERS, strict=False) if it]
        if self._scrambles:
            self._random.shuffle(marked)
        return " ".join([*marked, verb]), meaning

    def _thing(self):
        word = self._random.choice(NAMES + NOUNS)
        return (word, word.lower()) if word in NAMES else (f"the {word}", f"the(λx. {word}(x))")
