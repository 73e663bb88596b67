"""Standard input to standard output, with no byte changed but those that are meant to be."""

import codecs
import sys
from collections.abc import Callable, Iterator

from ccglearn.cli.terminal import STDIN, decoded
from ccglearn.core.errors import InputError

_WITH_BYTE_ORDER = "utf-16", "utf-32"


def pass_through(change: Callable[[Iterator[str]], Iterator[str]], encoding: str) -> None:
    """Write what `change` makes of the input's text, as it comes and in the input's encoding."""
    opening = sys.stdin.buffer.read(4) if encoding in _WITH_BYTE_ORDER else b""
    codec = _keeping_the_mark(encoding, opening)
    encoder = codecs.getincrementalencoder(codec)()
    for text in change(_exact_text(codec, opening)):
        sys.stdout.buffer.write(encoder.encode(text))
        sys.stdout.buffer.flush()
    sys.stdout.buffer.write(encoder.encode("", final=True))


def _keeping_the_mark(encoding: str, opening: bytes) -> str:
    """The codec that passes a byte-order mark on as text, and writes none of its own."""
    if encoding not in _WITH_BYTE_ORDER:
        return encoding.removesuffix("-sig")
    for codec in f"{encoding}-le", f"{encoding}-be":
        if not opening or opening.startswith("\ufeff".encode(codec)):
            return codec
    cause = f"there is no byte-order mark; give --encoding the byte order, as in {encoding}-le"
    raise InputError(cause, STDIN, 1)


def _exact_text(codec: str, opening: bytes) -> Iterator[str]:
    """Some encodings have two spellings of one character, and can write only one of them."""
    encoder, unmatched = codecs.getincrementalencoder(codec)(), b""
    for line, chunk, text in decoded(codecs.getincrementaldecoder(codec)(), codec, opening):
        unmatched += chunk
        again = encoder.encode(text, final=not chunk)
        if not unmatched.startswith(again) or (not chunk and unmatched != again):
            same = (a == b for a, b in zip(unmatched, again, strict=False))
            line += again.count(b"\n", 0, [*same, False].index(False))
            cause = f"{codec} cannot write this line back as it is; convert the text to UTF-8"
            raise InputError(cause, STDIN, line)
        unmatched = unmatched[len(again) :]
        yield text
