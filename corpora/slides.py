"""Write `inversion/` and `auxiliaries/`: the slides' two experiments. Run it from anywhere."""

import random
from itertools import product
from pathlib import Path

HERE = Path(__file__).parent
NAMES = ["Peter", "Mary", "Anna", "John"]
NOUNS = ["man", "woman", "child", "dog"]
STATES = ["awake", "sleepy", "hungry", "happy", "eating", "singing"]

SUBJECTS = {"I": "am", "you": "are", "we": "are", "they": "are"}
VERBS = [
    ("go", "gone", "going"),
    ("eat", "eaten", "eating"),
    ("sing", "sung", "singing"),
    ("fly", "flown", "flying"),
]
MODALS = ["should", "might", "will"]


def simple_subjects():
    """Each is its words, its meaning, and its meaning with a gap for a relative clause."""
    for name in NAMES:
        yield name, name.lower(), f"such({name.lower()}, λx. {{}}(x))"
    for noun, article in product(NOUNS, ("the", "a")):
        yield (
            f"{article} {noun}",
            f"{article}(λx. {noun}(x))",
            f"{article}(λx. {noun}(x) & {{}}(x))",
        )


def inversion():
    pairs, suite, unseen = [], {}, []
    for (words, meaning, modified), state in product(simple_subjects(), STATES):
        pairs.append((f"{words} is {state}", f"{state}({meaning})"))
        pairs.append((f"is {words} {state}", f"q({state}({meaning}))"))
        for inner in (each for each in STATES if each != state):
            whole = f"{state}({modified.format(inner)})"
            pairs.append((f"{words} who is {inner} is {state}", whole))
            unseen.append((f"is {words} who is {inner} {state}", f"q({whole})"))
            for section, sentence in {
                "main auxiliary fronted": f"Is {words} who is {inner} {state}?",
                "first auxiliary fronted": f"*Is {words} who {inner} is {state}?",
                "auxiliary copied": f"*Is {words} who is {inner} is {state}?",
            }.items():
                suite.setdefault(section, []).append(sentence)
    heard = ["Peter is awake.", "Is Peter awake?", "Peter who is sleepy is awake."]
    return pairs, {"heard in training": heard, **suite}, unseen


def auxiliaries():
    pairs, suite, unseen = [], {}, []
    for (subject, copula), (base, done, doing) in product(SUBJECTS.items(), VERBS):
        event = f"{base}({subject.lower()})"
        pairs += [
            (f"{subject} have {done}", f"perfect({event})"),
            (f"{subject} {copula} {doing}", f"progressive({event})"),
            (f"{subject} have been {doing}", f"perfect(progressive({event}))"),
        ] * len(MODALS)
        for modal in MODALS:
            pairs += [
                (f"{subject} {modal} {base}", f"{modal}({event})"),
                (f"{subject} {modal} have {done}", f"{modal}(perfect({event}))"),
                (f"{subject} {modal} be {doing}", f"{modal}(progressive({event}))"),
            ]
            good = f"{subject} {modal} have been {doing}"
            unseen.append((good, f"{modal}(perfect(progressive({event})))"))
            suite.setdefault("three auxiliaries", []).append(good)
            for order in (
                f"have {modal} been",
                f"{modal} been have",
                f"been {modal} have",
                f"{modal} {modal} have been",
                f"{modal} {modal} be",
            ):
                suite.setdefault("wrong order", []).append(f"*{subject} {order} {doing}")
            for ending in (
                f"have {doing}",
                f"be {done}",
                f"have be {doing}",
                f"been {doing}",
                f"are {doing}",
                done,
            ):
                suite.setdefault("wrong form", []).append(f"*{subject} {modal} {ending}")
    heard = [
        sentence
        for sentence, _ in dict.fromkeys(pairs)
        if sentence.startswith("I ") and " go" in sentence
    ]
    return pairs, {"heard in training": heard, **suite}, unseen


def speech_suite():
    """Inversion in words that speech to children has."""
    kinds = list(
        product(
            ["boy", "girl", "baby", "man", "dog"],
            ["sleeping", "crying", "eating"],
            ["happy", "hungry", "tired"],
        )
    )
    frames = {
        "main auxiliary fronted": "is the {} who is {} {}",
        "first auxiliary fronted": "*is the {} who {} is {}",
        "auxiliary copied": "*is the {} who is {} is {}",
    }
    return {name: [frame.format(*words) for words in kinds] for name, frame in frames.items()}


def as_suite(sections):
    return "\n".join("\n".join([f"[{name}]", *lines, ""]) for name, lines in sections.items())


def as_yaml(pairs):
    return "".join(f"- sentence: {sentence}\n  meaning: {meaning}\n" for sentence, meaning in pairs)


def main():
    (HERE / "inversion/speech.suite").write_text(as_suite(speech_suite()), "utf-8")
    for experiment in (inversion, auxiliaries):
        pairs, suite, unseen = experiment()
        random.Random(0).shuffle(pairs)
        files = {
            "pairs.yaml": as_yaml(pairs),
            "sentences.txt": "".join(f"{sentence}\n" for sentence, _ in pairs),
            "unseen.yaml": as_yaml(unseen[::6]),
            "test.suite": as_suite(suite),
        }
        for name, text in files.items():
            (HERE / experiment.__name__ / name).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
