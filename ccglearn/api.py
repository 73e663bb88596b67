"""The names that users import. The commands are thin wrappers around these."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ccglearn.errors import InputError
from ccglearn.evaluation.acquisition import Curves, word_orders
from ccglearn.evaluation.choosing import evaluate, evaluate_predictions
from ccglearn.formats.corpus import File, gather_sentences, open_sources
from ccglearn.formats.lex import lexicon_lines, parse_lexicon, read_lexicon
from ccglearn.formats.listing import inspect
from ccglearn.formats.model_file import read_model, write_model
from ccglearn.formats.output import Answer, answer_lines, graph_lines
from ccglearn.formats.pairs import Pairs, gather_pairs, read_pairs
from ccglearn.formats.pairs_yaml import pair_text
from ccglearn.formats.segmentations import read_segmentations
from ccglearn.formats.suite import read_suite
from ccglearn.formats.text import write_lines
from ccglearn.formats.words import WORD_FORMATS, count_words
from ccglearn.grammar.categories import parse_category
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.grammar.tokens import Units, Vocabulary
from ccglearn.learn.constructions import training as constructions
from ccglearn.learn.morphology import training as morphology
from ccglearn.learn.progress import Progress, quiet
from ccglearn.learn.semantic import training
from ccglearn.learn.semantic.settings import Settings
from ccglearn.learn.semantic.trace import Trace
from ccglearn.learn.syntax import training as syntax
from ccglearn.logic.reading import parse_term
from ccglearn.model.constructions import ConstructionModel
from ccglearn.model.morphology import Morphology
from ccglearn.model.pairs import Pair
from ccglearn.model.parser import Grammar, Parser
from ccglearn.model.parses import Parse
from ccglearn.model.semantic import SemanticModel
from ccglearn.model.syntax import SyntaxModel
from ccglearn.model.upbringing import Upbringing, row_of

if TYPE_CHECKING:
    import networkx as nx

    from ccglearn.model.checking import Fault

__all__ = [
    "Curves",
    "Entry",
    "Grammar",
    "InputError",
    "Lexicon",
    "Pair",
    "answer",
    "answer_lines",
    "category_graph",
    "check",
    "evaluate",
    "evaluate_predictions",
    "graph_lines",
    "inspect",
    "load",
    "parse_category",
    "parse_lexicon",
    "parse_term",
    "read_lexicon",
    "read_pairs",
    "read_suite",
    "sample_lines",
    "save",
    "train_constructions",
    "train_morphology",
    "train_semantic",
    "train_syntax",
    "word_orders",
    "write_lines",
]


def train_semantic(
    pairs: Pairs,
    lexicon: File | Lexicon | None = None,
    *,
    units: str | None = None,
    input_format: str | None = None,
    encoding: str = "utf-8",
    progress: Progress = quiet,
    trace: Callable[[Trace], None] | None = None,
    observer: training.Observer | None = None,
    resume: Parser | None = None,
    **settings: Any,
) -> SemanticModel:
    """Learn from sentences with meanings. `settings` are fields of `Settings`, such as `seed`.

    >>> model = train_semantic([
    ...     ("Mary sleeps", "sleep(mary)"), ("Peter sleeps", "sleep(peter)"),
    ...     ("Mary sings", "sing(mary)"),
    ... ])
    >>> model.parse("Peter sings").best.meaning
    'sing(peter)'
    """
    seeds, gathered = _seeds(lexicon, encoding), gather_pairs(pairs, input_format, encoding)
    if units and units not in list(Units):
        raise InputError(f"the units are {', '.join(Units)}, not '{units}'")
    usual = Units.LETTERS if gathered and gathered[0].is_word else seeds.units
    settings["units"] = units or usual
    if resume is not None:
        if not isinstance(resume, SemanticModel) or lexicon:
            raise InputError("only a model learned from meanings resumes, and with its own lexicon")
        gathered = resume.upbringing.pairs(resume.notation) + gathered
        seeds = parse_lexicon("\n".join(resume.upbringing.seed_lines))
        settings |= resume.upbringing.settings
    settings = {"online": False, "seed": 0} | settings
    settings["units"] = Units(settings["units"])
    chosen = Settings(**settings)
    if observer and not chosen.online:
        raise InputError("learning curves need --online")
    model = training.train(gathered, seeds, chosen, progress, trace, observer)
    rows, seed_lines = list(map(row_of, gathered)), list(lexicon_lines(seeds))
    model.upbringing = Upbringing(rows, seed_lines, dict(sorted(settings.items())))
    return model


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
    if not isinstance(words, Mapping):
        words = count_words(open_sources(words, input_format, encoding, WORD_FORMATS), speakers)
    labels = read_segmentations(labelled, encoding) if labelled else {}
    return morphology.train(words, labels, morphology.Settings(**settings), progress)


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
    seeds = _seeds(lexicon, encoding)
    cut = Vocabulary(seeds.by_form).cut
    read = gather_sentences(sentences, input_format, encoding, speakers)
    # A `#` is the punctuation of corpora that have had theirs taken out.
    tokens = ([it for it in cut(" ".join(words)) if it != "#"] for words in read)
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
    sentences = gather_sentences(text, input_format, encoding, speakers, prose)
    chosen = None if published else constructions.Settings(**settings)
    return constructions.train(sentences, chosen, prose, progress)


def load(
    path: File, encoding: str = "utf-8", *, rules: str | None = None, normal_form: bool = True
) -> Parser:
    """Open a saved model or a lexicon. `rules` overrides those that it declares."""
    model = read_model(path, encoding)
    return model if rules is None and normal_form else model.with_rules(rules, normal_form)


def answer(model: Parser, sentence: str, count: int = 1, min_confidence: float = 0) -> Answer:
    """The best readings of a sentence, or why it has none. No limit makes this raise."""
    try:
        parses = model.parse(sentence)
        found = parses.top(count)
    except InputError as error:
        return Answer(sentence, [], error.cause)
    if found and not found[0].is_surer_than(min_confidence):
        return Answer(sentence, [], f"the confidence is only {found[0].confidence:.2f}")
    return Answer(sentence, found, "" if found else parses.failure)


def sample_lines(model: Parser, parses: Sequence[Parse]) -> Iterator[str]:
    """A pairs file or, if some parse has no meaning, one sentence a line."""
    terms = [parse.term for parse in parses if parse.term is not None]
    sentences = map(model.sentence, parses)
    if len(terms) < len(parses):
        return sentences
    return map(pair_text, sentences, map(model.notation.for_files.show, terms))


def check(model: Parser) -> "list[Fault]":
    """The entries that no parse can use, and those whose meaning does not fit their category."""
    from ccglearn.model import checking  # networkx is slow to load

    return checking.check(Grammar(model.lexicon))


def category_graph(model: Parser) -> "nx.MultiDiGraph[str]":
    """A networkx graph with an edge from each argument category to its functor's result."""
    from ccglearn.model import checking

    return checking.category_graph(model.lexicon)


def save(model: Parser, path: File) -> None:
    """Write a learned model. If that fails, whatever was at `path` stays whole."""
    write_model(model, path)


def _seeds(lexicon: File | Lexicon | None, encoding: str) -> Lexicon:
    if isinstance(lexicon, Lexicon):
        return lexicon
    return Lexicon() if lexicon is None else read_lexicon(lexicon, encoding)
