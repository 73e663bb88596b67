"""Ways in which other people's meanings depart from one constant for one word."""

import random
from itertools import permutations, product

import pytest

import ccglearn
from ccglearn import parse_lexicon, parse_term, train_semantic
from ccglearn.semantic.templates import plain
from tests.printed import entries, misread, printed, underivable
from tests.samples import HANDFUL

NAMES = ["ida", "olu", "raj", "una"]
VERBS = ["hugs", "trips", "draws"]
CLAUSES = [
    (f"{a} {verb} {b}", f"{verb}({a}, {b})") for verb in VERBS for a, b in permutations(NAMES, 2)
]


def changes(model):
    return [line.partition(" @")[0] for line in ccglearn.inspect(model) if "⇒" in line]


def notes(model, sentence):
    return " ".join(model.parse(sentence).best.notes)


MODIFIERS = {
    "near": ["park", "lake", "mall"],
    "with": ["sauna", "garden", "lift"],
    "from": ["may", "june", "july"],
    "until": ["easter", "autumn", "winter"],
    "for": ["couples", "students", "cyclists"],
    "by": ["owners", "agents", "colleges"],
    "facing": ["north", "south", "west"],
    "without": ["pets", "stairs", "carpets"],
}


def flats(generator, width):
    parts = [(it, generator.choice(MODIFIERS[it])) for it in generator.sample([*MODIFIERS], width)]
    words = " ".join(f"{word} {value}" for word, value in parts)
    conjuncts = " & ".join(f"{word}(x, {value})" for word, value in parts)
    return f"flats {words}", f"λx. flat(x) & {conjuncts}"


def test_a_word_heard_only_in_a_wide_conjunction_is_learned(caplog):
    generator = random.Random(0)
    pairs = [flats(generator, 1 + number % 3) for number in range(60)]
    sentence, meaning = flats(generator, 8)
    model = train_semantic([*pairs, (f"{sentence} above shops", f"{meaning} & above(x, shops)")])
    assert "skipped" not in caplog.text
    wanted = [("flats above shops", "λx. flat(x) & above(x, shops)"), flats(generator, 8)]
    assert misread(model.without_repairs(), wanted) == []


WORDY = [
    (f"{wood} {thing}", f"show(select(all(kind({thing}), stock), wood, same, just({wood})))")
    for wood, thing in product(["oak", "ash", "elm"], ["desk", "bed", "stool"])
]


def test_a_wrapper_that_no_word_says_is_learned():
    model = train_semantic(WORDY[:-1])
    assert any("show(" in it for it in changes(model))
    assert misread(model, WORDY) == underivable(printed(model), WORDY) == []


@pytest.mark.xfail(reason="a wrapper that is learned as NP ⇒ NP is optional")
def test_the_printed_grammar_puts_the_wrapped_meaning_first():
    assert misread(printed(train_semantic(WORDY[:-1])), WORDY) == []


@pytest.fixture(scope="module")
def asking():
    """Only objects are asked about, and `thinks` is embedded once at most."""
    pairs = [*CLAUSES]
    for (a, b), verb in product(permutations(NAMES, 2), VERBS):
        pairs += [
            (f"what {a} {verb}", f"{verb}({a}, WH)"),
            (f"{b} thinks {a} {verb} {b}", f"thinks({b}, {verb}({a}, {b}))"),
            (
                f"{a} thinks {b} thinks {a} {verb} {b}",
                f"thinks({a}, thinks({b}, {verb}({a}, {b})))",
            ),
            (f"what {b} thinks {a} {verb}", f"thinks({b}, {verb}({a}, WH))"),
        ]
    return train_semantic(pairs)


def test_a_question_word_puts_its_constant_in_a_gap_at_any_depth(asking):
    (what,) = asking.lexicon["what"]
    assert (str(plain(what.category)), what.meaning) == ("S/(S/↑NP)", parse_term("λP. P(WH)"))
    deep = "what ida thinks raj thinks una thinks olu hugs"
    meaning = "thinks(ida, thinks(raj, thinks(una, hugs(olu, WH))))"
    assert misread(printed(asking), [(deep, meaning)]) == []


