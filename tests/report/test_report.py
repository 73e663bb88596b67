import shutil
import subprocess

import pytest

import ccglearn

HOSTILE = "</script><img src=x onerror=document.title='run'>"


@pytest.fixture(scope="module")
def page():
    lines = [f"word{number} := S : m{number}" for number in range(50_000)]
    grammar = ccglearn.Grammar(ccglearn.parse_lexicon("\n".join([*lines, f'"{HOSTILE}" := S/S'])))
    result = ccglearn.evaluate(grammar, [("word1", "other"), (HOSTILE, "m")])
    return ccglearn.report_page(grammar, result, [f"{HOSTILE} word2"], title=HOSTILE)


def test_users_text_stays_text_and_gold_stands_beside_the_prediction(page):
    assert "<img src=x" not in page
    assert "<td>word1</td><td>other</td><td>m1</td>" in page


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_a_browser_searches_fifty_thousand_entries(page, tmp_path):
    (tmp_path / "page.html").write_text(page, "utf-8")
    options = [
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        f"--user-data-dir={tmp_path}",
    ]
    command = [
        "chromium",
        *options,
        "--dump-dom",
        f"{(tmp_path / 'page.html').as_uri()}?q=word4999",
    ]
    dom = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert ">11 found<" in dom and '<tbody id="rows"><tr><td>word4999</td>' in dom
    assert "<title>run" not in dom


def test_the_command_replaces_no_file_of_another_kind(run, handful_file, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert run("report", "-m", handful_file, "-o", "notes.txt").exit_code == 2
    assert run("report", "-m", handful_file).exit_code == 0
    assert "<svg" in (tmp_path / "report.html").read_text("utf-8")
