"""The app as a browser meets it: addresses, languages, storage, and resume links and files."""

import base64
import html
import json
import re
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamecore import links
from tutorials import courses, pages
from tutorials.app import App, resume
from widgets.driver import Driver

CAPTAIN = "?game=puerto-rico&lesson=captain"
FREE_PLAY = "?page=play&game=port-royal"
quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 3) | st.sampled_from(["", "captain", "draw", "human", "<b>"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["format", "a"]), inner),
    max_leaves=5,
)


class Browser:
    """Local storage, and a new kernel at each `open`."""

    def __init__(self, query="", languages=("en",), stored=()):
        self.stored, self.languages = dict(stored), list(languages)
        self.open(query)

    def open(self, address):
        self.app = App()
        self.driver = Driver(self.app)
        query, _, fragment = address.partition("#")
        return self.send("open", query=query, fragment=fragment, languages=self.languages, stored=self.stored)

    def send(self, type, **message):
        self.frame = self.driver.receive({"type": type, **message})
        assert "notice" not in self.frame
        self.stored = {k: v for k, v in (self.stored | self.frame["store"]).items() if v != "null"}
        self.html, self.address = self.frame["html"], dict(parse_qsl(self.frame["address"]))
        return self

    def act(self, action, value=None):
        return self.send("act", act=action, value=value)

    def upload(self, action, data):
        return self.send("upload", act=action, name="file", data=base64.b64encode(data).decode())

    def reload(self):
        return self.open("?" + self.frame["address"])

    def slot(self, name):
        return json.loads(self.stored[name])

    def link(self):
        return html.unescape(re.search('data-copy-link="([^"]+)"', self.open("?page=progress").html)[1])

    def file(self):
        return self.open("?page=progress").act("download").frame["effects"][0]["text"]


@pytest.fixture
def learner():
    """One step of the Captain done, and a game of Port Royal begun."""
    browser = Browser(f"{CAPTAIN}&step=first-load").act("move", "ship corn 4")
    return browser.open(FREE_PLAY).act("play-start", {"seed": "3"}).act("move", "draw")


@pytest.mark.parametrize(
    ("query", "languages", "lang"),
    [
        ("", ["de", "fr-CA"], "fr"),
        ("?lang=ko", ["fr"], "ko"),
        ("?lang=xx", ["ko-KR"], "ko"),
        ("?lang=FR", ["ko"], "fr"),
        ("", ["de"], "en"),
    ],
)
def test_the_language_follows_the_address_and_then_the_browser(query, languages, lang):
    assert Browser(query, languages).frame["lang"] == lang


def test_a_change_of_language_keeps_the_step_and_is_remembered():
    browser = Browser(f"{CAPTAIN}&step=blockade").act("move", "ship corn 6").act("app-lang", "fr")
    assert browser.slot("lesson/puerto-rico")["inputs"] == ["ship corn 6"]
    assert "Maïs 1/6" in browser.html and not browser.frame["push"]
    assert browser.open("").frame["lang"] == "fr"


def test_a_reload_comes_back_to_the_same_moment(learner):
    before = learner.html
    assert learner.reload().html == before
    before = learner.open(f"{CAPTAIN}&step=blockade").act("move", "ship corn 6").html
    table = before[before.index("ls-table") :]
    assert "Corn 1/6" in table and learner.reload().html.endswith(table)


def test_each_step_has_an_address_and_the_way_back_leads_to_it():
    browser = Browser(f"{CAPTAIN}&step=first-load").act("step", "what-fits")
    assert browser.address["step"] == "what-fits" and browser.frame["push"]
    browser.send("back", query=f"{CAPTAIN}&step=first-load")
    assert 'data-step="captain/first-load"' in browser.html and not browser.frame["push"]


def test_an_address_typed_by_hand_is_understood():
    assert (
        'data-step="captain/first-load"' in Browser("?game=Puerto+Rico&lesson=Captain&step=first_load+").html
    )


def test_the_button_of_a_worked_example_names_the_move_that_it_makes():
    browser = Browser(CAPTAIN)
    move = re.search('data-act="play"[^>]* data-move="([^"]+)"', browser.html)[1]
    assert browser.act("play", move).app.page.runner.attempt.game.moves[-1] == move


def test_a_lesson_that_only_one_game_has_needs_no_game():
    assert Browser("?lesson=discover").address["game"] == "port-royal"


@pytest.mark.parametrize("game", courses.games())
def test_the_front_page_leads_straight_to_the_referee(game):
    browser = Browser()
    way = re.search(f'href="([^"]*{game}[^"]*)" data-way="referee"', browser.html)[1]
    browser.send("go", query=html.unescape(way))
    assert browser.app.page_id == "ask" and "page=settle" in browser.html


def test_continue_leads_to_the_first_unfinished_step_of_the_last_lesson():
    browser = Browser(CAPTAIN)
    for _ in range(3):
        browser.act("play")
    way = re.search(r'href="([^"]+)" data-way="continue"', browser.open("").html)[1]
    assert browser.send("go", query=html.unescape(way)).address["step"] == "first-load"
    assert 'data-way="continue"' not in Browser().html


def test_a_worked_example_ends_on_its_closing_words():
    browser = Browser(CAPTAIN).act("play").act("play")
    assert "must join the corn" in browser.html
    browser.act("play")
    assert "must join the corn" not in browser.html and browser.html.count("until nobody can load") == 1
    assert "until nobody can load" in browser.frame["effects"][0]["text"]


def test_classic_names_stand_beside_the_new_ones_only_when_asked():
    browser = Browser("?game=puerto-rico&lesson=recruiter")
    assert "(Mayor)" not in browser.html
    assert "(Mayor)" in browser.act("app-classic").html and "(Mayor)" in browser.reload().html