def test_a_gap_on_the_other_side_is_a_repair(asking):
    sentence = "what ida thinks hugs olu"
    assert misread(asking, [(sentence, "thinks(ida, hugs(WH, olu))")]) == []
    assert "was ignored" in notes(asking, sentence)
    assert not asking.judge(sentence)


def test_a_head_that_the_meaning_has_twice_is_said_once():
    def relative(a, noun, b, verb):
        return f"{a} hugs a {noun} that {b} {verb}", f"hugs({a}, {noun}({verb}({b}, {noun})))"

    pairs = [
        (f"{name} {verb} a {noun}", f"{verb}({name}, {noun})")
        for name, verb, noun in product(NAMES, VERBS, ["doll", "goat", "kite", "lamb"])
    ]
    pairs += [
        relative(a, noun, b, verb)
        for (a, b), noun, verb in product(permutations(NAMES[:3], 2), ["doll", "goat"], VERBS)
    ]
    assert misread(train_semantic(pairs), [relative("una", "kite", "ida", "draws")]) == []


@pytest.mark.parametrize(
    "counts",
    [
        {"twice": 2, "thrice": 3},
        pytest.param({"twice": 2}, marks=pytest.mark.xfail(reason="it is taken to say `stop`")),
    ],
    ids=["beside thrice", "alone"],
)
def test_twice_repeats_whatever_it_follows(counts):
    def repeated(moves):
        return [
            (f"{move} {word}", f"{move}(" * times + "stop" + ")" * times)
            for move, (word, times) in product(moves, counts.items())
        ]

    moves = ["nod", "wave", "bow", "skip", "kneel", "lean", "sway", "hum", "duck"]
    model = train_semantic([*((it, f"{it}(stop)") for it in moves), *repeated(moves[:-1])])
    assert [it.meaning for it in model.lexicon["twice"]] == [parse_term("λP λx. P(P(x))")]
    assert misread(model.without_repairs(), repeated(moves[-1:])) == []


def salad(generator, size):
    tags = {
        "LEAF": ["kale", "cress", "chard"],
        "NUT": ["pecan", "almond"],
        "OIL": ["olive", "flax"],
    }
    chosen = generator.sample([(tag, it) for tag in tags for it in tags[tag]], size)
    parts = [f"{tag}({word.upper()})" for tag, word in chosen]
    generator.shuffle(parts)
    return "salad with " + " and ".join(word for _, word in chosen), f"SALAD({', '.join(parts)})"


def test_a_tag_stays_with_its_value_under_a_head_of_any_arity():
    generator = random.Random(0)
    model = train_semantic([salad(generator, 1 + n % 3) for n in range(45)], unordered="SALAD")
    assert entries(model, "pecan") == ["pecan := NP : NUT(PECAN)"]
    assert ccglearn.evaluate(model, [salad(generator, 6) for _ in range(5)]).accuracy == 1


def event(verb, *nouns):
    filled = list(zip("xyz", nouns, ["agent", "theme", "goal"], strict=False))
    body = " & ".join(
        [f"{verb}(e)", *(f"{noun}({x}) & {role}(e, {x})" for x, noun, role in filled)]
    )
    binders = "".join(f"exists(λ{x}. " for x in ["e", *(it[0] for it in filled)])
    words = [f"a {nouns[0]} {verb}", *(f"a {it}" for it in nouns[1:2])]
    words += [f"to a {it}" for it in nouns[2:]]
    return " ".join(words), binders + body + ")" * (1 + len(nouns))


def test_prenex_events_are_learned_saved_and_printed_prenex(tmp_path):
    nouns, frames = ["monk", "goat", "nun", "mule"], {"naps": 1, "hugs": 2, "trips": 2, "sells": 3}
    pairs = [event(verb, *it) for verb in frames for it in permutations(nouns, frames[verb])]
    new = pairs[5::8]
    ccglearn.save(train_semantic([it for it in pairs if it not in new]), tmp_path / "model.ccg")
    model = ccglearn.load(tmp_path / "model.ccg")
    assert ccglearn.evaluate(model, new).accuracy == 1
    assert model.parse(new[-1][0]).best.meaning.count("exists") == 4
    assert "&" not in model.parse(new[-1][0]).best.meaning.rpartition("exists")[0]


