"""Each scene with as much in it as the table can ask for."""

from itertools import cycle, islice, permutations
from string import ascii_lowercase

from appliance.games.add_letters.scenes import (
    Found,
    Missed,
    Recap,
    ShortWordCall,
    StageScene,
    StageSummaryScene,
)
from appliance.games.quiz.scenes import QuestionScene
from appliance.games.wrd_gem.scenes import (
    BestWordsScene,
    Contender,
    PollScene,
    RevealScene,
    Showcase,
    Spelled,
    WritingScene,
)
from appliance.questions import question
from appliance.views import scenes
from appliance.views.scenes import Finish, Finisher, Phase, Ruling
from appliance.views.view import Badge, Countdown, Gesture, Prompt, Row, Scene, Status, View
from appliance.words.meaning import LONGEST_LINE, Explained
from tests.screen.typical import BLURB, LOBBY_MENU, answer, choices, clickable, invitation, slot

_NAMES = cycle(("Ångström-Éloïse", "WWWWWWWWWWWWWWWW", "Jo", "Grandpa Przybył", "Nguyễn", "李 🐝"))
PLAYERS = tuple(Badge(n, next(_NAMES), "1470=258369-"[n - 1 : n]) for n in range(1, 33))
SEATS = PLAYERS[:12]
ROWS = tuple(
    Row(badge, 388 - 20 * n, 108 - n, status, n % 3 == 0)
    for n, (badge, status) in enumerate(zip(PLAYERS[:20], cycle(Status)))
)
PROMPTS = (
    Prompt("New players", Gesture.PRESS, "join"),
    Prompt(SEATS[0], Gesture.TAP, "accept", id="accept", is_button=True),
    Prompt(SEATS[0], Gesture.HOLD, "refuse", 0.4, "refuse", is_button=True),
    Prompt(SEATS[0], Gesture.LONG_HOLD, "pause", 0.1, "pause", is_button=True),
    Prompt("", None, "undo", id="undo", key="backspace", is_button=True),
    Prompt("", Gesture.TYPE, "the word and Enter, to check it"),
)
NOTICES = (
    "Faulty buzzers: seats 1, 2, 3, 11",
    "Not saving: the disk is full",
    "No sound: there is no such audio device",
    "Under-voltage: use a stronger power supply",
)
TIP = "Each lamp lights in turn. If one stays dark, check its bulb, polarity and supply"
WORDS = ["".join(it) for it in islice(permutations("aeinrstd"), 0, None, 400)][:85]
FOUND = tuple(Found(badge, word, 8) for badge, word in zip(cycle(SEATS), WORDS))
LONGEST = Spelled("pneumonoultramicroscopicsilicovolcanoconiosis", (0, 11, 44))
PROSE = (BLURB + " ") * 3
MEANING = Explained("misrepresentation", PROSE[:LONGEST_LINE])
LONGEST_MEANING = MEANING._replace(word=LONGEST.word)
INVITATIONS = (
    invitation(
        "Join the Wi-Fi", 33, "Buzzword-4F2A", "Password: maple-otter-4821", "Then scan again"
    ),
    invitation("Open the page", 37, "http://192.168.100.200:8080", "Code 482 193"),
)
THREE = choices("Crown the champion", "Play Add Letters", "Back to the lobby")
FOUR = choices("Rematch", "Play Add Letters", "Play WRD GEM", "Back to the lobby")
STAGE = StageScene(
    "17 letters",
    "Use all four cards, or three with the last one",
    "misrepresentatio?",
    Phase.CLAIM,
    f"{SEATS[0].name}, say your word",
    Countdown(120, 0.9),
    SEATS,
    ruling=Ruling(SEATS[3], False, "misrepresentation", f"already claimed by {SEATS[0].name}"),
    finish=Finish(
        tuple(Finisher(badge, n * n * 60_000, n < 3) for n, badge in enumerate(SEATS)),
        f"Dead heat: {SEATS[0].name} wins the toss",
        True,
        250_000,
    ),
    found=FOUND,
    everyday_left=12,
    bonus_left=73,
    meaning=MEANING,
)


