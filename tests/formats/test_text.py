import pytest

from ccglearn.errors import InputError
from ccglearn.formats.text import read_text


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
