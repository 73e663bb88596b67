import pickle

import pytest

from ccglearn.logic.notations.conventions import signature_of
from ccglearn.logic.notations.notation import Notation, Style
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.terms import Constant


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize(
    ("name", "stem", "type_"),
    [
        ("texas:s", "texas", "s"),
        ("state:<e,t>", "state", "<e,t>"),
        ("oslo:_ci", "oslo", "_ci"),
        ("_ferry", "ferry", ""),
        ("_loc:_t", "loc", "_t"),
        ("10:30:ti", "10:30", "ti"),
        ("pro:dem|that", "that", "pro:dem"),
        ("part|do-presp", "do-presp", "part"),
        *((name, name, None) for name in ("mary", "|", ":", ":=", "a:")),
    ],
)
def test_a_name_declares_its_type_in_any_notation(style, name, stem, type_):
    signature = signature_of(Notation(style), [Constant(name)])
    assert (signature.stem(name), signature.types.get(name)) == (stem, type_)


def test_roles_and_binders():
    names = [
        "agent=",
        ">=",
        "_<=",
        "_exists",
        "exists",
        "∃",
        "exists:<<e,t>,t>",
        "existsx",
        "count",
    ]
    signature = signature_of(Notation(), map(Constant, names))
    assert signature.roles == {"agent="}
    assert signature.binders == {"_exists", "exists", "∃", "exists:<<e,t>,t>"}


def test_a_clause_binds_its_event():
    adam = Notation(Style.ADAM)
    signature = signature_of(adam, [parse_term("lambda $0_{r}.v|go(pro|I,$0)", adam)])
    assert (signature.binders, signature.events) == ({"∃ev"}, {"∙ev"})
    assert pickle.loads(pickle.dumps(signature)) == signature
