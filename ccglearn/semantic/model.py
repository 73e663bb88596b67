"""A model learned from meanings: one grammar, and the weights that rank its parses."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from ccglearn.grammar.lexicon import Lexicon
from ccglearn.logic.signature import Signature
from ccglearn.parsing.parser import MeaningParser
from ccglearn.parsing.parses import Parse, Parses, RepairedParses
from ccglearn.semantic.grammar import LearnedGrammar
from ccglearn.semantic.pairs import Pair
from ccglearn.semantic.record import TrainingRecord
from ccglearn.semantic.scoring import confidence
from ccglearn.semantic.scoring.punctuation import FinalMarks
from ccglearn.semantic.scoring.readings import readings
from ccglearn.semantic.scoring.scorer import Parameters, Scorer
from ccglearn.semantic.settings import Settings


class Contents(NamedTuple):
    """All that is saved. Nothing changes it."""

    grammar: LearnedGrammar
    signature: Signature
    settings: Settings
    parameters: Parameters
    record: TrainingRecord


class SemanticModel(MeaningParser):
    def __init__(self, contents: Contents, repairs: bool = True) -> None:
        self.contents = contents
        self.grammar, self.signature, self.settings, parameters, self.record = contents
        self.notation = self.grammar.seeds.notation
        self.heard = self.record.sentences
        self.allomorphs = self.grammar.allomorphs
        self.distrusted: list[Pair] = []
        """The pairs that the last training left out as noise. They are not saved."""
        self._repairs = repairs
        self._scorer = Scorer(
            self.grammar,
            self.signature,
            self.settings,
            parameters._replace(merges=parameters.merges and repairs),
        )
        self.vocabulary = self._scorer.vocabulary

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.grammar.lexicon()

    def without_repairs(self) -> SemanticModel:
        return SemanticModel(self.contents, repairs=False)

    def parse_tokens(self, tokens: Sequence[str]) -> Parses:
        def strictly() -> Parses:
            return self.strict.parse_tokens(tokens)

        return RepairedParses(tokens, self.vocabulary, strictly, partial(self.readings, tokens))

    def readings(self, tokens: Sequence[str]) -> Iterator[Parse]:
        supplied: tuple[str, ...] = ()
        if self._repairs and (mark := self._final_marks.missing(tokens)):
            tokens, supplied = [*tokens, mark], (f"a final '{mark}' was supplied",)
        for found in (
            readings(self._scorer, self._scorer.search_for(tokens, self._repairs)) if tokens else ()
        ):
            chance = confidence.chance(self.contents.parameters.calibration, found.clues)
            notes = found.notes + supplied
            yield Parse(found.derivation, found.score, self.notation, notes, chance * found.ceiling)

    @cached_property
    def _final_marks(self) -> FinalMarks:
        return FinalMarks(self.heard if self.vocabulary.units.are_forms else {})

    def __reduce__(self) -> tuple[Any, ...]:
        return SemanticModel, (self.contents, self._repairs)

    def __repr__(self) -> str:
        return f"<SemanticModel of {len(self.lexicon)} entries>"
