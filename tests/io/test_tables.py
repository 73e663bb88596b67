"""A table gives the same words, analyses or pairs however it was saved."""

import csv
import gzip
import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ccglearn import InputError, parse_term, read_pairs
from ccglearn.io.corpus import open_sources
from ccglearn.io.segmentations import read_segmentations
from ccglearn.io.words import count_words

WORDS = {"göz": 1500, "gözler": 8, "el": 21, "elde": 4}
GOLD = {
    "gözler": [["göz", "ler"]],
    "el": [["el"]],
    "ellerde": [["el", "ler", "de"], ["eller", "de"]],
}


def words(path):
    return count_words(open_sources(path))


def pairs(path):
    return [pair._replace(place="") for pair in read_pairs(path)]


@pytest.fixture
def file(tmp_path):
    def write(text, name="table.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


TABLES = {
    "words": (words, "word\tcount\ngöz\t1500\ngözler\t8\nel\t21\nelde\t4"),
    "gold": (
        read_segmentations,
        "word\tmorphs\ngözler\tgöz ler\nel\tel\nellerde\tel ler de, eller de",
    ),
    "plain": (pairs, "sentence\tmeaning\tkind\nBo naps\tnap(bo)\ta\nBo sees Cy\tsee(bo, cy)\tb"),
    "cogs": (
        pairs,
        "sentence\tmeaning\tkind\nBo napped .\tnap ( agent = Bo )\ta\n"
        "Bo saw Cy .\tsee ( agent = Bo , theme = Cy )\tb",
    ),
    "unimorph": (pairs, "lemma\tform\tfeatures\ngöz\tgözler\tN;PL\nel\telde\tN;LOC;SG"),
}
CHANGES = {
    "none": lambda rows: rows,
    "empty columns": lambda rows: [["", row[0], "", *row[1:], "", ""] for row in rows],
    "empty rows": lambda rows: [it for row in rows for it in (row, [""] * len(row), [])],
    "index": lambda rows: [[n - 1 if n else "", *row] for n, row in enumerate(rows)],
    "reversed": lambda rows: [row[::-1] for row in rows],
    "spaces": lambda rows: [[f" {cell} " for cell in row] for row in rows],
    "title": lambda rows: [["My field data"], [], *rows],
    "other column": lambda rows: [[*row, "seen" if n else "note"] for n, row in enumerate(rows)],
}


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("delimiter", "\t,;|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_table_with_a_header(file, kind, change, delimiter, quoting):
    read, clean = TABLES[kind]
    rows = CHANGES[change]([line.split("\t") for line in clean.split("\n")])
    expected = {"words": WORDS, "gold": GOLD}.get(kind) or read(file(clean))
    assert read(file(saved(rows, delimiter=delimiter, quoting=quoting))) == expected


@pytest.mark.parametrize("kind", ["words", "gold", "cogs", "unimorph"])
@pytest.mark.parametrize("change", ["none", "empty columns", "empty rows", "spaces", "title"])
@pytest.mark.parametrize("delimiter", "\t,;")
@pytest.mark.parametrize("has_index", [False, True])
def test_a_table_with_no_header(file, kind, change, delimiter, has_index):
    read, clean = TABLES[kind]
    rows = [[str(n)] * has_index + it.split("\t") for n, it in enumerate(clean.split("\n")[1:])]
    assert read(file(saved(CHANGES[change](rows), delimiter=delimiter))) == read(file(clean))


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_may_be_compressed(file, tmp_path, kind):
    read, clean = TABLES[kind]
    (tmp_path / "table.tsv.gz").write_bytes(gzip.compress(clean.encode()))
    assert read(tmp_path / "table.tsv.gz") == read(file(clean))


@pytest.mark.parametrize(
    "text",
    [
        "sözcük;sayı\ngöz;1 500\ngözler;8\nel;21\nelde;4",
        ",sözcük,sayı\n0,göz,1500\n1,gözler,8\n2,el,21\n3,elde,4",
        ",word,total\n7,göz,1500\n2,gözler,8\n9,el,21\n0,elde,4",
        '"word" "n"\n"1" "göz" 1500\n"2" "gözler" 8\n"3" "el" 21\n"4" "elde" 4',
        "rank,word,freq,share\n1,göz,1500,0.9\n3,gözler,8,0.1\n2,el,21,0.1\n4,elde,4,0.0",
        "# by me\n  1,500 göz\n      8 gözler\n# more\n     21 el\n      4\telde",
        "word,count\ngöz,1.5e3\ngözler,8.0\nel,21\nelde,4\nTotal,1533",
    ],
)
def test_other_word_lists(file, text):
    assert words(file(text)) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "Word\nel\ngöz",
        "word,\nel,\ngöz,",
        ",word\n0,el\n1,göz",
        ",0\n0,el\n1,göz",
        "word,pos\nel,N\ngöz,N",
        "My own list\n\nwords\nel\ngöz",
    ],
)
def test_a_heading_is_not_a_word(file, text):
    assert words(file(text)) == {"el": 1, "göz": 1}


def test_a_header_alone_has_no_words(file):
    assert not words(file("word,count\n", "words.csv"))


