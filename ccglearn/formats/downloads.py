"""The public corpora that can be fetched, each from a fixed commit and with its hashes checked."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from ccglearn.errors import InputError
from ccglearn.formats.corpus import File
from ccglearn.learn.progress import Progress, log, quiet, track

GITHUB = "https://raw.githubusercontent.com"


def corpora() -> dict[str, Any]:
    """For each name: `what`, `credit`, `licence`, and each file's source and SHA-256."""
    return dict(yaml.safe_load(files(__package__).joinpath("downloads.yaml").read_text("utf-8")))


def fetch(
    name: str, folder: File = "data", mirror: str | None = None, progress: Progress = quiet
) -> Path:
    """Get a corpus into `folder/name`. A file that is there is never replaced."""
    import pooch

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
        try:
            pooch.retrieve(url, f"sha256:{digest}", path.name, path.parent)
        except ValueError:
            raise InputError(
                f"{url} is not the file that was published, so it was not kept"
            ) from None
        except OSError as error:
            raise InputError(
                f"cannot fetch {url} into {path.parent} ({type(error).__name__})"
            ) from None
    return destination
