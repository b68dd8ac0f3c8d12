"""Whatever a phone sends, it is read or refused, and the game stays sound."""

import json
from dataclasses import asdict, fields
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from appliance.games.registry import GAMES, replay
from appliance.games.wrd_gem.moves import Erased
from appliance.match import moves
from appliance.menus.autoplay import Bots
from appliance.phones.messages import KINDS, UnreadableError, read
from appliance.units import MS
from tests.phones.handsets import PhoneParty

ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=20)
ANY_VALUE = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(ANY_TEXT, inner, max_size=2),
    max_leaves=3,
)
OF_TYPE = {str: ANY_TEXT, int: st.integers(-1, 2**31), bool: st.booleans()}


def messages_of(values):
    """Every kind of message, with fields drawn from the strategy for their type."""
    return st.one_of(
        st.fixed_dictionaries(
            {"id": values[int], "do": st.just(name)}
            | {field.name: values[field.type] for field in fields(kind)}
        )
        for name, kind in KINDS.items()
    )


@st.composite
def mangled(draw):
    message = draw(messages_of(OF_TYPE))
    if draw(st.booleans()):
        message[draw(st.sampled_from([*message, "player"]))] = draw(ANY_VALUE)
    text = json.dumps(message, ensure_ascii=draw(st.booleans()))
    if draw(st.booleans()):
        cut = draw(st.integers(0, len(text)))
        text = text[:cut] + draw(ANY_TEXT) + text[cut + draw(st.integers(0, 3)) :]
    return text


def assert_read_exactly(text, message):
    id_, request = message
    [name] = [name for name, kind in KINDS.items() if kind is type(request)]
    assert {"id": id_, "do": name, **asdict(request)} == json.loads(text)
    assert all(type(getattr(request, field.name)) is field.type for field in fields(request))
    assert json.dumps(asdict(request), ensure_ascii=False).encode()


@given(
    messages_of({str: st.text(max_size=15), int: st.integers(0, 2**31 - 1), bool: st.booleans()})
)
def test_a_good_message_is_read_exactly(message):
    text = json.dumps(message)
    assert_read_exactly(text, read(text))


@settings(max_examples=400)
@given(mangled())
@example('{"id": 1, "do": "rename", "name": "\\ud800"}')
@example("[" * 512)
def test_a_mangled_message_is_refused_or_read_exactly(text):
    try:
        message = read(text)
    except UnreadableError as error:
        assert str(error)
    else:
        assert_read_exactly(text, message)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"id": 1, "do": "rename", "name": "%s"}' % ("é" * 250), "too long"),
        ("ping", "not JSON"),
        ("[]", "not an object"),
        ('{"id": true, "do": "ping"}', "wrong type"),
        ('{"id": 1, "do": "sit", "seat": -1}', "number out of range"),
        ('{"id": 1, "do": "score"}', "unknown command"),
        ('{"id": 1, "do": "rename", "name": "A", "player": 2}', "wrong fields"),
    ],
    ids=range(7),
)
def test_each_kind_of_bad_message_is_named(text, why):
    with pytest.raises(UnreadableError, match=why):
        read(text)


def babble(rng, phone):
    """A well-formed command, often with the right round or step."""
    view, name = phone.view, rng.choice([kind for kind in KINDS if kind != "host"])
    letters = view.get("tiles", "") + "".join(rng.choices("aest", k=rng.randrange(3)))
    shown = view.get("answers") or view.get("words", [])
    word = rng.choice([letters, "ß\0", *(entry["word"] for entry in shown)])
    values = {
        "round": view.get("round", ""),
        "step": phone.party.sessions.dispatcher.remote.step_name,
        "tapped_ms": phone.party.clock() // MS,
        "control": rng.choice([*phone.controls, "undo", "pause", "choose", "typing"]),
        "text": word,
        "word": word,
        "name": rng.choice(["", "Fox", "\u202e<i>", "x" * 99, letters]),
        "seat": rng.randrange(15),
        "done": rng.random() < 0.5,
        "token": "",
        "code": "",
    }
    phone.post(name, **{field.name: values[field.name] for field in fields(KINDS[name])})


@pytest.mark.parametrize(("game", "by_phone"), [("add-letters", moves.Undone), ("wrd-gem", Erased)])
def test_babbling_phones_cannot_break_a_match_or_see_what_is_not_theirs(game, by_phone):
    party, rng = PhoneParty(3, rounds=1, dealer="lively", writing_seconds=120), Random(1)
    phones = [*map(party.phone_at, (1, 2, 3)), party.unseated("Ann"), party.scan()]
    table, dispatcher = party.table, party.sessions.dispatcher
    bots = Bots(table, game, (1, 2, 3), rng)
    bots.seat_and_start()

    def meddle():
        for phone in rng.choices(phones, k=8):
            babble(rng, phone)
        party.sessions.turn()
        for phone, guest in zip(phones, dispatcher.guests.by_key.values(), strict=True):
            player = dispatcher.guests.player_of(guest)
            assert "answers" not in phone.view or player is table.match.gamemaster
            if "words" in phone.view:
                assert phone.words == table.match.round.written.get(player.id, [])

    party.simulation.play(bots, until=meddle)
    assert replay(party.box.saved).scores == table.match.scores
    assert any(isinstance(move, by_phone) for move in party.box.saved)


@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES)))
def test_whatever_is_tapped_on_the_hosts_phone_it_always_has_something_to_tap(seed, game):
    party, rng = PhoneParty(3, seed=seed, rounds=1, dealer="lively"), Random(seed)
    host, other = party.host_phone(party.phone_at(1) if seed else None), party.unseated("Ann")
    host.tap(f"play-{game}", "skip-lesson")
    for _ in range(150):
        party.until_done_working()
        party.wait(0.3)
        assert host.controls and host.remote["title"], party.table.step
        id_ = rng.choice(sorted(host.controls.keys() - {"switch-off", "word_list"}))
        if id_ == "typing":
            host.aim("enter", text=rng.choice(["star", "é", "\0", ""]))
        elif id_ not in ("options", "pause", "more") or rng.random() < 0.1:
            rng.choice([host, host, other]).aim("use", control=id_)
        party.tap(rng.randint(1, 3))
