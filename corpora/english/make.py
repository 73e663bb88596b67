"""Generate train.yaml and test.yaml: `python corpora/english/make.py [FOLDER]`."""

import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

SEED = 1
TRAIN_SIZE = 400
TEST_SIZE = 100
MAX_WORDS = 10

NAMES = ("Mary", "Peter", "John", "Susan", "Anna", "Tom")
DETERMINERS = ("the", "a", "every")
NOUNS = ("dog", "cat", "child", "teacher", "bird", "farmer")
ADJECTIVES = ("sleepy", "happy", "hungry", "small")
PREDICATIVES = (*ADJECTIVES, "awake")
INTRANSITIVES = ("sleep", "run", "sing", "laugh")
TRANSITIVES = ("like", "see", "chase", "help", "follow")
VARIABLES = "xyz"
"""One for each depth of relative clause."""


class Phrase(NamedTuple):
    words: str
    meaning: str


class Predicate(NamedTuple):
    words: str
    of: Callable[[str], str]
    """From the subject's meaning to the clause's."""


OPENING = (
    Phrase("Mary likes Peter", "like(peter, mary)"),
    Phrase("Peter is awake", "awake(peter)"),
    Phrase("is Peter awake", "q(awake(peter))"),
    Phrase("Mary wants to sleep", "want(sleep(mary), mary)"),
)


class Speaker:
    """Says random sentences. `depth` counts the variables that are bound around a phrase."""

    def __init__(self, random: Random) -> None:
        self.pick = random.choice
        self._random = random

    def chance(self, share: float) -> bool:
        return self._random.random() < share

    def sentence(self) -> Phrase:
        return self.pick([self.statement] * 3 + [self.yes_no_question, self.wh_question])()

    def statement(self) -> Phrase:
        subject, predicate = self.noun_phrase(0), self.predicate(0)
        return Phrase(f"{subject.words} {predicate.words}", predicate.of(subject.meaning))

    def yes_no_question(self) -> Phrase:
        subject = self.noun_phrase(0)
        auxiliary, rest = self.complement(0)
        return Phrase(f"{auxiliary} {subject.words} {rest.words}", f"q({rest.of(subject.meaning)})")

    def wh_question(self) -> Phrase:
        rest = self.predicate(1) if self.chance(0.5) else self.lacking_object(1, is_inverted=True)
        if self.chance(0.6):
            return Phrase(f"who {rest.words}", f"who(λx. {rest.of('x')})")
        noun = self.pick(NOUNS)
        return Phrase(f"which {noun} {rest.words}", f"which(λx. {noun}(x) & {rest.of('x')})")

    def noun_phrase(self, depth: int) -> Phrase:
        if self.chance(0.7 if depth else 0.45):
            name = self.pick(NAMES)
            return Phrase(name, name.lower())
        variable, determiner = VARIABLES[depth], self.pick(DETERMINERS)
        words = [self.pick(ADJECTIVES)] if self.chance(0.3) else []
        words.append(self.pick(NOUNS))
        facts = [f"{word}({variable})" for word in words]
        if depth + 1 < len(VARIABLES) and self.chance(0.35):
            clause = self.pick([self.predicate, self.lacking_object])(depth + 1)
            words += [self.pick(["that", "who"]), clause.words]
            facts.append(clause.of(variable))
        meaning = f"{determiner}(λ{variable}. {' & '.join(facts)})"
        return Phrase(" ".join([determiner, *words]), meaning)

    def predicate(self, depth: int) -> Predicate:
        """A finite verb phrase."""
        auxiliary, rest = self.complement(depth)
        if self.chance(0.2):
            return Predicate(f"{auxiliary} not {rest.words}", lambda it: f"not({rest.of(it)})")
        if auxiliary == "is":
            return Predicate(f"is {rest.words}", rest.of)
        verb, *others = rest.words.split()
        return Predicate(" ".join([f"{verb}s", *others]), rest.of)

    def complement(self, depth: int) -> tuple[str, Predicate]:
        """An auxiliary, and what can follow it."""
        if self.chance(0.25):
            adjective = self.pick(PREDICATIVES)
            return "is", Predicate(adjective, lambda it: f"{adjective}({it})")
        act = self.bare_verb_phrase(depth)
        if self.chance(0.15):
            return "does", Predicate(f"want to {act.words}", lambda it: f"want({act.of(it)}, {it})")
        return "does", act

    def bare_verb_phrase(self, depth: int) -> Predicate:
        if self.chance(0.4):
            verb = self.pick(INTRANSITIVES)
            return Predicate(verb, lambda it: f"{verb}({it})")
        verb, object_ = self.pick(TRANSITIVES), self.noun_phrase(depth)
        return Predicate(f"{verb} {object_.words}", lambda it: f"{verb}({object_.meaning}, {it})")

    def lacking_object(self, depth: int, is_inverted: bool = False) -> Predicate:
        """`Mary likes` or `does Mary like`, as said of the one who is liked."""
        subject, verb = self.noun_phrase(depth), self.pick(TRANSITIVES)
        words = f"does {subject.words} {verb}" if is_inverted else f"{subject.words} {verb}s"
        return Predicate(words, lambda it: f"{verb}({it}, {subject.meaning})")


def write_corpus(folder: Path) -> None:
    random = Random(SEED)
    speaker = Speaker(random)
    by_words = {pair.words: pair for pair in OPENING}
    while len(by_words) < TRAIN_SIZE + TEST_SIZE:
        pair = speaker.sentence()
        if len(pair.words.split()) <= MAX_WORDS:
            by_words.setdefault(pair.words, pair)
    # Short sentences run out first, so the last ones drawn would make a harder test.
    drawn = list(by_words.values())[len(OPENING) :]
    random.shuffle(drawn)
    for name, pairs in ("train", [*OPENING, *drawn[TEST_SIZE:]]), ("test", drawn[:TEST_SIZE]):
        lines = [f"- sentence: {pair.words}\n  meaning: {pair.meaning}\n" for pair in pairs]
        (folder / f"{name}.yaml").write_text(
            "".join(["# Generated by make.py.\n", *lines]), "utf-8"
        )


if __name__ == "__main__":
    write_corpus(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
