"""The lobby's other screens: records, the self-test, how to play and About."""

from functools import partial

from appliance.menus.self_test import SelfTest
from appliance.menus.start_match import teach
from appliance.table.controls import Action
from appliance.table.menu import Menu, Option, confirm
from appliance.table.pages import show, show_pages
from appliance.table.step import Working
from appliance.table.table import Table
from appliance.views import scenes


def switch_off_option(table: Table, back: Action) -> Option:
    def switch_off() -> None:
        table.services.memory.flush()
        table.show_message(table.services.box.switch_off())
        back()

    label = table.services.box.switch_off_label()
    caption = "The phones will be cut off." if table.services.box.invitations() else ""
    ask = partial(confirm, table, f"{label}?", f"Yes, {label.lower()}", switch_off, back, caption)
    return Option("switch-off", label, ask)


class More(Menu):
    title = "More"
    has_way_out = True

    def options(self) -> list[Option]:
        table = self.table
        return [
            self.way_back(),
            switch_off_option(table, self.reopen),
            Option(
                "records",
                "Records",
                self._records,
                caption="Past matches, champions and best words.",
            ),
            Option("self-test", "Self-test", self._self_test, caption="Try every buzzer and lamp."),
            *(
                Option(
                    f"learn-{game.name}", f"How to play {game.title}", partial(teach, table, game)
                )
                for game in table.games.values()
            ),
            Option("about", "About", self._about),
        ]

    def _records(self) -> None:
        def present(columns: tuple[scenes.Column, ...]) -> None:
            show(self.table, [scenes.RecordsScene(columns)], self.reopen)

        self.table.go(
            Working(
                self.table,
                self.scene(),
                self.table.services.memory.records(self.table.services.words),
                present,
            )
        )

    def _self_test(self) -> None:
        def present(checks: tuple[scenes.Check, ...]) -> None:
            self.table.go(SelfTest(self.table, checks, self.reopen))

        self.table.go(Working(self.table, self.scene(), self.table.services.box.checks(), present))

    def _about(self) -> None:
        pages = [
            scenes.Page(title, tuple(text)) for title, text in self.table.services.box.credits()
        ]
        show_pages(self.table, pages, self.reopen)
