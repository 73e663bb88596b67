"""Choosing the measure from the model and the file."""

from collections.abc import Iterable, Mapping
from os import PathLike

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.evaluation.bits import score_bits, score_sentence_bits
from ccglearn.evaluation.brackets import score_brackets
from ccglearn.evaluation.inflections import score_table
from ccglearn.evaluation.meanings import score_meanings
from ccglearn.evaluation.result import Result
from ccglearn.evaluation.segmentations import score_segmentations
from ccglearn.evaluation.suites import score_minimal_pairs, score_suite
from ccglearn.io.conllu import parse_trees
from ccglearn.io.corpus import File, Source, corpus_format, files_in, gather_sentences
from ccglearn.io.pairs.columns import Names
from ccglearn.io.pairs.habits import read_alike
from ccglearn.io.pairs.reading import Pairs, gather_pairs
from ccglearn.io.segmentations import Analyses, is_gold, parse_segmentations, read_segmentations
from ccglearn.io.suite import is_suite, parse_alternating_pairs, parse_minimal_pairs, parse_suite
from ccglearn.io.text import format_suffix, read_text
from ccglearn.protocols import (
    CanCountBits,
    CanGenerate,
    CanInflect,
    CanJudge,
    CanParse,
    CanScore,
    CanSegment,
    require,
)
from ccglearn.semantic.pairs import Pair
from ccglearn.text.tokens import normalise

Texts = Mapping[File, str]
"""Each file's text. A file is read once, since it may be a pipe."""

_MINIMAL_PAIR_READERS = {"blimp": parse_minimal_pairs, "zorro": parse_alternating_pairs}


def evaluate(
    model: object,
    gold: Pairs,
    *,
    best: int | None = None,
    min_confidence: float = 0,
    speakers: str | None = None,
    columns: Names = None,
    unordered: Names = None,
    input_format: str | None = None,
    encoding: str = "utf-8",
) -> Result:
    """Score a model against gold data. `best` also counts meanings found among so many."""
    items = [gold] if isinstance(gold, str | PathLike) else list(gold)
    if isinstance(model, CanCountBits):
        given = [item for item in items if not isinstance(item, Pair)]
        return score_bits(
            model, gather_sentences(given, input_format, encoding, speakers, model.is_prose)
        )
    files = [item for item in items if isinstance(item, str | PathLike)]
    if isinstance(model, CanScore):
        files = [path for given in files for path in files_in(given)]
    texts = _read(files, encoding)
    kind = input_format
    if files and not (kind or columns):
        kind = _recognise(model, files[0], texts[files[0]])
    if kind in ("text", "chat") or (isinstance(model, CanScore) and not files):
        scorer = require(model, CanScore)
        sentences = [list(it) for it in items if not isinstance(it, Pair | str | PathLike)]
        for path in files:
            source = Source(
                path, normalise(texts[path]), input_format or corpus_format(path, texts[path])
            )
            sentences += source.sentences(speakers)
        return score_sentence_bits(scorer, sentences)
    if kind == "conllu":
        trees = [tree for path in files for tree in parse_trees(texts[path], path)]
        return score_brackets(require(model, CanParse), trees)
    if kind == "gold":
        segmenter, analyses = require(model, CanSegment), _analyses(texts)
        if all(len(morphs) == 1 for each in analyses.values() for morphs in each):
            raise InputError("no word here is segmented, so this is not a gold file", files[0], 1)
        return score_segmentations(analyses, {it: segmenter.segmentations(it) for it in analyses})
    if kind == "suite":
        suite = [judgement for path in files for judgement in parse_suite(texts[path], path)]
        if suite and all(judgement.is_good for judgement in suite):
            log.warning(
                f"{files[0]}: no sentence has a '*', so all count as good. If bad and good lines"
                " alternate as minimal pairs, as in Zorro, give --input-format zorro."
            )
        return score_suite(require(model, CanJudge), suite)
    if kind in _MINIMAL_PAIR_READERS:
        twins = [it for path in files for it in _MINIMAL_PAIR_READERS[kind](texts[path], path)]
        return score_minimal_pairs(model, twins)
    pairs = gather_pairs(items, input_format, encoding, columns, unordered, texts)
    pairs = read_alike(pairs, model=getattr(model, "notation", None))
    scores = score_meanings(require(model, CanParse), pairs, best, min_confidence)
    if isinstance(model, CanInflect) and all(it.is_word for it in pairs):
        return score_table(model, pairs, scores)
    return scores


def evaluate_predictions(
    predictions: File, gold: File | Iterable[File], encoding: str = "utf-8"
) -> Result:
    """Score another tool's segmentations."""
    analyses = _analyses(_read([gold] if isinstance(gold, str | PathLike) else gold, encoding))
    predicted = read_segmentations(predictions, encoding)
    if missing := [word for word in analyses if word not in predicted]:
        cause = f"{len(missing):,} gold words have no prediction, such as '{missing[0]}'"
        raise InputError(cause, predictions)
    return score_segmentations(analyses, predicted)


def _recognise(model: object, path: File, text: str) -> str | None:
    if '"sentence_good"' in text[:10_000]:
        return "blimp"
    if format_suffix(path) == ".suite":
        return "suite"
    corpus = corpus_format(path, text)
    if corpus == "conllu":
        return corpus
    if isinstance(model, CanScore):
        return "suite" if corpus == "text" and is_suite(text) else corpus
    if not isinstance(model, CanGenerate):  # it has no meanings, so the file is not of pairs
        return "gold" if isinstance(model, CanSegment) else "suite"
    return "gold" if is_gold(text) else None


def _read(files: Iterable[File], encoding: str) -> Texts:
    return {path: read_text(path, encoding) for path in dict.fromkeys(files)}


def _analyses(texts: Texts) -> Analyses:
    return {
        word: it for path in texts for word, it in parse_segmentations(texts[path], path).items()
    }
