"""Meanings, lexicons and transcripts as people type them give what the clean ones give."""

import pytest

from ccglearn import InputError, parse_lexicon, parse_term
from ccglearn.grammar.lex_notation import lexicon_lines
from ccglearn.io.corpus import Source
from ccglearn.io.pairs.yaml import parse_pairs
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.terms import Constant


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("wet(a) AND cold(a)", 8),
        ("wet a Or cold a", 7),
        ("wet(a) ^ cold(a)", 8),
        ("wet(a) || cold(a)", 8),
        ("wet(a) implies cold(a)", 16),
        ("wet(a) cold(a)", 8),
        ("λx. x = a", 7),
        ("'wet(a)'", 8),
        ("“wet(a)”", 1),
        ("‘λx. x’", 1),
    ],
)
def test_what_only_looks_like_an_argument_is_refused(text, column):
    with pytest.raises(InputError) as caught:
        parse_term(text)
    assert caught.value.column == column


def test_names_like_connectives_can_still_be_arguments():
    term = parse_term("f(OR, =, a)")
    assert parse_term(Notation(Style.SLIDES).show(term)) == term == parse_term("(f OR = a)")


@pytest.mark.parametrize("name", ["‘", "‘a'", "“a”"])
def test_a_name_that_holds_curly_quotes_reads_back(name):
    assert parse_term(Notation().show(Constant(name))) == Constant(name)


def test_curly_quotes_may_hold_a_name():
    assert parse_term("in(‘el paso’, “el paso”)") == parse_term('in("el paso", "el paso")')


@pytest.mark.parametrize(
    "text",
    [
        "( argmax $0 ( and ( hill $0 ) ( or a b ) ) ( size $0 ) )",
        "(\targmax $0 (\n and (hill $0) (or a b)) (size $0))",
        "(argmax $0(and(hill $0)(or a b))(size $0))",
    ],
)
def test_spaces_around_brackets_do_not_change_an_s_expression(text):
    assert parse_term(text) == parse_term("argmax(λx. hill(x) & (a ∨ b), λx. size(x))")


@pytest.mark.parametrize("quotes", ["“”", "‘’", "„“", "«»", '“"'])
def test_curly_quotes_around_a_yaml_value_or_a_form_are_quotes(quotes):
    text = "- sentence: {0}Bo’s up{1}\n  meanings:\n  - {0}up(bo){1}\n  category: {0}S{1}"
    assert parse_pairs(text.format(*quotes), "x") == parse_pairs(text.format("'", "'"), "x")
    assert list(parse_lexicon("{}el paso{} := NP".format(*quotes)).by_form) == ["el paso"]


def test_quotes_that_belong_to_the_text_are_kept():
    text = "- {sentence: '“Go”', meaning: a}\n- {sentence: “Go” or “stay”, meaning: a}"
    assert [pair.sentence for pair in parse_pairs(text, "x")] == ["“Go”", "“Go” or “stay”"]
    lexicon = parse_lexicon('"“go”" := S')
    assert list(parse_lexicon("\n".join(lexicon_lines(lexicon))).by_form) == ["“go”"]


def test_curly_quotes_that_break_yaml_are_named():
    with pytest.raises(InputError, match=r"^x:1:13: .*curly"):
        parse_pairs("- sentence: “note: this”\n  meaning: a", "x")


def test_only_a_name_list_may_close_too_many_brackets():
    (entry,) = parse_lexicon("oz :- NP : (land oz:e _:e)) ) @ 2 // a note")
    assert (entry.meaning, entry.weight) == (parse_term("(land oz:e _:e)"), 2)
    for line in ("oz := NP : (land oz:e))", "oz :- NP : (land oz:e)) x"):
        with pytest.raises(InputError, match="closes nothing"):
            parse_lexicon(line)


@pytest.mark.parametrize("mark", ",.;:")
@pytest.mark.parametrize("category", ["{}", "(S/{})/S", r"{}\S", "S/{}"])
@pytest.mark.parametrize("rest", ["", " : f", " : f @ 2.0", " @ 2.0"])
def test_punctuation_is_an_atom(mark, category, rest):
    line = f"{mark} := {category.format(mark)}{rest}"
    assert list(lexicon_lines(parse_lexicon(line + "  # a note"))) == [line]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("all gone.", "all gone ."),
        ("is it+/?", "is it +/?"),
        ("more\n\tjuice! [+ imit]", "more juice !"),
        ("wuff@o xxx.", "wuff ."),
        ("ba:na^na: ↑no(.)more 10:30 .", "banana no more 10:30 ."),
        ("↫b-b↫ball [= a toy.] .", "ball ."),
    ],
)
def test_chat_marks_are_no_part_of_a_word(typed, words):
    text = f"@UTF8\n@Begin\n@Participants:\tFAT Father\n*FAT:\t{typed}\n@End\n"
    assert Source("x", text, "chat").sentences() == [words.split()]


def test_a_conllu_form_is_one_word():
    source = Source("x", "1\tHà Nội\t_\n2\tđẹp\t_\n", "conllu")
    assert source.sentences() == [["Hà Nội", "đẹp"]]
    assert source.marked_sentences(None, False) == [["Hà_Nội", "đẹp"]]
