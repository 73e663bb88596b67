from ccglearn.grammar.categories import NP, N
from ccglearn.grammar.lexicon import Entry, Lexicon
from ccglearn.logic.terms import Constant


def test_a_form_keeps_all_its_senses():
    senses = [Entry("bank", N, Constant("shore")), Entry("bank", N, Constant("lender"))]
    lexicon = Lexicon([*senses, Entry("she", NP)])
    assert lexicon["bank"] == senses
    assert len(lexicon) == 3
    assert not lexicon["river"]


def test_a_repeated_entry_keeps_its_highest_weight():
    lexicon = Lexicon(Entry("she", NP, None, weight) for weight in (-3.0, -1.0, -2.0))
    assert list(lexicon) == [Entry("she", NP, None, -1.0)]
