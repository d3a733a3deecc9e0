"""Asking the rule book: the call, the command and the page."""

import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import gamecore
import tutorials
from gamecore import rulebook
from gamecore.text import LANGUAGES, name
from tutorials import cli
from tutorials.app import App
from tutorials.referee.asking import Ask, suggestions
from tutorials.referee.browsing import entries
from tutorials.referee.example import ExampleScreen
from tutorials.referee.search import lexicon

ROOT = Path(__file__).parents[2]
TUNING = Path(__file__).parent / "questions" / "tuning.yaml"
ISLAND, PORT = "puerto-rico", "port-royal"


def found(question, game=ISLAND, lang="en"):
    return [answer.rule for answer in tutorials.ask(question, game=game, lang=lang)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_tuning_questions_stay_answered(lang):
    asked = [q for q in yaml.safe_load(TUNING.read_bytes()) if q["lang"] == lang]
    results = [(set(q["rules"]), found(q["q"], q["game"], lang)) for q in asked]
    answerable = [(right, got) for right, got in results if right]
    silent = [not got for right, got in results if not right]
    assert sum(bool(right & set(got[:1])) for right, got in answerable) >= 0.9 * len(answerable) > 0
    assert sum(bool(right & set(got[:3])) for right, got in answerable) >= 0.97 * len(answerable)
    assert sum(silent) >= 0.9 * len(silent) > 0


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_answer_is_the_rule_book_s_own_wording(lang):
    best = tutorials.ask("which empty ship must I use?", game=ISLAND, lang=lang)[0]
    rule = rulebook.rule("PR-captain-7")
    assert (best.rule, best.text, best.source) == (rule.id, rule.text(lang), rule.source(lang))
    assert best.note == rule.note(lang) != ""
    assert best.example().game().phase == "captain"


@pytest.mark.parametrize(
    ("lang", "question", "rule"),
    [
        ("en", "DO I HAVE TO SHIP???", "PR-captain-2"),
        ("en", "wat does teh univeristy do", "PR-builder-7"),
        ("en", "mayor privilege", "PR-recruiter-1"),
        ("en", "est-ce que je suis obligé de charger un navire", "PR-captain-2"),
        ("fr", "a quoi sert l'ecole", "PR-builder-7"),
        ("fr", "À QUOI SERT L’ÉCOLE\u00a0?", "PR-builder-7"),
        ("fr", "le maïs a-t-il besoin d’un bâtiment", "PR-craftsman-2"),
        ("ko", "조선소는꼭써야하나요", "PR-captain-12"),
        ("ko", unicodedata.normalize("NFD", "상점은 언제 비워요"), "PR-trader-6"),
        ("ko", "wharf 꼭 써야 해요?", "PR-captain-12"),
    ],
)
def test_questions_are_read_as_people_type_them(lang, question, rule):
    assert found(question, lang=lang)[0] == rule


@pytest.mark.parametrize(
    "question",
    [
        "",
        "  ?! ",
        "the",
        "what does the gazebo do",
        "can I marry the governor",
        "can the hospital cure the fortress",
        "can I lend coins to another player",
        "what colour is the hacienda",
        "le capitaine a une barbe ?",
        "선장 수염 길어요?",
        "which role is best",
        '" OR * NEAR(',
        "오늘 날씨",
    ],
)
def test_what_the_rules_do_not_answer_gets_nothing(question):
    assert found(question) == []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", gamecore.games())
def test_every_rule_is_found_by_its_title(game, lang):
    asked = {rule.id: rule.title(lang) + " module" * bool(rule.module) for rule in rulebook.rules(game)}
    assert [rule for rule, title in asked.items() if rule not in found(title, game, lang)] == []


@pytest.mark.parametrize(
    ("lang", "question", "rule"),
    [
        ("en", "does the aqueduct work with my small sugar mill", "PR-new-10"),
        ("en", "are nobles worth points", "PR-citizens-4"),
        ("en", "can i pick smuggler two rounds in a row", "PR-smuggler-7"),
        ("fr", "la scierie sert a quoi", "PR-new-11"),
        ("fr", "le contrebandier garde combien de marchandises du bateau", "PR-smuggler-2"),
        ("fr", "personne n'a pris le personnage réservé", "PR-smuggler-5"),
        ("fr", "ma scierie est vide, mes forêts comptent ?", "PR-open-6"),
        ("ko", "시민도 요새 점수에 들어가요?", "PR-citizens-3"),
        ("fr", "objectif de production, on gagne quoi", "PR-festival-3"),
        ("ko", "시청이 재단소도 세나요", "PR-open-4"),
        ("ko", "출판사 효과가 뭐야", "PR-new-5"),
        ("ko", "축제 농장 목표 보상", "PR-festival-2"),
    ],
)
def test_the_modules_rules_are_found(lang, question, rule):
    assert found(question, lang=lang)[0] == rule


def test_a_question_that_names_no_module_gets_no_module_s_rule():
    for question in ("does a new building get a worker", "does a shortage of workers end the game"):
        assert {rulebook.rule(rule).module for rule in found(question)} == {""}


@pytest.mark.parametrize("game", gamecore.games())
def test_phrasings_are_of_rules_that_exist(game):
    phrased = {rule for data in lexicon.load(game, "phrasings*.yaml") for rule in data}
    assert phrased - {rule.id for rule in rulebook.rules(game)} == {"none"}


@pytest.mark.parametrize("game", gamecore.games())
def test_a_suggested_question_has_one_answer_in_every_language(game):
    best = [[found(question, game, lang)[0] for question in suggestions(game, lang)] for lang in LANGUAGES]
    assert best[0] == best[1] == best[2]
    assert len(set(best[0])) == 6


def test_a_question_about_a_price_gets_the_figures():
    assert tutorials.ask("how much does the wharf cost", game=ISLAND)[0].text.startswith("The Wharf costs 9,")
    assert "costs 8 (0\u00a0points)" in tutorials.ask("price of a governor", game=PORT)[0].text
    assert "costs 9" not in tutorials.ask("how does the wharf work", game=ISLAND)[0].text


@pytest.mark.parametrize(
    ("lang", "effect", "cost"),
    [
        ("en", "what does the {} do", "{} cost"),
        ("fr", "à quoi sert {}", "prix {}"),
        ("ko", "{} 효과", "{} 얼마예요"),
    ],
)
@pytest.mark.parametrize("game", gamecore.games())
def test_every_piece_is_explained_and_priced(game, lang, effect, cost):
    pieces = {
        entry.kind or id: entry
        for id, entry in entries(game).items()
        if entry.group not in ("tax", "expedition")
    }
    if lang == "fr":
        pieces.pop("trading-post", None)  # its name, Commerce, is also the word for selling
    for kind, entry in pieces.items():
        called = name(game, kind, lang)
        assert found(effect.format(called), game, lang)[0] == entry.rules[0], called
        best = tutorials.ask(cost.format(called), game=game, lang=lang)[0]
        assert called in best.text.removesuffix(rulebook.rule(best.rule).text(lang)), called


@pytest.mark.parametrize(
    ("game", "question", "start"),
    [
        (ISLAND, "wharf", "The Wharf costs 9,"),
        (
            ISLAND,
            "how many workers fit in the coffee roaster",
            "The Coffee Roaster costs 6, is worth 3 points and has 2",
        ),
        (ISLAND, "how many wharfs are there", "Copies of the Wharf: 2, or 1 with two players."),
        (ISLAND, "which ships for 5 players", "For 5 players: 4 coins each, 95 workers and 126 points"),
        (ISLAND, "how many points does the harbor give", "A staffed Harbor"),
        (PORT, "how many governors are in the deck", "The game has 4 Governor cards."),
        (PORT, "governor how many cards", "When you stop"),
        (PORT, "how many points is a pirate", "A Pirate costs 5 (1 point), 7 (2 points) or 9"),
        (
            PORT,
            "how many swords does a frigate have",
            "A Frigate pays 1 to 4 coins, and shows 1, 3 or 6 swords; 2 have",
        ),
        (PORT, "price of a red trader", "A Trader costs 3 (1 point) or 5 (2 points). When"),
    ],
)
def test_figures_come_first_when_they_are_what_is_asked(game, question, start):
    assert " ".join(tutorials.ask(question, game=game)[0].text.split()).startswith(start)


@pytest.mark.parametrize(
    ("game", "question", "links"),
    [
        (ISLAND, "must I use my wharf", {"dispute=ship", "piece=wharf"}),
        (ISLAND, "setup for 4 players", set()),
        (ISLAND, "do the two markets add up", {"dispute=sell"}),
        (ISLAND, "can I marry the hacienda", {"piece=hacienda"}),
        (PORT, "what does the admiral do", {"dispute=take", "piece=admiral-5"}),
        (PORT, "what does the jester do", {"piece=jester-5"}),
    ],
)
def test_the_page_leads_on_to_the_form_and_the_piece(game, question, links):
    page = App(page="ask", game=game, q=question).render()
    assert set(re.findall(r"(?:dispute|piece)=[\w-]+", page)) == links
    assert "view=rules" in page


def test_with_no_game_every_game_is_searched():
    assert found("what does the admiral do", None)[0] == "ROY-person-3"
    assert found("what does the hacienda do", None)[0] == "PR-planter-7"
    assert {"PR-score-7", "ROY-end-2"} <= set(found("who wins a tie", None))
    assert found("who wins a tie in Puerto Rico", None)[0] == "PR-score-7"


def test_bad_arguments_name_their_cause():
    with pytest.raises(ValueError, match="“chess” is unknown"):
        tutorials.ask("castling", game="chess")
    with pytest.raises(ValueError, match="unknown language 'de'"):
        tutorials.ask("Schiff", game=ISLAND, lang="de")
    with pytest.raises(ValueError, match="limite de 300"):
        tutorials.ask("a" * 301, game=ISLAND, lang="fr")
    with pytest.raises(TypeError, match="not NoneType"):
        tutorials.ask(None, game=ISLAND)
    assert found("wharf " * 50)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=60) | st.text("배가를 선적12 ㅋaé'*\"", max_size=30), st.sampled_from(LANGUAGES))
