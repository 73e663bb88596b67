"""Extraction, scrambling and type changes, one rule at a time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ccglearn
from ccglearn import Grammar, InputError, parse_lexicon, parse_term
from ccglearn.grammar.categories import S, outline, parse_category
from ccglearn.grammar.displacement import EXTRACTION, SCRAMBLING
from ccglearn.grammar.lex_notation import lexicon_lines
from ccglearn.grammar.rule_sets import rules_named
from ccglearn.grammar.rules import BinaryRule
from tests.samples import ROOT

GAPS = (ROOT / "grammars/gaps.lex").read_text("utf-8")
TRACE, TO_GAP, TO_GAP_BACKWARD, OF_GAP, OF_GAP_BACKWARD, _, BOTH_BACKWARD = EXTRACTION


def joined(rule, left, right):
    return str(rule.category(parse_category(left), parse_category(right)))


def changed(rule, category, *lexical):
    found = rule.categories(parse_category(category), list(map(parse_category, lexical)))
    return list(map(str, found))


def meaning(rule, *parts):
    return str(rule.meaning(S, *map(parse_term, parts)))


class TestTrace:
    def test_leaves_the_next_slot_empty_if_such_a_gap_is_wanted(self):
        assert changed(TRACE, r"(S\NP)/NP", "S/(S/↑NP)") == [r"(S\NP)/↑NP"]
        assert changed(TRACE, r"S\NP", "S/(S|↑NP)") == [r"S\↑NP"]

    @pytest.mark.parametrize("category", [r"S\NP", "S/PP", "S/*NP", "S/↑NP", "X/X", "NP"])
    def test_leaves_no_other(self, category):
        assert changed(TRACE, category, "S/(S/↑NP)") == []

    def test_an_entry_with_variables_may_want_the_gap(self):
        text = GAPS.replace(r"(N\N)/(S|↑NP)", r"(X\X)/(S|↑NP)").replace("who ", "# who ")
        assert Grammar(parse_lexicon(text)).parse("pilots that slept slept")

    def test_may_be_typed_in_ascii(self):
        assert parse_category(r"S/(S\~NP)") == parse_category(r"S/(S\↑NP)")


class TestApplicationToAPhraseWithAGap:
    def test_passes_the_gap_up(self):
        assert joined(TO_GAP, "NP[n=X]/N[n=X]", "N[n=a]/↑NP") == "NP[n=a]/↑NP"
        assert joined(TO_GAP_BACKWARD, r"NP\↑PP", r"S\NP") == r"S\↑PP"
        assert meaning(TO_GAP, "λp. f(p)", "λx. g(x)") == "λx. f(g(x))"

    @pytest.mark.parametrize(
        ("left", "right"), [("S/S", "S/NP"), ("X/X", "S/↑NP"), ("S/↑S", "S/↑NP")]
    )
    def test_takes_nothing_else(self, left, right):
        assert joined(TO_GAP, left, right) == "None"


class TestApplicationOfAPhraseWithAGap:
    def test_passes_the_gap_up(self):
        assert joined(OF_GAP, "(S/PP)/↑NP", "PP") == "S/↑NP"
        assert joined(OF_GAP_BACKWARD, "NP", r"(S\NP)/↑NP") == "S/↑NP"
        assert meaning(OF_GAP_BACKWARD, "a", "λx λy. f(y, x)") == "λx. f(a, x)"

    def test_no_rule_fills_a_gap_or_keeps_two(self):
        for rule in rules_named("all"):
            if isinstance(rule, BinaryRule):
                assert joined(rule, "S/↑NP", "NP") == "None"
                assert joined(rule, "NP/↑NP", r"(S\NP)/↑NP") == "None"


class TestApplicationAcrossTheBoard:
    def test_shares_one_gap(self):
        assert joined(BOTH_BACKWARD, "S/↑NP", r"(S\S)/↑NP") == "S/↑NP"
        assert meaning(BOTH_BACKWARD, "λx. f(x)", "λx λp. p & g(x)") == "λx. f(x) & g(x)"

    @pytest.mark.parametrize("left", [r"S\↑NP", "S/↑PP", "S"])
    def test_the_gaps_are_alike(self, left):
        assert joined(BOTH_BACKWARD, left, r"(S\S)/↑NP") == "None"

    @pytest.mark.parametrize("category", [r"(S\S)/S", r"(S\*S)/S", "conj"])
    def test_a_gap_does_not_leave_one_conjunct(self, category):
        text = GAPS.replace(r"(S\S)/S", category) + "so := X/X : λx. x"
        grammar = Grammar(parse_lexicon(text), "coordination")
        assert grammar.parse("who Ann helped and Ben liked")
        for bad in "helped and Ben slept", "slept and Ben liked", "helped so and Ben slept":
            assert not grammar.parse(f"who Ann {bad}")

    def test_it_may_leave_a_phrase_with_an_adverb(self):
        assert Grammar(parse_lexicon(GAPS + r"today := S\S")).parse("who Ann helped today")


class TestScrambling:
    def test_takes_a_later_slot_first(self):
        one, two = SCRAMBLING
        assert changed(one, r"(S\PP[a])\PP[b]") == [r"(S\PP[b])\PP[a]"]
        assert changed(two, "((S/PP[a])/PP[b])/PP[c]") == ["((S/PP[b])/PP[c])/PP[a]"]
        assert meaning(two, "λc λb λa. f(a, b, c)") == str(parse_term("λa λc λb. f(a, b, c)"))

    @pytest.mark.parametrize(
        "category", ["S/PP[a]/PP[a]", "S/PP/PP[a]", "S/NP[a]/NP[b]", r"S\PP[a]/PP[b]", "S/PP[a]"]
    )
    def test_needs_different_markers_on_one_side(self, category):
        assert changed(SCRAMBLING[0], category) == []

    def test_three_arguments_have_six_orders_with_one_derivation_each(self):
        grammar = ccglearn.load(ROOT / "grammars/scrambling.lex")
        found = grammar.generate("give(taro, book, hanako)", 9)
        assert [parse.score for parse in found] == [0, -1, -1, -1, -2, -2]
        assert {grammar.parse_tokens(parse.forms).count for parse in found} == {1}


class TestTypeChange:
    def rules(self, line):
        return parse_lexicon(f"rules: extraction\na := S\n{line}").all_rules()[-2:]

    def test_changes_the_category_and_applies_its_meaning(self):
        plain, under_gap = self.rules("N[n=X] ⇒ NP[n=X] : λP. the(P)")
        assert (changed(plain, "N[n=a]"), changed(plain, "S")) == (["NP[n=a]"], [])
        assert changed(under_gap, "N[n=a]/↑NP") == ["NP[n=a]/↑NP"]
        assert meaning(plain, "dog") == "the(dog)"
        assert meaning(under_gap, "λx. of(x)") == "λx. the(of(x))"

    def test_its_sides_share_a_category_variable(self):
        assert changed(self.rules("X/↑NP ⇒ X/NP")[-1], r"(S\NP)/↑NP") == [r"(S\NP)/NP"]

    def test_one_does_not_follow_another(self):
        assert not Grammar(parse_lexicon("a := N\nN ⇒ NP\nNP ⇒ S")).parse("a")

    @pytest.mark.parametrize(
        "line",
        [
            "N ⇒ NP",
            "N=>NP:λx. f(x) @ -1.5 # a := b",
            r"X/~NP => X\X @ 2",
            'N ⇒ S : λx. f(x, "a := b")',
        ],
    )
    def test_what_is_printed_loads_again(self, line):
        lexicon = parse_lexicon(f"{line}\n=> := N : a\na ⇒ b := N\n⇒ :- N")
        again = parse_lexicon("\n".join(lexicon_lines(lexicon)))
        assert len(again.type_changes) == 1 and again.type_changes == lexicon.type_changes
        assert list(again) == list(lexicon) and list(again.by_form) == ["=>", "a ⇒ b", "⇒"]

    def test_given_twice_it_keeps_its_highest_weight(self):
        (change,) = parse_lexicon("a := N\nN ⇒ S @ -1\nN ⇒ S @ -2").type_changes
        assert change.weight == -1

    @pytest.mark.parametrize(
        ("line", "column", "cause"),
        [
            ("⇒ NP", 1, "needs a category before '⇒'"),
            ("N => ", 6, "category"),
            ("N ⇒ NP ⇒ S", 8, "unexpected '⇒'"),
            ("N) ⇒ NP", 2, r"'\)'"),
            ("N ⇒ NP @ much", 10, "finite number"),
            ("N ⇒ NP @ 1 : f", 8, "write category ⇒ category : meaning @ weight"),
        ],
    )
    def test_a_mistake_is_placed(self, line, column, cause):
        with pytest.raises(InputError, match=cause) as caught:
            parse_lexicon(f"a := N\n{line}")
        assert (caught.value.line, caught.value.column) == (2, column)

    def test_an_nltk_lexicon_without_its_first_line_is_not_taken_for_type_changes(self):
        with pytest.raises(InputError, match=r"<lexicon>:1: .* no entries"):
            parse_lexicon("the => NP/N\ndog => N")


KINDS = r"S NP conj X/X S/S S\NP S|NP S/↑NP (S\S)/↑NP (S\NP)/NP (S/S)/NP (S\S)/S S/(S/↑NP)"
categories = st.sampled_from(KINDS.split()).map(parse_category)


@given(categories, categories)
def test_what_a_rule_seeks_and_offers_hides_no_combination(primary, secondary):
    for rule in rules_named("all"):
        if isinstance(rule, BinaryRule) and rule.combine(primary, secondary):
            parts = rule.seeks(primary), rule.offers(secondary)
            assert None not in parts
            assert len(set(map(outline, parts)) - {None}) <= 1
