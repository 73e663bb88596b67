import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import ccglearn
from ccglearn.io import downloads


@pytest.fixture
def mishaps():
    """What befalls each of the next requests: an HTTP status, `hang up` or `cut short`."""
    return []


@pytest.fixture
def mirror(tmp_path, monkeypatch, mishaps):
    """A server on loopback, with a made-up corpus."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            mishap = mishaps.pop(0) if mishaps else None
            if mishap is None:
                super().do_GET()
            elif mishap == "cut short":
                self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: 4\r\n\r\nte")
            elif mishap != "hang up":
                self.send_error(mishap)

    monkeypatch.setattr(downloads, "WAITS", [0] * len(downloads.WAITS))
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
    handler = partial(Handler, directory=tmp_path / "site")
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


@pytest.mark.parametrize("mishap", [503, 429, "hang up", "cut short"])
def test_a_passing_failure_is_tried_again(mirror, mishaps, tmp_path, mishap):
    mishaps += [mishap] * 3
    folder = ccglearn.fetch("toy", tmp_path, mirror)
    assert [path.read_text() for path in (folder / "part").iterdir()] == ["text"]


@pytest.mark.parametrize(("status", "tries"), [(503, 4), (404, 1)])
def test_a_lasting_failure_is_given_up(mirror, mishaps, tmp_path, status, tries):
    mishaps += [status] * 10
    with pytest.raises(ccglearn.InputError, match=f"HTTP {status}"):
        ccglearn.fetch("toy", tmp_path, mirror)
    assert len(mishaps) == 10 - tries
