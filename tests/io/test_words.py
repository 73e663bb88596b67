import pytest

from ccglearn import InputError
from ccglearn.io.corpus import open_sources
from ccglearn.io.segmentations import read_segmentations
from ccglearn.io.words import count_words

CHAT = """@Begin
@Participants:\tCHI Ali Target_Child, MOT Mother
@ID:\ttur|x|CHI|2;0.||||Target_Child|||
*MOT:\tev ev evler ?
%mor:\tn|ev
*CHI:\tanne .
@End
"""
CONLLU = "# text\n1\tev" + "\t_" * 8 + "\n2-3\tevler\t_\n2\tev\t_\n3\tler\t_\n\n1\tev\t_\n2\t.\t_\n"


def counted(tmp_path, text, speakers=None):
    (tmp_path / "words").write_text(text, "utf-8")
    return count_words(open_sources(tmp_path / "words"), speakers)


@pytest.mark.parametrize(
    "text",
    [
        "2 ev\n1 evler\n",
        "ev\t2\n\nevler\t1",
        "word,count\nev,2\nevler,1",
        "ev\nevler\nev",
        "ev, (evler) ev.",
        CHAT,
        CONLLU,
    ],
)
def test_every_format_gives_the_same_counts(tmp_path, text):
    assert counted(tmp_path, text) == {"ev": 2, "evler": 1}


def test_speakers_can_be_chosen(tmp_path):
    assert counted(tmp_path, CHAT, "chi") == {"anne": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [("evler\tev ler\n", ":1: .*gold file"), ("2 ev\n3 el\n1 a\nev 2 2", ":4:.*one word")],
)
def test_what_is_not_a_word_list_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        counted(tmp_path, text)


@pytest.mark.parametrize(
    ("line", "analyses"),
    [
        ("evi\tev i, evi", [["ev", "i"], ["evi"]]),
        ("evi\tev:ev_N ~:+SG i:+ACC, ev:ev_N i:+POS", [["ev", "i"]]),
        ("happiness\thappy @@ness\t010", [["happi", "ness"]]),
        ("ev ler", [["ev", "ler"]]),
    ],
)
def test_gold_formats(tmp_path, line, analyses):
    (tmp_path / "gold").write_text(line, "utf-8")
    assert list(read_segmentations(tmp_path / "gold").values()) == [analyses]
