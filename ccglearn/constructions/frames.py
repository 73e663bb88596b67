"""Constructions that differ in one place become one frame, whose slot has just those fillers.

No sentence's probability changes, and the words that they share are spelled once.
"""

from collections import defaultdict
from collections.abc import Mapping

from ccglearn.constructions.inventory import Construction, Form, Inventory, SlotCategory
from ccglearn.constructions.model import has_a_word
from ccglearn.constructions.settings import Settings
from ccglearn.text.tokens import is_punctuation


def gather_frames(
    inventory: Inventory, classes: Mapping[str, int], settings: Settings
) -> Inventory:
    left = {each.form: each for each in inventory.constructions}
    common = max(
        settings.set_phrase_count, settings.set_phrase_share * sum(inventory.words.values())
    )
    groups: defaultdict[tuple[Form, Form, int], dict[Form, str]] = defaultdict(dict)
    for form, construction in left.items():
        for start in range(len(form)):
            for end in range(start + 1, min(len(form), start + settings.longest_filler) + 1):
                filler, frame = form[start:end], form[:start] + form[end:]
                words = [it for it in filler if isinstance(it, str) and not is_punctuation(it)]
                is_set = construction.count > common and _words_in(frame) < 2
                if (
                    len(words) == len(filler)
                    and filler in left
                    and has_a_word(frame)
                    and not is_set
                ):
                    # One word selects too little to make a slot, unless the fillers are alike.
                    kind = classes[words[0]] if _words_in(frame) < 2 else -1
                    groups[form[:start], form[end:], kind][form] = " ".join(words)

    frames, categories = [], list(inventory.categories)
    fullest = sorted(groups, key=lambda it: (-len(it[0] + it[1]), -len(groups[it])))
    for before, after, kind in fullest:
        members = {
            filler: left[form]
            for form, filler in groups[before, after, kind].items()
            if form in left
        }
        if len(members) >= settings.min_fillers:
            counts = {filler: left.pop(each.form).count for filler, each in members.items()}
            saved = sum(each.bits_saved for each in members.values())
            frames.append(
                Construction(
                    (*before, len(categories), *after), round(sum(counts.values()), 2), saved
                )
            )
            categories.append(SlotCategory(counts))
    return Inventory(inventory.words, [*frames, *left.values()], categories)


def _words_in(form: Form) -> int:
    return sum(has_a_word((element,)) for element in form)
