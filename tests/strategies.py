"""Hypothesis strategies for terms, notations, categories and lexicons."""

from hypothesis import strategies as st

from ccglearn.grammar.categories import Atom, CategoryVariable, Functor, parse_category
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.notations.notation import FOREIGN, Notation, Style
from ccglearn.logic.notations.reading import parse_term
from ccglearn.logic.reduction import apply
from ccglearn.logic.terms import AND, OR, Constant, Lambda, Variable, join
from ccglearn.text.tokens import normalise

OWN_STYLES = [style for style in Style if style not in FOREIGN]

ODD_NAMES = [
    *["x", "xy", "P", "x1", "$0", "$1", "and", "or", "lambda", "and:<t*,t>", "count", "the"],
    *["like'", "'s", "'a'", "texas:s", "loc:<lo,<lo,t>>", "a:<", "v|go", "|", "3.5", "-1", "1."],
    *["", "new york", "a,b", "f(x)", "λ", "\\", '"', "&", "#", "c#", "@", ":", ":=", "//", ">"],
    *["çöl", "a\nb", "a\rb", "\\n", "a # b", "_lambda", "_and", "_exists", "$v"],
]

plain_names = st.sampled_from(["f", "g", "like", "mary", "peter"])
odd_names = st.sampled_from(ODD_NAMES) | st.text("ax1$:<>,.'|\"\\ (=/-", max_size=4)


@st.composite
def terms(draw, names=plain_names, bound=0, depth=3):
    """Normal terms, well typed or not, whose free variables are nearer than `bound`."""
    leaves = names.map(Constant)
    if bound:
        leaves = st.integers(0, bound - 1).map(Variable) | leaves
    shape = draw(
        st.sampled_from(["leaf", "lambda", "call", "call", AND, OR] if depth else ["leaf"])
    )
    if shape == "leaf":
        return draw(leaves)
    if shape == "lambda":
        return Lambda(draw(terms(names, bound + 1, depth - 1)))
    fewest = 1 if shape == "call" else 2
    parts = draw(st.lists(terms(names, bound, depth - 1), min_size=fewest, max_size=3))
    return apply(draw(leaves), *parts) if shape == "call" else join(shape, parts)


notations = st.builds(
    Notation,
    st.sampled_from(OWN_STYLES),
    st.sampled_from("λ\\"),
    st.sampled_from(["&", "∧", "and"]),
    st.sampled_from([(), ("count", "the"), ("f", "x")]),
    st.sampled_from([("(", ")"), ("( ", " )"), ("(", " )")]),
)

atoms = st.builds(
    Atom,
    st.sampled_from(["S", "NP", "N", "PP", "C'", "Ç2"]),
    st.sets(st.sampled_from(["h", "plu", "3sg", "+wh"]), max_size=2).map(sorted).map(tuple),
)
modes = st.sampled_from(["", "", "*", "^", "+"])
slashes = st.sampled_from("/\\")
ground_categories = st.recursive(
    atoms, lambda parts: st.builds(Functor, parts, slashes, parts, modes), max_leaves=5
)
categories = ground_categories | st.builds(
    lambda slash, other: Functor(
        Functor(CategoryVariable("X"), slash, CategoryVariable("X")), "/", other
    ),
    slashes,
    ground_categories,
)

ODD_FORMS = [
    "$100",
    "(",
    "<b>",
    "50%",
    "a_b",
    "c#",
    "#",
    "//",
    ":=",
    ":-)",
    "start:",
    '"',
    "@",
    " ",
]

forms = (
    st.sampled_from(["likes", "new york", *ODD_FORMS]) | st.text('aç #/:=-"\\@', min_size=1)
).map(lambda form: normalise(form) if "  " not in form else "a b")
weights = st.just(0.0) | st.floats(allow_nan=False, allow_infinity=False)
entries = st.builds(Entry, forms, categories, st.none() | terms(odd_names, depth=2), weights)
lexicons = st.builds(
    Lexicon, st.lists(entries, max_size=4), st.lists(categories, min_size=1, max_size=2), notations
)


# Few categories, all of which combine, so that random sentences often have several parses.
COMBINING = [
    *[("S", "{0}"), ("NP", "{0}"), ("S_h", "{0}"), ("X/X", "λx. x"), (r"X\X", "λx. x")],
    *[(each, "λx. {0}(x)") for each in ("S/S", r"S\S", r"S\NP", "S/NP", "NP/NP", "S/S_b")],
    *[(each, "λx λy. {0}(x, y)") for each in (r"(S\NP)/NP", r"(S\S)/S")],
    (r"(S\S)/S", "λx λy. x & y"),
]


@st.composite
def ambiguous_lexicons(draw):
    """Lexicons for the words a, b and c, with weights that add up exactly."""
    found = []
    for form in "a", "b", "c", "a b":
        kinds = draw(st.lists(st.sampled_from(COMBINING), min_size=form != "a b", max_size=3))
        if len(form) == 1:
            kinds.append(draw(st.sampled_from([("S", "{0}"), ("S/S", "λx. {0}(x)")])))
        for category, meaning in kinds:
            term = parse_term(meaning.format(draw(st.sampled_from("fg"))))
            found.append(Entry(form, parse_category(category), term, draw(st.integers(-8, 8)) / 4))
    return Lexicon(found)


abc_sentences = st.lists(st.sampled_from("abc"), min_size=1, max_size=4)
