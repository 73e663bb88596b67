"""The names that users import. The commands are thin wrappers around these."""

from collections.abc import Iterator, Sequence

lazy import networkx as nx

lazy from ccglearn.core.errors import InputError
lazy from ccglearn.evaluation.acquisition import Curves, word_orders
lazy from ccglearn.evaluation.choosing import evaluate, evaluate_predictions
lazy from ccglearn.evaluation.result import Result
lazy from ccglearn.experiments.running import run_experiment
lazy from ccglearn.grammar.categories import parse_category
lazy from ccglearn.grammar.lex_notation import parse_lexicon
lazy from ccglearn.grammar.lexicon import Entry, Lexicon
lazy from ccglearn.io.answers import answer, answers
lazy from ccglearn.io.corpus import File
lazy from ccglearn.io.downloads import corpora, fetch
lazy from ccglearn.io.glosses import gloss, gloss_lines
lazy from ccglearn.io.lexicons import read_lexicon
lazy from ccglearn.io.listing import inspect
lazy from ccglearn.io.model_file import read_model, write_model
lazy from ccglearn.io.output import answer_lines, graph_lines
lazy from ccglearn.io.pairs.reading import read_pairs
lazy from ccglearn.io.pairs.yaml import pair_text
lazy from ccglearn.io.running_text import segment_stream, segment_text
lazy from ccglearn.io.suite import read_suite
lazy from ccglearn.io.text import write_lines
lazy from ccglearn.logic.notations.reading import parse_term
lazy from ccglearn.parsing import checking
lazy from ccglearn.parsing.checking import Fault
lazy from ccglearn.parsing.parser import Grammar, Model
lazy from ccglearn.parsing.parses import Parse
lazy from ccglearn.protocols import CanList, CanSample
lazy from ccglearn.report import page
lazy from ccglearn.semantic.pairs import Pair
lazy from ccglearn.training import (
    check_pairs,
    train_constructions,
    train_morphology,
    train_semantic,
    train_syntax,
)

__all__ = [
    "Curves",
    "Entry",
    "Grammar",
    "InputError",
    "Lexicon",
    "Pair",
    "answer",
    "answer_lines",
    "answers",
    "category_graph",
    "check",
    "check_pairs",
    "corpora",
    "evaluate",
    "evaluate_predictions",
    "fetch",
    "gloss",
    "gloss_lines",
    "graph_lines",
    "inspect",
    "load",
    "parse_category",
    "parse_lexicon",
    "parse_term",
    "read_lexicon",
    "read_pairs",
    "read_suite",
    "report_page",
    "run_experiment",
    "sample_lines",
    "save",
    "segment_stream",
    "segment_text",
    "train_constructions",
    "train_morphology",
    "train_semantic",
    "train_syntax",
    "word_orders",
    "write_lines",
]


def load(
    path: File, encoding: str = "utf-8", *, rules: str | None = None, normal_form: bool = True
) -> Model:
    """Open a saved model or a lexicon. `rules` overrides those that it declares."""
    model = read_model(path, encoding)
    return model if rules is None and normal_form else model.with_rules(rules, normal_form)


def sample_lines(model: CanSample, parses: Sequence[Parse]) -> Iterator[str]:
    """A pairs file or, if some parse has no meaning, one sentence a line."""
    terms = [parse.term for parse in parses if parse.term is not None]
    sentences = map(model.sentence, parses)
    if len(terms) < len(parses):
        return sentences
    return map(pair_text, sentences, map(model.notation.for_files.show, terms), strict=False)


def check(model: CanList) -> list[Fault]:
    """The entries that no parse can use, and those whose meaning does not fit their category."""
    return checking.check(Grammar(model.lexicon))


def category_graph(model: CanList) -> nx.MultiDiGraph[str]:
    """A networkx graph with an edge from each argument category to its functor's result."""
    return checking.category_graph(model.lexicon)


def save(model: Model, path: File) -> None:
    """Write a model or a grammar, over no file of another kind. A failure leaves `path` whole."""
    write_model(model, path)


def report_page(
    model: CanList,
    result: Result | None = None,
    sentences: Sequence[str] = (),
    curves: File | None = None,
    title: str = "ccglearn",
) -> str:
    """One self-contained HTML page about a model and its evaluation."""
    return page.report_page(model, result, sentences, curves, title)
