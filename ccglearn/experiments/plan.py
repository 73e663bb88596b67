"""A plan: experiments, each of which is run over its folds, seeds, sizes and settings."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ccglearn.core.errors import InputError
from ccglearn.io.corpus import File
from ccglearn.io.text import read_text
from ccglearn.io.yaml_source import YamlSource
from ccglearn.training import LEARNERS, options_of

KEYS = ("learner", "train", "test", "folds", "seeds", "sizes", "options", "settings")
FILE_OPTIONS = ("lexicon", "labelled")
MAX_RUNS = 100_000


class Run(NamedTuple):
    experiment: str
    setting: str
    size: int | None
    fold: int
    seed: int
    learner: str
    train: list[str]
    test: list[str]
    """With none, the test part is this fold of the training data."""
    folds: int
    options: dict[str, Any]

    def files(self) -> list[str]:
        return [*self.train, *self.test, *filter(None, map(self.options.get, FILE_OPTIONS))]


def read_plan(path: File) -> list[Run]:
    """Paths in it are relative to the plan's own folder."""
    source = YamlSource(read_text(path), str(path))
    root = source.compose()
    if root is None:
        raise InputError("the plan is empty", path, 1)
    reader = _Reader(source, Path(path).resolve().parent)
    return [run for name, node in reader.mapping(root).items() for run in reader.runs(name, node)]


class _Reader:
    def __init__(self, source: YamlSource, folder: Path) -> None:
        self._source, self._folder = source, folder

    def mapping(self, node: yaml.Node, keys: tuple[str, ...] = ()) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            raise self._source.error("expected names, each followed by ': '", node)
        fields = {}
        for key, value in node.value:
            name = self._text(key).lower().replace("-", "_") if keys else self._text(key)
            if name in fields:
                raise self._source.error(f"'{name}' is given twice", key)
            if keys and name not in keys:
                close = get_close_matches(name, keys, 1) or keys
                raise self._source.error(
                    f"unknown key '{name}'; did you mean {', '.join(close)}?", key
                )
            fields[name] = value
        return fields

    def runs(self, name: str, node: yaml.Node) -> Iterator[Run]:
        fields = self.mapping(node, KEYS)
        if not ({"learner", "train"} <= fields.keys() and fields.keys() & {"test", "folds"}):
            raise self._source.error(
                "an experiment needs 'learner', 'train', and 'test' or 'folds'", node
            )
        learner = self._text(fields["learner"])
        if learner not in LEARNERS:
            raise self._source.error(f"the learners are {', '.join(LEARNERS)}", fields["learner"])
        if "test" not in fields and learner in ("morphology", "syntax"):
            raise self._source.error(
                "this learner's training data cannot test it; give 'test'", node
            )
        folds = self._numbers(fields["folds"], 2)[0] if "folds" in fields else 1
        seeds = self._numbers(fields["seeds"], 0) if "seeds" in fields else [0]
        sizes = self._numbers(fields["sizes"], 1) if "sizes" in fields else [None]
        settings = (
            dict(self.mapping(fields["settings"])) if "settings" in fields else {"default": None}
        )
        if (
            "folds" in fields
            and "test" in fields
            and self._paths(fields["train"], 0) == self._paths(fields["train"], 1)
        ):
            raise self._source.error("with 'test', folds need {fold} in the paths", fields["folds"])
        if len(settings) * len(sizes) * folds * len(seeds) > MAX_RUNS:
            raise self._source.error(f"this is more than {MAX_RUNS:,} runs", node)
        for setting, size, fold, seed in product(settings, sizes, range(folds), seeds):
            options = self._options(fields.get("options"), learner, fold) | self._options(
                settings[setting], learner, fold
            )
            train, test = (self._paths(fields.get(key), fold) for key in ("train", "test"))
            yield Run(name, setting, size, fold, seed, learner, train, test, folds, options)

    def _options(self, node: yaml.Node | None, learner: str, fold: int) -> dict[str, Any]:
        defaults = options_of(learner)
        options: dict[str, Any] = {}
        for name, value in (
            self.mapping(node, tuple(defaults)).items() if node and node.value else ()
        ):
            values = [_typed(self._text(each)) for each in self._items(value)]
            options[name] = values if isinstance(value, yaml.SequenceNode) else values[0]
            kinds = {type(each) for each in (options[name], defaults[name])}
            if (
                defaults[name] is not None
                and len(kinds) > 1
                and kinds not in ({int, float}, {list, tuple})
            ):
                raise self._source.error(f"expected a value like {defaults[name]!r}", value)
            if name in FILE_OPTIONS:
                options[name] = self._paths(value, fold)[0]
        return options

    def _paths(self, node: yaml.Node | None, fold: int) -> list[str]:
        paths: list[Path] = []
        for item in self._items(node) if node else ():
            path = self._folder / self._text(item).replace("{fold}", str(fold))
            found = [path] if path.exists() else sorted(path.parent.glob(path.name))
            if not found:
                raise self._source.error(f"there is no file {path}", item)
            paths += found
        return [str(path.resolve()) for path in paths]

    def _numbers(self, node: yaml.Node, least: int) -> list[int]:
        numbers = [_typed(self._text(item)) for item in self._items(node)]
        if not all(type(number) is int and number >= least for number in numbers):
            raise self._source.error(f"expected whole numbers from {least} up", node)
        return list(dict.fromkeys(numbers))

    def _items(self, node: yaml.Node) -> list[yaml.Node]:
        return list(node.value) if isinstance(node, yaml.SequenceNode) and node.value else [node]

    def _text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode) or not node.value:
            raise self._source.error("expected a name, a number or a path", node)
        return self._source.text(node)


def _typed(text: str) -> Any:
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return yaml.constructor.SafeConstructor.bool_values.get(text.lower(), text)
