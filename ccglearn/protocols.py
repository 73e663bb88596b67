"""What a model can do. Whatever uses a model asks for one of these, never for a kind of model."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

from ccglearn.core.errors import InputError
from ccglearn.grammar.lexicon import Lexicon
from ccglearn.logic.notations.notation import Notation
from ccglearn.logic.terms import Term
from ccglearn.parsing.judging import Verdict
from ccglearn.parsing.parses import Parse, Parses
from ccglearn.parsing.segmenting import CANNOT_SEGMENT
from ccglearn.text.tokens import Vocabulary


class ReadsSentences(Protocol):
    vocabulary: Vocabulary
    heard: Mapping[str, int]
    """The training sentences, with spaces between their tokens, for controls in evaluation."""

    def tokens(self, sentence: str) -> list[str]: ...


@runtime_checkable
class CanParse(ReadsSentences, Protocol):
    def parse(self, sentence: str) -> Parses: ...


@runtime_checkable
class CanJudge(ReadsSentences, Protocol):
    def judge(self, sentence: str) -> Verdict: ...


@runtime_checkable
class CanScore(ReadsSentences, Protocol):
    def log_probability(self, tokens: Sequence[str]) -> float:
        """In base 2, of the sentence with its end. It is finite even with unknown words."""


@runtime_checkable
class CanGenerate(Protocol):
    """It has meanings, and finds the sentences for one."""

    def generate(self, meaning: str | Term, count: int = 1) -> list[Parse]: ...

    def sentence(self, parse: Parse) -> str: ...


@runtime_checkable
class CanInflect(Protocol):
    def inflect(self, lemma: str, features: str | Sequence[str]) -> list[str]: ...

    def paradigm(self, lemma: str) -> Sequence[object]:
        """Its rows, which print as a UniMorph table's."""


@runtime_checkable
class CanSample(Protocol):
    notation: Notation

    def sample(self, count: int, seed: int = 0, longest: int = 10) -> list[Parse]: ...

    def sentence(self, parse: Parse) -> str: ...


@runtime_checkable
class CanSegment(Protocol):
    vocabulary: Vocabulary

    def segment(self, word: str) -> list[str]: ...

    def segment_all(self, words: Sequence[str], separator: str = " ") -> list[str]: ...

    def segmentations(self, word: str, count: int = 1) -> list[list[str]]: ...


@runtime_checkable
class CanList(Protocol):
    """It lists itself as a lexicon."""

    notation: Notation
    allomorphs: Sequence[Sequence[str]]

    @property
    def lexicon(self) -> Lexicon: ...

    def variants(self, form: str) -> list[str]: ...

    def summary(self, forms: Sequence[str] = ()) -> list[str]: ...


class ConstructionRow(NamedTuple):
    uses: float
    bits_saved: float
    form: str
    slots: list[Mapping[str, float]]
    """The count of each filler, for each slot."""
    examples: Sequence[str]


@runtime_checkable
class CanListConstructions(Protocol):
    def construction_rows(
        self, forms: Sequence[str] = (), length: int | None = None
    ) -> list[ConstructionRow]: ...

    def distributions(self) -> dict[str, Any]: ...


@runtime_checkable
class CanAnalyse(Protocol):
    def analyse(self, sentence: str) -> Sequence[object]:
        """The sentence's constructions, in order. Each prints in brackets."""


@runtime_checkable
class CanCountBits(Protocol):
    vocabulary: Vocabulary
    is_prose: bool

    def bits(self, sentences: Sequence[Sequence[str]]) -> float: ...

    def words_only_bits(self, sentences: Sequence[Sequence[str]]) -> float: ...

    def description_length(self) -> dict[str, float]: ...


_REFUSALS: dict[type, str] = {
    CanParse: "this model cannot give derivations; train with --semantic, --syntax or --morphology",
    CanJudge: "this model cannot judge sentences; train with --semantic or --syntax",
    CanScore: "this model cannot give a sentence's probability; train a new one with --syntax",
    CanGenerate: "this model cannot generate from a meaning; train with --semantic",
    CanInflect: "this model cannot inflect a lemma; train with --semantic on a UniMorph table",
    CanSample: "this model cannot give random sentences",
    CanSegment: CANNOT_SEGMENT,
    CanList: "this model cannot list a lexicon",
    CanListConstructions: "this model cannot list constructions, which alone have lengths,"
    " examples and formats other than lex; train with --constructions",
    CanAnalyse: "this model cannot find constructions; train with --constructions",
    CanCountBits: "this model cannot give the bits of a text; train with --constructions",
}


def require[Ability](model: object, ability: type[Ability]) -> Ability:
    """The model, if it meets the protocol. Otherwise an `InputError` says what it cannot do."""
    if not isinstance(model, ability):
        raise InputError(_REFUSALS[ability])
    return model
