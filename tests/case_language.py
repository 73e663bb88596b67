"""A language with case, verb-final clauses, and words of several classes.

Articles double as relative pronouns, and some nouns and one article hide their number.
"""

import random

NOUNS = {"sg": ["hund", "mann", "fisch", "baum"], "pl": ["hunde", "leute", "fische", "tiere"]}
EITHER_NUMBER = ["lehrer", "tiger"]
ARTICLES = {("nom", "sg"): "der", ("acc", "sg"): "den", ("nom", "pl"): "die", ("acc", "pl"): "die"}
INTRANSITIVE = {"sg": ["lacht", "singt", "geht"], "pl": ["lachen", "singen", "gehen"]}
TRANSITIVE = {"sg": ["sieht", "mag", "sucht"], "pl": ["sehen", "moegen", "suchen"]}


def phrase(generator, case, number, relative):
    words = [ARTICLES[case, number], generator.choice(NOUNS[number] + EITHER_NUMBER)]
    return words + ([ARTICLES["nom", number], *predicate(generator, number, 0)] if relative else [])


def predicate(generator, number, chance):
    if generator.random() < 0.5:
        return [generator.choice(INTRANSITIVE[number])]
    other = phrase(generator, "acc", generator.choice(["sg", "pl"]), generator.random() < chance)
    return [*other, generator.choice(TRANSITIVE[number])]


def sentence(generator, is_test=False):
    """Only a test sentence has a relative clause on the subject of a question."""
    number, is_question = generator.choice(["sg", "pl"]), is_test or generator.random() < 0.5
    relative = is_test or (not is_question and generator.random() < 0.3)
    subject = phrase(generator, "nom", number, relative)
    *objects, verb = predicate(generator, number, 0.3)
    return [verb, *subject, *objects] if is_question else [*subject, *objects, verb]


def corpus(size, seed=0):
    generator = random.Random(seed)
    return [sentence(generator) for _ in range(size)]


def suite(size):
    """Good questions, each with two foils: its verbs swapped in number, and the wrong case."""
    generator = random.Random(1)
    good = [sentence(generator, True) for _ in range(size)]
    verbs = INTRANSITIVE["sg"] + TRANSITIVE["sg"], INTRANSITIVE["pl"] + TRANSITIVE["pl"]
    other = dict(zip(*verbs, strict=True)) | dict(zip(*reversed(verbs), strict=True))
    return {
        "good": good,
        "agreement": [[other[words[0]], *words[1:]] for words in good],
        "case": [[words[0], "den", *words[2:]] for words in good],
    }
