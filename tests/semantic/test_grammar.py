"""What is printed is the grammar: it is small, general, and the model's own."""

import random
import re

import pytest

import ccglearn
from tests import atlas
from tests.languages import Language
from tests.printed import entries, misread, printed, said, underivable
from tests.samples import write_pairs

THREE = [("Ida hums", "hum(ida)"), ("Olu hums", "hum(olu)"), ("Ida rows", "row(ida)")]
MODALS = [
    ("Olu rows", "row(olu)"),
    ("Olu knits", "knit(olu)"),
    ("Ida hums", "hum(ida)"),
    ("Pia rows", "row(pia)"),
    ("Rex can knit", "can(knit(rex))"),
    ("Rex should row", "should(row(rex))"),
    ("Olu may knit", "may(knit(olu))"),
    ("Ida may bake", "may(bake(ida))"),
]


@pytest.fixture(params=["verb_final", "verb_initial"])
def taught(request):
    """A model, and a source of new sentences of its language."""
    return request.getfixturevalue(request.param), Language(request.param == "verb_final", seed=1)


def shuffled(sentence, generator):
    return " ".join(generator.sample(words := sentence.split(), len(words)))


@pytest.mark.parametrize(
    ("kind", "size"), [("statement", 4), ("question", 4), ("relative", 4), ("coordination", 3)]
)
def test_the_printed_lexicon_goes_further_than_training_did(taught, kind, size):
    model, language = taught
    pairs = [getattr(language, kind)(size) for _ in range(15)]
    assert misread(printed(model), pairs) == []
    assert misread(model, pairs) == []


def test_a_word_has_about_one_entry(taught):
    model, _ = taught
    words = {word for sentence in model.heard for word in sentence.split()}
    assert set(model.lexicon.by_form) == words
    assert len(model.lexicon) <= 1.1 * len(words)


def test_the_printed_lexicon_generates_word_for_word(taught):
    model, language = taught
    grammar, kinds = printed(model), (language.statement, language.question, language.relative)
    for sentence, meaning in (kind(depth) for kind in kinds for depth in (0, 0, 1, 3)):
        assert said(grammar, meaning) == [sentence]


def test_a_sentence_with_a_word_missing_is_rejected(taught):
    model, language = taught
    for sentence, _ in (language.statement(depth) for depth in (0, 0, 0, 1, 1, 2)):
        assert model.judge(sentence)
        words = sentence.split()
        lacking = (" ".join(words[:at] + words[at + 1 :]) for at in range(len(words)))
        assert [it for it in lacking if model.judge(it)] == []


def test_the_file_judges_and_generates_as_the_model_does(english, english_pairs, run, tmp_path):
    ccglearn.save(english, tmp_path / "model.ccg")
    (tmp_path / "printed.lex").write_text(run("inspect").stdout, "utf-8")
    generator, pairs = random.Random(0), english_pairs[:25]
    sentences = [it for pair in pairs for it in (pair.sentence, shuffled(pair.sentence, generator))]
    meanings = [pair.written_meanings() for pair in pairs]
    answers = {
        name: [
            run("judge", "-m", name, *sentences).stdout,
            run("generate", "-m", name, *meanings).stdout,
        ]
        for name in ("model.ccg", "printed.lex")
    }
    assert answers["model.ccg"] == answers["printed.lex"]
    judged, generated = (it.splitlines() for it in answers["model.ccg"])
    assert 15 <= sum(line.startswith("*") for line in judged) <= 25
    assert len(list(filter(None, generated))) == len(meanings)


@pytest.mark.parametrize(
    "name", ["verb_final", "verb_initial", "scrambling", "english", "questions"]
)
def test_the_printed_lexicon_derives_every_training_pair(name, request):
    model = request.getfixturevalue(name)
    pairs = [(row.sentence, *row.meanings) for row in model.record.rows]
    assert len(pairs) >= 200 and not model.distrusted
    assert underivable(printed(model), pairs) == []


@pytest.mark.parametrize("online", [False, True])
def test_so_it_does_where_speech_is_untidy(online, english_pairs):
    generator, pairs = random.Random(0), []
    for pair in english_pairs[:80]:
        words = pair.sentence.split()
        if generator.random() < 0.3:
            words.insert(generator.randrange(len(words) + 1), generator.choice(["um", "well"]))
        pairs.append(
            (" ".join(words) + generator.choice(["", " .", " !"]), pair.written_meanings())
        )
    model = ccglearn.train_semantic(pairs, chains=1, online=online)
    assert not model.distrusted
    assert underivable(printed(model), pairs) == []
    assert [sentence for sentence, _ in pairs if not model.judge(sentence)] == []


def test_three_pairs_over_four_words_give_four_entries():
    model = ccglearn.train_semantic(THREE)
    assert {form: entries(model, form) for form in model.lexicon.by_form} == {
        "Ida": ["Ida := NP : ida"],
        "Olu": ["Olu := NP : olu"],
        "hums": [r"hums := S\NP : λx. hum(x)"],
        "rows": [r"rows := S\NP : λx. row(x)"],
    }
    assert model.parse("Ida hums").count == 1


@pytest.mark.parametrize(
    ("pairs", "seeds"),
    [
        (THREE, ""),
        (THREE, "Olu := NP : olu\nSir Rex := NP : rex"),
        ([(f"{a} .", b) for a, b in MODALS] + [("Ida hums", "past(hum(ida))")], ""),
    ],
    ids=["plain", "listed names", "a silent constant"],
)
def test_train_reports_as_many_entries_as_inspect_prints(pairs, seeds, run, tmp_path):
    (tmp_path / "seeds.lex").write_text(seeds, "utf-8")
    path, options = write_pairs(tmp_path / "pairs.yaml", pairs), ["--lexicon", "seeds.lex"]
    report = run("train", "--semantic", path, *options * bool(seeds)).stderr
    assert int(re.search(r"Learned (\d+) entries", report)[1]) == run("inspect").stdout.count(":=")


@pytest.mark.parametrize("word", atlas.SUPERLATIVES)
def test_a_superlative_is_generated_and_never_its_opposite(questions, word):
    words, meaning = atlas.superlative(word, "lake")
    (sentence,) = said(questions, meaning)
    assert sentence.endswith(words.removeprefix("the "))


def test_content_is_on_the_content_words(questions):
    for word, (extreme, measure) in atlas.SUPERLATIVES.items():
        assert all(extreme in it and measure in it for it in entries(questions, word))
    content = "|".join([*atlas.NOUNS.values(), *atlas.VERBS.values(), "argm", "size", "age"])
    for word in "the", "what", "which", "is":
        assert not re.search(content, " ".join(entries(questions, word)))


@pytest.mark.parametrize("seed", range(3))
def test_a_modal_heard_once_is_generated_or_nothing_is(seed):
    model = ccglearn.train_semantic(MODALS, seed=seed)
    assert said(model, "can(knit(ida))") in ([], ["Ida can knit"])
    assert said(model, "should(row(ida))") in ([], ["Ida should row"])
    assert said(model, "may(knit(olu))") == ["Olu may knit"]


def test_what_is_generated_parses_back_to_its_meaning(questions):
    meanings = [meaning for _, meaning in atlas.corpus(30, seed=1)]
    generated = [(sentence, it) for it in meanings for sentence in said(questions, it)]
    assert len(generated) == len(meanings)
    assert misread(questions, generated) == []
