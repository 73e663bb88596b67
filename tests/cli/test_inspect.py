from ccglearn import parse_lexicon, parse_term, save
from tests.samples import NEW_COMBINATIONS


def test_the_lexicon_loads_again_and_parses(run, handful_file, tmp_path):
    printed = run("inspect", "-m", handful_file).stdout
    (tmp_path / "learned.lex").write_text(printed, "utf-8")
    sentences, meanings = zip(*NEW_COMBINATIONS, strict=True)
    result = run("parse", "-m", "learned.lex", "--format", "meaning", *sentences)
    assert tuple(result.stdout.splitlines()) == meanings
    assert run("inspect", "-m", "learned.lex").stdout == printed


def test_every_entry_of_a_larger_model_reads_back(run, english_model, tmp_path):
    save(english_model, tmp_path / "model.ccg")
    lexicon = parse_lexicon(run("inspect").stdout)
    assert set(lexicon) == set(english_model.lexicon)
    assert lexicon.start == english_model.lexicon.start


def test_forms_select_their_entries(run, handful_file):
    lexicon = parse_lexicon(run("inspect", "-m", handful_file, "likes").stdout)
    assert {entry.form for entry in lexicon} == {"likes"}
    assert parse_term("λx λy. like(x, y)") in [entry.meaning for entry in lexicon]
