import pytest
from hypothesis import example, given

from ccglearn.core.errors import InputError
from ccglearn.grammar.categories import NP, Atom, S
from ccglearn.grammar.lex_notation import lexicon_lines, parse_lexicon
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.io.lexicons import read_lexicon
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.terms import Constant
from tests.strategies import ODD_FORMS, ODD_NAMES, lexicons


@given(lexicons)
@example(Lexicon(Entry(form, NP) for form in ODD_FORMS))
@example(Lexicon(Entry("a", NP, Constant(name), 1.5) for name in ODD_NAMES))
@example(Lexicon([Entry("a", NP, parse_term('f("//", ":=", b)'))], notation=Notation(Style.SLIDES)))
def test_what_is_printed_loads_again(tmp_path_factory, lexicon):
    path = tmp_path_factory.getbasetemp() / "printed.lex"
    path.write_text("\n".join(lexicon_lines(lexicon)), "utf-8")
    loaded = read_lexicon(path)
    assert (list(loaded), loaded.start) == (list(lexicon), lexicon.start)


@pytest.mark.parametrize(
    ("line", "form", "meaning", "weight"),
    [
        ("she := NP", "she", None, 0),
        ("she := NP @ -1e-2 # rare : yes @ 3", "she", None, -0.01),
        ("  new \t york  := NP : new_york @ 2.5", "new york", "new_york", 2.5),
        ("she:=NP: her", "she", "her", 0),
        ("c# := NP : c# # a language", "c#", "c#", 0),
        ('"# 1 := x" := NP : "a # b @ c : d"', "# 1 := x", "a # b @ c : d", 0),
        ("a := NP : 'no. # 1' @ 1", "a", "no. # 1", 1),
        ("it’s c\u0327 := NP : it's # isn't", "it's ç", "it's", 0),
        ("the lake :- NP : lake:l // a name", "the lake", "lake:l", 0),
        ("start := NP", "start", None, 0),
    ],
)
def test_an_entry(line, form, meaning, weight):
    assert list(parse_lexicon(line)) == [Entry(form, NP, meaning and Constant(meaning), weight)]


@pytest.mark.parametrize("form", ["$100", "(", "<b>", "50%", "a_b", ":-)", ":", "@", '"', '5"'])
def test_an_odd_form_needs_no_quotes(form):
    assert list(parse_lexicon(f"{form} := NP")) == [Entry(form, NP)]


def test_comments_and_blank_lines_are_skipped():
    assert len(parse_lexicon("# a := NP\n\n  //b :- NP : b\nc := NP\r\n")) == 1


def test_start_categories():
    assert parse_lexicon("a := NP").start == (S,)
    assert parse_lexicon("start: S[a,b], NP  # x := y").start == (Atom("S", ("a", "b")), NP)


def test_the_notation_is_the_files():
    lines = ["start: N", "a := NP : a @ 2.5", r"b := N/NP : \x. f x a"]
    assert list(lexicon_lines(parse_lexicon("\n".join(lines)))) == lines


def test_a_typed_name_list_may_leave_its_outermost_lambda_open():
    (entry,) = parse_lexicon("deep :- N : (lambda $0:e (deep:<e,t> $0)")
    assert entry.meaning == parse_term("λx. deep:<e,t>(x)")


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ("she = NP", 1, "expected an entry"),
        ("she # := NP", 1, "expected an entry"),
        (":= NP", 1, "expected an entry"),
        ('"" := NP', 1, "form is empty"),
        ('"new york := NP', 1, "quoted form must end"),
        ("she :=", 7, "category is empty"),
        (r"likes := (S\NP/NP : like", 10, "never closed"),
        ("she := NP her", 11, "unexpected 'h'"),
        ("she := NP :", 12, "meaning is empty"),
        ("she := NP :  f(a,, b)", 18, "unexpected ','"),
        ("a := N : (lambda $0:e (deep:<e,t> $0)", 10, "never closed"),
        ("a := S : λx λy. like' xy", 23, "did you mean 'x y'"),
        ("a := NP : a : b", 13, "unexpected ':'"),
        ("a := NP : a b := NP", 15, "unexpected ':='"),
        ("a := NP @ 1 : a", 9, "unexpected '@'"),
        ("a := NP @ heavy", 11, "finite number"),
        ("a := NP @ nan", 11, "finite number"),
        ("a := NP @ -inf", 11, "finite number"),
        ("a := NP @ 1e999", 11, "finite number"),
        ("strat: S", 1, "'strat' is not a declaration (start, "),
        ("start: S, N/", 13, "ends too soon"),
        ("start:", 7, "category is empty"),
    ],
)
def test_a_malformed_line_gets_its_place_and_cause(line, column, cause):
    with pytest.raises(InputError) as raised:
        parse_lexicon(f"# first\n{line}\n", "bad.lex")
    assert str(raised.value).startswith(f"bad.lex:2:{column}: ")
    assert cause in raised.value.cause


def test_a_declaration_is_made_once():
    with pytest.raises(InputError, match=":2:1: 'start' is declared twice"):
        parse_lexicon("start: S\nstart: NP")
