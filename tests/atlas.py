"""Questions to a database of places. Few of their words spell their constants."""

import random

import ccglearn

PLACES = ["avalon", "brill", "corin", "dunmore", "elstow", "farley"]
NOUNS = {"town": "settlement", "lake": "water", "hill": "peak"}
VERBS = {"touch": "adjacent", "face": "opposite", "supply": "feed"}
SUPERLATIVES = {
    "biggest": ("argmax", "size"),
    "smallest": ("argmin", "size"),
    "oldest": ("argmax", "age"),
    "newest": ("argmin", "age"),
}


def seeds():
    return ccglearn.parse_lexicon("\n".join(f"{it} := NP : {it}" for it in PLACES))


def superlative(word, noun):
    extreme, measure = SUPERLATIVES[word]
    return f"the {word} {noun}", f"{extreme}(λx. {NOUNS[noun]}(x), λx. {measure}(x))"


def corpus(size, seed=0):
    generator = random.Random(seed)
    return [_question(generator) for _ in range(size)]


def _question(generator):
    noun, verb, place = (generator.choice(list(it)) for it in (NOUNS, VERBS, PLACES))
    extreme = superlative(generator.choice(list(SUPERLATIVES)), generator.choice(list(NOUNS)))
    words, thing = extreme if generator.random() < 0.4 else (place, place)
    kind, relation = f"{NOUNS[noun]}(y)", f"{VERBS[verb]}(y, {thing})"
    return generator.choice(
        [
            (f"what is {extreme[0]}", extreme[1]),
            (f"which {noun}s {verb} {words}", f"λy. {kind} & {relation}"),
            (f"which {noun}s do not {verb} {words}", f"λy. {kind} & not({relation})"),
            (f"how many {noun}s {verb} {words}", f"count(λy. {kind} & {relation})"),
        ]
    )