def framed(scene: Scene, players: int = 0) -> View:
    return View(scene, "Add Letters · Round 12 of 20", ROWS[:players], PROMPTS, TIP, NOTICES, 3)


def summary(found: int) -> View:
    missed = clickable(Missed(word, n < 12) for n, word in enumerate(WORDS[found:]))
    scene = StageSummaryScene(
        "8 letters",
        "aeinrst?",
        clickable(FOUND[:found]),
        "The words were",
        missed,
        f"{found} of 85 words found",
        choices("Finish the round", "Take a claim back", "Award a refused word", "Correct a word"),
        Countdown(8, 1),
        (MEANING,) * 4,
    )
    return framed(scene, 12)


_SLOTS = tuple(
    slot(badge, n != 4, n == 2, "chattering" if n in (4, 5) else "")
    for n, badge in enumerate(PLAYERS)
)
_OFFERS = tuple(
    it._replace(offer=scenes.NameOffer(it.badge.name, n % 2 == 0, 0.5)) if n < 4 else it
    for n, it in enumerate(_SLOTS)
)
_NAME_KEYS = (
    "Done",
    "Delete",
    *ascii_lowercase,
    *"Space Hyphen Apostrophe Accent Capital Back".split(),
)
_HIGHLIGHTS = (f"Longest word: {LONGEST.word.upper()}, by {SEATS[0].name}", BLURB, BLURB[:40])
_LONG = Showcase("Longest everyday words", (LONGEST,) * 3)
_SHORT = Showcase("Shortest everyday words", (Spelled("quizzicalities", (0, 3, 4)),) * 3)
_QUESTION = QuestionScene(
    scenes.RaceScene(
        "Question 199999 of 200000",
        Phase.CLAIM,
        f"{SEATS[0].name}, your answer",
        countdown=STAGE.countdown,
        queue=STAGE.queue,
        finish=STAGE.finish,
    ),
    f"{PROSE[: question.LONGEST_CATEGORY]} · 9,999 points",
    (PROSE * 2)[: question.LONGEST_QUESTION],
)

