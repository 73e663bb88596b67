import json
import pickle
from itertools import product
from statistics import fmean

import pytest

import ccglearn
from ccglearn import InputError
from ccglearn.inflection.model import InflectionModel
from ccglearn.inflection.table import read_request
from ccglearn.training import options_of
from tests.samples import ROOT


def write(path, rows):
    path.write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")
    return path


def read_back(model):
    return ccglearn.Grammar(ccglearn.parse_lexicon("\n".join(ccglearn.inspect(model))))


def test_known_and_new_lemmas_are_inflected(model, language):
    attested, unheard, new = (
        fmean(model.inflect(lemma, tags) == [form] for lemma, form, tags in rows)
        for rows in language
    )
    assert attested == 1 and unheard > 0.97 and new > 0.97


def test_each_affix_has_its_own_feature(model):
    affixes = {(it.form, *it.tags) for _, each in model.contents.analyses for it in each.affixes}
    assert {("lar", "PL"), ("ler", "PL"), ("dön", "ABL"), ("shi", "PSS1"), ("ei ", "NEG")} < affixes
    summary = "\n".join(model.summary(["-lar"]))
    assert "vowel: a o u" in summary and "vowel: e ö ü" in summary and "-don" not in summary


def test_the_printed_lexicon_judges_and_generates_as_the_model_does(model, language):
    printed = read_back(model)
    for lemma, _, tags in language[1][:60]:
        (made,) = model.generate(f"{lemma}\t{tags}", 3)
        form = model.sentence(made)
        assert [printed.sentence(it) for it in printed.generate(made.meaning, 3)] == [form]
        assert made.term in [it.term for it in printed.parse(form)]
        for word in (form, form + "donga", form.replace("ga", "ge").replace("lar", "ler")):
            assert bool(printed.judge(word)) == bool(model.judge(word)) == (word == form)


def test_a_new_lemma_is_found_in_its_form_with_a_note(model, language, tmp_path):
    figures = ccglearn.evaluate(model, write(tmp_path / "new.tsv", language[2][::7])).figures()
    assert figures["inflection"] > 0.95 and figures["among_4"] > 0.9
    lemma, form, _ = language[2][-1]
    assert model.parse(form).best.notes and not model.judge(form)
    assert not model.without_repairs().parse(form)
    assert {str(it) for it in model.paradigm(lemma)} >= {"\t".join(language[2][-1])}


def test_an_exception_and_a_second_form_are_kept(language, tmp_path):
    (lemma, regular, tags), (other, first, cell) = language[1][0], language[0][0]
    rows = [*language[0][:300], (lemma, "zzz", tags), (other, first + "q", cell)]
    model = ccglearn.train_semantic(write(tmp_path / "table.tsv", rows))
    assert model.inflect(lemma, tags) == ["zzz"] and not model.judge(regular)
    assert set(model.inflect(other, cell)) == {first, first + "q"}


def test_a_saved_or_pickled_model_is_the_same(model, table, language, tmp_path):
    ccglearn.save(model, first := tmp_path / "first.ccg")
    ccglearn.save(ccglearn.train_semantic(table), again := tmp_path / "again.ccg")
    assert first.read_bytes() == again.read_bytes()
    lemma = language[2][0][0]
    for copy in ccglearn.load(first), pickle.loads(pickle.dumps(model)):
        assert list(ccglearn.inspect(copy)) == list(ccglearn.inspect(model))
        assert copy.paradigm(lemma) == model.paradigm(lemma)
    data = json.loads(first.read_bytes())
    for field in data.keys() - {"format", "version", "kind"}:
        first.write_text(json.dumps(data | {field: None}))
        with pytest.raises(InputError, match="damaged"):
            ccglearn.load(first)


@pytest.mark.parametrize("name", ["2-table", "3-table"])
def test_an_older_model_of_a_table_is_learned_again(name):
    model = ccglearn.load(ROOT / f"tests/saved/{name}.ccg")
    assert isinstance(model, InflectionModel) and len(model.rows) == 41
    assert model.inflect("saba", "N;SG;IN+ESS") == ["sabas"]


@pytest.mark.parametrize(
    "typed", ["ev\tN;PL;LOC", " ev  LOC;N;PL ", "ev\t\tN; PL; LOC", "ev\tevde\tN;LOC;PL;"]
)
def test_a_request_may_be_typed_in_several_ways(typed):
    assert (read_request(typed).lemma, read_request(typed).cell) == ("ev", ("N", ("LOC", "PL")))


