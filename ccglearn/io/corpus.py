"""Sentences with no meanings: plain text, CHAT transcripts and CoNLL-U."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

lazy import pylangacq

from ccglearn.core.errors import InputError
from ccglearn.core.progress import log
from ccglearn.io.conllu import parse_tokens
from ccglearn.io.text import format_suffix, read_text
from ccglearn.text.prose import looks_like_prose, marked, prose_sentences
from ccglearn.text.tokens import normalise

File = str | PathLike[str]
CORPUS_FORMATS = ("text", "chat", "conllu")
_CHILDREN = {"Target_Child", "Child", "Sibling", "Brother", "Sister", "Boy", "Girl", "Playmate"}
_MAIN_TIER = re.compile(r"^\*.*(?:\n[\t ].*)*", re.MULTILINE)
# Codes and media times are matched only to be passed over.
_PAUSE_OR_PUNCTUATION = re.compile(
    r"\[[^\[\]]*\]|\x15[^\x15]*\x15"
    r"|(?P<mark>\(\.+\)|(?:\+[\"/!.]{0,2}[.?!]|[.?!]{1,3}|[;‡„])(?=[\s\[>”\x15]|$))"
)
_PROSODY = re.compile(r"↫[^↫]*↫|(?<=[^\W\d]):+|[\^ˈˌ↑↓⇗↗→↘⇘≈≋≠∙°◉∆∇▁▔☺♋∬∮§⁎⁇∾⤇⤆]")
"""CHAT's marks of how a word was said: stuttered, lengthened, broken, stressed, high or soft."""


@dataclass(frozen=True)
class Source:
    """A file's text, and its format: as given, or else as recognised."""

    path: File
    text: str
    format: str

    def sentences(self, speakers: str | None = None) -> list[list[str]]:
        """The words of each. `speakers` lists CHAT codes, or is `all`."""
        if self.format == "chat":
            return list(_chat(self, speakers))
        if self.format == "conllu":
            read = parse_tokens(self.text, self.path)
            return [words for tokens in read if (words := [it.form for it in tokens if it.form])]
        return [words for line in self.text.split("\n") if (words := line.split())]

    def marked_sentences(self, speakers: str | None, is_prose: bool) -> list[list[str]]:
        if self.format != "text":
            # Constructions are written and read with spaces between words, and none within.
            sentences = self.sentences(speakers)
            return [marked([word.replace(" ", "_") for word in words]) for words in sentences]
        if is_prose:
            return list(prose_sentences(self.text))
        if looks_like_prose(self.text):
            log.warning(
                f"{self.path}: this looks like prose, but each line was taken for a sentence and"
                " cut at spaces only; train with --prose to split sentences and punctuation."
            )
        return self.sentences()


def open_sources(
    paths: File | Iterable[File],
    input_format: str | None = None,
    encoding: str = "utf-8",
    formats: tuple[str, ...] = CORPUS_FORMATS,
) -> Iterator[Source]:
    """A folder stands for the transcripts, treebanks or else text files in it, at any depth."""
    if input_format and input_format not in formats:
        raise InputError(f"'{input_format}' is not a format here ({', '.join(formats)})")
    for given in [paths] if isinstance(paths, str | PathLike) else paths:
        for path in files_in(given):
            text = normalise(read_text(path, encoding))
            yield Source(path, text, input_format or corpus_format(path, text))


def gather_sentences(
    given: File | Iterable[File | Sequence[str]],
    input_format: str | None,
    encoding: str,
    speakers: str | None,
    is_prose: bool | None = None,
) -> list[list[str]]:
    """From files, or from sentences that are already lists of words.

    Where `is_prose` is given, either way, punctuation is to be `#`.
    """
    sentences = []
    for item in [given] if isinstance(given, str | PathLike) else given:
        if isinstance(item, str | PathLike):
            for source in open_sources(item, input_format, encoding):
                if is_prose is None:
                    sentences += source.sentences(speakers)
                else:
                    sentences += source.marked_sentences(speakers, is_prose)
        else:
            sentences.append(list(item))
    return sentences


def as_line(words: Iterable[str]) -> str:
    """A sentence as it would be typed, where no word holds a space."""
    return " ".join(word.replace(" ", "_") for word in words)


def files_in(given: File) -> Sequence[File]:
    """A file stands for itself."""
    folder = Path(given)
    if not folder.is_dir():
        return [given]
    for pattern in ("*.cha", "*.conllu", "*.txt"):
        if found := sorted(each for each in folder.rglob(pattern) if each.name[0] != "."):
            return found
    raise InputError("this folder has no .cha, .conllu or .txt files", folder)


def corpus_format(path: File, text: str) -> str:
    if format_suffix(path) == ".cha" or text.lstrip().startswith(("@UTF8", "@Begin")):
        return "chat"
    is_conllu = re.search(r"^1(\t[^\t\n]*){9}$", text[:10_000], re.MULTILINE)
    return "conllu" if is_conllu or format_suffix(path) == ".conllu" else "text"


def _chat(source: Source, speakers: str | None) -> Iterator[list[str]]:
    text = _MAIN_TIER.sub(lambda tier: _with_marks_apart(tier[0]), source.text)
    try:
        chat = pylangacq.CHAT.from_strs(
            [text], parallel=False, strict=False, mor_tier=None, gra_tier=None
        )
    except ValueError as error:
        raise InputError(f"this is not a CHAT transcript: {error}", source.path, 1) from None
    children = {"CHI"} | {each.code for each in chat.participants() if each.role in _CHILDREN}
    wanted = set((speakers or "").upper().replace(",", " ").split())
    for utterance in chat.utterances():
        speaker = utterance.participant
        is_wanted = bool({speaker, "ALL"} & wanted) if wanted else speaker not in children
        if is_wanted and utterance.tokens:
            words = (_PROSODY.sub("", token.word) for token in utterance.tokens)
            yield [word for word in words if word]


def _with_marks_apart(tier: str) -> str:
    """Transcribers leave out the space before a terminator, and pylangacq needs it."""
    return _PAUSE_OR_PUNCTUATION.sub(lambda it: f" {it[0]} " if it["mark"] else it[0], tier)
