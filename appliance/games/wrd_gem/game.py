"""WRD GEM, as the registry lists it."""

from appliance.games.wrd_gem.autoplay import GemAutoplay
from appliance.games.wrd_gem.dealing import ANY_LENGTH
from appliance.games.wrd_gem.flow import GemFlow
from appliance.games.wrd_gem.moves import STORED_MOVES, Drawn
from appliance.games.wrd_gem.phone import NotepadPanel
from appliance.games.wrd_gem.rules import GemRound
from appliance.games.wrd_gem.solo import SoloGemFlow
from appliance.games.wrd_gem.speaking import GemCommentary
from appliance.table.game import Game, SoloGame
from appliance.table.word_games import too_few_words
from appliance.views.scenes import Page

LESSONS = (
    Page(
        "WRD GEM",
        (
            "Everyone needs a pen and paper. Three tiles are drawn.",
            "In secret, write words of four letters or more that have the tiles in that order: "
            "WORD, SWORD and WEIRD count, but DRAW does not.",
            "The longest word wins a point, and so does the shortest.",
        ),
        cards="wrd",
    ),
    Page(
        "Ties",
        (
            "Between words of one length, starting with the first tile and ending with the third "
            "is best. Then just starting with the first, then just ending with the third, and "
            "then the alphabet.",
            "If two of you have the winning word, nobody gets the point. On paper, read your "
            "words out, and the winner taps.",
        ),
        cards="wrd",
    ),
)

SOLO_LESSON = Page(
    "WRD GEM",
    (
        "Type words of four letters or more that have the three tiles in that order: WORD, SWORD "
        "and WEIRD count, but DRAW does not.",
        "Only your longest word and your shortest word score. Against a bot, each must beat the "
        "bot's.",
    ),
    cards="wrd",
)

WRD_GEM = Game(
    name="wrd-gem",
    title="WRD GEM",
    blurb="Three tiles and a clock. Write the longest and the shortest word around them.",
    needs_buzzers=False,
    moves=STORED_MOVES,
    round_start=Drawn,
    new_round=lambda drawn: GemRound(drawn.tiles),
    lessons=LESSONS,
    flow=GemFlow,
    lack_of_words=lambda table: too_few_words(table, ANY_LENGTH),
    solo=SoloGame(SoloGemFlow, SOLO_LESSON),
    autoplay=GemAutoplay,
    commentary=GemCommentary(),
    phone=NotepadPanel,
)
