"""The drills: their questions, the diagnosis, spaced review, and what is kept."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamecore
from gamecore import rulebook
from gamecore.text import LANGUAGES
from tutorials.app import App
from tutorials.app.context import Answer, Context
from tutorials.drills import Drills, spot
from tutorials.drills.questions import make
from tutorials.drills.run import Run
from tutorials.drills.syllabus import syllabus
from tutorials.drills.trainer import Recipe, Trainer
from widgets.screen import Visit

PR, ROYAL = "puerto-rico", "port-royal"
DAY = 86_400
KINDS = [
    pytest.param(game, n, id=f"{game}-{kind.topic}-{kind.id}")
    for game in gamecore.games()
    for n, kind in enumerate(syllabus(game).kinds)
]
MISPLAYS = [(game, v.id) for game in gamecore.games() for v in gamecore.definition(game).of_kind("misplay")]


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


def give(screen, answer):
    if screen.question.form == "moves":
        for move in filter(None, answer.split(",")):
            screen.act("pick", move)
    screen.act("answer", answer)


def sit(screen, answering, most=30):
    """Answer until the run ends, or for that many questions."""
    while not screen.run.finished and len(screen.run.marks) < most:
        give(screen, answering(screen.question))
        screen.act("next")


def right(question):
    return question.truth


def wrong(question):
    return question.slips()[0]


def index(game, kind):
    return [each.id for each in syllabus(game).kinds].index(kind)


@pytest.mark.parametrize(("game", "n"), KINDS)
def test_every_kind_is_asked_answered_and_explained_in_every_language(game, n):
    screen = Drills(game)
    for answering in (right, wrong):
        screen.run, screen.picks = (
            Run("topic", [syllabus(game).kinds[n].topic], 0, recipe=Recipe(n, 1)),
            set(),
        )
        question = screen.question
        assert all(rulebook.rule(rule).game == game for rule in question.rules)
        assert question.form == "moves" or not question.choices or question.truth in question.choices
        pages = set()
        for lang in LANGUAGES:
            screen.lang = lang
            pages.add(screen.render())
        give(screen, answering(question))
        for lang in LANGUAGES:
            screen.lang = lang
            assert f'data-verdict="{"good" if answering is right else "bad"}"' in screen.render()
        assert len(pages) == 3


@pytest.mark.parametrize(("game", "misplay"), MISPLAYS)
def test_every_misconception_gets_a_question_whose_answer_it_changes(game, misplay):
    n = next(n for n, kind in enumerate(syllabus(game).kinds) if misplay in kind.beliefs)
    question = make(game, n, 3, misplay)
    assert question.wrong[misplay] != question.truth


def test_the_refill_is_what_the_boards_call_for_and_counting_estates_is_recognised():
    screen = Drills(PR)
    screen.run = Run(
        "topic", ["recruiter"], 0, recipe=Recipe(index(PR, "refill"), 1, "refill-counts-plantations")
    )
    players, tiles = screen.question.game.position()["players"], screen.question.game.rules.figures.buildings
    slots = sum(tiles[b.rstrip("*")].slots - b.count("*") for p in players for b in p["buildings"])
    estates = sum("*" not in tile for p in players for tile in p["land"])
    assert screen.question.truth == str(max(slots, len(players)))
    screen.act("answer", {"answer": f" {slots + estates} "})
    assert "You counted empty estates too. Only empty building slots count." in screen.render()
    assert screen.trainer.diagnosis.named() == []
    assert screen.context.answers()[-1].mistake == "refill-counts-plantations"


def opened(game, kind, seed, aim=""):
    screen, n = Drills(game), index(game, kind)
    screen.run = Run("topic", [syllabus(game).kinds[n].topic], 0, recipe=Recipe(n, seed, aim))
    return screen


def replaying(game, misplay):
    """A screen that shows the wrong move of a replay of this misplay."""
    screen = Drills(game)
    seed = next(seed for seed in range(200) if spot.make(game, seed).misplay == misplay)
    screen.run = Run("spot", [""], 0, recipe=Recipe(0, seed))
    screen.act("beat", str(screen.replay.wrong))
    return screen


def test_an_answer_that_is_right_in_another_printing_is_said_to_be():
    screens = (opened(PR, "load-which", seed) for seed in range(40))
    screen = next(s for s in screens if s.question.believed("largest-empty-ship") != s.question.truth)
    assert screen.question.readings("pass") == []
    give(screen, screen.question.believed("largest-empty-ship"))
    assert rulebook.rule("PR-diff-2").note() in screen.render()


def test_a_move_ticked_wrongly_is_answered_with_the_rule_that_forbids_it():
    screen = opened(PR, "load-which", 1, "any-ship-any-amount")
    (too_small,) = set(screen.question.wrong["any-ship-any-amount"].split(",")) - {screen.question.truth}
    give(screen, too_small)
    assert screen.run.matched == ""
    assert "The rule: Which empty ship" in screen.render()


def test_a_building_that_does_nothing_for_want_of_a_worker_is_explained():
    screen = next(s for seed in range(20) if (s := opened(PR, "school", seed)).question.truth == "0")
    give(screen, "1")
    assert "School has no worker, so it does nothing." in screen.render()


def test_the_coins_on_a_role_are_explained_by_that_role_alone():
    for seed in range(6):
        screen = opened(PR, "role-coins", seed)
        give(screen, wrong(screen.question))
        (reason,) = re.findall("<li>(.*?)</li>", screen.render())
        assert screen.question.ask.facts["role"].capitalize() in reason


def test_no_two_cards_to_tick_read_alike_and_no_governor_blurs_the_number_of_picks():
    for seed in range(12):
        question = make(ROYAL, index(ROYAL, "take-which"), seed)
        assert len({question.game.describe(move) for move in question.choices}) == len(question.choices)
        assert "governor" not in make(ROYAL, index(ROYAL, "picks"), seed).game.state.harbour


@pytest.mark.parametrize("module", [v.id for v in gamecore.definition(PR).of_kind("module")])
def test_no_answer_on_a_module_rests_on_a_disputed_reading(module):
    kinds = Trainer(PR).kinds(module)
    assert len(kinds) >= 3
    for n in kinds:
        question = make(PR, n, 2)
        disputed = [v.id for v in gamecore.definition(PR).of_kind("disputed") if v.module == module]
        assert {question.believed(reading) for reading in disputed} <= {question.truth, None}


@pytest.mark.parametrize(
    ("game", "misplay", "needed"),
    [
        (PR, "quarries-uncapped", "dr-piece"),
        (PR, "ships-empty-at-wrong-time", 'data-zone="ships"'),
        (ROYAL, "tax-bonus-ties", "dr-piece"),
    ],
)
def test_a_replay_shows_what_its_mistake_is_judged_by(game, misplay, needed):
    assert needed in replaying(game, misplay).render()


def test_a_search_for_a_question_gives_up_in_the_end(monkeypatch):
    monkeypatch.setattr(Trainer, "question", lambda *_: None)
    with pytest.raises(RuntimeError, match="no game reached a question on tax"):
        Drills(ROYAL, topic="tax")


def test_questions_are_endless_and_their_answers_vary():
    questions = [make(PR, index(PR, "shop-left"), seed) for seed in range(8)]
    assert len({str(question.game.position()) for question in questions}) == 8
    assert len({question.truth for question in questions}) > 1


@pytest.mark.parametrize(
    ("game", "topic", "belief"),
    [
        (PR, "trader", "markets-do-not-stack"),
        (ROYAL, "persons", "powers-only-when-active"),
        (ROYAL, "persons", "jester-half-rule"),
    ],
)
def test_a_believer_is_diagnosed_and_cleared_once_they_answer_rightly(game, topic, belief):
    screen = Drills(game, topic=topic, seed=1)
    sit(screen, lambda question: question.believed(belief) or question.truth, 12)
    assert screen.trainer.diagnosis.named() == [belief]
    run = screen.run
    screen.act("leave")
    assert f'data-diagnosis="{belief}"' in screen.render()
    screen.run = run
    sit(screen, right, 28)
    assert screen.trainer.diagnosis.named() == []


def test_a_rule_comes_back_sooner_after_a_wrong_answer_and_ever_later_after_right_ones():
    clock = Clock()
    screen = Drills(ROYAL, seed=1, clock=clock)
    for rule, answering in (("ROY-discover-7", wrong), ("ROY-end-2", right)):
        screen.act("start", f"rule:{rule}")
        give(screen, answering(screen.question))
    memory = screen.trainer.memory
    levels = [memory.level(rule, clock.now) for rule in ("ROY-discover-7", "ROY-end-2", "ROY-end-1")]
    assert (levels, screen.trainer.due(clock.now)) == (["weak", "fair", "new"], [])
    assert screen.trainer.due(clock.now + DAY) == ["ROY-discover-7"]
    assert screen.trainer.weakest(clock.now, Random(1))[0] == "ROY-discover-7"
    waits = []
    for _ in range(3):
        waits.append(memory.cards["ROY-end-2"].due.timestamp() - clock.now)
        clock.now += waits[-1]
        screen.act("start", "review")
        sit(screen, right)
    assert waits[0] < waits[1] < waits[2]
    assert memory.level("ROY-end-2", clock.now) == "solid"


def test_mistakes_in_lessons_count_once():
    trainer = Trainer(ROYAL)
    answers = [Answer(ROYAL, "taxes/first", False, rules=("ROY-discover-7",), when=1000)]
    trainer.hear_lessons(answers)
    kept = trainer.save()
    trainer.hear_lessons(answers)
    assert (trainer.memory.level("ROY-discover-7", 1000), trainer.save()) == ("weak", kept)


@pytest.mark.parametrize(("misses", "verdict"), [((), "ready"), ((2,), "ready"), ((0, 3), "not-ready")])
def test_the_final_check_says_whether_the_learner_is_ready(misses, verdict):
    screen = Drills(ROYAL, seed=2)
    screen.act("start", "check")
    sit(screen, lambda question: (wrong if screen.run.number in misses else right)(question))
    assert f'data-result="{verdict}"' in screen.render()


def test_a_topic_missed_twice_is_not_ready():
    plan = Trainer(PR).check()
    marks = [topic != "captain" for topic in plan]
    assert not Run("check", plan, 0, marks).ready()
    assert Run("check", plan, 0, [False, False, *[True] * (len(plan) - 2)]).ready()


@pytest.mark.parametrize("game", gamecore.games())
@pytest.mark.parametrize("seed", range(4))
def test_one_move_in_a_replay_breaks_a_rule_and_pointing_to_it_is_right(game, seed):
    screen = Drills(game, LANGUAGES[seed % 3], seed=seed)
    screen.act("start", "spot")
    replay = screen.replay
    for n, beat in enumerate(replay.beats):
        screen.act("beat", str(n))
        assert "data-verdict" not in screen.render()
        fair = beat.before.why_not(beat.move) is None and beat.before.copy().play(beat.move) == beat.events
        assert fair == (n != replay.wrong)
    screen.act("beat", str((replay.wrong + seed % 2) % spot.LENGTH))
    screen.act("accuse")
    assert f'data-verdict="{"bad" if seed % 2 else "good"}"' in screen.render()


def test_an_unreadable_or_second_answer_counts_for_nothing():
    screen = Drills(PR, seed=1)
    screen.act("start", "rule:PR-score-1")
    for typed in ("", "ten", "-1", "9" * 5000, None, {"answer": ["1"]}):
        screen.act("answer", typed)
    assert (screen.run.marks, "whole number" in screen.render()) == ([], True)
    screen.act("answer", screen.question.truth)
    screen.act("answer", "0")
    assert screen.run.marks == [True]


def test_a_reload_comes_back_to_the_same_question_with_all_that_was_learnt():
    app = App()
    app.arrive(Visit({"game": ROYAL, "page": "drills"}))
    app.act("start", "refresher")
    app.act("answer", app.page.question.truth)
    again = App()
    again.arrive(Visit(app.address(), stored=json.loads(json.dumps(app.slots()))))
    assert (again.render(), again.page.save()) == (app.render(), app.page.save())
    again.navigate({"game": ROYAL, "page": "drills", "drill": "topic:nonsense"})
    assert again.page.run is None


def test_a_notebook_keeps_progress_where_the_app_does():
    screen = Drills(ROYAL, topic="tax", seed=1)
    assert screen.slots() == {}
    give(screen, screen.question.truth)
    app = App()
    app.arrive(Visit({"game": ROYAL, "page": "drills"}, stored=screen.slots()))
    assert list(app.page.trainer.memory.cards) == ["ROY-discover-7"]


def test_a_notebook_keeps_the_answers_that_another_tab_has_stored():
    screen, other = Drills(ROYAL, topic="tax", seed=1), Drills(ROYAL, topic="trade", seed=1)
    give(other, other.question.truth)
    screen.absorb(other.slots())
    give(screen, screen.question.truth)
    assert len(screen.slots()["answers"]["rows"]) == 2


def test_a_stored_answer_with_an_impossible_time_is_passed_over():
    rows = [[when, ROYAL, "tax/rich", True, "", ["ROY-discover-7"], "", False] for when in (10**12, 10**9)]
    app = App()
    app.arrive(Visit({"game": ROYAL, "page": "drills"}, stored={"answers": {"format": 1, "rows": rows}}))
    assert app.page.trainer.heard_until == 10**9


def leaves(data, path=()):
    items = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in items:
        yield (*path, key)
        yield from leaves(value, (*path, key))


@pytest.fixture(scope="module")
def saved():
    screen = Drills(ROYAL, topic="trade", seed=1, context=Context(ROYAL))
    give(screen, wrong(screen.question))
    return json.dumps(screen.save())


@settings(max_examples=120, derandomize=True, database=None, deadline=None)
@given(st.data(), st.sampled_from([None, True, -1, 1e300, float("nan"), 10**30, "x", "spot", [], {}, [[]]]))
def test_damaged_progress_is_refused_or_still_works(saved, data, junk):
    damaged = inner = json.loads(saved)
    *path, last = data.draw(st.sampled_from(list(leaves(damaged))))
    for key in path:
        inner = inner[key]
    inner[last] = junk
    screen = Drills(ROYAL)
    try:
        screen.restore(damaged)
    except ValueError as error:
        assert (str(error), screen.trainer.memory.cards) == ("The saved drills cannot be read.", {})
    assert "<h1>" in screen.render()
