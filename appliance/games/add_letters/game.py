"""Add Letters, as the registry lists it."""

from appliance.games.add_letters.autoplay import AddLettersAutoplay
from appliance.games.add_letters.flow import AddLettersFlow
from appliance.games.add_letters.moves import STORED_MOVES, Dealt
from appliance.games.add_letters.phone import GamemasterPanel
from appliance.games.add_letters.rules import AddLettersRound
from appliance.games.add_letters.solo import SoloAddLettersFlow
from appliance.games.add_letters.speaking import AddLettersCommentary
from appliance.table.game import Game, SoloGame
from appliance.table.table import Table
from appliance.table.word_games import too_few_words
from appliance.views.scenes import Page

OPENING_LENGTHS = range(3, 6)  # A round with no word at card 4 or 5 ends there.
FEWEST_FOR_A_SHUFFLE = 500  # Its cards are not chosen to suit the list.

LESSONS = (
    Page(
        "Add Letters",
        (
            "When a card turns, buzz and shout a word. One press, one word, one point a letter.",
            "Use all four cards (STAR), or three that include the newest (RAT). From card 5 on, "
            "use every card. After card 7, add any letter that you like.",
            "Buzz too early, or with no word, and you sit out for a moment.",
            "From card 5, a junior may also claim one short word that uses the new card: 3 points.",
        ),
        cards="atsr",
    ),
    Page(
        "The gamemaster",
        (
            "One of you is the gamemaster, who listens instead of racing. Each round's winner "
            "takes over.",
            "Tap to accept a word and hold to refuse it. With a keyboard, type the word and the "
            "box checks it.",
            "With two players you both race, and rule on each other's words. In Options, any "
            "table can do that, or have a host with no buzzer.",
        ),
    ),
)

SOLO_LESSON = Page(
    "Add Letters",
    (
        "When a card turns, type a word and press Enter. It scores a point a letter.",
        "Use all four cards (STAR), or three that include the newest (RAT). From card 5 on, "
        "use every card. After card 7, add any letter that you like.",
        "You can also use a phone, or switch on Listening, and then buzz and say the word.",
    ),
    cards="atsr",
)


def lack_of_words(table: Table) -> str:
    lack = too_few_words(table, OPENING_LENGTHS)
    is_shuffled = table.services.preferences.dealer == "shuffle"
    if not lack and is_shuffled and too_few_words(table, OPENING_LENGTHS, FEWEST_FOR_A_SHUFFLE):
        return "The word list is too small for an honest shuffle. Choose another dealer in Options."
    return lack


ADD_LETTERS = Game(
    name="add-letters",
    title="Add Letters",
    blurb="Cards turn up one by one. Buzz first, and shout a word that uses them all.",
    needs_buzzers=True,
    moves=STORED_MOVES,
    round_start=Dealt,
    new_round=lambda dealt: AddLettersRound(dealt.cards, dealt.gamemaster, dealt.is_hosted),
    lessons=LESSONS,
    flow=AddLettersFlow,
    lack_of_words=lack_of_words,
    solo=SoloGame(SoloAddLettersFlow, SOLO_LESSON),
    autoplay=AddLettersAutoplay,
    commentary=AddLettersCommentary(),
    phone=GamemasterPanel,
)
