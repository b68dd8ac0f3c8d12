"""Waiting for a word list to be read."""

from collections.abc import Sequence

from appliance.jobs import Job
from appliance.table.controls import Action
from appliance.table.pages import show_pages
from appliance.table.step import Working
from appliance.table.table import Table
from appliance.views.scenes import Page


def loading_page(percent: int | None) -> Page:
    text = "Reading it. A long list takes a while, but only the first time."
    return Page("The word list", (text,), percent_done=percent)


class LoadingWords(Working[Sequence[Page]]):
    """Shows how far the list has got, and then the pages that the job returns."""

    def __init__(self, table: Table, loading: Job[Sequence[Page]], then: Action) -> None:
        super().__init__(
            table, loading_page(None), loading, lambda pages: show_pages(table, pages, then)
        )

    def scene(self) -> Page:
        return loading_page(self.table.services.words_percent_read)
