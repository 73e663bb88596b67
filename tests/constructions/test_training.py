import json
import random
from functools import cache
from math import comb, log2

import pytest

import ccglearn
from ccglearn.constructions.published import Search
from ccglearn.text.prose import prose_sentences

WORDS = [f"w{number}" for number in range(300)]
modes = pytest.mark.parametrize("published", [False, True], ids=["default", "published"])


@cache
def planted():
    """Twenty frames with one slot each, among random words."""
    generator = random.Random(0)
    frames = []
    for _ in range(20):
        form = generator.sample(WORDS, generator.choice([3, 4, 5]))
        form[generator.randrange(len(form))] = "[X]"
        frames.append((" ".join(form), generator.sample(WORDS, 8)))
    sentences = []
    for form, fillers in generator.choices(frames, k=2000):
        before, after = (generator.choices(WORDS, k=generator.randrange(3)) for _ in range(2))
        sentences.append(
            [*before, *form.replace("[X]", generator.choice(fillers)).split(), *after, "#"]
        )
    return [form for form, _ in frames], sentences


@cache
def trained(published):
    return ccglearn.train_constructions(planted()[1], published=published)


def forms(model):
    return [each.written() for each in model.inventory.constructions if len(each.form) > 1]


def test_planted_frames_come_back_whole():
    found = {form.removesuffix(" #") for form in forms(trained(False))}
    assert len(found & set(planted()[0])) >= 18


@modes
def test_shuffled_text_yields_almost_nothing(published):
    words = [word for sentence in planted()[1] for word in sentence]
    random.Random(0).shuffle(words)
    shuffled = [words[start : start + 7] for start in range(0, len(words), 7)]
    assert len(forms(ccglearn.train_constructions(shuffled, published=published))) <= 3


@modes
def test_the_exported_probabilities_sum_to_one_and_give_the_bits_by_brute_force(
    published, tmp_path
):
    ccglearn.save(trained(published), tmp_path / "model.ccg")
    model = ccglearn.load(tmp_path / "model.ccg")
    data = json.loads("".join(ccglearn.inspect(model, output_format="json")))
    assert sum(each["probability"] for each in data["constructions"]) == pytest.approx(1)
    assert all(sum(each.values()) == pytest.approx(1) for each in data["categories"].values())

    def probability(words, form=()):
        if not form:
            options = data["constructions"]
            return (
                sum(it["probability"] * probability(words, it["form"]) for it in options)
                if words
                else 1
            )
        choices = {form[0]: 1} if isinstance(form[0], str) else data["categories"][form[0]["slot"]]
        starts = ((end, choices.get(" ".join(words[:end]))) for end in range(1, len(words) + 1))
        return sum(chance * probability(words[end:], form[1:]) for end, chance in starts if chance)

    for words in planted()[1][:10]:
        assert model.bits([words]) == pytest.approx(-log2(probability(words)))


def test_the_cost_kept_up_equals_the_cost_afresh():
    search = Search(planted()[1])
    before, inventory = search.cost, search.run()
    assert search.cost == pytest.approx(inventory.description_length()["total"])
    assert search.cost < before


def test_a_tiny_corpus_costs_what_is_worked_out_on_paper():
    """`a b c` and `a b d`, 12 times each, become 24 of `a b [X]`, and 4 unused words."""
    model = ccglearn.train_constructions([list("abc"), list("abd")] * 12, published=True)
    a = b = log2(3)
    c = d = log2(6)
    length_and_flag = log2(6) + 1
    assert forms(model) == ["a b [X]"]
    parts = model.inventory.description_length()
    assert parts["corpus"] == pytest.approx(24)
    assert parts["constructions"] == pytest.approx(
        5 * length_and_flag + 2 * (a + b) + c + d + log2(3)
    )
    assert parts["counts"] == pytest.approx(log2(comb(23, 4)))
    assert parts["categories"] == pytest.approx(log2(4) + c + d + log2(comb(23, 1)))


@modes
def test_an_unknown_word_fills_a_slot_and_the_inventory_loads_as_a_lexicon(published):
    model = trained(published)
    frame = next(each for each in model.inventory.constructions if "[X]" in each.written())
    sentence = frame.written().replace("[X]", "zork")
    assert [match.construction.form for match in model.analyse(sentence)] == [frame.form]
    grammar = ccglearn.Grammar(
        ccglearn.parse_lexicon("\n".join(ccglearn.inspect(model, output_format="lex")))
    )
    used = next(it for it in model.analyse(frame.examples[0]) if it.construction.form == frame.form)
    assert grammar.parse(" ".join(used.parts))


def test_prose_is_split_and_its_punctuation_fills_no_slot():
    text = '"Go on," said Ann. It\'s 3.5 km,\ni.e. not far!\n\nThe end'
    assert list(map(" ".join, prose_sentences(text))) == [
        "# go on # said ann #",
        "it's 3.5 km # i # e # not far #",
        "the end",
    ]
    assert all("#" not in each.fillers for each in trained(False).inventory.categories)


def test_prose_without_the_option_gets_a_message_and_csv_stays_text(run, tmp_path):
    (tmp_path / "text").write_text("=cmd() is here.\n" * 30 + "or not.\n" * 30)
    assert "--prose" in run("train", "--constructions", "text").stderr
    assert "'=cmd() is here." in run("inspect", "--format", "csv").stdout
