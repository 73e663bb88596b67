import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import ccglearn
from ccglearn.formats import downloads


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A server on loopback, with a made-up corpus."""
    (tmp_path / "site/owner").mkdir(parents=True)
    (tmp_path / "site/owner/a").write_text("text")
    files = {"part/a.txt": [[0, "a"], hashlib.sha256(b"text").hexdigest()]}
    corpus = {
        "what": "a toy",
        "credit": "its maker",
        "licence": "MIT",
        "sources": ["owner/"],
        "files": files,
    }
    monkeypatch.setattr(downloads, "corpora", lambda: {"toy": corpus})
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_corpus_comes_with_its_credit_and_an_edited_file_is_kept(mirror, run, tmp_path):
    result = run("fetch", "toy", "--mirror", mirror)
    assert "its maker" in result.stderr and "MIT" in result.stderr
    fetched = tmp_path / "data/toy/part/a.txt"
    assert fetched.read_text() == "text"
    fetched.write_text("edited")
    assert run("fetch", "toy", "--mirror", mirror).exit_code == 2
    assert fetched.read_text() == "edited"


def test_a_wrong_or_missing_file_is_refused(mirror, tmp_path):
    (tmp_path / "site/owner/a").write_text("other")
    with pytest.raises(ccglearn.InputError, match="not the file that was published"):
        ccglearn.fetch("toy", tmp_path, mirror)
    with pytest.raises(ccglearn.InputError, match="cannot fetch"):
        ccglearn.fetch("toy", tmp_path, f"{mirror}/nowhere")
    assert not (tmp_path / "toy/part/a.txt").exists()
