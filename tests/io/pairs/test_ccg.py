import pytest

from ccglearn.core.errors import InputError
from ccglearn.io.pairs.ccg import parse_pairs
from ccglearn.logic.notations.notation import Style
from ccglearn.logic.notations.reading import parse_term

RECORDS = """\
paris
paris:c

\t
how many lakes
//(count $0 (sea:t $0))
(count $0 (lake:t $0))
// the last line
"""


def test_comments_may_stand_inside_records():
    name, question = parse_pairs(RECORDS, "a.ccg")
    assert (name.place, question.place) == ("a.ccg:1", "a.ccg:5")
    assert question.sentence == "how many lakes"
    assert question.meanings == (parse_term("count(λx. lake:t(x))"),)
    assert name.notation.show(question.meanings[0]) == "(count $0 (lake:t $0))"


def test_the_typed_dialect():
    (pair,) = parse_pairs("lakes\n(lambda $0:e (lake:<l,t> $0))", "a.ccg")
    assert pair.meanings == (parse_term("λx. lake:<l,t>(x)"),)
    assert pair.notation.style is Style.TYPED_S_EXPRESSIONS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("it rains\n\n(rain now)", "a.ccg:1:1: a record needs a sentence and"),
        ("it rains\n(rain now)\nit pours\n(pour now)", "a.ccg:3:1: expected a blank line"),
        ("it rains\nit pours", "a.ccg:2:1: expected the meaning"),
        ("it rains\n//\n  (rain now))", "a.ccg:3:13: this ')' in the meaning closes nothing"),
    ],
)
def test_a_malformed_record_gets_its_place_and_cause(text, message):
    with pytest.raises(InputError) as raised:
        parse_pairs(text, "a.ccg")
    assert str(raised.value).startswith(message)
