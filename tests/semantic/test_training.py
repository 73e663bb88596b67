"""What can be learned from pairs."""

import csv
from itertools import product

import pytest

from ccglearn import InputError, Pair, parse_lexicon, parse_term, train_semantic
from tests.samples import HANDFUL, NEW_COMBINATIONS, write_pairs

NAMES = ["Mary", "Peter", "John", "Sue"]
both_ways = pytest.mark.parametrize("online", [False, True], ids=["passes", "online"])


def frame(sentence, meaning, words):
    """A pair for each name with each word."""
    return [
        (sentence.format(name=name, word=word), meaning.format(name=name.lower(), word=word))
        for name, word in product(NAMES, words)
    ]


def best(model, sentence):
    parses = model.parse(sentence)
    assert parses, parses.failure
    return parses.best


def entries(parse):
    return {entry.form: entry for entry in parse.derivation.entries()}


def parse_held_out(pairs):
    """Train on all the pairs but the last, which must then be parsed rightly."""
    *training, (sentence, meaning) = pairs
    parse = best(train_semantic(training), sentence)
    assert parse.term == parse_term(meaning)
    return parse


def test_mary_likes_peter_is_learned_as_on_the_slides(handful_model):
    parse = best(handful_model, "Mary likes Peter")
    assert [entry.show(parse.notation) for entry in parse.derivation.entries()] == [
        "Mary := NP : mary",
        r"likes := (S\NP)/NP : λx λy. like(x, y)",
        "Peter := NP : peter",
    ]
    assert [step.rule.symbol for step in parse.derivation.steps() if step.rule] == [">", "<"]
    assert parse.meaning == "like(peter, mary)"


@pytest.mark.parametrize(("sentence", "meaning"), NEW_COMBINATIONS)
def test_a_handful_of_pairs_is_enough_for_new_combinations(handful_model, sentence, meaning):
    assert best(handful_model, sentence).meaning == meaning


@pytest.mark.parametrize("settings", [{"seed": 1}, {"seed": 2}, {"online": True}], ids=str)
def test_so_it_is_with_other_seeds_and_online(settings):
    model = train_semantic(HANDFUL, **settings)
    assert [(each, best(model, each).meaning) for each, _ in NEW_COMBINATIONS] == NEW_COMBINATIONS


def test_word_order_is_learned():
    verb_last = [(" ".join([a, *c, b]), m) for s, m in HANDFUL for a, b, *c in [s.split()]]
    assert best(train_semantic(verb_last), "Peter Mary likes").meaning == "like(mary, peter)"


def test_the_right_candidate_meaning_is_found_across_pairs():
    pairs = frame("{name} {word}", "{word}({name})", ["sleeps", "sings", "runs", "eats"])
    *training, (sentence, meaning) = pairs
    uncertain = []
    for number, (heard, right) in enumerate(training):
        wrong = pairs[(number * 7 + 5) % len(pairs)][1]
        candidates = (right, wrong) if number % 2 else (wrong, right)
        uncertain.append(Pair(heard, tuple(map(parse_term, candidates))))
    model = train_semantic(uncertain)
    assert best(model, sentence).meaning == meaning
    assert [(heard, best(model, heard).meaning) for heard, _ in training] == training


def test_a_word_can_mean_nothing():
    verbs = ["sleeps", "sings", "runs"]
    pairs = frame("{name} {word}", "{word}({name})", verbs)
    pairs += frame("{name} {word} um", "{word}({name})", verbs[:2])
    pairs += frame("um {name} {word}", "{word}({name})", verbs[1:])
    parse = parse_held_out([*pairs, ("um Mary sleeps", "sleeps(mary)")])
    assert entries(parse)["um"].meaning == parse_term("λx. x")
    assert parse.notes == ()


def test_a_form_can_have_several_words():
    pairs = frame("{name} {word}", "{word}({name})", ["sleeps", "sings"])
    pairs += frame("{name} likes {word}", "like({word}, {name})", ["rome", "paris"])
    pairs += [("rome sleeps", "sleeps(rome)"), ("paris sings", "sings(paris)")]
    pairs += frame("{name} likes {word}", "like(nyc, {name})", ["new york"])
    pairs += frame("{name} likes {word}", "like(delhi, {name})", ["new delhi"])
    pairs += frame("{name} likes {word}", "like(york, {name})", ["york"])
    parse = parse_held_out([*pairs, ("new york sleeps", "sleeps(nyc)")])
    assert entries(parse)["new york"].meaning == parse_term("nyc")


