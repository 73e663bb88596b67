"""Each test stands for a kind of fault that users of other parsers have met."""

import pytest

import ccglearn
from ccglearn import Grammar, parse_lexicon, parse_term
from tests.samples import LIKES, ROOT


def grammar(text, rules=None, **options):
    return Grammar(parse_lexicon(text.replace("; ", "\n")), rules, **options)


def meanings(parser, sentence):
    return [parse.meaning for parse in parser.parse(sentence)]


def symbols(parse):
    return [step.rule.symbol for step in parse.derivation.steps() if step.rule]


@pytest.mark.parametrize("rules", ["application", "all"])
def test_slash_direction_counts_inside_arguments(rules):
    assert not grammar(r"a := S/(S\NP); b := S/NP", rules).parse("a b")


def test_two_senses_of_one_category_are_two_readings():
    assert meanings(grammar("bank := S : shore; bank := S : firm"), "bank") == ["shore", "firm"]


def test_crossed_composition_must_be_asked_for_and_is_labelled():
    text = r"b := B; f := S/A; g := A\B"
    assert not grammar(text, "composition").parse("b f g")
    assert symbols(grammar(text, "crossed").parse("b f g").best) == [">Bx", "<"]


@pytest.mark.parametrize(
    ("mode", "harmonic", "crossed"), [("", 1, 1), ("*", 0, 0), ("^", 1, 0), ("+", 0, 1)]
)
def test_a_modality_restricts_the_rules(mode, harmonic, crossed):
    parser = grammar(rf"start: S/B, S\B; f := S/{mode}A; g := A/B; h := A\B", "all")
    assert (parser.parse("f g").count, parser.parse("f h").count) == (harmonic, crossed)


def test_parsing_changes_no_entry():
    parser = ccglearn.load(ROOT / "grammars/english.lex")
    entries, before = list(parser.lexicon), repr(parser.parse("the dog that Mary likes sleeps"))
    parser.parse("Mary likes and John will read the article").top(5)
    assert repr(parser.parse("the dog that Mary likes sleeps")) == before
    assert list(parser.lexicon) == entries


def test_a_raised_and_composed_quantifier_means_what_application_gives():
    text = r"all := NP : λP. every(P); saw := (S\NP)/NP : λx λQ. Q(λy. see(x, y)); it := NP : it"
    parses = list(grammar(text, "composition, raising", normal_form=False).parse("all saw it"))
    assert [">T", ">B", ">"] in map(symbols, parses)
    assert {parse.meaning for parse in parses} == set(meanings(grammar(text), "all saw it"))


def test_binders_named_alike_neither_capture_nor_print_alike():
    parser = grammar("a := S/N : λP. all(λx. P(x)); b := N : λy. some(λx. see(x, y))")
    assert meanings(parser, "a b") == ["all(λx. some(λy. see(y, x)))"]


def test_a_variable_direction_serves_both():
    parser = grammar(r"I := NP; ran := S\NP; went := S/NP; fast := (S|NP)|(S|NP)")
    for good in ("I ran fast", "I fast ran", "fast went I", "went fast I"):
        assert parser.parse(good)
    assert not parser.parse("fast ran I")


def test_a_feature_variable_hands_its_value_on():
    parser = grammar(r"start: S[q]; a := S[q]; b := S[dcl]; too := S[X]\S[X]")
    assert str(parser.parse("a too too").best.derivation.category) == "S[q]"
    assert not parser.parse("b too")


def test_raising_does_not_get_round_a_required_feature():
    assert not grammar(r"it := NP; runs := S\NP[!sg]; ran := S\NP", "all").parse("it runs")


def test_substitution_and_coordination_share_their_arguments():
    parser = ccglearn.load(ROOT / "grammars/english.lex")
    gap = parser.parse("Mary likes the article that I will file without reading").best
    described = "article(x) & will(file(x, me) & not(read(x, me)))"
    assert gap.term == parse_term(f"like(the(λx. {described}), mary)")
    assert meanings(parser, "Mary sleeps and likes John") == ["sleep(mary) & like(john, mary)"]


@pytest.mark.parametrize("language", ["english", "turkish"])
def test_a_fragment_passes_its_suite_and_has_no_faults(language):
    parser = ccglearn.load(ROOT / f"grammars/{language}.lex")
    suite = ccglearn.read_suite(ROOT / f"grammars/{language}.suite")
    assert [each for each in suite if bool(parser.parse(each.sentence)) != each.is_good] == []
    assert ccglearn.check(parser) == []


def test_twelve_prepositional_phrases_have_a_catalan_number_of_derivations():
    parser = grammar(
        r"I := NP; saw := (S\NP)/NP; the := NP/N; man := N; with := (NP\NP)/NP; "
        r"with := ((S\NP)\(S\NP))/NP"
    )
    assert parser.parse("I saw the man" + " with the man" * 12).count == 742_900


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("of := PP/NP : λx. of(x)", "no parse"),
        ("very := S/ADJ : λP. very(P)", "no parse"),
        (r"runs := S\NP : λx λy. run(x, y)", "type"),
        (r"sees := (S\NP)/NP : λx. see(x)", "type"),
        ("Ann := NP : λx. ann(x)", "type"),
    ],
)
def test_a_faulty_entry_is_found(line, cause):
    (fault,) = ccglearn.check(grammar(f"{LIKES.read_text('utf-8')}\n{line}"))
    assert fault.entry.form == line.split()[0]
    assert cause in fault.cause


def test_generation_ranks_sentences_and_supplies_empty_and_discarded_words():
    parser = grammar(
        r"it := NP : it; rains := S\NP : λx. rain; pours := S\NP : λx. rain @ 1; "
        r"so := S/S : λp. p"
    )
    sentences = list(map(parser.sentence, parser.generate("rain", 2)))
    assert sentences == ["it pours", "so it pours"]
    assert parser.generate("snow") == []


def test_a_learner_recovers_a_written_grammar_from_its_samples(run, tmp_path):
    (tmp_path / "pairs.yaml").write_text(
        run("generate", "-m", LIKES, "--sample", 40).stdout, "utf-8"
    )
    learned = ccglearn.train_semantic(tmp_path / "pairs.yaml")
    assert learned.parse("Mary likes Peter").best.meaning == "like(peter, mary)"
    assert learned.sentence(learned.generate("like(mary, peter)")[0]) == "Peter likes Mary"


def test_the_check_stops_once_every_entry_has_a_use(monkeypatch):
    lexicon = r"Ada := NP; sings := S\NP; often := (S\NP)/(S\NP); well := (S\NP)\(S\NP)"
    monkeypatch.setattr("ccglearn.chart.table.MAX_STATES", 13)
    assert ccglearn.check(grammar(lexicon, "all")) == []
    with pytest.raises(ccglearn.InputError, match="limit"):
        ccglearn.check(grammar(f"{lexicon}; who := Q", "all"))
