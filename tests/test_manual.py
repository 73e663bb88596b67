import doctest
import re

import pytest

from tests import manual


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_the_examples_give_what_is_shown_and_the_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual.furnish(tmp_path)
    text = page.read_text("utf-8")
    manual.check(text, tmp_path)
    assert not doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed
    for target in re.findall(r"\]\((?!http)([\w./-]+)(?:#[\w-]+)?\)", text):
        assert (page.parent / target).exists()


@pytest.mark.parametrize("shown", ["", "2\n", "1\n1\n"], ids=["nothing", "other", "more"])
def test_a_page_that_shows_the_wrong_output_fails(shown, tmp_path):
    (tmp_path / "a.lex").write_text("a := S\n")
    page = "```console\n$ ccglearn parse -m a.lex --format count a\n{}```\n"
    manual.check(page.format("1\n"), tmp_path)
    with pytest.raises(AssertionError, match="The page shows"):
        manual.check(page.format(shown), tmp_path)