def repeating(merges):
    """Each request says one of its conditions twice."""
    generator = random.Random(0)
    pairs = [flats(generator, 1 + number % 2) for number in range(60)]
    for sentence, meaning in (flats(generator, 2) for _ in range(30)):
        again = "" if merges else f" & {meaning.split(' & ')[1]}"
        pairs.append((" ".join([sentence, *sentence.split()[1:3]]), meaning + again))
    return train_semantic(pairs)


def test_a_repeated_conjunct_is_kept_once_only_if_the_corpus_does_so():
    sentence = "flats near park with lift near park"
    once = "λx. flat(x) & near(x, park) & with(x, lift)"
    merging = repeating(merges=True)
    assert misread(merging, [(sentence, once)]) == []
    assert "said twice was kept once" in notes(merging, sentence)
    assert not any(it.notes for it in merging.without_repairs().parse(sentence))
    assert misread(repeating(merges=False), [(sentence, f"{once} & near(x, park)")]) == []


def test_a_marker_may_be_left_behind_by_a_gap():
    pairs = [*CLAUSES]
    for a, b, c in permutations(NAMES, 3):
        pairs += [(f"{a} {it} {b} at {c}", f"{it}({a}, {b}, {c})") for it in ("aims", "hurls")]
        pairs += [
            (f"what {a} {it} at {c}", f"what(λx. {it}({a}, x, {c}))") for it in ("aims", "hurls")
        ]
    pairs += [(f"what {a} {it}", f"what(λx. {it}({a}, x))") for a, it in product(NAMES, VERBS)]
    model = train_semantic(pairs)
    assert entries(model, "at") == ["at := PP[at]/NP : λx. x"]
    stranded = [("what ida aims raj at", "what(λx. aims(ida, raj, x))")]
    assert misread(model, stranded) == misread(model.without_repairs(), stranded) == []
    assert notes(model, stranded[0][0]) == ""


def test_a_seed_s_type_changes_are_kept_and_its_other_rules_are_warned_of(caplog, tmp_path):
    seeds = "rules: composition, extraction\nrain := N : λx. rain(x)\nN ⇒ NP : λP. some(λx. P(x))"
    ccglearn.save(train_semantic(HANDFUL, parse_lexicon(seeds)), tmp_path / "model.ccg")
    model = ccglearn.load(tmp_path / "model.ccg")
    assert "no use for the seed's rules: composition\n" in caplog.text
    assert changes(model) == ["N ⇒ NP : λP. some(λx. P(x))"]
    pair = [("Mary likes rain", "like(some(λx. rain(x)), mary)")]
    assert misread(model, pair) == underivable(printed(model), pair) == []


def bare_nouns(generator):
    def thing():
        if generator.random() < 0.3:
            return (name := generator.choice(NAMES)), name
        words = generator.sample(["old", "wet", "shy"], generator.choice([0, 0, 0, 1]))
        words.append(generator.choice(["monk", "goat", "nun", "mule", "crow", "toad"]))
        conjuncts = [f"{it}(x)" for it in words]
        if generator.random() < 0.3:
            verb, name = generator.choice(VERBS), generator.choice(NAMES)
            words += ["that", verb, name]
            conjuncts.append(f"{verb}(x, {name})")
        return " ".join(words), f"the(λx. {' & '.join(conjuncts)})"

    (a, x), (b, y), verb = thing(), thing(), generator.choice(VERBS)
    return f"{a} {verb} {b}", f"{verb}({x}, {y})"


@pytest.mark.parametrize("seed", range(3))
def test_a_language_with_no_articles_learns_a_type_change(seed):
    """One chain often leaves `the` on every noun, until `Learner.drop_templates` takes it off."""
    generator = random.Random(0)
    model = train_semantic([bare_nouns(generator) for _ in range(100)], seed=seed, chains=1)
    assert "N ⇒ NP : λP. the(λx. P(x))" in changes(model)
    assert [it.meaning for it in model.lexicon["goat"]] == [parse_term("λx. goat(x)")]
