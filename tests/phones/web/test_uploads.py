import asyncio

import pytest

from appliance.questions.reading import LIMIT_BYTES
from tests.phones.handsets import consent
from tests.phones.web.test_server import ask, converse
from tests.questions.files import as_csv


@pytest.fixture
def party(live, store):
    party = live(2, phones=False)
    party.box.questions = store
    party.switch_phones(on=True)
    assert party.url
    return party


async def token_of_a_phone(session, party, *, is_host):
    phone = await session.ws_connect("/live")
    await phone.send_json({"id": 1, "do": "hello", "token": "", "code": party.short_code})
    while "token" not in (message := await phone.receive_json()):
        pass
    if is_host:
        await ask(phone, "host")
        consent(party)
    return message["token"]


def test_only_the_hosts_phone_may_upload_and_a_bad_file_is_refused(party, store):
    async def script(session):
        async def upload(token, data):
            headers = {"X-Token": token, "X-File-Name": "Caf%C3%A9.csv"}
            reply = await session.post("/upload", data=data, headers=headers)
            return reply.status, await reply.text()

        guest = await token_of_a_phone(session, party, is_host=False)
        host = await token_of_a_phone(session, party, is_host=True)
        assert [(await upload(token, as_csv()))[0] for token in ("", "é", guest)] == [403] * 3
        assert (await upload(host, b"one, two"))[0] == 422 and not store.files
        return await upload(host, as_csv())

    assert converse(party, script) == (200, "Café.csv has 3 questions.")


@pytest.mark.parametrize(("size", "reply"), [(LIMIT_BYTES + 1, b" 413 "), (5000, b"")])
def test_an_upload_that_is_too_large_or_cut_short_leaves_nothing(party, tmp_path, size, reply):
    async def script(session):
        token = await token_of_a_phone(session, party, is_host=True)
        reader, writer = await asyncio.open_connection("127.0.0.1", party.port)
        head = f"POST /upload HTTP/1.1\r\nHost: box\r\nX-Token: {token}\r\nContent-Length: {size}"
        writer.write(f"{head}\r\n\r\n".encode() + as_csv())
        if not reply:
            writer.write_eof()
        line = await reader.readline()
        writer.close()
        return line

    assert reply in converse(party, script)
    assert not list(tmp_path.glob("data/sent-questions/*"))
