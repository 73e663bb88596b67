"""The four learners, from files or from data in memory. `ccglearn.api` lends these names."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from inspect import signature
from typing import Any

from ccglearn.core.errors import InputError
from ccglearn.core.memory import seldom_collecting
from ccglearn.core.progress import Progress, log, quiet
lazy from ccglearn.constructions import training as constructions
lazy from ccglearn.constructions.model import ConstructionModel
lazy from ccglearn.grammar.categories import BACKWARD, FORWARD
lazy from ccglearn.grammar.lexicon import Lexicon
lazy from ccglearn.inflection import training as inflection
lazy from ccglearn.inflection.model import InflectionModel
lazy from ccglearn.inflection.table import Row
lazy from ccglearn.io.corpus import File, as_line, gather_sentences, open_sources
lazy from ccglearn.io.lexicons import read_lexicon
lazy from ccglearn.io.pairs.columns import Names
lazy from ccglearn.io.pairs.habits import advise_on_unordered, read_alike
lazy from ccglearn.io.pairs.reading import Pairs, gather_pairs
lazy from ccglearn.io.segmentations import read_segmentations
lazy from ccglearn.io.words import WORD_FORMATS, count_words
lazy from ccglearn.morphology import training as morphology
lazy from ccglearn.morphology.model import Morphology
lazy from ccglearn.parsing.parser import Model
lazy from ccglearn.semantic import training
lazy from ccglearn.semantic.checking import Forecast, forecast
lazy from ccglearn.semantic.induction.trace import Trace
lazy from ccglearn.semantic.model import SemanticModel
lazy from ccglearn.semantic.pairs import Pair
lazy from ccglearn.semantic.saved import RENAMED
lazy from ccglearn.semantic.settings import Settings
lazy from ccglearn.syntax import training as syntax
lazy from ccglearn.syntax.model import SyntaxModel
lazy from ccglearn.text.tokens import Units, Vocabulary


@seldom_collecting()
def train_semantic(
    pairs: Pairs,
    lexicon: File | Lexicon | None = None,
    *,
    units: str | None = None,
    columns: Names = None,
    unordered: Names = None,
    input_format: str | None = None,
    encoding: str = "utf-8",
    progress: Progress = quiet,
    trace: Callable[[Trace], None] | None = None,
    observer: training.Observer | None = None,
    resume: Model | None = None,
    **settings: Any,
) -> SemanticModel | InflectionModel:
    """Learn from sentences with meanings. `settings` are fields of `Settings`, such as `seed`.

    The rows of a UniMorph table give an `InflectionModel`, which has settings of its own.

    >>> model = train_semantic([
    ...     ("Mary sleeps", "sleep(mary)"), ("Peter sleeps", "sleep(peter)"),
    ...     ("Mary sings", "sing(mary)"),
    ... ])
    >>> model.parse("Peter sings").best.meaning
    'sing(peter)'
    """
    gathered = gather_pairs(pairs, input_format, encoding, columns, unordered)
    others = {"lexicon": lexicon, "trace": trace, "curves": observer}
    if table := _table(gathered, units, resume, others, settings):
        return inflection.train(*table, progress)
    gathered, seeds, chosen = _prepare(gathered, lexicon, units, encoding, resume, settings)
    if observer and not chosen.online:
        raise InputError("learning curves need --online")
    return training.train(gathered, seeds, chosen, progress, trace, observer)


@seldom_collecting()
def check_pairs(
    pairs: Pairs,
    lexicon: File | Lexicon | None = None,
    *,
    units: str | None = None,
    columns: Names = None,
    unordered: Names = None,
    input_format: str | None = None,
    encoding: str = "utf-8",
    resume: Model | None = None,
    **settings: Any,
) -> Forecast | inflection.Forecast:
    """What `train_semantic` would make of these arguments, and about how long it would take.

    >>> found = check_pairs([("Mary sleeps", "sleep(mary)"), ("", "silence")])
    >>> found.atoms
    {'NP': ['mary'], 'S': ['sleep']}
    >>> [cause for pair, cause in found.skipped]
    ['its sentence is empty']
    """
    gathered = gather_pairs(pairs, input_format, encoding, columns, unordered)
    if table := _table(gathered, units, resume, {"lexicon": lexicon}, settings):
        return inflection.Forecast.of(*table)
    return forecast(*_prepare(gathered, lexicon, units, encoding, resume, settings))


def _table(
    gathered: list[Pair],
    units: str | None,
    resume: Model | None,
    others: Mapping[str, object],
    settings: dict[str, Any],
) -> tuple[list[Row], inflection.Settings] | None:
    """The rows and their settings, if the pairs are a table's and no option is for sentences."""
    rows = [row for it in gathered if it.is_word and (row := Row.of(it.sentence, *it.meanings))]
    own = {it.name for it in fields(inflection.Settings)}
    given = {**others, **settings, "units": None if units == Units.LETTERS else units}
    foreign = [it for it in given if it not in own and given[it] not in (None, False)]
    settings = {name: it for name, it in settings.items() if name in own}
    if isinstance(resume, InflectionModel):
        if foreign or len(rows) < len(gathered):
            raise InputError("a model learned from a table resumes only with more rows")
        _refuse_changes(settings, vars(resume.settings))
        return resume.rows + rows, resume.settings
    if resume is not None or not rows or len(rows) < len(gathered):
        return None
    if foreign:
        log.warning(
            f"With '{foreign[0]}', the rows are learned as plain pairs, and inflect poorly."
        )
        return None
    return rows, inflection.Settings(**settings)


