"""Lexicon files: our own `.lex`, and NLTK's."""

from os import PathLike

from ccglearn.grammar.lex_notation import parse_lexicon
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.io.text import read_text


def read_lexicon(path: str | PathLike[str], encoding: str = "utf-8") -> Lexicon:
    return parse_lexicon(read_text(path, encoding), str(path))
