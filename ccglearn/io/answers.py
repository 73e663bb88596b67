"""What a model says of one sentence, whether it parses, abstains or meets a limit."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ccglearn.core.batches import Batches
from ccglearn.core.errors import InputError
from ccglearn.parsing.parses import Parse
from ccglearn.protocols import CanParse, ReadsSentences, require


class Answer(NamedTuple):
    """The readings that are wanted of one sentence."""

    sentence: str
    parses: list[Parse]
    failure: str = ""


def answer(model: object, sentence: str, count: int = 1, min_confidence: float = 0) -> Answer:
    """The best readings of a sentence, or why it has none. No limit makes this raise."""
    parser = require(model, CanParse)
    try:
        parses = parser.parse(sentence)
        found = parses.top(count)
    except InputError as error:
        return Answer(sentence, [], error.cause)
    if found and not found[0].is_surer_than(min_confidence):
        return Answer(sentence, [], f"the confidence is only {found[0].confidence:.2f}")
    sure = [parse for parse in found if parse.is_surer_than(min_confidence)]
    return Answer(sentence, sure, "" if found else parses.failure)


def answers(
    model: object,
    sentences: Iterable[str],
    count: int = 1,
    min_confidence: float = 0,
    *,
    jobs: int | None = None,
) -> list[Answer]:
    """The `answer` to each. A large batch is shared among `jobs` processes, or else all cores."""
    work = partial(answer, require(model, CanParse), count=count, min_confidence=min_confidence)
    with Batches(work, jobs) as shared:
        return list(shared.map(list(sentences)))


def tokens_within_limit(model: ReadsSentences, sentence: str) -> Sequence[str]:
    """No tokens for a sentence that is too long: it is one miss, and not the end of a run."""
    try:
        return model.tokens(sentence)
    except InputError:
        return []
