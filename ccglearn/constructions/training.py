"""Training from plain text, by the paper's search or by the default one."""

from collections import defaultdict

from ccglearn.constructions.frames import gather_frames
from ccglearn.constructions.growth import Growth
from ccglearn.constructions.inventory import Form, Inventory
from ccglearn.constructions.model import ConstructionModel
from ccglearn.constructions.published import Search
from ccglearn.constructions.settings import Settings
from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet
from ccglearn.stats.classes import Sentences, WordClasses

__all__ = ["Settings", "train"]

EXAMPLES = 3
EXAMPLE_SENTENCES = 50_000
"""How many sentences are looked through for examples."""
EXAMPLE_WORDS = 30


def train(
    sentences: Sentences,
    settings: Settings | None,
    is_prose: bool = False,
    progress: Progress = quiet,
) -> ConstructionModel:
    """With no `settings`, the search is the published one."""
    if not any(sentences):
        raise InputError("there are no sentences to learn from")
    if settings is None:
        inventory = Search(sentences).run(progress)
    else:
        classes = WordClasses(sentences, settings)
        inventory = gather_frames(
            Growth(sentences, classes, settings).run(progress), classes.of_word, settings
        )
    examples = _examples(inventory, sentences)
    constructions = [
        each._replace(bits_saved=round(each.bits_saved, 1), examples=examples[each.form])
        for each in sorted(inventory.constructions, key=lambda it: (len(it.form) == 1, -it.count))
    ]
    log.info(
        f"Learned {len(constructions) - len(inventory.words):,} constructions and"
        f" {len(inventory.categories):,} categories from {sum(inventory.words.values()):,} tokens."
    )
    model = ConstructionModel(inventory._replace(constructions=constructions), is_prose)
    model.settings = settings
    return model


def _examples(inventory: Inventory, sentences: Sentences) -> dict[Form, list[str]]:
    short = list(
        dict.fromkeys(tuple(it) for it in sentences[:EXAMPLE_SENTENCES] if len(it) <= EXAMPLE_WORDS)
    )
    examples: defaultdict[Form, list[str]] = defaultdict(list)
    for words, matches in zip(short, ConstructionModel(inventory).analyse_all(short), strict=True):
        for form in dict.fromkeys(match.construction.form for match in matches):
            if len(form) > 1 and len(examples[form]) < EXAMPLES:
                examples[form].append(" ".join(words))
    return examples
