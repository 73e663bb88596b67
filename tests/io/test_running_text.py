"""`segment --text`: deleting the separator gives back the input."""

import codecs
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ccglearn
from ccglearn import InputError, segment_stream, segment_text
from tests.samples import LIKES, ROOT

MORPHS = ROOT / "grammars/turkish-morphs.lex"
GRAMMAR = ccglearn.load(MORPHS)
CUT = ["ev@@ ler@@ de", "KİTAP@@ LAR", "c\u0327ocuk@@ ta", "Ev@@ i", "ev’de", "家", "ev" * 200]
BETWEEN = [" ", "  ", "\r\n", "\n", "\r", "\t", "\xa0", "\ufeff", "-", "12", "_", "@,", "\0", "'."]


@given(
    st.lists(st.tuples(st.sampled_from(CUT), st.sampled_from(BETWEEN)), max_size=5),
    st.lists(st.integers(0, 60)),
)
def test_each_word_is_cut_where_it_stands_however_the_text_comes(parts, places):
    expected = "".join(word + between for word, between in parts)
    text = expected.replace("@@ ", "")
    pieces = (text[start:end] for start, end in pairwise([0, *sorted(places), None]))
    assert "".join(segment_stream(GRAMMAR, pieces)) == expected


def test_it_answers_before_the_text_ends_and_cuts_each_word_once():
    asked = []

    class Counting(ccglearn.Grammar):
        def segment_all(self, words, separator=" "):
            asked.extend(words)
            return super().segment_all(words, separator)

    pieces = iter(["evi evi ev", "ler evi ", "unread"])
    stream = segment_stream(Counting(GRAMMAR.lexicon), pieces, "+")
    assert [next(stream), next(stream)] == ["ev+i ev+i ", "ev+ler ev+i "]
    assert (asked, next(pieces)) == (["evi", "evler"], "unread")


def test_syllables_keep_their_hyphens():
    grammar = ccglearn.load(ROOT / "grammars/turkish-plural.lex")
    assert segment_text(grammar, "A-dam-lar, a-dam", "|") == "A-dam-|lar, a-dam"


@pytest.mark.parametrize(
    ("pieces", "separator"),
    [
        (["ev\n", "ev\nme@", "@", " you"], "@@ "),
        (["ev\nev\nev ev"], " "),
        (["ev\nev\nev ", "+"], " +"),
        (["ev\nev\nevler"], "eve"),  # deleting it from ev-eve-ler would leave veler
    ],
)
def test_a_separator_that_could_not_be_deleted_again_is_refused_at_its_line(pieces, separator):
    with pytest.raises(InputError, match="could not be told from the text") as raised:
        list(segment_stream(GRAMMAR, pieces, separator))
    assert raised.value.line == 3


@pytest.mark.parametrize(
    ("encoding", "mark", "codec"),
    [
        ("utf-8", codecs.BOM_UTF8, "utf-8"),
        ("utf-8-sig", b"", "utf-8"),
        ("utf-16", codecs.BOM_UTF16_BE, "utf-16-be"),
        ("utf-32", codecs.BOM_UTF32_LE, "utf-32-le"),
        ("cp1254", b"", "cp1254"),
    ],
)
def test_the_command_keeps_every_byte(run, encoding, mark, codec):
    cut = "Çocuk@@ lar\xa0ev@@ de.\r\n\r\n\t3 kitap@@ lar@@ ı"
    typed = mark + cut.replace("@@ ", "").encode(codec)
    result = run("segment", "-m", MORPHS, "--text", "--encoding", encoding, stdin=typed)
    assert result.stdout_bytes == mark + cut.encode(codec)


@pytest.mark.parametrize(
    ("options", "typed", "message"),
    [
        ([], b"ev\n\xff", "<stdin>:2: this line is not valid utf-8"),
        (["--encoding", "cp932"], b"ev\n\x87\x90", "<stdin>:2: cp932 cannot write this line back"),
        (["--encoding", "utf-16"], b"e\0v\0", "no byte-order mark"),
        (["--encoding", "latin-1", "--separator", "▁"], b"ev", "cannot be written in"),
        (["--separator", ""], b"ev", "cannot be empty"),
        (["--best", "2"], b"ev", "only one of"),
        (["-m", LIKES], b"Mary", "cannot segment"),
    ],
)
def test_what_cannot_be_done_exactly_is_refused(run, options, typed, message):
    result = run("segment", "-m", MORPHS, "--text", *options, stdin=typed)
    assert result.exit_code == 2
    assert message in result.stderr
