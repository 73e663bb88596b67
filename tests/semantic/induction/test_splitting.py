"""However a meaning is split, the entries give it back."""

import pytest

from ccglearn import Grammar, Lexicon, parse_category, parse_term
from ccglearn.grammar.lex_notation import lexicon_lines
from ccglearn.logic.terms import free_variables
from ccglearn.semantic.induction import splitting
from ccglearn.semantic.induction.hypotheses import ARRANGEMENT, ROW
from ccglearn.semantic.induction.nodes import Unlearnable
from ccglearn.semantic.induction.reading_off import Reader
from ccglearn.semantic.induction.voices import Voices
from ccglearn.semantic.refinement.writing import write_grammar
from ccglearn.semantic.templates import Factoring
from tests.printed import underivable
from tests.segmented import segmented

PAIRS = [
    ("Mary likes Peter", "like(peter, mary)"),
    ("is Peter awake", "q(awake(peter))"),
    ("Mary tries to go", "try(go(mary), mary)"),
    ("the big dog barks", "bark(the(λx. dog(x) & big(x)))"),
    ("who does Mary think Peter likes", "who(λx. think(like(x, peter), mary))"),
    ("Mary goes and Peter barks", "go(mary) & bark(peter)"),
    ("which dog likes Mary", "λx. dog(x) & like(mary, x)"),
    ("Peter is awake", "awake(peter)"),
    ("every dog barks", "all(λx. dog(x), λx. bark(x))"),
]


@pytest.fixture(scope="module")
def split():
    return segmented(PAIRS)


@pytest.mark.parametrize("number", range(len(PAIRS)), ids=[it[0] for it in PAIRS])
def test_each_parse_that_is_drawn_is_written_as_a_grammar_that_derives_the_pair(split, number):
    corpus, learner, examples = split
    example, reader = examples[number], Reader(corpus)
    weighted = learner.hypothesise(example, 0.0)
    evenly = weighted._replace(
        entries=(weighted.entries > 0) * 1.0, empties=(weighted.empties > 0) * 1.0
    )
    choices = learner.draws(example, evenly, 30)
    assert len({choice.steps.tobytes() for choice in choices}) > 5
    for choice in choices:
        analysis = reader.analysis(example, choice)
        grammar = write_grammar([analysis], Lexicon(), Factoring(corpus.signature), corpus.settings)
        lexicon = grammar.lexicon()
        assert not any(free_variables(entry.meaning) for entry in lexicon)
        assert not underivable(Grammar(lexicon), [PAIRS[number]]), list(lexicon_lines(lexicon))


@pytest.mark.parametrize(
    ("number", "category", "meaning"),
    [
        (0, "S", "like(peter, mary)"),
        (0, r"(S\NP)/NP", "λx λy. like(x, y)"),
        (0, r"(S\NP)\NP", "λy λx. like(x, y)"),
        (1, r"(S/(S\NP))/NP", "λx λP. q(P(x))"),
        (2, r"(S\NP)/(S\NP)", "λP λx. try(P(x), x)"),
        (3, "N/N", "λP λx. P(x) & big(x)"),
        (5, r"(S\S)/S", "λp λq. q & p"),
    ],
)
def test_the_entries_that_a_linguist_expects_are_among_the_hypotheses(
    split, number, category, meaning
):
    corpus, learner, examples = split
    example, reader = examples[number], Reader(corpus)
    hypotheses = learner.hypothesise(example, 0.0).hypotheses[:, [ROW, ARRANGEMENT]].tolist()
    found = {reader.phrase(example, *it, 0).entry[1:3] for it in hypotheses}
    assert (parse_category(category), parse_term(meaning)) in found


def test_a_meaning_that_splits_in_too_many_ways_is_refused(monkeypatch):
    monkeypatch.setattr(splitting, "MAX_SPLITS", 10)
    with pytest.raises(Unlearnable, match="splits in more than 10 ways"):
        segmented(PAIRS)


def test_meanings_that_differ_only_in_their_constants_share_one_table():
    _, _, examples = segmented([("a b", "go(ada)"), ("c d", "run(ben)"), ("e f", "see(cy, cy)")])
    first, second, third = (it.segments.rows for it in examples)
    assert first is second
    assert first is not third
    assert [it.names for it in examples[:2]] == [["go", "ada"], ["run", "ben"]]


def test_a_pattern_knows_which_constants_one_form_could_say_but_not_which_form():
    names = ["a", "b", "c"]
    first = Voices({"a": 0b0011, "b": 0b0010, "c": 0b0100}, 4)
    second = Voices({"a": 0b1000, "b": 0b1001, "c": 0b0110}, 4)
    apart = Voices({"a": 0b0001, "b": 0b0010, "c": 0b0100}, 4)
    assert first.choruses(names) == second.choruses(names) == (0b100, 0b011)
    assert apart.choruses(names) == (0b100, 0b010, 0b001)
