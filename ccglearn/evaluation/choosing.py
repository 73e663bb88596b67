"""Choosing the measure from the model and the file."""

from collections.abc import Iterable
from os import PathLike

from ccglearn.constructions.model import ConstructionModel
from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.evaluation.bits import score_bits
from ccglearn.evaluation.meanings import score_meanings
from ccglearn.evaluation.result import Result
from ccglearn.evaluation.segmentations import score_segmentations
from ccglearn.evaluation.suites import score_minimal_pairs, score_suite
from ccglearn.io.corpus import File, gather_sentences
from ccglearn.io.pairs.reading import Pairs, gather_pairs
from ccglearn.io.segmentations import Analyses, is_gold, read_segmentations
from ccglearn.io.suite import read_alternating_pairs, read_minimal_pairs, read_suite
from ccglearn.io.text import format_suffix, read_text
from ccglearn.morphology.model import Morphology
from ccglearn.parsing.parser import Parser
from ccglearn.semantic.pairs import Pair
from ccglearn.syntax.model import SyntaxModel

_MINIMAL_PAIR_READERS = {"blimp": read_minimal_pairs, "zorro": read_alternating_pairs}


def evaluate(
    model: Parser,
    gold: Pairs,
    *,
    best: int | None = None,
    min_confidence: float = 0,
    speakers: str | None = None,
    input_format: str | None = None,
    encoding: str = "utf-8",
) -> Result:
    """Score a model against gold data. `best` also counts meanings found among so many."""
    items = [gold] if isinstance(gold, str | PathLike) else list(gold)
    files = [item for item in items if isinstance(item, str | PathLike)]
    if isinstance(model, ConstructionModel):
        given = [item for item in items if not isinstance(item, Pair)]
        return score_bits(
            model, gather_sentences(given, input_format, encoding, speakers, model.is_prose)
        )
    kind = input_format or (_recognise(model, files[0], encoding) if files else None)
    if kind == "gold":
        analyses = _gather(files, encoding)
        if all(len(morphs) == 1 for each in analyses.values() for morphs in each):
            raise InputError("no word here is segmented, so this is not a gold file", files[0], 1)
        return score_segmentations(analyses, {word: model.segmentations(word) for word in analyses})
    if kind == "suite":
        suite = [judgement for path in files for judgement in read_suite(path, encoding)]
        if suite and all(judgement.is_good for judgement in suite):
            log.warning(
                f"{files[0]}: no sentence has a '*', so all count as good. If bad and good lines"
                " alternate as minimal pairs, as in Zorro, give --input-format zorro."
            )
        return score_suite(model, suite)
    if kind in _MINIMAL_PAIR_READERS:
        pairs = [pair for path in files for pair in _MINIMAL_PAIR_READERS[kind](path, encoding)]
        return score_minimal_pairs(model, pairs)
    return score_meanings(model, gather_pairs(items, input_format, encoding), best, min_confidence)


def evaluate_predictions(
    predictions: File, gold: File | Iterable[File], encoding: str = "utf-8"
) -> Result:
    """Score another tool's segmentations."""
    analyses = _gather([gold] if isinstance(gold, str | PathLike) else gold, encoding)
    predicted = read_segmentations(predictions, encoding)
    if missing := [word for word in analyses if word not in predicted]:
        cause = f"{len(missing):,} gold words have no prediction, such as '{missing[0]}'"
        raise InputError(cause, predictions)
    return score_segmentations(analyses, predicted)


def _recognise(model: Parser, path: File, encoding: str) -> str | None:
    text = read_text(path, encoding)
    if '"sentence_good"' in text[:10_000]:
        return "blimp"
    if format_suffix(path) == ".suite" or isinstance(model, SyntaxModel):
        return "suite"
    return "gold" if isinstance(model, Morphology) or is_gold(text) else None


def _gather(files: Iterable[File], encoding: str) -> Analyses:
    return {word: it for path in files for word, it in read_segmentations(path, encoding).items()}