VIEWS = {
    "question": framed(
        _QUESTION._replace(options=(PROSE[: question.LONGEST_OPTION],) * question.MOST_OPTIONS), 20
    ),
    "question-answer": framed(_QUESTION._replace(answer=PROSE[: question.LONGEST_ANSWER]), 20),
    "jumble": framed(
        _QUESTION._replace(text=MEANING.text, cards=LONGEST.word, answer=", ".join(WORDS[:6])), 20
    ),
    "lobby": framed(scenes.LobbyScene(_SLOTS, LOBBY_MENU, BLURB, INVITATIONS)),
    "lobby-seats": framed(scenes.LobbyScene(_SLOTS[:12], LOBBY_MENU, BLURB)),
    "lobby-offers": framed(scenes.LobbyScene(_OFFERS, LOBBY_MENU, BLURB, INVITATIONS)),
    "menu": framed(
        scenes.MenuScene(
            BLURB[:50],
            choices(*(f"{it.name}={BLURB[: it.number * 6]}" for it in PLAYERS[:10]), selected=7),
            PROSE[:200],
        ),
        20,
    ),
    "picker": framed(
        scenes.PickerScene(
            BLURB[:50], STAGE.cards, choices(*ascii_lowercase, "Back", selected=26), BLURB
        ),
        20,
    ),
    "speller": framed(
        scenes.SpellerScene(
            BLURB[:50],
            LONGEST.word[:30],
            45,
            choices(*[LONGEST.word.upper()] * 3, "Done", "Delete", *ascii_lowercase, "Back"),
            3,
            BLURB,
        ),
        20,
    ),
    "speller-name": framed(
        scenes.SpellerScene(
            BLURB[:50],
            SEATS[1].name,
            0,
            choices(*(badge.name for badge in SEATS[:4]), *_NAME_KEYS, selected=34),
            4,
            BLURB,
            SEATS[1],
        ),
        20,
    ),
    "entry": framed(
        scenes.EntryScene(
            f"{SEATS[0].name}, type your words", "•" * 45, SEATS[0], PROSE[:140], "wrd"
        ),
        20,
    ),
    "page": framed(scenes.Page(BLURB[:40], (PROSE,) * 4, "atsr", 11, 12)),
    "records": framed(
        scenes.RecordsScene(
            (scenes.Column("Closest finishes", ((LONGEST.word.upper(), BLURB[:40]),) * 6),) * 4
        )
    ),
    "stage": framed(STAGE, 12),
    "stage-recap": framed(
        StageScene(
            "9 letters",
            "Add any one letter, and use them all",
            "aeinrstd.",
            Phase.GET_READY,
            "Get ready",
            recap=Recap(
                "8 letters",
                "12 of 85 words found",
                FOUND[:12],
                tuple(Missed(word, False) for word in WORDS[12:]),
            ),
        ),
        12,
    ),
    "stage-juniors": framed(STAGE._replace(short_word=ShortWordCall(SEATS, "w")), 12),
    "stage-junior": framed(
        STAGE._replace(short_word=ShortWordCall(SEATS[:1], "w"), finish=None), 12
    ),
    "stage-open": framed(
        STAGE._replace(phase=Phase.OPEN, banner="Head start: juniors only", queue=(), finish=None),
        12,
    ),
    "race": framed(
        scenes.RaceScene(
            "Question 120",
            Phase.CLAIM,
            STAGE.banner,
            STAGE.countdown,
            SEATS,
            STAGE.ruling,
            STAGE.finish,
        ),
        12,
    ),
    "summary-found": summary(85),
    "summary-half": summary(40),
    "summary-missed": summary(0),
    "round-result": framed(
        scenes.RoundResultScene(f"{SEATS[0].name} wins round 12", BLURB, ROWS, THREE)
    ),
    "finale": framed(scenes.FinaleScene(PLAYERS[:20], ROWS, _HIGHLIGHTS, FOUR)),
    "finale-tie": framed(scenes.FinaleScene(PLAYERS[2:4], ROWS[:12], _HIGHLIGHTS[1:], THREE)),
    "writing": framed(
        WritingScene(
            "wmq", f"Extra time for {SEATS[0].name}", PROSE[:120], Countdown(9, 0.05, True)
        ),
        20,
    ),
    "poll": framed(
        PollScene(
            "wrd",
            BLURB[:56],
            PROSE[:130],
            tuple(answer(it, "earlier", it.number % 4 == 0) for it in SEATS),
        ),
        20,
    ),
    "reveal": framed(
        RevealScene(
            "pas",
            "Longest word",
            tuple(
                Contender(badge, LONGEST, "tiles not in that order", badge.number == 1)
                for badge in SEATS[:6]
            ),
            f"{SEATS[0].name} takes the point",
            PROSE[:90],
            LONGEST_MEANING,
        ),
        20,
    ),
    "best-words": framed(
        BestWordsScene(
            "pas", (_LONG._replace(meaning=LONGEST_MEANING), _SHORT._replace(meaning=MEANING))
        ),
        20,
    ),
    "invitations": framed(scenes.InvitationsScene(INVITATIONS), 20),
    "self-test": framed(
        scenes.SelfTestScene(
            tuple(
                scenes.SeatCheck(
                    badge, badge.number == 2, True, 1234, "bounce 11.2 ms · 300 spikes", True
                )
                for badge in SEATS
            ),
            tuple(scenes.Check("Pin factory", BLURB[:48], PROSE[:130] * (n % 2)) for n in range(8)),
        )
    ),
}
