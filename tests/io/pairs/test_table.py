import pytest

from ccglearn import InputError, parse_term, read_pairs


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'sentence,meaning\nAli sees Ayşe,"see(ali, ayşe)"\n'),
        (
            "a.csv",
            "\ufeffMy pairs;;\r\n\r\nID;Sentence; MEANING\r\n;;\r\n"
            "1;Ali sees Ayşe;see(ali,\xa0ays\u0327e)\r\n",
        ),
        ("a.txt", "meaning\tsentence\nsee(ali, ayşe)\tAli sees Ayşe\t\n"),
        ("a.tsv", "Ali sees Ayşe\tsee(ali, ayşe)\n"),
        ("a.jsonl", '\n{"Sentence": "Ali sees Ayşe", "meaning": "see(ali, ayşe)", "id": 1}\n'),
        ("a.yaml", "- Sentence: Ali sees Ayşe\n  MEANING: see(ali, ayşe)\n"),
    ],
)
def test_each_way_of_saving_gives_the_same_pair(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert [pair[:2] for pair in read_pairs(tmp_path / name)] == [
        ("Ali sees Ayşe", (parse_term("see(ali, ayşe)"),))
    ]


def test_several_columns_of_meanings_are_candidates(tmp_path):
    (tmp_path / "a.csv").write_text("sentence,meaning 1,meaning 2\na,f,g\nb,h,\n")
    assert [len(pair.meanings) for pair in read_pairs(tmp_path / "a.csv")] == [2, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sentence,meaning\na,f(a,b)\n", ":2:.*needs quotes"),
        ("sentence,meaning\na,f\nb,\n", ":3:.*a sentence and a meaning"),
        ('sentence,meaning\n"a,f\nb,g\n', ":2:.*quoted whole"),
        ("sentence,meaning\na,f(\n", ":2:.*never closed"),
        ("text,form\na,f\n", ":1:.*header"),
        ('{"sentence": "a", "meaning": "f"}\n{"sentence"', ":2:.*JSON"),
    ],
)
def test_a_fault_is_placed(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_pairs(tmp_path / "a.csv")
