"""Small corpora and grammars that several test files use."""

import json
from pathlib import Path

ROOT = Path(__file__).parent.parent
LIKES = ROOT / "grammars" / "likes.lex"
ENGLISH = ROOT / "corpora" / "english"
TURKISH = ROOT / "corpora" / "turkish"

HANDFUL = [
    ("Mary sleeps", "sleep(mary)"),
    ("Peter sleeps", "sleep(peter)"),
    ("John sings", "sing(john)"),
    ("Mary sings", "sing(mary)"),
    ("Mary likes Peter", "like(peter, mary)"),
    ("John likes Mary", "like(mary, john)"),
    ("Peter sees John", "see(john, peter)"),
    ("Mary sees Peter", "see(peter, mary)"),
]
NEW_COMBINATIONS = [
    ("Peter sings", "sing(peter)"),
    ("John sleeps", "sleep(john)"),
    ("Peter likes Mary", "like(mary, peter)"),
    ("Peter likes John", "like(john, peter)"),
    ("John sees Mary", "see(mary, john)"),
]


def write_pairs(path, pairs):
    """A YAML file in which each pair takes two lines."""
    lines = (f"- sentence: {json.dumps(a)}\n  meaning: {json.dumps(b)}\n" for a, b in pairs)
    path.write_text("".join(lines), "utf-8")
    return path
