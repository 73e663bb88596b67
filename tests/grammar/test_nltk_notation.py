"""NLTK's lexicons, and agreement with an installed nltk on the examples in its own doctests."""

import contextlib
import doctest
import io
from importlib.resources import files

import pytest
from nltk.ccg import chart, lexicon

from ccglearn import Grammar, InputError, parse_lexicon, parse_term
from ccglearn.grammar.lex_notation import lexicon_lines
from ccglearn.grammar.nltk_notation import NOTATION

RULES = {
    "composition, crossed": chart.CompositionRuleSet,
    "substitution": chart.SubstitutionRuleSet,
    "raising": chart.TypeRaiseRuleSet,
}


def examples(name, monkeypatch):
    """Runs a doctest, and gives the lexicon, rules, words and trees of each parse in it."""
    found, texts = [], {}
    read, parse = lexicon.fromstring, chart.CCGChartParser.parse

    def recording_read(text, *options):
        made = read(text, *options)
        texts[made] = text
        return made

    def recording_parse(parser, words):
        trees = list(parse(parser, words))
        rules = ", ".join(names for names, rules in RULES.items() if rules[0] in parser._rules)
        found.append((texts[parser.lexicon()], rules, words, trees))
        return iter(trees)

    monkeypatch.setattr(lexicon, "fromstring", recording_read)
    monkeypatch.setattr(chart.CCGChartParser, "parse", recording_parse)
    source, names = files("nltk").joinpath("test", name).read_text("utf-8"), {}
    for example in doctest.DocTestParser().get_examples(source):
        if not example.exc_msg:
            with contextlib.redirect_stdout(io.StringIO()):
                exec(example.source, names)
    return found


@pytest.mark.parametrize("name", ["ccg.doctest", "ccg_semantics.doctest"])
def test_the_examples_in_nltks_doctests_get_the_same_answers(name, monkeypatch):
    found = examples(name, monkeypatch)
    assert len(found) >= 6
    for text, rules, words, trees in found:
        parses = Grammar(parse_lexicon(text), rules).parse_tokens(words)
        assert bool(parses) == bool(trees), words
        theirs = {tree.label()[0].semantics() for tree in trees} - {None}
        ours = {parse.term for parse in parses} if theirs else set()
        assert ours == {parse_term(str(each), NOTATION) for each in theirs}, words


@pytest.mark.parametrize(
    "text",
    [r"\P.all x.(dog(x) -> -P(x))", r"\x.\y.(x = y)", "(exists x.f(x) & (a | (b <-> c)))"],
)
def test_its_logic_prints_as_it_reads(text):
    assert NOTATION.show(parse_term(text, NOTATION)) == text


TEXT = r"""
:- S, NP  # the first is the start
IV :: S\NP[sg]
he => NP[sg] {he}
fish => NP {fish}
runs => IV {\x.run(x)}
flows --> S/NP {\x.flow(x)}
fast => (S\_NP)/(S\_NP) {\P x.fast(P(x))}
and => var\.,var/.,var {\p q.(q & p)}
"""


def test_families_restrictions_and_variables_survive_printing():
    read = parse_lexicon(TEXT)
    assert list(parse_lexicon("\n".join(lexicon_lines(read)))) == list(read)
    grammar = Grammar(read)
    assert grammar.parse("he fast runs and flows he").best.meaning == "(fast(run(he)) & flow(he))"
    assert not grammar.parse("fish runs")


@pytest.mark.parametrize("marks", ["", "_", "_,", "_.", ".,"])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_no_restriction_opens_the_direction_of_a_slash(slash, marks):
    text = f":- S, NP\nrain => NP\nfalls => S{slash}{marks}NP"
    theirs = chart.CCGChartParser(lexicon.fromstring(text), chart.ApplicationRuleSet)
    for words in (["rain", "falls"], ["falls", "rain"]):
        assert Grammar(parse_lexicon(text)).parse_tokens(words).count == len([*theirs.parse(words)])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a => VP", "neither a family"),
        ("a => (S/NP", "never closed"),
        ("a => S {f(}", "never"),
        ("a S", "expected"),
    ],
)
def test_a_malformed_line_is_placed(line, cause):
    with pytest.raises(InputError, match=f"^x:2:.*{cause}"):
        parse_lexicon(f":- S, NP\n{line}", "x")
