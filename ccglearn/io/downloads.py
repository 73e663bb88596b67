"""The public corpora that can be fetched, each from a fixed commit and with its hashes checked."""

import time
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
lazy import pooch
lazy from requests.exceptions import ChunkedEncodingError, ConnectionError, HTTPError, Timeout

from ccglearn.core.errors import InputError
from ccglearn.core.progress import Progress, log, quiet, track
from ccglearn.io.corpus import File

GITHUB = "https://raw.githubusercontent.com"
WAITS = 0.5, 1, 2
"""Seconds before each further try at a file."""


def corpora() -> dict[str, Any]:
    """For each name: `what`, `credit`, `licence`, and each file's source and SHA-256."""
    return dict(yaml.safe_load(files(__package__).joinpath("downloads.yaml").read_text("utf-8")))


def fetch(
    name: str, folder: File = "data", mirror: str | None = None, progress: Progress = quiet
) -> Path:
    """Get a corpus into `folder/name`. A file that is there is never replaced."""
    known = corpora()
    if name not in known:
        raise InputError(f"there is no corpus called '{name}' ({', '.join(known)})")
    corpus, destination = known[name], Path(folder, name)
    log.info(f"{corpus['what']}\nMade by: {corpus['credit']}\nLicence: {corpus['licence']}")
    pooch.get_logger().setLevel("WARNING")
    for file, (source, digest) in track(corpus["files"].items(), "fetching", progress):
        path, url = (
            destination / file,
            f"{(mirror or GITHUB).rstrip('/')}/{corpus['sources'][source[0]]}{source[1]}",
        )
        if path.exists() and pooch.file_hash(str(path)) != digest:
            raise InputError("this file differs from the published one; move it away first", path)
        _download(url, digest, path)
    return destination


def _download(url: str, digest: str, path: Path) -> None:
    for wait in (*WAITS, None):
        try:
            pooch.retrieve(url, f"sha256:{digest}", path.name, path.parent)
            return
        except OSError as error:
            status = getattr(getattr(error, "response", None), "status_code", None)
            reason = f"HTTP {status}" if status else error.strerror or type(error).__name__
            cause = f"cannot fetch {url} into {path.parent} ({reason})"
            may_pass = _may_pass(error)
        except ValueError:  # the hash differs, as it does if a transfer is cut short
            cause, may_pass = f"{url} is not the file that was published, so it was not kept", True
        if wait is None or not may_pass:
            raise InputError(cause)
        log.warning(f"{cause}; trying again")
        time.sleep(wait)


def _may_pass(error: OSError) -> bool:
    """A broken connection or a busy server may mend. A missing file or a full disk will not."""
    if isinstance(error, HTTPError) and error.response is not None:
        return error.response.status_code in (408, 429) or error.response.status_code >= 500
    return isinstance(error, ChunkedEncodingError | ConnectionError | Timeout)