def test_what_may_be_a_heading_is_reported(file, caplog):
    assert "sözcük" in words(file("sözcük\nel\ngöz", "words.csv"))
    assert "'sözcük' was kept" in caplog.text


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("a\nword\nb", {"a": 1, "word": 1, "b": 1}),
        ('word\t5\n"\t4\n,\t3\n1990\t2\n#\t9', {"word": 5, '"': 4, ",": 3, "1990": 2, "#": 9}),
        ("go on\nwe have 2", {"go": 1, "on": 1, "we": 1, "have": 1, "2": 1}),
    ],
)
def test_odd_words_are_kept(file, text, counts):
    assert words(file(text)) == counts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("el,5,9\ngöz,7,2", ":1: .*which column .* counts"),
        ("el,N,5\ngöz,N,7", ":1: .*which column .* words"),
        ("el\tN\ngöz\tN", ":1: .*which column .* words"),
        ("word,count\nel,n/a\ngöz,7\nelde,2", ":2:.*its count"),
        ("el,5\ngöz,1,500\nelde,2", ":2:.*its count"),
        ("el;5\ngöz;1.500", ":2: .*thousands or a fraction"),
    ],
)
def test_an_unclear_word_list_is_refused(file, text, message):
    with pytest.raises(InputError, match=message):
        words(file(text))


GOLD_LAYOUTS = [
    "gözler göz ler\nel el\nellerde el ler de, eller de",
    "word segmentation\ngözler göz ler\nel el\nellerde el ler de, eller de",
    "göz + ler\nel\nel + ler + de\neller + de",
    "My own cuts\n\ngöz + ler\nel\nel + ler + de\neller + de",
    "```\ngözler\tgöz ler\nel\tel\nellerde\tel ler de, eller de\n```",
    "# saved\n3 göz + ler\n1 el\n2 el + ler + de\n1 eller + de",
    "gözler\tgöz + ler\nel\tel\nellerde\tel + ler + de, eller + de",
    "gözler\tgöz-ler\nel\tel\nellerde\tel-ler-de\teller-de",
    "gözler,göz+ler\nel,el\nellerde,el+ler+de,eller+de",
    "sözcük;ekler\ngözler;göz ler\nel;el\nellerde;el ler de, eller de",
    "göz ler\tgözler\nel\tel\nel ler de, eller de\tellerde",
    "word,morphs\ngözler,göz @@ler\nel,el\nellerde,el @@ler @@de\nellerde,eller @@de",
]


@pytest.mark.parametrize("text", GOLD_LAYOUTS)
def test_each_gold_layout_is_read_and_is_no_word_list(file, text):
    assert read_segmentations(file(text)) == GOLD
    with pytest.raises(InputError, match="gold file"):
        words(file(text))


@pytest.mark.parametrize(
    ("text", "analyses"),
    [
        ("a+b\ta + b", {"a+b": [["a", "+", "b"]]}),
        ("ma ma\nel de", {"mama": [["ma", "ma"]], "elde": [["el", "de"]]}),
        ("el de\te lde\no", {"elde": [["el", "de"], ["e", "lde"]], "o": [["o"]]}),
        ("words\tword s\nword\tword", {"words": [["word", "s"]], "word": [["word"]]}),
    ],
)
def test_odd_analyses_are_kept(file, text, analyses):
    assert read_segmentations(file(text)) == analyses


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("gözler\tgöz lar\nelde\tel de\neller\tel ler", 1),
        ("word,morphs\nelde,el de\ngözler,göz lar", 3),
        ("word,morphs\nelde,el de\ngözler,", 3),
        ("elde el de\neller el ler\ngözler göz lar", 3),
    ],
)
def test_morphs_must_spell_their_word(file, text, line):
    with pytest.raises(InputError, match=f":{line}:.*morphs"):
        read_segmentations(file(text))


def test_a_meaning_that_spills_into_the_kind_is_reported(file, caplog):
    read_pairs(file("sentence,meaning,kind\nBo naps and hops,nap(bo), hop(bo)"))
    assert ":2: the kind looks like a meaning" in caplog.text


@pytest.mark.parametrize("delimiter", "\t,;")
def test_stray_quotes_do_not_join_rows(file, delimiter):
    text = 'sentence/meaning\n"Bo naps/nap(bo)\nCy hops"/hop(cy)'.replace("/", delimiter)
    with pytest.raises(InputError, match=r":2: .*closed only on line 3"):
        read_pairs(file(text))


def test_a_quoted_cell_may_span_lines(file):
    (pair,) = read_pairs(file('sentence,meaning\nBo sees Cy,"see(bo,\n  cy)"'))
    assert pair.meanings == (parse_term("see(bo, cy)"),)


def test_cogs_columns_are_found_with_no_header(file):
    clean = pairs(file("Bo napped .\tnap ( agent = Bo )\teasy"))
    assert pairs(file("easy\tBo napped .\tnap ( agent = Bo )")) == clean
    assert pairs(file("source\ttarget\ttype\nBo napped .\tnap ( agent = Bo )\teasy")) == clean


def test_cogs_columns_are_found_by_event_variables_too(file):
    clean = pairs(file("Bo napped .\tnap . agent ( x _ 1 , Bo )\teasy"))
    assert pairs(file("easy\tBo napped .\tnap . agent ( x _ 1 , Bo )")) == clean


@pytest.mark.parametrize(
    ("row", "meaning"),
    [
        ("el\teli\tLGSPEC2", "el:LGSPEC2"),
        ("el\teli\tN; ACC ;SG;", "SG(ACC(el:N))"),
        ("el\tN;ACC(SG)\teli", '"ACC(SG)"(el:N)'),
    ],
)
def test_unimorph_tags(file, row, meaning):
    assert [pair[:2] for pair in read_pairs(file(row))] == [("eli", (parse_term(meaning),))]


PIECES = [*'\t\t\n\n\n,;|" #+~:', "el", "de", "elde", "el de", " + ", "@@", "0", "1", "1.500"]
PIECES += ["word", "count", "sentence", "meaning", "lemma", "tags", "N;PL", "f ( a = b )"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_table_is_read_or_refused(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text(text, "utf-8")
    for read in (words, read_segmentations, read_pairs):
        with suppress(InputError):
            read(path)
