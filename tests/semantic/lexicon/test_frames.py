"""Which templates a lexeme is offered."""

from ccglearn.semantic.lexicon.frames import Frames
from ccglearn.semantic.lexicon.templates import Lexeme, Template

from ccglearn import parse_category, parse_term


def template(category, meaning):
    return Template(parse_category(category), parse_term(meaning))


ALONE = template(r"S\NP", 'λx. "#0"(x)')
WITH_TO = template(r"((S\NP)/PP)/NP", 'λx λy λz. "#0"(z, x, y)')
DOUBLE_OBJECT = template(r"((S\NP)/NP)/NP", 'λy λx λz. "#0"(z, x, y)')


def verb(name):
    return Lexeme((name,), "verb")


def verbs():
    frames = Frames(1)
    for number in range(30):
        frames.add(verb(f"sleep{number}"), ALONE, 5)
    for number in range(20):
        frames.add(verb(f"give{number}"), WITH_TO, 1)
        frames.add(verb(f"give{number}"), DOUBLE_OBJECT, 1)
    frames.add(verb("ship"), WITH_TO, 1)
    return frames


def offered(frames, name):
    return [each for _, each, _ in frames.likeliest(verb(name))]


def test_a_frame_brings_its_kin_before_the_commonest_frame():
    assert set(offered(verbs(), "ship")[:2]) == {WITH_TO, DOUBLE_OBJECT}
    assert offered(verbs(), "unheard")[0] is ALONE


def test_counts_that_are_taken_back_leave_no_trace():
    frames = verbs()
    before = frames.likeliest(verb("ship"))
    frames.add(verb("give0"), ALONE, 3)
    assert frames.likeliest(verb("ship")) != before
    frames.add(verb("give0"), ALONE, -3)
    assert frames.likeliest(verb("ship")) == before


def test_a_constant_can_pass_to_another_signature():
    frames = verbs()
    for number in range(20):
        frames.add(Lexeme((f"give{number}",), "noun"), template("NP", '"#0"'), 1)
    assert Lexeme(("ship",), "noun") in [lexeme for lexeme, *_ in frames.likeliest(verb("ship"))]