def test_a_bad_request_gets_a_note_and_keeps_its_line(run, model, language, tmp_path):
    ccglearn.save(model, tmp_path / "model.ccg")
    lemma, form, tags = language[0][0]
    lines = f"{lemma}\tN;LCO\n{lemma}\tV;PL\n{lemma}\n{'a' * 101}\tN;PL\n{lemma}\t{tags}\n"
    result = run("generate", stdin=lines)
    assert result.stdout == f"\n\n\n\n{form}\n"
    for cause in ("no feature 'LCO'", "not 'V'", "expected a lemma", "100 letters"):
        assert cause in result.stderr


@pytest.mark.parametrize("row", [("a", "b", "N"), ("xyz", "xyz", "V;PST"), ("go", "went", "V;PST")])
def test_one_row_is_enough(row, tmp_path):
    model = ccglearn.train_semantic(write(tmp_path / "one.tsv", [row]), input_format="unimorph")
    assert model.inflect(row[0], row[2]) == [row[1]] and model.judge(row[1])
    assert model.paradigm("new")


def test_resuming_adds_rows_and_a_check_counts_them(model, language, tmp_path):
    more = write(tmp_path / "more.tsv", language[2][:5])
    assert "705 different rows" in str(ccglearn.check_pairs(more, resume=model))
    with pytest.raises(InputError, match="only with more rows"):
        ccglearn.train_semantic([("Mary sleeps", "sleep(mary)")], resume=model)


def test_a_word_with_no_letter_left_for_its_stem_is_listed_whole(tmp_path):
    word = "ab" + "".join(map(chr, range(0x4E00, 0x4E50)))
    rows = [("kala", "kalat", "N;PL"), ("ab", word, "N;PL")]
    model = ccglearn.train_semantic(write(tmp_path / "table.tsv", rows))
    assert model.inflect("ab", "N;PL") == [word] and read_back(model).judge(word)


def test_a_request_may_have_brackets_and_spaces():
    assert read_request("a (b) V;NOM(3,SG)") == ("a (b)", "", ("V", "NOM(3,SG)"))
    assert read_request('PL("plan B:N")') == ("plan B", "", ("N", "PL"))


def test_any_space_in_a_table_is_one_space(tmp_path):
    rows = [("a\N{NO-BREAK SPACE}b", "a  bit", "N;PL"), ("kala", "kalat", "N;PL")]
    model = ccglearn.train_semantic(write(tmp_path / "table.tsv", rows))
    assert model.inflect("a  b", "N;PL") == ["a bit"] == [model.paradigm(rows[0][0])[0].form]
    assert read_back(model).judge("a bit")


def test_classes_have_whole_and_different_names(tmp_path):
    rows = [("की", "कीत", "N;PL"), ("की!", "की!म", "N;PL"), ("की 2", "की 2स", "N;PL")]
    printed = read_back(ccglearn.train_semantic(write(tmp_path / "table.tsv", rows)))
    assert str(printed.lexicon["की"][0].category) == "N[like=की]"
    for (lemma, _, _), (other, form, _) in product(rows, rows):
        assert bool(printed.judge(lemma + form[-1])) == (lemma == other)


def test_too_many_features_are_refused(tmp_path):
    tags = [f"F{number}" for number in range(70)]
    rows = [("kala", "kalat", ";".join(["N", *it])) for it in (tags, tags[:30], tags[30:60])]
    model = ccglearn.train_semantic(write(tmp_path / "table.tsv", rows))
    assert len(model.rows) == 2
    with pytest.raises(InputError, match="at most 32 features"):
        model.inflect("kala", ["N", *tags[:60]])


def test_an_affix_may_have_the_sign_for_a_blank(tmp_path):
    rows = [(it, it + "◌s", "N;PL") for it in ("kala", "mato", "puu", "talo")]
    model = ccglearn.train_semantic(write(tmp_path / "table.tsv", rows))
    assert model.inflect("kota", "N;PL") == ["kota◌s"]


def test_a_guessed_lemma_has_no_space_at_its_edge(model):
    lemmas = {read_request(it.term).lemma for it in model.parse("bafam lar")}
    assert lemmas and all(it == it.strip() for it in lemmas)


def test_a_plan_may_give_the_settings_and_they_are_checked(table):
    assert {"class_penalty", "concentration"} < options_of("semantic").keys()
    with pytest.raises(InputError, match="two positive numbers"):
        ccglearn.train_semantic(table, concentration=[0, 1])
