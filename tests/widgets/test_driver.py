"""What a screen is told of the browser's messages, and what it is spared."""

import pytest

from widgets import Lab
from widgets.driver import MAX_UPLOAD, MAX_VALUE, Driver
from widgets.html import h
from widgets.screen import Screen


class Echo(Screen):
    said = "nothing"

    def render(self):
        return h("p", self.said)

    def on_say(self, value):
        self.said = value

    def on_fail(self, _):
        raise RuntimeError("a secret path")


def test_a_tap_is_answered_with_a_frame_in_which_text_stays_text():
    frame = Driver(Echo()).receive({"type": "act", "act": "say", "value": "<b>", "from": "me", "id": 4})
    assert (frame["html"], frame["to"], frame["ack"]) == ("<p>&lt;b&gt;</p>", "me", 4)


@pytest.mark.parametrize(
    ("message", "notice"),
    [
        (None, "could not be read"),
        ({"type": "act", "act": "__init__"}, "could not be read"),
        ({"type": "act", "act": "say", "value": [1]}, "could not be read"),
        ({"type": "act", "act": "say", "value": "x" * (MAX_VALUE + 1)}, "too long"),
        ({"type": "upload", "act": "say", "name": "f", "data": "%"}, "could not be read"),
        ({"type": "upload", "act": "say", "name": "f", "data": "A" * 2 * MAX_UPLOAD}, "larger than 1 MB"),
        ({"type": "act", "act": "fail"}, "went wrong"),
    ],
)
def test_a_bad_message_gets_a_notice_over_the_last_good_page(message, notice):
    frame = Driver(Echo()).receive(message)
    assert notice in frame["notice"] and frame["html"] == "<p>nothing</p>" and "secret" not in str(frame)


def test_a_page_that_fails_to_open_is_not_left_blank():
    class Broken(Screen):
        waits_for_visit = True

    assert 'href="?"' in Driver(Broken()).receive({"type": "open"})["html"]


def test_news_of_another_screens_work_is_not_answered_by_overwriting_it():
    driver = Driver(Lab("port-royal"))
    assert "lab/port-royal" in driver.receive({"type": "open"})["store"]
    assert driver.receive({"type": "stored", "stored": {"lab/port-royal": '{"format":1}'}})["store"] == {}
