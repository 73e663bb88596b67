import pytest

from ccglearn import InputError, parse_term, read_pairs

JSON = '{"dev.Text": "Bo naps", "dev.Form": "nap(bo)", "meaning": "other"}\n'


@pytest.mark.parametrize("columns", ["dev.Text,dev.Form", ["text", "FORM"]])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", JSON),
        ("a.json", f"[{JSON}]"),
        ("a.csv", "Naps\ndev.Form,sentence,dev.Text\nnap(bo),other(one),Bo naps\n"),
        ("a.txt", "dev.Text\tdev.Form\nBo naps\tnap(bo)\n"),
    ],
)
def test_columns_and_keys_are_found_by_name(tmp_path, caplog, name, text, columns):
    (tmp_path / name).write_text(text)
    (pair,) = read_pairs(tmp_path / name, columns=columns)
    assert pair[:2] == ("Bo naps", (parse_term("nap(bo)"),))
    assert not caplog.text


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        (JSON, "text,term", r":1: no column or key is called 'term' \(dev.Text, dev.Form"),
        ("x,y\na,f\n", "x,z", r":1: no column or key is called 'z' \(x, y\)"),
        ("a.x,b.x,y\na,b,f\n", "x,y", "several columns are called 'x'"),
        ('{"x": "a", "y": "f"}', None, r":1: .*--columns \(x, y\)"),
        (JSON, "text", "two names"),
        (JSON, "text,text", "two names"),
        ("parse([a], answer(A,f(A))).", "x,y", "no columns"),
    ],
)
def test_a_wrong_name_is_refused(tmp_path, text, columns, message):
    (tmp_path / "a").write_text(text)
    with pytest.raises(InputError, match=message):
        read_pairs(tmp_path / "a", columns=columns)


@pytest.mark.parametrize(
    ("first", "warns"), [("Bo naps\t( _nap bo )", False), ("text\tform", True)]
)
def test_a_first_line_that_may_be_a_header_is_pointed_out(tmp_path, caplog, first, warns):
    (tmp_path / "a.tsv").write_text(f"{first}\nAda naps\t( _nap ada )\n")
    assert len(read_pairs(tmp_path / "a.tsv")) == 2
    assert ("is a pair too" in caplog.text) == warns
