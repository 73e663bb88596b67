import subprocess
import sys


def test_report_reads_gold_files_as_evaluate_does(tmp_path):
    (tmp_path / "a.lex").write_text("stew := S : soup(leek & rice)\n")
    (tmp_path / "gold").write_text("q\ta\nstew\tsoup(rice, leek)\n")
    options = ["--columns", "q,a", "--unordered", "soup", "--input-format", "tsv"]
    command = [sys.executable, "-m", "ccglearn", "report", "gold", "-m", "a.lex", *options]
    subprocess.run(command, cwd=tmp_path, check=True)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert 'id="Figures"' in page and 'id="Errors"' not in page
