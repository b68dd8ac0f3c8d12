"""Each scene as an ordinary evening shows it."""

from random import Random

from appliance.games.add_letters.scenes import Found, Missed, StageScene, StageSummaryScene
from appliance.games.quiz.scenes import QuestionScene
from appliance.games.wrd_gem.rules import Point, tile_places
from appliance.games.wrd_gem.scenes import (
    Answer,
    BestWordsScene,
    Contender,
    PollScene,
    RevealScene,
    Showcase,
    Spelled,
    WritingScene,
)
from appliance.games.wrd_gem.whose_word import question_page
from appliance.match.players import SEAT_NAMES
from appliance.views import scenes
from appliance.views.scenes import Finish, Finisher, Phase, Ruling
from appliance.views.view import (
    Badge,
    Choices,
    Countdown,
    Gesture,
    Item,
    Prompt,
    Row,
    Scene,
    Status,
    View,
)
from appliance.words.meaning import Explained

SEATS = tuple(Badge(number, name) for number, name in enumerate(SEAT_NAMES, start=1))
FOX, OWL, BEAR, OTTER, LYNX = SEATS[:5]
ROWS = (
    Row(FOX, 12, status=Status.GAMEMASTER),
    Row(OWL, 9, 4),
    Row(BEAR, 21, 9),
    Row(OTTER, 14, 5, Status.SPEAKING),
    Row(LYNX, 0, junior=True),
)
STANDINGS = tuple(sorted(ROWS, key=lambda row: -row.score))
CHOOSING = (
    Prompt(FOX, Gesture.TAP, "next"),
    Prompt(FOX, Gesture.HOLD, "choose", 0.6),
    Prompt("", None, "Back", id="back", is_button=True),
)
RULING = (
    Prompt(FOX, Gesture.TAP, "accept", id="accept", is_button=True),
    Prompt(FOX, Gesture.HOLD, "refuse", id="refuse", is_button=True),
    Prompt(FOX, Gesture.LONG_HOLD, "pause", id="pause", is_button=True),
    Prompt("", Gesture.TYPE, "the word and Enter, to check it"),
)
RULING_BY_KEYS = (
    Prompt("Host", None, "accept", id="accept", key="up", is_button=True),
    Prompt("Host", None, "refuse", id="refuse", key="down", is_button=True),
    Prompt("Host", None, "pause", id="pause", key="escape", is_button=True),
    Prompt("", Gesture.TYPE, "the word and Enter"),
)
FOUND = Found(BEAR, "stare", 5), Found(OWL, None, 5), Found(OTTER, "rates", 5)


def choices(*labels: str, selected: int = 0) -> Choices:
    items = (Item(*label.split("="), id=f"item-{n}") for n, label in enumerate(labels))
    return Choices(tuple(items), selected)


def clickable(words):
    return tuple(word._replace(id=f"word-{word.word}") for word in words)


def slot(badge: Badge, *details, **more) -> scenes.Slot:
    return scenes.Slot(badge, *details, **more, id=f"seat-{badge.number}")


def answer(badge: Badge, value: str, confirmed: bool) -> Answer:
    less, confirm, more = (f"{name}-{badge.number}" for name in ("less", "confirm", "more"))
    return Answer(badge, value, confirmed, ("", "", "") if confirmed else (less, confirm, more))


def spelled(word: str) -> Spelled:
    return Spelled(word, tile_places(word, "wrd"))


def invitation(title: str, modules: int, *lines: str) -> scenes.Invitation:
    rng = Random(modules)
    code = tuple(bytes(rng.getrandbits(1) for _ in range(modules)) for _ in range(modules))
    return scenes.Invitation(title, code, lines)


def playing(scene: Scene, prompts: tuple[Prompt, ...] = CHOOSING, tip: str = "") -> View:
    return View(scene, "Add Letters · Round 2 of 5", ROWS, prompts, tip)