def _prepare(
    gathered: list[Pair],
    lexicon: File | Lexicon | None,
    units: str | None,
    encoding: str,
    resume: Model | None,
    settings: dict[str, Any],
) -> tuple[list[Pair], Lexicon, Settings]:
    """All the pairs, the seed lexicon and the settings, with those of a model that is resumed."""
    _refuse_unknown(settings, Settings, RENAMED)
    seeds = _seeds(lexicon, encoding)
    if units is not None and units not in list(Units):
        raise InputError(f"the units are {', '.join(Units)}, not '{units}'")
    usual = Units.LETTERS if gathered and gathered[0].is_word else seeds.units
    if resume is not None:
        if not isinstance(resume, SemanticModel) or lexicon is not None:
            raise InputError("only a model learned from meanings resumes, and with its own lexicon")
        gathered = read_alike([row.pair(resume.notation) for row in resume.record.rows] + gathered)
        seeds, chosen = resume.grammar.seeds, resume.settings
        if (units, chosen.units) != (Units.LETTERS, Units.MORPHS):
            settings = settings | {"units": units}
        _refuse_changes(settings, vars(chosen))
    else:
        chosen = Settings(units=Units(units or usual), **settings)
        may_cut = usual is not Units.LETTERS and not chosen.online
        if chosen.units is Units.LETTERS and may_cut and _are_sentences(gathered):
            chosen = replace(chosen, units=Units.MORPHS)
    advise_on_unordered(gathered)
    return gathered, seeds, chosen


def _are_sentences(pairs: list[Pair]) -> bool:
    """Whether most have several words, so that a space is a boundary and not a letter."""
    return 2 * sum(len(pair.sentence.split()) > 1 for pair in pairs) > len(pairs)


def _refuse_unknown(names: Iterable[str], settings: type, renamed: Mapping[str, str] = {}) -> None:
    known = [it.name for it in fields(settings)]
    for name in names:
        if name in renamed:
            raise InputError(f"the setting '{name}' is now called '{renamed[name]}'")
        if name not in known:
            raise InputError(f"'{name}' is not a setting ({', '.join(known)})")


