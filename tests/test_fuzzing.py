"""Each reader, given damaged samples, soon returns or raises `InputError`.

`FUZZ_SECONDS=600` runs each target for so many CPU seconds, and `FUZZ_SEED` picks other inputs.
"""

import os
import random
import signal
import time
from contextlib import contextmanager, suppress
from itertools import count

import pytest

import ccglearn
from ccglearn.io.conllu import parse_trees
from ccglearn.io.corpus import open_sources
from ccglearn.io.segmentations import read_segmentations
from ccglearn.io.words import WORD_FORMATS, count_words
from ccglearn.logic.notations.notation import Notation, Style

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))
SEED = os.environ.get("FUZZ_SEED", "0")
QUICK_TRIES = 150
HANG_SECONDS = 10
"""Of CPU time for one input, which should need a small fraction of one."""
LONGEST = 20_000

PIECES = [
    *"()[]{}<>,.;:\\/|λ&∧∨\"'`“”‘’#@=-+*!?_^$~% \t\n\r\0\x0c\x85\xa0\u2028\ufeff\u0301İı²٣😀xXS01",
    *[" := ", " :- ", "=>", "::", "->", "@@", " + ", "//", "\r\n", '""', "$0", "_{", ":<e,t>"],
    *["lambda ", "LAMBDA ", " and ", " AND ", "exists ", "var", "start: ", "rules: ", "units: "],
    *["nan", "inf", "1e999", "-1", "9" * 30, "sentence", "meaning", "word", "sep=;\n"],
]


def term_reader(style=None):
    notation = style and Notation(style)

    def read(text, path):
        term = ccglearn.parse_term(text, notation)
        return repr(term), (notation or Notation(Style.S_EXPRESSIONS)).show(term)

    return read


def file_reader(read, *suffixes):
    def read_file(text, path):
        for suffix in suffixes:
            path.with_suffix(suffix).write_bytes(text.encode())
            with suppress(ccglearn.InputError):
                read(path.with_suffix(suffix))

    return read_file


def read_lexicon(text, path):
    lexicon = ccglearn.parse_lexicon(text)
    return [entry.show(lexicon.notation) for entry in lexicon]


def read_words(path):
    return count_words(open_sources(path, None, "utf-8", WORD_FORMATS))