def test_any_text_gives_rules_or_nothing(question, lang):
    assert set(found(question, PORT, lang)) <= {rule.id for rule in rulebook.rules(PORT)}


def test_importing_tutorials_loads_no_search():
    code = "import sys, tutorials; print(callable(tutorials.ask), {'gamecore', 'sqlite3'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "True set()"


def test_the_command_prints_the_ruling_its_note_and_its_source(capsys):
    assert cli.main(["ask", "--game", PORT, "--lang", "fr", "gouverneur", "tout juste recruté"]) == 0
    printed = capsys.readouterr().out
    assert all(part in printed for part in ("[ROY-trade-4]", "Règle discutée", "Source"))
    assert cli.main(["ask", "pizza recipe"]) == 1
    assert capsys.readouterr().out.startswith("I don’t know.")


def test_the_benchmark_counts_hits_misses_and_silences(tmp_path):
    labels = [("who pays the tax", ["ROY-discover-7"]), ("who pays the tax", ["ROY-end-3"]), ("pizza", [])]
    file = tmp_path / "questions.yaml"
    file.write_text(yaml.safe_dump([{"lang": "en", "game": PORT, "q": q, "rules": r} for q, r in labels]))
    printed = subprocess.check_output([sys.executable, ROOT / "benchmarks" / "ask.py", file], text=True)
    assert re.search(r"all +1/2 50% +1/2 50% +0/2 0% +1/1 100%", printed)


