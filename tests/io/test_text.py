import gzip
import sys

import pytest

from ccglearn.core.errors import InputError
from ccglearn.io.text import _draft_of, read_text, write_text


@pytest.mark.parametrize(
    ("written", "read"), [("utf-8", "utf-8"), ("utf-8-sig", "UTF8"), ("latin-1", "latin-1")]
)
def test_the_mark_and_carriage_returns_are_dropped(tmp_path, written, read):
    (tmp_path / "a").write_bytes("çöl\r\nev\r\n".encode(written))
    assert read_text(tmp_path / "a", read) == "çöl\nev\n"


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_bad_byte_gets_its_place(tmp_path, mark):
    (tmp_path / "a").write_bytes(mark + b"ev\n" * 9000 + "çö".encode() + b"\xe4l")
    with pytest.raises(InputError, match="a:9001:3: the byte 0xe4 is not valid utf-8"):
        read_text(tmp_path / "a")


@pytest.mark.parametrize(("name", "cause"), [("missing", "No such file"), (".", "directory")])
def test_an_unreadable_file_is_named(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read_text(tmp_path / name)
    assert raised.value.path == tmp_path / name


def test_an_unknown_encoding_is_named(tmp_path):
    with pytest.raises(InputError, match="no text encoding called 'utf-9'"):
        read_text(tmp_path / "a", "utf-9")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_nul_is_refused_until_the_encoding_is_named(tmp_path, encoding):
    (tmp_path / "a").write_bytes("el\nelde\n".encode(encoding))
    with pytest.raises(InputError, match=r"a:1:\d: .*NUL.*--encoding"):
        read_text(tmp_path / "a")
    assert read_text(tmp_path / "a", encoding) == "el\nelde\n"


@pytest.mark.parametrize(
    ("name", "end", "cause"), [("a.gz", -6, "damaged"), ("a.txt", None, "is compressed")]
)
def test_compression_is_named_as_the_cause(tmp_path, name, end, cause):
    (tmp_path / name).write_bytes(gzip.compress(b"el\n")[:end])
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / name)


@pytest.mark.skipif(sys.platform == "win32", reason="drafts are locked with flock")
def test_only_abandoned_drafts_are_removed(tmp_path):
    with _draft_of(tmp_path / "m.ccg") as draft:
        in_use = draft.rename(tmp_path / ".m.ccg.0.tmp")  # as if another process held it
        (tmp_path / ".m.ccg.1.tmp").touch()
        (tmp_path / ".m.ccg.mine.tmp").touch()
        write_text(tmp_path / "m.ccg", "new")
        assert {it.name for it in tmp_path.iterdir()} == {"m.ccg", in_use.name, ".m.ccg.mine.tmp"}
    write_text(tmp_path / "m.ccg", "newer")
    assert not in_use.exists()
