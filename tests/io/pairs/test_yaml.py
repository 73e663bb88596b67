import json

import pytest
import yaml

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import parse_category
from ccglearn.io import yaml_source
from ccglearn.io.pairs.yaml import parse_pairs
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.terms import Constant


@pytest.fixture(autouse=True, params=[yaml_source._LOADER, yaml.BaseLoader], ids=["fast", "pure"])
def with_and_without_libyaml(request, monkeypatch):
    monkeypatch.setattr(yaml_source, "_LOADER", request.param)


PAIRS = r"""
- sentence: a-dam-lar            # with --units syllables
  meaning: plural(man)
  category: N_plu
- sentence: the dog barks
  meanings: ['bark(the(dog))', 'run(\x. cat(x))']
"""


def test_pairs_have_their_place_and_the_notation_of_the_whole_file():
    word, sentence = parse_pairs(PAIRS, "a.yaml")
    assert word[:3] == ("a-dam-lar", (parse_term("plural(man)"),), parse_category("N_plu"))
    assert sentence.meanings == (parse_term("bark(the(dog))"), parse_term("run(λx. cat(x))"))
    assert (word.place, sentence.place) == ("a.yaml:2", "a.yaml:5")
    assert word.notation.lambda_sign == "\\"


@pytest.mark.parametrize("word", ["no", "on", "null", "010", "1e3", "~", "1:30", "2009-03-04", "="])
def test_scalars_stay_as_typed(word):
    (pair,) = parse_pairs(f"- sentence: {word}\n  meaning: {word}", "a.yaml")
    assert pair[:2] == (word, (Constant(word),))


@pytest.mark.parametrize(
    "dump", [yaml.safe_dump, lambda data: json.dumps(data, indent=1)], ids=["yaml", "json"]
)
def test_what_libraries_write_is_read(dump):
    candidates = [" & ".join(["çöl(λx. x)"] * 12), r'\x. f("a b", x)']
    data = [{"sentence": word, "meanings": candidates, "category": r"S\NP"} for word in "çş"]
    expected = tuple(map(parse_term, candidates)), parse_category(r"S\NP")
    pairs = parse_pairs(dump(data), "a.yaml")
    assert [pair[:3] for pair in pairs] == [("ç", *expected), ("ş", *expected)]


def refusal(text):
    """The cause of the error, and the rest of the line from where it points."""
    with pytest.raises(InputError) as raised:
        parse_pairs(text, "a.yaml")
    error = raised.value
    assert error.path == "a.yaml"
    return error.cause, text.split("\n")[error.line - 1][error.column - 1 :]


@pytest.mark.parametrize(
    ("field", "cause", "rest"),
    [
        ("meaning: çöl(λx. a,, b)", "unexpected ','", ", b)"),
        ("meaning: 'like''(a'', b'']) '", "unexpected ']'", "]) '"),
        (r'meaning: "\\x. f(\"\u00e7\", ])"', "unexpected ']'", '])"'),
        ("meaning: f(a,\n     b ] c)", "unexpected ']'", "] c)"),
        ("meaning: > # folded\n    f(a,\n    b ] c)\n", "unexpected ']'", "] c)"),
        ("meaning: &m 'f(a]) '\n  category: *m", "unexpected ']'", "]) '"),
        ("meaning: 'λx.'", "ends too soon", "'"),
        ("meaning: a\n  category: S//NP", "unexpected '/'", "/NP"),
        ("meaning:", "meaning is empty", ""),
        ("meanign: a", "did you mean 'meaning'", "meanign: a"),
        ("Catgory: S", "did you mean 'category'", "Catgory: S"),
        ("lf: a", "the keys are", "lf: a"),
        ("meaning: a\n  meaning: b", "given twice", "meaning: b"),
        ("meaning: a\n  meanings: [b]", "not both", "meanings: [b]"),
        ("meaning: [a, b]", "under 'meanings'", "[a, b]"),
        ("meaning: f(a: b)", "single quotes", ": b)"),
        ("meaning:f(a)\n", "':' and a space", "meaning:f(a)"),
        ("meanings: a", "takes a list", "a"),
        ("meanings: []", "takes a list", "[]"),
        ("meanings: [f(a,b), c]", "at each comma", ",b), c]"),
        ('meaning: a\n  category: "S\\NP"', "use single quotes", '\\NP"'),
        (r'meaning: "\P.P(a)"', "use single quotes", r'\P.P(a)"'),
        (r'meaning: "\x.f(x)"', "use single quotes", r'\x.f(x)"'),
        (r'meaning: "\y.f(y)"', "use single quotes", r'\y.f(y)"'),
        ("meaning: rank #1", "starts a comment", "#1"),
        ("meaning: f(a, # b)", "starts a comment", "(a, # b)"),
        ("meaning: #1", "starts a comment", "#1"),
        ("meaning: 'f(a)\n", "never closed", "'f(a)"),
        ("meaning: !not a", "starts a tag", "!not a"),
        ("meaning: &a b", "starts an anchor", "&a b"),
        ("meaning: *a", "single quotes", "*a"),
        ("meaning: ç\x07", "U+0007", "\x07"),
    ],
)
def test_a_bad_field_gets_its_true_column(field, cause, rest):
    found = refusal(f"- sentence: çöl\n  {field}")
    assert cause in found[0]
    assert found[1] == rest


@pytest.mark.parametrize(
    ("text", "cause", "rest"),
    [
        ("sentence: a\nmeaning: b", "expected a list", "sentence: a"),
        ("- it rains", "expected a pair", "it rains"),
        ("- meaning: a", "no 'sentence'", "meaning: a"),
        ("- sentence: a\n- meaning: a", "no 'meaning'", "sentence: a"),
        ("- sentence: ' '\n  meaning: a", "sentence is empty", "' '"),
        ("- sentence: we are #1\n  meaning: a", "starts a comment", "#1"),
        ("- sentence: [a]\n  meaning: a", "must be text", "[a]"),
        ("- {sentence: a, meaning: f(a,b)}", "at each comma", "b)}"),
        ("- {sentence: well, yes, meaning: a}", "at each comma", "yes, meaning: a}"),
        ("- sentence: a\n\tmeaning: a", "not tabs", "\tmeaning: a"),
        ("- {sentence: a, meaning: a}\n---\n- b", "single document", "---"),
    ],
)
def test_a_bad_pair_gets_its_place_and_cause(text, cause, rest):
    found = refusal(text)
    assert cause in found[0]
    assert found[1] == rest


def test_nested_aliases_are_never_expanded():
    lists = [f"  - &n{level + 1} [{', '.join([f'*n{level}'] * 9)}]" for level in range(30)]
    cause, _ = refusal("\n".join(["- sentence: a", "  meanings:", "  - &n0 a", *lists]))
    assert "must be text" in cause


@pytest.mark.parametrize("level", ["[", "- "])
def test_deep_nesting_is_refused(level):
    cause, _ = refusal(level * 100_000)
    assert "nested more than" in cause or "nesting depth" in cause  # newer libyaml stops first
