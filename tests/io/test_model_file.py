import json
import os

import pytest

from ccglearn import InputError, parse_lexicon, read_pairs, train_semantic
from ccglearn.io.model_file import VERSION, read_model, write_model
from tests.samples import ENGLISH, HANDFUL, LIKES, ROOT


def readings(model, sentence):
    parses = model.parse(sentence)
    return parses.count, [(str(each), round(each.score, 6), each.notes) for each in parses.top(2)]


def reloaded(model, path):
    write_model(model, path)
    return read_model(path)


def test_a_saved_model_parses_as_it_did_before(english_model, tmp_path):
    loaded = reloaded(english_model, tmp_path / "model.ccg")
    for pair in list(read_pairs(ENGLISH / "test.yaml"))[:30]:
        assert readings(loaded, pair.sentence) == readings(english_model, pair.sentence)


@pytest.mark.parametrize("online", [False, True])
def test_so_does_one_with_a_seed_lexicon_even_when_it_guesses(online, tmp_path):
    model = train_semantic(HANDFUL, parse_lexicon("Zoë Ann := NP : zoë"), online=online, chains=1)
    loaded = reloaded(model, tmp_path / "model.ccg")
    for sentence in "Zoë Ann sings", "Bob likes mary", "John dances", "Mary um sleeping", "sees":
        assert readings(loaded, sentence) == readings(model, sentence)


def test_loading_and_saving_again_changes_no_byte(handful_file, tmp_path):
    write_model(read_model(handful_file), tmp_path / "again.ccg")
    assert (tmp_path / "again.ccg").read_bytes() == handful_file.read_bytes()


def test_a_grammar_is_saved_as_its_lexicon(tmp_path):
    grammar = read_model(LIKES)
    assert list(reloaded(grammar, tmp_path / "copy.lex").lexicon) == list(grammar.lexicon)


def test_a_failed_save_leaves_the_earlier_file_whole(handful_model, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "model.ccg"
    path.write_text("earlier")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_model(handful_model, path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


def test_a_file_cut_anywhere_is_refused(handful_file, tmp_path):
    whole, path = handful_file.read_bytes().strip(), tmp_path / "model.ccg"
    for length in range(0, len(whole), len(whole) // 40):
        path.write_bytes(whole[:length])
        with pytest.raises(InputError, match=r"model\.ccg:1"):
            read_model(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": VERSION + 1}, "newer"),
        ({"kind": "not yet invented"}, "newer"),
        ({"format": "another"}, "not a ccglearn model"),
        ({"version": "1"}, "not a ccglearn model"),
        ({"entries": [["Mary", ["mary"], 0, -1, 0]]}, "damaged"),
        ({"templates": []}, "damaged"),
        ({"templates": [["S/", "f("]]}, "damaged"),
    ],
    ids=str,
)
def test_a_foreign_or_damaged_file_is_named_as_such(handful_file, tmp_path, change, cause):
    path = tmp_path / "model.ccg"
    path.write_text(json.dumps(json.loads(handful_file.read_bytes()) | change))
    with pytest.raises(InputError, match=cause):
        read_model(path)


def test_every_field_is_checked(handful_file, tmp_path, subtests):
    data, path = json.loads(handful_file.read_bytes()), tmp_path / "model.ccg"
    for field in (field for field in data if data[field] is not None):
        for damaged in data | {field: None}, {key: data[key] for key in data if key != field}:
            path.write_text(json.dumps(damaged))
            with subtests.test(field), pytest.raises(InputError, match=r"model\.ccg:1"):
                read_model(path)


@pytest.mark.parametrize("kind", ["semantic", "syntax", "morphology", "constructions"])
def test_a_model_of_format_3_opens_whole(kind, tmp_path):
    model = read_model(ROOT / f"tests/saved/3-{kind}.ccg")
    assert list(reloaded(model, tmp_path / "model.ccg").lexicon) == list(model.lexicon) != []