def _refuse_changes(asked: Mapping[str, Any], saved: Mapping[str, Any]) -> None:
    """Only `None` means that a setting was not given."""
    for name, value in asked.items():
        # A model file holds a tuple as a list.
        new, old = (list(it) if isinstance(it, tuple) else it for it in (value, saved.get(name)))
        if value is not None and new != old:
            raise InputError(f"the saved model had another '{name}', and resumes with its own")


def train_morphology(
    words: File | Iterable[File] | Mapping[str, float],
    labelled: File | None = None,
    *,
    speakers: str | None = None,
    input_format: str | None = None,
    encoding: str = "utf-8",
    progress: Progress = quiet,
    **settings: Any,
) -> Morphology:
    """Learn stems and affixes from files of words or text, or from a mapping of words to counts."""
    _refuse_unknown(settings, morphology.Settings)
    if not isinstance(words, Mapping):
        words = count_words(open_sources(words, input_format, encoding, WORD_FORMATS), speakers)
    labels = read_segmentations(labelled, encoding) if labelled is not None else {}
    model = morphology.train(words, labels, morphology.Settings(**settings), progress)
    stems, suffixes, prefixes = map(len, map(model.forms, ("", BACKWARD, FORWARD)))
    log.info(f"Learned {stems:,} stems, {suffixes:,} suffixes and {prefixes:,} prefixes.")
    return model


def train_syntax(
    sentences: File | Iterable[File] | Iterable[Sequence[str]],
    lexicon: File | Lexicon | None = None,
    *,
    speakers: str | None = None,
    input_format: str | None = None,
    encoding: str = "utf-8",
    progress: Progress = quiet,
    **settings: Any,
) -> SyntaxModel:
    """Learn categories from files of raw sentences, or from lists of words."""
    _refuse_unknown(settings, syntax.Settings)
    seeds = _seeds(lexicon, encoding)
    cut = Vocabulary(seeds.by_form).cut
    read = gather_sentences(sentences, input_format, encoding, speakers)
    # A `#` is the punctuation of corpora that have had theirs taken out.
    tokens = ([it for it in cut(as_line(words)) if it != "#"] for words in read)
    return syntax.train(list(filter(None, tokens)), seeds, syntax.Settings(**settings), progress)


def train_constructions(
    text: File | Iterable[File] | Iterable[Sequence[str]],
    *,
    published: bool = False,
    prose: bool = False,
    seed: int = 0,
    speakers: str | None = None,
    input_format: str | None = None,
    encoding: str = "utf-8",
    progress: Progress = quiet,
    **settings: Any,
) -> ConstructionModel:
    """Learn phrases and frames from files, or lists of words. No `seed` changes the result."""
    _refuse_unknown(settings, constructions.Settings)
    sentences = gather_sentences(text, input_format, encoding, speakers, prose)
    chosen = None if published else constructions.Settings(**settings)
    return constructions.train(sentences, chosen, prose, progress)


LEARNERS: dict[str, Callable[..., Model]] = {
    "semantic": train_semantic,
    "morphology": train_morphology,
    "syntax": train_syntax,
    "constructions": train_constructions,
}


def options_of(learner: str) -> dict[str, Any]:
    """The options that a plan can give a learner, with their defaults."""
    settings = {"semantic": Settings, "morphology": morphology.Settings, "syntax": syntax.Settings}
    _, *named, _ = signature(LEARNERS[learner]).parameters.values()
    defaults = vars(settings.get(learner, constructions.Settings)()) | {
        it.name: it.default for it in named
    }
    if learner == "semantic":
        defaults = vars(inflection.Settings()) | defaults
    return {name: it for name, it in defaults.items() if name not in _NOT_IN_PLANS}


_NOT_IN_PLANS = ("seed", "progress", "trace", "observer", "resume")


def _seeds(lexicon: File | Lexicon | None, encoding: str) -> Lexicon:
    if isinstance(lexicon, Lexicon):
        return lexicon
    return Lexicon() if lexicon is None else read_lexicon(lexicon, encoding)
