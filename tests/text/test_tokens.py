import pytest
from hypothesis import given
from hypothesis import strategies as st

from ccglearn.text.prose import prose_sentences, prose_tokens
from ccglearn.text.tokens import Units, Vocabulary, is_punctuation


@pytest.mark.parametrize(
    ("sentence", "tokens"),
    [
        (" Mary  likes\tPeter ", "Mary likes Peter"),
        ("Is Peter awake?", "Is Peter awake ?"),
        ('"Yes," (he said).', '" Yes , " ( he said ) .'),
        ("what ?!", "what ? !"),
        ("doesn't high_five well-known 3.5", "doesn't high_five well-known 3.5"),
        ("it 's Mary 's.", "it 's Mary 's ."),
        ("a 'quoted' word", "a ' quoted ' word"),
        ("doesn’t", "doesn't"),
        ("c\u0327o\u0308l", "çöl"),
        ("$100 c#", "$ 100 c #"),
        ("", ""),
    ],
)
def test_words_are_cut_at_spaces_and_edge_punctuation(sentence, tokens):
    assert Vocabulary().cut(sentence) == tokens.split()


@pytest.mark.parametrize(
    ("sentence", "tokens"),
    [
        ("$100 c#", "$100 c#"),
        ("($100), c#?", "( $100 ) , c# ?"),
        ("C#", "C#"),
        ("st. louis.", "st. louis ."),
        ("<b> :-)", "<b> :-)"),
        ("wait ...?", "wait ... ?"),
    ],
)
def test_a_listed_form_stays_whole(sentence, tokens):
    vocabulary = Vocabulary(["$100", "c#", "st. louis", "<b>", ":-)", "..."])
    assert vocabulary.cut(sentence) == tokens.split()


@given(st.text("ab'.?$# -"))
def test_cutting_loses_nothing_but_spaces(sentence):
    tokens = Vocabulary(["a#", "$b", "..", "?"]).cut(sentence)
    assert "".join(tokens) == sentence.replace(" ", "")
    assert all(tokens)


@pytest.mark.parametrize(
    ("token", "word"),
    [
        ("Bill", "Bill"),
        ("bill", "bill"),
        ("Is", "is"),
        ("mary", "Mary"),
        ("İki", "iki"),
        ("Zed", "Zed"),
    ],
)
def test_only_an_unknown_token_falls_back_to_its_folded_case(token, word):
    assert Vocabulary(["Bill", "bill", "is", "Mary", "iki"]).recognise(token) == word


def test_folding_does_not_depend_on_the_order_of_forms():
    assert Vocabulary(["Us", "US"]).recognise("us") == Vocabulary(["US", "Us"]).recognise("us")


def test_punctuation_is_told_from_words():
    assert list(filter(is_punctuation, ["?", "...", "$", "a", "'s", "3"])) == ["?", "...", "$"]


def test_forms_of_several_words_are_matched():
    vocabulary = Vocabulary(["new", "new york", "york city hall"])
    found = vocabulary.matches(["in", "new", "york", "city"])
    assert list(found) == [(1, 2, "new"), (1, 3, "new york")]


def test_a_form_is_its_syllables_joined():
    vocabulary = Vocabulary(["adam", "lar", "ad"], Units.SYLLABLES)
    tokens = vocabulary.cut("a-dam-lar")
    assert tokens == ["a", "dam", "lar"]
    assert list(vocabulary.matches(tokens)) == [(0, 2, "adam"), (2, 3, "lar")]
    assert vocabulary.recognise("Dam") == "dam"


def test_letters_are_every_character_with_spaces():
    vocabulary = Vocabulary(["a b"], Units.LETTERS)
    tokens = vocabulary.cut("a b-c")
    assert tokens == ["a", " ", "b", "-", "c"]
    assert list(vocabulary.matches(tokens)) == [(0, 3, "a b")]


@pytest.mark.parametrize(
    ("known", "token", "word"),
    [
        ("kır kir", "KIR", "kır"),
        ("kır kir", "KİR", "kir"),
        ("ılık", "Ilık", "ılık"),
        ("Irmak", "ırmak", "Irmak"),
        ("is Diyarbakır", "Is", "is"),
        ("is IS", "Is", "is"),
        ("kır", "kir", "kir"),
        ("kır", "KİR", "KİR"),
    ],
)
def test_the_vocabulary_decides_whether_capital_i_has_lost_a_dot(known, token, word):
    assert Vocabulary(known.split()).recognise(token) == word


def test_prose_is_lowered_by_its_own_alphabet():
    assert list(prose_sentences("Irmak ılık. İyi")) == [["ırmak", "ılık", "#"], ["iyi"]]
    assert list(prose_sentences("I saw Iğdır")) == [["i", "saw", "iğdır"]]
    assert list(map(Vocabulary(["kır", "kir"]).recognise, prose_tokens("KIR"))) == ["kır"]
