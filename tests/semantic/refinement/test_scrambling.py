from tests.languages import VERBS, Language
from tests.printed import misread, printed, underivable

BOTH_ORDERS = [("Ada ga Bo o sees", "sees(ada, bo)"), ("Bo o Ada ga sees", "sees(ada, bo)")]


def test_one_entry_serves_both_orders(scrambling):
    assert "scrambling" in scrambling.lexicon.rules
    assert [len(scrambling.lexicon[verb]) for verb in VERBS[2]] == [1, 1, 1]
    assert misread(printed(scrambling), BOTH_ORDERS) == []
    assert [scrambling.parse(it).best.notes for it, _ in BOTH_ORDERS] == [(), ()]


def test_it_does_so_at_any_depth(scrambling):
    language = Language(is_verb_final=True, seed=1, scrambles=True)
    pairs = [kind(3) for kind in (language.statement, language.question, language.relative) * 8]
    assert underivable(printed(scrambling), pairs) == []
    assert misread(scrambling, pairs) == []


def test_a_fixed_order_stays_fixed(verb_final):
    assert "scrambling" not in verb_final.lexicon.rules
    assert [bool(verb_final.judge(it)) for it, _ in BOTH_ORDERS] == [True, False]