def gem(scene: Scene) -> View:
    rows = tuple(Row(row.badge, row.score // 5) for row in ROWS)
    return View(scene, "WRD GEM · Round 2 of 5", rows, CHOOSING)


TARES = Explained("tares", "plural of TARE: an adjustment made for the weight of the packaging")
ASTER = Explained(
    "aster", "any of various chiefly fall-blooming herbs with showy daisylike flowers"
)
MEANINGS = {
    "wayward": "resistant to guidance or discipline",
    "straightforward": "free from ambiguity",
    "ward": "a person who is under the protection or in the custody of another",
    "straightforwardnesses": "plural of STRAIGHTFORWARDNESS: without hypocrisy",
}
BEST_MEANINGS = {word: Explained(word, text) for word, text in MEANINGS.items()}
LOBBY_MENU = choices("Play Add Letters", "Play WRD GEM", "Play Quiz", "Players", "Options", "More")
BLURB = "Cards turn up one by one. Buzz first, and shout a word that uses them all."
PAGE = invitation("Open the page", 29, "192.168.1.20:8080", "Code 4821")
OPEN = StageScene(
    "Card 5", "Use all 5 cards", "atsre", Phase.OPEN, "Buzz!", Countdown(18, 0.7),
    found=FOUND, everyday_left=2, bonus_left=4,
)  # fmt: skip
CLAIM = OPEN._replace(
    phase=Phase.CLAIM,
    banner="Otter, say your word",
    countdown=Countdown(2, 0.6),
    queue=(OTTER, OWL, BEAR),
    finish=Finish(
        (
            Finisher(OTTER, 0, False),
            Finisher(OWL, 840_000, False),
            Finisher(BEAR, 90_000_000, False),
        ),
        "Otter by 0.84 ms",
        True,
        250_000,
    ),
)
DEAD_HEAT = Finish(
    (Finisher(OTTER, 110_000, True), Finisher(OWL, 0, True)),
    "Dead heat: Otter wins the toss",
    True,
    250_000,
)
ACCEPTED = OPEN._replace(
    phase=Phase.CLOSED,
    banner="Wait for the chime",
    countdown=None,
    ruling=Ruling(OTTER, True, "rates", "+5"),
    finish=DEAD_HEAT._replace(headline="Otter by 212 ms", photo=False),
)

ASKING = scenes.RaceScene("Question 7 of 30", Phase.OPEN, "Buzz!", countdown=Countdown(18, 0.7))
QUESTION = QuestionScene(ASKING, "Space · 2 points", "Which planet has the shortest day?")
ANSWERING = ASKING._replace(
    phase=Phase.CLAIM, banner="Otter, your answer", queue=CLAIM.queue, finish=CLAIM.finish
)
ANSWERED = ASKING._replace(
    phase=Phase.CLOSED,
    banner="Otter is right",
    countdown=None,
    ruling=Ruling(OTTER, True, None, "+2"),
)


def quiz(scene: QuestionScene, prompts: tuple[Prompt, ...] = RULING) -> View:
    return View(scene, "Quiz", ROWS, prompts)


VIEWS = {
    "question": quiz(QUESTION._replace(options=("A: Mars", "B: Jupiter", "C: Venus", "D: Earth"))),
    "question-claim": quiz(QUESTION._replace(race=ANSWERING)),
    "question-answer": quiz(QUESTION._replace(race=ANSWERED, answer="B: Jupiter")),
    "clue": quiz(QuestionScene(ASKING, "", "A slowly moving mass of ice", (), "gl.....", "gl")),
    "jumble": quiz(QuestionScene(ASKING, "", "A person who lives near", (), "brouhenig", "ne")),
    "lobby-empty": View(
        scenes.LobbyScene(
            tuple(slot(badge, False) for badge in SEATS), None, "Press your buzzer to join"
        ),
        prompts=(Prompt("New players", Gesture.PRESS, "join"),),
    ),
    "lobby": View(
        scenes.LobbyScene(
            tuple(
                slot(badge._replace(key="1470=2"[n]), n < 4, n == 2)
                for n, badge in enumerate(SEATS[:6])
            ),
            LOBBY_MENU,
            BLURB,
            (PAGE,),
        ),
        prompts=CHOOSING,
    ),
    "lobby-full": View(
        scenes.LobbyScene(
            tuple(slot(badge, badge.number < 9) for badge in SEATS), LOBBY_MENU, BLURB
        ),
        prompts=CHOOSING,
    ),
    "lobby-offers": View(
        scenes.LobbyScene(
            (
                slot(FOX._replace(key="1"), True, offer=scenes.NameOffer("Mum", False, 0.7)),
                slot(OWL._replace(key="4"), True, offer=scenes.NameOffer("Grandpa", True)),
                *(slot(badge, False) for badge in SEATS[2:]),
            ),
            LOBBY_MENU,
            BLURB,
            (PAGE,),
        ),
        prompts=CHOOSING,
        notices=("No sound",),
    ),
    "speller": gem(
        scenes.SpellerScene(
            "Owl, spell your word",
            "way",
            7,
            choices(
                "WAYSIDE", "WAYWARD", *"swlfbi", "Done", "Delete", *"eonampctrdghuzkvyxjq", "Back"
            ),
            2,
            "Show your paper, and copy it letter for letter.",
        )
    ),
    "menu": View(
        scenes.MenuScene(
            "Options", choices("Back", "Rounds=5", "Dealer=Lively", selected=1), "How many."
        ),
        prompts=CHOOSING,
    ),
    "menu-long": playing(
        scenes.MenuScene(
            "Options",
            choices(
                *("Rounds=5", "Gamemaster=The round's winner", "Dealer=Lively", "Clock=30 s"),
                *("Hints=On", "Word list=Everyday", "Volume=7", "Voice=Off", "More", "Back"),
                selected=1,
            ),
            "Who rules on the words.",
        )
    ),
    "picker": playing(
        scenes.PickerScene(
            "Which letter did Otter add?", "atsrenv?", choices(*"eiosu", "Back"), "Only these"
        )
    ),
    "entry": gem(
        scenes.EntryScene("Owl, type your words", "•••••", OWL, "Enter after each word.", "wrd")
    ),
    "page": View(
        scenes.Page("Add Letters", (BLURB, BLURB + " " + BLURB), "atsr", 1, 2), prompts=CHOOSING
    ),
    "records": View(
        scenes.RecordsScene(
            (
                scenes.Column("Champions", (("Otter", "3 titles"), ("Fox", "1 title"))),
                scenes.Column("Best words", (("TAVERNS", "Owl, 3 May"),)),
                scenes.Column("Closest finishes", (("0.84 ms", "Otter over Owl"),)),
                scenes.Column("Last matches", ()),
            )
        )
    ),
    "stage-ready": playing(
        StageScene(
            "Card 4",
            "Use all four cards, or three with the last one",
            "ats.",
            Phase.GET_READY,
            "Get ready",
        ),
        (),
        "Wait for the card: pressing now is a false start",
    ),
    "stage-open": playing(OPEN, (Prompt("Racers", Gesture.PRESS, "claim a word"),)),
    "stage-claim": playing(CLAIM, RULING, "One tap for three letters, two taps for four"),
    "stage-dead-heat": playing(
        CLAIM._replace(finish=DEAD_HEAT, typed="tea", queue=(OTTER, OWL)), RULING_BY_KEYS
    ),
    "stage-accepted": playing(ACCEPTED),
    "stage-meaning": playing(
        ACCEPTED._replace(ruling=Ruling(OWL, True, "aster", "+5"), meaning=ASTER)
    ),
    "stage-meaning-photo": playing(CLAIM._replace(meaning=ASTER), RULING),
    "stage-three-letters": playing(
        ACCEPTED._replace(cards="atsr", ruling=Ruling(OWL, True, "rat", "+3"))
    ),
    "stage-pass": playing(
        ACCEPTED._replace(ruling=Ruling(OWL, False, "rates", "passes", is_pass=True))
    ),
    "finale-no-champion": View(
        scenes.FinaleScene(
            (),
            tuple(Row(row.badge, 0) for row in ROWS),
            (),
            choices("Rematch", "Back to the lobby"),
        ),
        prompts=CHOOSING,
    ),
    "race-ready": playing(scenes.RaceScene("Question 3", Phase.GET_READY, "Get ready")),
    "race-open": playing(scenes.RaceScene("Question 3", Phase.OPEN, "Buzz!")),
    "race-claim": playing(
        scenes.RaceScene(
            "Question 3",
            Phase.CLAIM,
            "Otter, your answer",
            CLAIM.countdown,
            CLAIM.queue,
            finish=CLAIM.finish,
        )
    ),
    "race-won": playing(
        scenes.RaceScene(
            "Question 4", Phase.CLOSED, "Listen to Fox", ruling=Ruling(OTTER, True, None, "+1")
        )
    ),
    "summary": playing(
        StageSummaryScene(
            "Card 5",
            "atsre",
            clickable(FOUND),
            "Missed",
            clickable(
                Missed(word, n < 2)
                for n, word in enumerate("tears taser aster resat tares".split())
            ),
            "3 of 8 words found",
            choices("Carry on", "Take a claim back", "Award a refused word", "Correct a word"),
            Countdown(6, 0.7),
            (ASTER, TARES, Explained("tears", "the process of shedding tears")),
        )
    ),
    "summary-none": playing(
        StageSummaryScene(
            "Card 5",
            "rtewz",
            (),
            "Missed",
            (),
            "No word can be made from these cards",
            choices("Finish the round"),
        )
    ),
    "round-result": View(
        scenes.RoundResultScene(
            "Bear wins round 2",
            "Bear is the next gamemaster",
            STANDINGS,
            choices("Next round", "Options", "Stop here"),
        ),
        "Add Letters · Round 2 of 5",
        prompts=CHOOSING,
    ),
    "finale": View(
        scenes.FinaleScene(
            (BEAR,),
            STANDINGS,
            ("Longest word: TAVERNS, by Otter", "Closest finish: Owl by 0.84 ms"),
            choices("Rematch", "Play WRD GEM", "Play Quiz", "Back to the lobby"),
        ),
        "Add Letters",
        prompts=CHOOSING,
    ),
    "writing": gem(
        WritingScene(
            "wrd",
            "Write!",
            "Four letters or more, with W, R and D in that order",
            Countdown(83, 0.7),
        )
    ),
    "poll": gem(
        PollScene(
            "wrd",
            "How long is your longest?",
            "Circle it, and show your paper.",
            tuple(
                answer(badge, ("7", "none")[n == 3], n % 2 == 0)
                for n, badge in enumerate(SEATS[:5])
            ),
        )
    ),
    "whose-word": gem(question_page(Point.LONGEST, "wrd", "WAYWARD, from Owl", has_teams=True)),
    "reveal": gem(
        RevealScene(
            "wrd",
            "Longest word",
            (
                Contender(OWL, spelled("wayward"), "7 letters", won=True),
                Contender(FOX, spelled("swords"), "6 letters"),
                Contender(BEAR, spelled(""), "5 letters"),
            ),
            "Owl takes the point",
            "The only word of 7 letters",
            BEST_MEANINGS["wayward"],
        )
    ),
    "best-words": gem(
        BestWordsScene(
            "wrd",
            tuple(
                Showcase(title, tuple(map(spelled, words.split())), BEST_MEANINGS[words.split()[0]])
                for title, words in (
                    ("Longest everyday words", "straightforward wholeheartedly overwhelmed"),
                    ("Shortest everyday words", "ward word weird"),
                )
            ),
        )
    ),
    "demo": View(
        CLAIM,
        "Demo · Add Letters",
        ROWS,
        (Prompt("Anyone", Gesture.PRESS, "join and play"),),
        "This is a demo",
        invitations=(invitation("Join the Wi-Fi", 29, "Home", "open sesame"), PAGE),
    ),
    "invitations": View(scenes.InvitationsScene((PAGE,)), prompts=CHOOSING),
    "self-test": View(
        scenes.SelfTestScene(
            tuple(
                scenes.SeatCheck(badge, n == 1, n == 2, n, "bounce 1.2 ms · 3 spikes", n == 3)
                for n, badge in enumerate(SEATS[:6])
            ),
            (
                scenes.Check("Board", "Raspberry Pi 4"),
                scenes.Check("Power", "The voltage has dipped", "Use the official supply."),
                scenes.Check(
                    "Sound",
                    "ALSA: Couldn't open audio device: No such file or directory",
                    "Connect a TV or speaker, then restart.",
                ),
            ),
        ),
        prompts=CHOOSING,
    ),
}