def test_the_page_keeps_its_question_and_rule_in_the_address():
    app = App(page="ask", game=ISLAND)
    app.act("ask-question", {"q": "which empty ship must I use"})
    assert 'data-rule="PR-captain-7"' in app.render()
    assert "Printings differ" in app.render()
    app.act("ask-rule", "PR-captain-6")
    again = App(**app.address())
    assert 'data-rule="PR-captain-6"' in again.render()
    again.act("app-lang", "ko")
    assert rulebook.rule("PR-captain-6").text("ko") in again.render()


def test_changing_the_game_keeps_the_question():
    app = App(page="ask", game=ISLAND, q="who wins a tie")
    app.act("ask-game", PORT)
    assert 'data-rule="ROY-end-2"' in app.render()


def test_the_screen_says_when_it_does_not_know_and_keeps_text_as_text():
    screen = Ask(PORT, "en", "<script>pizza</script>")
    assert "data-unknown" in screen.render()
    assert "<script>" not in screen.render()


def test_an_answer_that_rests_on_one_name_says_so(capsys):
    assert "data-guessed" in Ask(ISLAND, "fr", "à quoi sert ce fichu comptoir ?").render()
    assert "data-guessed" not in Ask(ISLAND, "fr", "le capitaine a un point en plus ?").render()
    assert cli.main(["ask", "what does the hacienda gizmo do"]) == 0
    assert capsys.readouterr().out.startswith("I understood only part")


def test_odd_taps_lose_nothing():
    screen = Ask(PORT, "en", "who pays the tax")
    for action in ("ask-question", "ask-rule", "ask-game", "move"):
        for value in (None, 3, ["x"], {"q": ["a", "b"]}):
            screen.act(action, value)
    screen.act("ask-rule", "PR-captain-2")
    screen.act("ask-question", {"q": "x" * 301})
    assert 'data-rule="ROY-discover-7"' in screen.render()
    assert "limit of 300" in screen.render()


def test_an_example_can_be_stepped_through_played_and_started_again():
    screen = ExampleScreen(rulebook.rule("PR-captain-2"))
    screen.act("example-try")
    assert screen.refusal.rule == "PR-captain-2"
    screen.act("move", "ship coffee 5")
    assert screen.next_try is None
    screen.act("example-again")
    assert screen.next_try == "pass"


@pytest.mark.parametrize("game", gamecore.games())
def test_every_example_is_drawn_to_its_end(game):
    for n, rule in enumerate(rulebook.rules(game)):
        screen = ExampleScreen(rule, LANGUAGES[n % len(LANGUAGES)])
        for _ in rule.example().tries:
            assert 'data-act="example-try"' in screen.render(), rule.id
            screen.act("example-try")
        assert "data-zone" in screen.render(), rule.id
        assert 'data-act="example-try"' not in screen.render(), rule.id