@pytest.mark.parametrize(
    "query",
    [
        "?game=chess",
        "?page=../cli",
        "?page=lesson&game=port-royal",
        "?game=port-royal&lesson=<b>",
        "?lesson=setup",
        "?page=settle",
    ],
)
def test_an_address_that_leads_nowhere_says_so_on_the_home_page(query):
    browser = Browser(query)
    assert browser.app.page_id == "home" and 'role="alert"' in browser.html


@pytest.mark.parametrize("game", courses.games())
@pytest.mark.parametrize("page", sorted(set(pages.names()) - {"lesson"}))
def test_every_page_opens_and_has_a_title(page, game):
    for lang in ("fr", "ko"):
        browser = Browser(f"?page={page}&game={game}&lang={lang}")
        assert browser.app.page_id == page and (page == "home" or pages.title(page, lang))


def test_a_damaged_slot_is_set_aside_and_spoils_no_other(learner):
    damaged = learner.stored["play/port-royal"].replace('"draw"', '"fly"')
    browser = Browser(FREE_PLAY, stored=learner.stored | {"play/port-royal": damaged, "settings": "{"})
    assert "could not be read" in browser.html and browser.stored["_unread/play/port-royal"] == damaged
    assert "1 of " in browser.open("?page=progress").html


@quick
@given(st.data())
def test_no_damage_to_what_is_stored_breaks_a_page(data):
    browser = Browser(f"{CAPTAIN}&step=first-load").act("move", "ship corn 4").act("app-theme", "dark")
    browser.open(FREE_PLAY).act("play-start", {"seed": "3"}).act("move", "draw")
    for slot in sorted(browser.stored):
        value = browser.slot(slot)
        value[data.draw(st.sampled_from(sorted(value)))] = data.draw(junk)
        browser.stored[slot] = json.dumps(value)
    for query in ("", FREE_PLAY, CAPTAIN, "?page=progress"):
        assert "app-main" in browser.open(query).html


def test_a_link_carries_steps_and_the_game_in_hand_once_accepted(learner):
    table = learner.html
    other = Browser(f"{CAPTAIN}&step=room-for-all").act("move", "ship corn 5").open(learner.link())
    assert "play/port-royal" not in other.stored
    other.act("accept")
    assert [step.rpartition("/")[2] for step in other.slot("progress")["steps"]] == [
        "room-for-all",
        "first-load",
    ]
    assert len(other.slot("answers")["rows"]) == 2
    assert other.open(FREE_PLAY).html == table


def test_a_link_from_another_address_can_be_pasted_as_an_e_mail_folds_it(learner):
    link = "https://example.org/games/" + learner.link()
    other = Browser("?page=progress").act("link", {"link": f" <{link[:90]}\r\n {link[90:]}> "}).act("accept")
    assert other.slot("progress") == learner.slot("progress")


def test_the_learner_is_warned_before_a_game_in_hand_is_replaced(learner):
    other = Browser(FREE_PLAY).act("play-start", {"seed": "4"})
    before = dict(other.stored)
    assert "Free play · Port Royal" in other.open(learner.link()).html
    assert other.act("cancel").act("accept").stored == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_carries_everything_however_an_editor_saved_it(learner, encoding):
    text = json.dumps(json.loads(learner.file()), indent="\t").replace("\n", "\r\n")
    other = Browser("?page=progress").upload("file", text.encode(encoding)).act("accept")
    assert other.stored == learner.stored


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[:-9], "not a Two Ports progress file"),
        (lambda text: "", "not a Two Ports progress file"),
        (lambda text: "[" * 5000, "not a Two Ports progress file"),
        (lambda text: text.replace('"progress"', '"_class"'), "not a Two Ports progress file"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "another version"),
        (lambda text: text.replace('"format":1', '"format":null', 1), "not a Two Ports progress file"),
        (lambda text: text.replace('"draw"', '"fly"'), "game or lesson in that progress is damaged"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause_and_changes_nothing(learner, damage, said):
    text, before = learner.file(), dict(learner.stored)
    assert said in learner.upload("file", damage(text).encode()).html
    assert learner.act("accept").stored == before


def test_a_link_cut_short_anywhere_is_refused(learner):
    link = learner.link()
    assert resume.from_link(link).keys() == learner.stored.keys()
    for end in range(0, len(link), 7):
        with pytest.raises(resume.ResumeError, match="bad-link"):
            resume.from_link(link[:end])


def test_a_link_to_a_position_is_not_taken_for_progress():
    code = links.pack({"game": "port-royal", "players": 2})
    assert "not a Two Ports progress" in Browser(f"?page=progress#{code}").html


def test_a_link_too_long_to_send_keeps_the_steps_and_says_that_it_left_some_out(learner):
    noise = [hash((n, n)) for n in range(2000)]
    learner.stored["lab/port-royal"] = json.dumps({"noise": noise})
    link = learner.link()
    assert len(link) < resume.MAX_CODE + 50 and "The file holds everything" in learner.html
    assert {"progress", "play/port-royal"} <= resume.from_link(link).keys()


def test_erasing_takes_two_taps_and_spares_the_settings(learner):
    learner.act("app-theme", "dark").open("?page=progress")
    assert "progress" in learner.act("erase-all").stored
    assert list(learner.act("erase").act("erase-all").stored) == ["settings"]


def test_a_game_is_offered_only_the_pages_that_it_has_the_parts_for():
    assert all(pages.names(game) == pages.names() for game in courses.games())
    assert pages.names("third-game") == ("aid", "home", "lesson", "play", "progress")
    assert [entry.id for entry in pages.entries("play", "en", "third-game")] == ["play"]
