import pytest

from ccglearn.core.errors import InputError
from ccglearn.io.pairs.reading import read_pairs
from ccglearn.logic.notations.reading import parse_term

YAML = "# a comment\n- sentence: it rains\n  meaning: rain(now)\n"
CCG = "// a comment\nit rains\n(rain now)\n"
JSON = '[\n{"sentence": "it rains", "meaning": "rain(now)"}]'


@pytest.mark.parametrize(
    ("name", "text", "input_format"),
    [
        ("a.yaml", YAML, None),
        ("a.txt", YAML, None),
        ("a.json", JSON, None),
        ("a.ccg", CCG, None),
        ("a.ccg.dev", CCG, None),
        ("a.yaml", CCG, "ccg"),
    ],
)
def test_the_format_is_recognised_or_given(tmp_path, name, text, input_format):
    (tmp_path / name).write_text(text)
    (pair,) = read_pairs(tmp_path / name, input_format)
    assert pair[:4] == ("it rains", (parse_term("rain(now)"),), None, f"{tmp_path / name}:2")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "", "holds no pairs"),
        ("a.yaml", "# nothing\n[]", "holds no pairs"),
        ("a.ccg", "\n// nothing\n", "holds no pairs"),
        ("a.txt", "", "holds no pairs"),
        ("a.txt", "it rains\nit pours\n", "cannot tell the format"),
    ],
)
def test_a_file_without_pairs_is_refused(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=f"{name}:1: .*{cause}"):
        read_pairs(tmp_path / name)


def test_an_unknown_format_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match=r"'xml' is not a format of pairs \(yaml, ccg"):
        read_pairs("a.yaml", "xml")
