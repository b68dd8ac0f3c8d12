"""What the TV shows while the real box reads the table's own lists."""

from threading import Event

import pytest

from appliance.commands.play import open_app
from appliance.menus.options import _change_words
from appliance.screen.display import Display
from appliance.settings import load_settings
from appliance.table.tv import view_of
from tests.storage.helpers import remember


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "long.txt").write_text("sword\nweird\n" * 50_000)
    (tmp_path / "house.txt").write_text("tras, srat")
    path = tmp_path / "settings.toml"
    path.write_text('word_list = "long.txt"\nhouse_words = "house.txt"\ndata_folder = "data"')
    return load_settings(path)


@pytest.fixture
def percents_drawn(monkeypatch):
    drawn, draw = [], Display.draw

    def note(display, view, now):
        if (percent := getattr(view.scene, "percent_done", None)) is not None:
            drawn.append(percent)
        return draw(display, view, now)

    monkeypatch.setattr(Display, "draw", note)
    return drawn


def test_start_up_shows_progress_the_first_time(settings, percents_drawn):
    with open_app(settings, Event()):
        assert percents_drawn == sorted(percents_drawn)
        assert percents_drawn[0] < 10 and percents_drawn[-1] == 100
    percents_drawn.clear()
    with open_app(settings, Event()):
        assert percents_drawn == []


def test_a_retry_leaves_the_cause_of_the_failure_on_the_tv(settings, percents_drawn):
    with open_app(settings, Event(), is_retry=True):
        assert percents_drawn == []


def test_start_up_tells_of_every_file_in_turn(settings):
    with open_app(settings, Event()) as app:
        tips = []
        for _ in range(5):
            app.turn()
            tips.append(view_of(app.table).tip)
            app.table.message = (tips[-1], 0)  # as if its time were up
    assert tips[0].startswith("long.txt: took 2 words") and "SWORD, WEIRD" in tips[1]
    assert tips[2] == "house.txt: took 2 words" and "# read: first word" in tips[4]


def test_the_menu_shows_progress_and_then_a_page_for_each_file(settings):
    remember(settings, settings.preferences._replace(word_list="full"))
    with open_app(settings, Event()) as app:
        _change_words(app.table, settings.preferences, lambda: None)
        loading = app.table.step
        assert loading.scene().percent_done is None
        while app.table.step is loading:
            loading.work()
        assert loading.scene().percent_done == 100
        page = app.table.step.scene()
    assert (page.of, page.paragraphs[0][:22]) == (2, "long.txt: took 2 words")
