import pytest

import ccglearn
from tests.samples import LIKES


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("pairs.yaml", b"- sentence: Kim hums\n  meaning: hum(kim)\n"),
        ("pairs.ccg", b"Kim hums\r(hum kim)\r"),
        ("words.txt", b"ev"),
        ("notes", b"# only a comment\n"),
        ("sheet.xlsx", b"PK\x03\x04\xff\xfe"),
    ],
)
def test_neither_a_grammar_nor_a_model_replaces_other_data(handful_model, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    for model in (ccglearn.load(LIKES), handful_model):
        with pytest.raises(ccglearn.InputError, match="so it is kept"):
            ccglearn.save(model, tmp_path / name)
    assert (tmp_path / name).read_bytes() == content


@pytest.mark.parametrize("name", ["mine.lex", "mine.txt"])
def test_a_grammar_replaces_an_earlier_one(tmp_path, name):
    ccglearn.save(ccglearn.Grammar(ccglearn.parse_lexicon("Kim := NP\nLee := NP")), tmp_path / name)
    ccglearn.save(ccglearn.load(LIKES), tmp_path / name)
    assert ccglearn.load(tmp_path / name).parse("Mary likes Peter")