def test_a_listed_name_needs_no_pair():
    model = train_semantic(HANDFUL, parse_lexicon("the Duke of York := NP : andrew"))
    parse = best(model, "Mary likes the Duke of York")
    assert (parse.meaning, parse.notes) == ("like(andrew, mary)", ())


def test_an_argument_can_have_its_own_argument_taken_out():
    adjectives = ["sleepy", "happy", "awake"]
    pairs = frame("{name} is {word}", "{word}({name})", adjectives)
    pairs += frame("Is {name} {word}", "q({word}({name}))", adjectives)
    question = ("Is Peter awake", "q(awake(peter))")
    parse = parse_held_out([*(pair for pair in pairs if pair != question), question])
    assert entries(parse)["Peter"].meaning == parse_term("peter")


def test_an_argument_can_be_used_twice():
    verbs = ["sleep", "sing", "run"]
    pairs = frame("{name} {word}", "{word}({name})", verbs)
    pairs += frame("{name} tries {word}", "try({word}({name}), {name})", verbs)
    parse = parse_held_out(pairs)
    assert entries(parse)["tries"].meaning == parse_term("λP λx. try(P(x), x)")


@both_ways
def test_one_word_can_say_a_large_meaning(online):
    pair = "hush", "a(b(c(d(e(f(g))))))"
    assert best(train_semantic([*HANDFUL, pair], online=online), "hush").meaning == pair[1]


def test_syllables_are_joined_into_forms():
    nouns = {"a-dam": "man", "ki-tap": "book", "ka-pı": "door", "o-kul": "school"}
    pairs = [*nouns.items(), *((f"{a}-lar", f"plural({b})") for a, b in nouns.items())]
    parse = best(train_semantic(pairs[:-1], units="syllables"), "o-kul-lar")
    assert parse.meaning == "plural(school)"


@both_ways
@pytest.mark.parametrize(
    "pair",
    [
        ("it is everything", " & ".join(f"p{number}(it)" for number in range(25))),
        ("it is more", " & ".join(f"p{number}(it)" for number in range(200))),
        ("very " * 300 + "long", "long(it)"),
        ("", "silence"),
    ],
    ids=["many splits", "many constants", "many words", "no words"],
)
def test_a_pair_that_cannot_be_learned_is_reported_and_skipped(pair, online, tmp_path, caplog):
    path = write_pairs(tmp_path / "pairs.yaml", HANDFUL)
    unlearnable = Pair(pair[0], (parse_term(pair[1]),), place="odd.yaml:3")
    model = train_semantic([unlearnable, path], online=online, chains=1)
    (warning,) = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert warning.startswith("odd.yaml:3: skipped")
    assert best(model, "Mary likes Peter").meaning == "like(peter, mary)"


@both_ways
@pytest.mark.parametrize("pairs", [[], [("", "silence")]])
def test_having_nothing_to_learn_from_is_an_error(pairs, online):
    with pytest.raises(InputError, match="pairs"):
        train_semantic(pairs, online=online)


def test_curves_test_each_file_first_and_change_nothing(run, tmp_path):
    files = [
        write_pairs(tmp_path / "a.yaml", HANDFUL),
        write_pairs(tmp_path / "b.yaml", HANDFUL[:6]),
    ]
    run("train", "--semantic", "--online", *files, "-m", "plain.ccg")
    run(
        "train",
        "--semantic",
        "--online",
        *files,
        "--curves",
        "c.csv",
        "--watch",
        "Mary",
        "--object-first",
    )
    assert (tmp_path / "model.ccg").read_bytes() == (tmp_path / "plain.ccg").read_bytes()
    rows = list(csv.DictReader((tmp_path / "c.csv").read_text("utf-8").splitlines()))
    tested = [row for row in rows if row["measure"] == "exact match"]
    assert [(row["pairs"], row["file"], row["value"]) for row in tested] == [
        ("8", str(files[1]), "1.0")
    ]
    last = {row["item"]: float(row["value"]) for row in rows if row["pairs"] == "14"}
    assert last["SVO"] > 0.4 and last["Mary := NP : mary"] > 0.8
