import pytest

import ccglearn
from ccglearn import InputError, parse_lexicon
from ccglearn.evaluation.brackets import _align

LEXICON = r"""
the := NP/N
dog := N
big := N/N
barks := S\NP
sees := (S\NP)/NP
it := NP
loudly := S\S
"""
GRAMMAR = ccglearn.Grammar(parse_lexicon(LEXICON))


def conllu(*sentences):
    """From `form:head` for a word, and `2-3:form` for a word of several parts."""
    lines = []
    for sentence in sentences:
        number = 0
        for first, second in (it.split(":") for it in sentence.split()):
            if first[0].isdigit():
                lines.append("\t".join([first, second, *"_" * 8]))
            else:
                number += 1
                tag = "PUNCT" if first in ",." else "X"
                lines.append(f"{number}\t{first}\t_\t{tag}\t_\t_\t{second}\tdep\t_\t_")
        lines.append("")
    return "\n".join(lines)


@pytest.fixture
def evaluate(tmp_path):
    def score(text, model=GRAMMAR):
        (tmp_path / "gold.conllu").write_text(text, "utf-8")
        return ccglearn.evaluate(model, tmp_path / "gold.conllu")

    return score


def test_found_missed_and_unparsed_brackets(evaluate):
    result = evaluate(
        conllu(
            "The:3 ,:4 dog:4 sees:0 the:7 big:7 dog:4 .:4",
            "it:3 barks:3 loudly:0",  # flat, so it has no bracket
            "the:3 big:1 dog:4 barks:0",
            "the:2 cat:3 barks:0",
            "the:3 barks:0 dog:2",  # the words under `dog` do not stand together
            "it:0 " + "the:1 " * 250 + "big:253 dog:1",
        )
    )
    assert result.figures() == {
        "recall": 3 / 6,
        "right_branching_recall": 2 / 6,
        "brackets": 6,
        "non_final_recall": 2 / 4,
        "non_final_brackets": 4,
        "sentences": 6,
        "sentences_without_tree": 3,
    }
    causes = [it.cause for it in result.errors]
    assert causes[:2] == ["missed [the big]", "no tree (unknown word 'cat')"]
    assert "missed [the big]" in ccglearn.report_page(GRAMMAR, result)


def test_a_word_of_two_parts_is_attached_as_the_higher_is(evaluate):
    result = evaluate(conllu("the:2 2-3:cat's cat:3 's:4 barks:0"))
    assert result.figures()["brackets"] == 1
    result = evaluate(conllu("1-2:it's it:4 's:0 the:4 cat:2"))
    assert result.figures()["right_branching_recall"] == 1


@pytest.mark.parametrize(("suffix", "recall"), [(r"NP\NP", 1), (r"(S\NP)/(S\NP)", 0)])
def test_a_bracket_must_hold_all_of_a_word_that_the_model_cuts(evaluate, suffix, recall):
    model = ccglearn.Grammar(parse_lexicon(f"units: morphs{LEXICON}-s := {suffix}"))
    assert evaluate(conllu("the:2 dogs:3 barks:0"), model).accuracy == recall


def test_forms_are_aligned_though_cut_joined_or_dropped():
    words = dict(enumerate(["There", "the", "dogs", "so", "sleep", "in", "İzmir", "Bay"]))
    forms = ["the", "dog", "-s", "sleep", "in", "izmir bay"]
    assert _align(forms, words) == [{1}, {2}, {2}, {4}, {5}, {6, 7}]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (conllu("a:2 b:_"), ":2: the head must be"),
        (conllu("a:0 b:3"), ":2: the head must be"),
        (conllu("a:0 b:3 c:2"), ":2: the heads above this word go round"),
        (conllu("a:0 2-3:bc b:1"), ":2: 'bc' needs a row"),
        (conllu("a:0 b:1") * 2, ":3: expected word 3, not 1"),
        ("# text = a\n1\ta\t_", ":2: expected 10 columns"),
        ("1 a _ _ _ _ 0 root _ _", ":1: expected a word's number"),
        ("# nothing", ":1: the file holds no sentences"),
        (conllu("a:0 b:1"), "no sentence has a phrase"),
    ],
)
def test_a_malformed_treebank_is_refused(evaluate, text, error):
    with pytest.raises(InputError, match=error):
        evaluate(text)
