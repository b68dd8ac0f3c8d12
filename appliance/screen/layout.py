"""Lays a whole view out: the frame, and the scene inside it."""

from collections.abc import Callable
from typing import Any

from appliance.games.add_letters.scenes import StageScene, StageSummaryScene
from appliance.games.quiz.scenes import QuestionScene
from appliance.games.wrd_gem.scenes import BestWordsScene, PollScene, RevealScene, WritingScene
from appliance.screen.box import Box
from appliance.screen.frame import header, prompts, scoreboard
from appliance.screen.motion import Motion
from appliance.screen.pieces import Pieces
from appliance.screen.scenes import (
    entry,
    finale,
    invitations,
    lobby,
    menu,
    page,
    picker,
    race,
    records,
    round_result,
    self_test,
    speller,
)
from appliance.screen.scenes.add_letters import stage, stage_summary
from appliance.screen.scenes.quiz import question
from appliance.screen.scenes.wrd_gem import best_words, poll, reveal, writing
from appliance.screen.widgets import invitation
from appliance.views import scenes
from appliance.views.view import View

SceneLayout = Callable[[Any, Box, Motion], Pieces]

LAYOUTS: dict[type, SceneLayout] = {
    scenes.LobbyScene: lobby.lay_out,
    scenes.MenuScene: menu.lay_out,
    scenes.PickerScene: picker.lay_out,
    scenes.SpellerScene: speller.lay_out,
    scenes.EntryScene: entry.lay_out,
    scenes.Page: page.lay_out,
    scenes.RecordsScene: records.lay_out,
    scenes.RaceScene: race.lay_out,
    scenes.RoundResultScene: round_result.lay_out,
    scenes.FinaleScene: finale.lay_out,
    scenes.InvitationsScene: invitations.lay_out,
    scenes.SelfTestScene: self_test.lay_out,
    StageScene: stage.lay_out,
    StageSummaryScene: stage_summary.lay_out,
    WritingScene: writing.lay_out,
    PollScene: poll.lay_out,
    RevealScene: reveal.lay_out,
    BestWordsScene: best_words.lay_out,
    QuestionScene: question.lay_out,
}


def lay_out(view: View, box: Box, motion: Motion) -> Pieces:
    top, box = box.cut_top(header.HEIGHT, gap=10)
    bottom, box = box.cut_bottom(invitation.LOWEST if view.invitations else prompts.HEIGHT, gap=8)
    codes, bottom = invitation.at_right(bottom, view.invitations)
    heading = view.heading or ("" if isinstance(view.scene, scenes.LobbyScene) else "Buzzword")
    notices, box = header.notices(box, view.notices)
    listening, top = header.listening(top, view.microphone_bars)
    frame = header.header(top, heading, view.tip) + listening + notices
    if view.rows and not isinstance(view.scene, scenes.SpellerScene):  # its keys need the width
        side, box = box.cut_right(scoreboard.width_for(view.rows), gap=20)
        frame += scoreboard.scoreboard(side, view.rows, motion)
    middle = bottom.centre[0] if codes else box.centre[0]
    frame += prompts.prompts(bottom.middle(h=prompts.HEIGHT), view.prompts, middle) + codes
    return frame + LAYOUTS[type(view.scene)](view.scene, box, motion)