TARGETS = {
    "sets of atoms": (read_lexicon, "start: {S,YEAH}, GO\ncan := (S\\{I,YOU})/{GO,BE,.}[b] @ -1"),
    "treebank": (
        parse_trees,
        "1-2\tit's\t_\t_\t_\t_\t_\t_\t_\t_\n1\tit\t_\tPRON\t_\t_\t2\tnsubj\t_\t_\n"
        "2\t's\t_\tAUX\t_\t_\t0\troot\t_\t_\n3\t.\t_\tPUNCT\t_\t_\t2\tpunct\t_\t_\n",
    ),
    "calls and slides": (
        term_reader(),
        r"λx. owl(x) & (hunt(x, the(λy. vole(y))) ∨ not(sleep(x)))",
        r"(\P \x y. give' (P x) y) big' kim'",
        r'and(name("san remo", 3.5), (λf λx. f(f(x)))(g)(a))',
    ),
    "s-expressions": (
        term_reader(),
        "(lambda $0 e (and (owl:t $0) (exists $1 (or (vole $1) (hunt $0 $1)))))",
        '(lambda $0:e (and:<t*,t> (owl:<e,t> $0) (named:<e,<n,t>> $0 "a b")))',
        "( argmax $0 ( lake $0 ) ( size $0 ) )",
        "( _lambda $v0 e ( _and ( _owl $v0 ) ( _exists $x ( _in $v0 $x elm:_tr ) ) ) )",
    ),
    "nltk terms": (
        term_reader(Style.NLTK),
        r"\P Q.exists x.(P(x) & -Q(x))",
        r"all x.(owl(x) -> ((x = kim) | (\y.hunt(x,y))(lee) <-> wise(x)))",
    ),
    "cogs terms": (
        term_reader(Style.COGS),
        "hope ( agent = Kim , ccomp = hunt ( theme = * owl ( nmod . on = roof ) ) )",
        "LAMBDA a . LAMBDA e . hum . agent ( e , a )",
        "owl ( nmod . on = roof , nmod = try ( agent = owl , xcomp = hum ( agent = owl ) ) )",
    ),
    "cogs events": (
        term_reader(Style.COGS_EVENTS),
        "* owl ( x _ 1 ) ; hum . agent ( x _ 2 , x _ 1 ) AND owl . nmod . on ( x _ 1 , Kim )",
        "owl ( x _ 1 ) AND owl . nmod ( x _ 1 , x _ 3 ) AND hum . agent ( x _ 3 , x _ 1 )",
    ),
    "prolog": (
        term_reader(Style.PROLOG),
        r"answer(A,count(B,(owl(B),\+ (in(B,C),const(C,town('san remo',_)))),A))",
        "answer(_12,(hunt(_12,V),(vole(V);not(big(V))),by(V,_,N),const(N,Kim)))",
    ),
    "prolog facts": (
        file_reader(ccglearn.read_pairs, ".pl"),
        "% owls\nparse([who,hums,?], answer(A,hum(A))).\nparse([owl,'.'],\n answer(A,owl(A))).\n",
    ),
    "childes terms": (
        lambda *given: [term_reader(it)(*given) for it in (Style.EVE, Style.ADAM)],
        "lambda $0_{ev}.not(v|want(pro|you,det|the($1,n|ball($1)),$0),$0)",
        "lambda $1_{e}.lambda $0_{r}.Q(and(v|see-past(pro:per|you,$1,$0),adv|now($0)))",
        "lambda $0_{<e,t>}.qn|some($1,$0($1))",
    ),
    "categories": (
        lambda text, path: str(ccglearn.parse_category(text)),
        r"((S[dcl]\NP[num=X,case=nom])/*VP[!ing])/^(X\+X)",
        r"(S_{h}|NP_plu)/conj\,",
    ),
    "lexicons": (
        read_lexicon,
        "start: S, NP\nrules: composition\nunits: words\n# owls\nKim := NP : kim @ -1.5\n"
        'hunts := (S\\NP)/NP : λx λy. hunt x y // verb\n"#1" := N/N\n',
        "san remo :- NP : san_remo:c\nowl :- N : (lambda $0:e (owl:<e,t> $0))\n",
        ":- S, NP, N\nDet :: NP[sg]/N\nTV :: (S\\NP)/NP\nthe => Det {\\P.the(P)}\n"
        "and => var\\.,var/.,var\nhunts => TV {\\x y.hunt(y,x)} # verb\nso => S/_S\n",
    ),
    "suites": (
        file_reader(ccglearn.read_suite, ".suite"),
        "# owls\n[agreement]\nowls hunt\n* owls hunts # plural\n[order]\n*hunt owls\n",
        "1. Kim hums\n2. *hums Kim\n(3a) ?Kim Kim hums\n  b. * Kim\n",
    ),
    "tables of pairs": (
        file_reader(ccglearn.read_pairs, ".csv", ".tsv"),
        'Sentence,Meaning,kind\nKim hums,hum(kim),a\n"Kim, see Lee","see(lee, kim)",b\n',
        'Owls\n;sentence;meaning;meaning 2;category\n0;Kim;"""k im""";lee;NP\n',
        "Kim hums\thum(kim)\nLee hums\thum(lee)\n",
        "Kim hummed .\thum ( agent = Kim )\tin_distribution\n",
        "kuş\tkuşlar\tN;NOM;PL\ngel\tgeldi\tV;PST;3;SG\n",
    ),
    "word lists": (
        file_reader(read_words, ".txt", ".csv"),
        'word,count\nkuş,12\n"kuşlar","1,200"\ngöl,3,,\n',
        "12 kuş\n3 kuşlar\n1.5 göl\n",
        "kuş\t12\nkuşlar\t3\n",
        "kuş\nkuşlar\ngölde\n",
    ),
    "gold files": (
        file_reader(read_segmentations, ".txt", ".csv"),
        "kuşlar\tkuş:N lar:+PL ~:+NOM, kuşla r\ngölde\tgöl de\n",
        "sadness\tsad @@ness\t010\nflies\tfly @@s\t100\n",
        "# saved\n2 kuş + lar\n1 göl\n",
        "word,segmentation\nkuşlar,kuş lar\n",
        "gölde göl de, gölde\n",
    ),
}


def damaged(samples, chance):
    text = chance.choice(samples)
    for _ in range(chance.choice([1, 1, 2, 3, 6])):
        start = chance.randint(0, len(text))
        end = start + chance.choice([0, 1, 1, 2, 5, 20, len(text)])
        other = chance.choice(samples)
        times = chance.choice([2, 2, 2, 3, 30, 150, 3000])
        replacements = [
            "",
            chance.choice(PIECES),
            chance.choice(PIECES) + text[start:end],
            chance.choice(PIECES) * times,
            text[start:end] * times,
            other[chance.randrange(len(other)) :][: chance.randint(1, 30)],
        ]
        text = text[:start] + chance.choice(replacements)[:LONGEST] + text[end:]
    return text


@contextmanager
def stopping_a_hang():
    def stop(*_):
        raise AssertionError("the reader hangs")

    usual = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


@pytest.mark.parametrize("target", TARGETS)
def test_a_damaged_sample_is_read_or_refused(target, tmp_path):
    read, *samples = TARGETS[target]
    chance, deadline = random.Random(f"{target} {SEED}"), time.process_time() + SECONDS
    for number in count():
        if number >= QUICK_TRIES and time.process_time() >= deadline:
            break
        text = damaged(samples, chance)
        try:
            with stopping_a_hang():
                try:
                    read(text, tmp_path / "sample")
                except ccglearn.InputError as error:
                    assert str(error)
        except Exception:
            print(f"input {number} of seed {SEED}: {text!r}")
            raise
