"""Write this folder's word list, gold files and tables from a small grammar of Turkish.

The segmentations are the grammar's own, and so model-labelled. Run `python make.py` here.
"""

import random
from collections import Counter
from itertools import product
from pathlib import Path

NOUNS = """
ev el göz yol kız okul deniz liman gün yıl adam kadın araba oda kapı masa kedi elma para bahçe
pencere anne baba kardeş öğretmen defter kalem orman köy dağ göl kuş balon tren gemi çanta ayna
duvar fincan müze sınır yıldız güneş yağmur rüzgar peynir limon üzüm zeytin domates hayvan aslan
fare deve koyun tavşan doktor asker komşu misafir kamyon salon balkon köprü pazar dükkan otel
radyo telefon sandalye perde halı havlu sabun şeker tuz biber çorba pilav kahve
""".split()
VERBS = """
gel gör yaz al ver bil sev bak koş gül sor dur bul kal aç seç iç yap tut at sat çalış konuş
düşün otur getir götür öğren kullan kazan unut anlat göster başar çıkar inan dön düş geç kes kur
sil çiz yüz uç kaç çek ölç
""".split()

# A is a or e, H is ı, i, u or ü, and D is d or t. A bracketed letter keeps two vowels or two
# consonants apart. Each list is a slot, and an empty string leaves it unfilled.
NOMINAL = [
    ["", "", "lAr"],
    ["", "", "", "(H)m", "(H)n", "(H)mHz", "(H)nHz"],
    ["", "(y)H", "(y)A", "DA", "DAn", "(n)Hn", "(y)lA", "DA ki"],
]
VERBAL = [
    ["", "", "mA"],
    [
        "DH",
        "DH m",
        "DH n",
        "DH k",
        "DH lAr",
        "mHş",
        "mHş sHn",
        "mHş lAr",
        "mHş DH",
        "mAlI",
        "sA",
        "sA m",
    ],
]
VOWELS = "aıoueiöü"

# The tables have these nouns too, whose last consonant is voiced before a vowel.
SOFTENING = "kitap dolap kalıp sebep ağaç ilaç çocuk köpek sokak ekmek bardak çiçek balık".split()
CELLS = [
    {"SG": "", "PL": "lAr"},
    {"": "", "PSS1S": "(H)m", "PSS1P": "(H)mHz", "PSS2P": "(H)nHz"},
    {"NOM": "", "ACC": "(y)H", "DAT": "(y)A", "LOC": "DA", "ABL": "DAn", "GEN": "(n)Hn"},
]


def pronounce(suffix: str, word: str) -> str:
    if suffix[0] == "(":
        is_needed = (suffix[1] == "H") != (word[-1] in VOWELS)
        suffix = suffix[1] * is_needed + suffix[3:]
    spelled = ""
    for letter in suffix:
        vowel = VOWELS.index(next(each for each in reversed(word + spelled) if each in VOWELS))
        sounds = {"A": "aaaaeeee"[vowel], "H": "ııuuiiüü"[vowel], "I": "ııııiiii"[vowel]}
        spelled += (sounds | {"D": "t" if word[-1] in "çfhkpsşt" else "d"}).get(letter, letter)
    return spelled


def draw(generator: random.Random) -> tuple[str, ...]:
    stems, slots = (NOUNS, NOMINAL) if generator.random() < 0.65 else (VERBS, VERBAL)
    morphs = generator.choices(stems, [1 / (rank + 8) for rank in range(len(stems))])
    for slot in slots if generator.random() < 0.85 else ():
        for suffix in generator.choice(slot).split():
            morphs.append(pronounce(suffix, "".join(morphs)))
    return tuple(morphs)


def row(lemma: str, tags: tuple[str, ...]) -> str:
    form = lemma
    for suffix in filter(None, map(dict.get, CELLS, tags, strict=True)):
        added = pronounce(suffix, form)
        if form in SOFTENING and added[0] in VOWELS:
            form = form[:-1] + {"p": "b", "ç": "c", "k": "ğ"}[form[-1]]
        form += added
    return f"{lemma}\t{form}\t{';'.join(filter(None, ('N', *tags[::-1])))}\n"


def write_tables(generator: random.Random) -> None:
    rows = [row(lemma, tags) for lemma in NOUNS + SOFTENING for tags in product(*CELLS)]
    drawn = generator.sample(rows, 700)
    Path("table.tsv").write_text("".join(drawn[:600]), "utf-8")
    Path("table-test.tsv").write_text("".join(drawn[600:]), "utf-8")


def main() -> None:
    generator = random.Random(0)
    drawn = Counter(draw(generator) for _ in range(6000))
    counts = Counter("".join(morphs) for morphs in drawn.elements())
    Path("words.txt").write_text(
        "".join(f"{n} {word}\n" for word, n in counts.most_common()), "utf-8"
    )
    words = generator.sample(sorted(counts), 400)
    for name, part in (("dev.gold", words[:100]), ("test.gold", words[100:])):
        analyses = {w: [" ".join(it) for it in drawn if "".join(it) == w] for w in sorted(part)}
        lines = (f"{word}\t{', '.join(found)}\n" for word, found in analyses.items())
        Path(name).write_text("".join(lines), "utf-8")
    write_tables(generator)


if __name__ == "__main__":
    main()
