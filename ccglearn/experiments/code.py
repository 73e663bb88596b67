"""Telling one state of the package's code from another, which a version number does not."""

import hashlib
from pathlib import Path


def code_digest(package: Path) -> str:
    """The SHA-256 of its modules and grammars, wherever they lie and however their lines end."""
    digest = hashlib.sha256()
    for path in sorted(package.rglob("[!.]*")):
        if path.suffix in (".py", ".lark"):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


CODE = code_digest(Path(__file__).parent.parent)
"""Taken on loading, since a later edit does not change the code that this process runs."""
