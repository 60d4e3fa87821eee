"""Nobody is the owner for coming from 127.0.0.1, and a session ends when it should."""

import time

import pytest
from itsdangerous import TimestampSigner, URLSafeTimedSerializer
from support import client_of, owner_link

from vima_studio.cli.token import token
from vima_studio.library import OWNER, Library
from vima_studio.library.accounts import TOKEN_SECONDS
from vima_studio.library.tables import UserRow


def role(client, **options):
    return client.get("/api/me", **options).json()["user"]["role"]


def test_the_owner_signs_in_by_the_link_and_signing_out_ends_every_copy_of_the_cookie(url):
    with client_of(url, owner=False) as browser, client_of(url, owner=False) as other:
        assert (role(browser), browser.get("/api/export").status_code) == ("visitor", 401)
        for each in (browser, other):
            each.get(owner_link(url))
        copy = {"Cookie": "=".join(*browser.cookies.items())}
        assert role(browser, headers=copy) == "owner"
        browser.delete("/api/session")
        assert [role(browser, headers=copy), role(other)] == ["visitor", "owner"]


def test_a_program_on_the_same_computer_gets_a_token_from_the_data_folder(home, capsys):
    token()
    assert Library(home).accounts.bearer(capsys.readouterr().out.strip()) == OWNER


def test_the_link_that_is_opened_in_a_browser_works_once(studio):
    accounts = studio.library.accounts
    once, printed = accounts.token(OWNER, once=True), accounts.token(OWNER)
    assert [accounts.redeem(each) for each in (once, once, printed, printed)] == [OWNER, None, OWNER, OWNER]


def test_an_earlier_releases_token_works_until_it_is_signed_out(studio):
    database, accounts = studio.library.database, studio.library.accounts
    with database.reading() as session:
        old = URLSafeTimedSerializer(database.secret, "sign-in").dumps(
            ["owner", session.get(UserRow, "owner").epoch]
        )
    assert accounts.bearer(old) == OWNER
    accounts.revoke(old)
    assert (accounts.bearer(old), accounts.bearer(f"{old}=")) == (None, None)


@pytest.mark.parametrize(("age", "user"), [(TOKEN_SECONDS - 60, OWNER), (TOKEN_SECONDS + 60, None)])
def test_a_token_lasts_thirty_days(home, monkeypatch, age, user):
    accounts = Library(home).accounts
    with monkeypatch.context() as then:
        then.setattr(TimestampSigner, "get_timestamp", lambda _: int(time.time()) - age)
        old = accounts.token(OWNER)
    assert accounts.bearer(old) == user


def test_no_access_ends_sessions_and_keeps_the_password(studio):
    accounts = studio.library.accounts
    before = accounts.token(ann := accounts.add("Ann", "a long password"))
    for each in ("visitor", "author"):
        accounts.change(ann.id, each)
    assert (accounts.bearer(before), accounts.sign_in("Ann", "a long password")) == (None, ann)
