import doctest
import re

import pytest

from tests import manual


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_the_examples_give_what_is_shown_and_the_links_lead_somewhere(page, run, tmp_path):
    manual.furnish(tmp_path)
    text = page.read_text("utf-8")
    for block in manual.BLOCK.findall(text):
        for command, shown in manual.commands(block):
            output = manual.output_of(command, run, tmp_path)
            # What a sampler learns can hang on the processor's rounding.
            is_exact = "grammars/" in command or command.split()[1] in (
                "fetch",
                "judge",
                "generate",
            )
            assert output == shown.strip("\n") if is_exact else bool(output) == bool(shown), command
    assert not doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed
    for target in re.findall(r"\]\((?!http)([\w./-]+)(?:#[\w-]+)?\)", text):
        assert (page.parent / target).exists()
