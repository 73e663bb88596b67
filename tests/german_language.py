"""Made-up German, in which no word need show its category.

Articles double as pronouns, `die` is feminine and plural, and nouns hide their number. Relative
clauses end in their auxiliary. Only a test question has one on its subject.
"""

import random
from dataclasses import dataclass

# A noun's nominative, accusative and plural
PLAIN = {
    "m": ["hund hund hunde", "mann mann männer", "fisch fisch fische"],
    "f": ["frau frau frauen", "katze katze katzen", "maus maus mäuse", "eule eule eulen"],
    "n": ["kind kind kinder", "pferd pferd pferde"],
}
HIDING = {
    "m": ["lehrer lehrer lehrer", "tiger tiger tiger", "esel esel esel"],
    "n": ["mädchen mädchen mädchen", "küken küken küken"],
}
WEAK = {"m": ["löwe löwen löwen", "rabe raben raben"]}
# Nominative and accusative
DEFINITE = {"m": ("der", "den"), "f": ("die", "die"), "n": ("das", "das"), "pl": ("die", "die")}
ENDINGS = {"m": ("", "en"), "f": ("e", "e"), "n": ("", ""), "pl": ("e", "e")}
# Singular and plural, for a verb's first form and for its second
AUXILIARIES = [[("kann", "können"), ("will", "wollen")], [("hat", "haben")]]
INTRANSITIVE = [["lachen", "singen", "warten"], ["gelacht", "gesungen", "gewartet"]]
TRANSITIVE = [["suchen", "loben", "hören", "rufen"], ["gesucht", "gelobt", "gehört", "gerufen"]]
ALIKE = [set(each) for form in AUXILIARIES for each in zip(*form, strict=True)]
NOMINATIVE, ACCUSATIVE = 0, 1


@dataclass(frozen=True)
class German:
    nouns: tuple = (PLAIN, HIDING)
    genders: str = "mfn"
    case: bool = True
    possessives: bool = False
    perfect: bool = False
    """Whether there is a second kind of auxiliary, which takes a participle."""
    relatives: float = 0.3
    object_relatives: float = 0
    pronouns: float = 0
    adjectives: float = 0
    prepositions: float = 0
    depth: int = 1
    auxiliary_last: bool = True
    """Whether a statement ends in its auxiliary, or has it after the subject."""

    def corpus(self, size, seed=0):
        speaker = _Speaker(self, random.Random(seed))
        return [speaker.sentence() for _ in range(size)]

    def suite(self, size):
        """Questions with a relative clause on the subject, and three foils for each."""
        speaker = _Speaker(self, random.Random(-1))
        names = "good", "first fronted", "copied", "agreement"
        rows = [speaker.question_and_foils() for _ in range(size)]
        sections = zip(names, zip(*rows, strict=True), strict=True)
        return {name: list(filter(None, each)) for name, each in sections}


class _Speaker:
    def __init__(self, language, generator):
        self.language, self.choose = language, generator.choice
        self.happens = lambda chance: generator.random() < chance
        self.nouns = [
            (gender, forms.split())
            for table in language.nouns
            for gender in language.genders
            for forms in table.get(gender, [])
        ]

    def sentence(self):
        is_question = self.happens(0.5)
        subject, kind = self.phrase(NOMINATIVE, 0 if is_question else self.language.depth)
        auxiliary, rest = self.predicate(self.language.depth)
        finite = auxiliary[kind == "pl"]
        return [finite, *subject, *rest] if is_question else [*subject, *self.order(finite, rest)]

    def question_and_foils(self):
        head, kind = self.head(NOMINATIVE)
        *clause, first = self.relative(kind, 0)
        auxiliary, rest = self.predicate(0)
        main, wrong = auxiliary[kind == "pl"], auxiliary[kind != "pl"]
        # Where the two stand side by side, fronting the first of two alike gives a good question.
        is_foil = self.language.auxiliary_last or not any({first, main} <= it for it in ALIKE)
        return (
            [main, *head, *clause, first, *rest],
            [first, *head, *clause, *self.order(main, rest)] if is_foil else None,
            [main, *head, *clause, first, *self.order(main, rest)],
            [wrong, *head, *clause, first, *rest],
        )

    def order(self, auxiliary, rest):
        return [*rest, auxiliary] if self.language.auxiliary_last else [auxiliary, *rest]

    def predicate(self, depth):
        form = self.language.perfect and self.happens(0.5)
        auxiliary = self.choose(AUXILIARIES[form])
        if self.happens(0.4):
            return auxiliary, [self.choose(INTRANSITIVE[form])]
        return auxiliary, [*self.phrase(ACCUSATIVE, depth)[0], self.choose(TRANSITIVE[form])]

    def phrase(self, case, depth):
        words, kind = self.head(case)
        if self.happens(self.language.pronouns):
            return [DEFINITE[kind][case and self.language.case]], kind
        if depth and self.happens(self.language.relatives):
            words += self.relative(kind, depth - 1)
        elif self.happens(self.language.prepositions):
            words += [self.choose(["für", "ohne", "gegen"]), *self.head(ACCUSATIVE)[0]]
        return words, kind

    def head(self, case):
        case = case and self.language.case
        gender, forms = self.choose(self.nouns)
        kind, noun = ("pl", forms[2]) if self.happens(0.45) else (gender, forms[case])
        words = [DEFINITE[kind][case]]
        if self.language.possessives and self.happens(0.6):
            words = [self.choose(["mein", "dein", "unser"]) + ENDINGS[kind][case]]
        if self.happens(self.language.adjectives):
            words.append(self.choose(["alte", "kleine", "müde"]))
        return [*words, noun], kind

    def relative(self, kind, depth):
        if not self.happens(self.language.object_relatives):
            auxiliary, rest = self.predicate(depth)
            return [DEFINITE[kind][NOMINATIVE], *rest, auxiliary[kind == "pl"]]
        subject, other = self.phrase(NOMINATIVE, depth)
        form = self.language.perfect and self.happens(0.5)
        verbs = self.choose(TRANSITIVE[form]), self.choose(AUXILIARIES[form])[other == "pl"]
        return [DEFINITE[kind][self.language.case], *subject, *verbs]


VARIANTS = {
    "plain": German(),
    "no case": German(case=False, auxiliary_last=False),
    "weak nouns": German(nouns=(PLAIN, HIDING, WEAK)),
    "no noun shows number": German(nouns=(HIDING, WEAK), genders="m"),
    "object relatives": German(object_relatives=0.35),
    "free pronouns": German(pronouns=0.2, auxiliary_last=False),
    "adjectives, prepositions": German(adjectives=0.25, prepositions=0.2),
    "nested": German(depth=2, genders="mf"),
    "perfect, possessives": German(
        (PLAIN, HIDING, WEAK),
        "m",
        possessives=True,
        perfect=True,
        object_relatives=0.35,
        auxiliary_last=False,
    ),
    "everything": German(
        (PLAIN, HIDING, WEAK), object_relatives=0.3, pronouns=0.15, adjectives=0.2, prepositions=0.1
    ),
    "pronouns, object relatives": German(pronouns=0.15, object_relatives=0.35, depth=2),
}
