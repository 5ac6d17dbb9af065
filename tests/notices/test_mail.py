"""Addresses, the links in mail, and talking to the SMTP server."""

import datetime
import ipaddress
import ssl

import pytest
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from meadhall.errors import Forbidden, Gone, LimitReached, Unauthenticated
from meadhall.notices import links
from meadhall_matchmaking.accounts import passwords
from meadhall_matchmaking.notices import addresses, choices, password_reset
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.people import friends
from tests.support.post_office import SITE, MailServer
from tests.support.waiting import eventually

ADDRESS, OLD, NEW = "ada@example.com", "correct horse", "battery staple"


def with_password(hall, username="ada"):
    player = hall.register()
    hall.verify(player, ADDRESS)
    passwords.set_password(hall, player, "", username, OLD, None)
    return player


def reset_link(hall, nth=1):
    password_reset.request(hall, ADDRESS.upper())
    hall.wait()
    return hall.office.mail.token(ADDRESS, "reset", nth)


def test_an_unverified_address_gets_one_link_and_nothing_else(hall, office):
    ada = hall.register()
    passwords.set_password(hall, ada, "", "ada", OLD, None)
    hall.subscribe(ada)
    for _ in range(2):
        addresses.give(hall, ada, ADDRESS, OLD, "fr")
        hall.send()
    hall.transact(lambda tx: inbox.tell(tx, ada, "renamed"))
    password_reset.request(hall, ADDRESS)
    hall.wait()
    assert [one["Subject"] for one in office.mail.to(ADDRESS)] == ["Confirmez votre adresse pour hall.example.com"]


def test_a_link_verifies_only_the_address_that_it_was_sent_to(hall, office):
    addresses.give(hall, ada := hall.register(), ADDRESS, None, "en")
    hall.send()
    addresses.give(hall, ada, "stranger@example.com", None, "en")
    with pytest.raises(Gone):
        hall.transact(lambda tx: addresses.verify(tx, office.mail.token(ADDRESS, "verify")))


@pytest.mark.parametrize("password", [None, NEW])
def test_a_token_alone_cannot_change_the_address(hall, password):
    ada = with_password(hall)
    with pytest.raises(Forbidden):
        addresses.give(hall, ada, "thief@example.com", password, "en")
    assert addresses.of(hall, ada).address == ADDRESS


def test_a_reset_works_once_voids_the_other_links_and_signs_everyone_out(hall):
    ada = with_password(hall)
    hall.subscribe(ada)
    first, second = reset_link(hall), reset_link(hall, 2)
    assert [secret for secret in (first, second) if secret in hall.all_stored()] == []

    assert password_reset.reset(hall, first, NEW) == (ada, "ada")
    assert hall.identity(ada).tokens == {}
    for secret in (first, second):
        with pytest.raises(Gone):
            password_reset.reset(hall, secret, "a third password")
    assert hall.transact(passwords.check(hall, "ada", NEW)) == ada
    with pytest.raises(Unauthenticated):
        passwords.check(hall, "ada", OLD)


def test_a_reset_link_expires(hall_with):
    hall = hall_with(reset_link_s=1)
    with_password(hall)
    secret = reset_link(hall)
    eventually(lambda: not hall.store.redis.exists(links.key_of(secret)), timeout=5)
    with pytest.raises(Gone):
        password_reset.reset(hall, secret, NEW)


def test_a_link_to_verify_resets_nothing(hall, office):
    ada = hall.register()
    passwords.set_password(hall, ada, "", "ada", OLD, None)
    addresses.give(hall, ada, ADDRESS, OLD, "en")
    hall.send()
    hall.transact(lambda tx: addresses.verify(tx, office.mail.token(ADDRESS, "verify")))
    with pytest.raises(Gone):
        password_reset.reset(hall, office.mail.token(ADDRESS, "verify"), NEW)


def test_each_account_at_a_shared_address_gets_its_own_link(hall):
    players = {with_password(hall, username) for username in ("ada", "bo")}
    secrets = reset_link(hall), hall.office.mail.token(ADDRESS, "reset", 2)
    assert {password_reset.reset(hall, secret, NEW)[0] for secret in secrets} == players


def test_asking_for_a_reset_does_the_same_for_a_known_and_an_unknown_address(hall):
    def commands_for(address):
        hall.store.redis.config_resetstat()
        password_reset.request(hall, address)
        return {name: facts["calls"] for name, facts in hall.store.redis.info("commandstats").items()}

    with_password(hall)
    commands_for("first@example.com")  # which begins this network's count
    assert commands_for(ADDRESS) == commands_for("nobody@example.com")


def test_an_address_cannot_be_flooded_under_any_spelling(hall_with):
    hall = hall_with(rate_limits="off")
    for spelling in (ADDRESS, "Ada+1@example.com", "a.da@EXAMPLE.com"):
        password_reset.request(hall, spelling)
        addresses.give(hall, hall.register(), spelling, None, "en")
    with pytest.raises(LimitReached):
        password_reset.request(hall, ADDRESS)
    with pytest.raises(LimitReached):
        addresses.give(hall, hall.register(), ADDRESS, None, "en")


def test_a_name_stays_text_and_reaches_no_header(hall, office):
    name, ada = "=?utf-8?q?=0D=0ABcc:_x@y?= <b>Zoë", hall.register()
    mail, bo = hall.verify(ada, ADDRESS), hall.register(name)
    hall.transact(lambda tx: choices.change(tx, ada, {"email": {"friends": True}}))
    hall.transact(lambda tx: friends.ask(tx, bo, ada))
    hall.wait()
    [letter], head = mail(), office.mail.received[0][1].partition(b"\r\n\r\n")[0]
    assert (letter.get_content_type(), name in letter.get_content(), b"Bcc" in head) == ("text/plain", True, False)
    token = office.mail.token(ADDRESS, "unsubscribe")
    assert f"\r\nList-Unsubscribe: <{SITE}/v1/email/unsubscribe?token={token}>\r\n".encode() in head
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"


def test_unsubscribing_stops_even_what_waits_but_not_a_reset(hall, office):
    ada, bo = with_password(hall), hall.register()
    hall.transact(lambda tx: inbox.tell(tx, ada, "renamed"))
    hall.wait()
    token = office.mail.token(ADDRESS, "unsubscribe")
    for wrong in (token[:-1], token.replace(ada, bo), "é"):
        with pytest.raises(Gone):
            hall.transact(lambda tx, wrong=wrong: addresses.unsubscribe(tx, wrong))
    hall.transact(lambda tx: inbox.tell(tx, ada, "muted"))
    hall.look()
    hall.transact(lambda tx: addresses.unsubscribe(tx, token))
    reset_link(hall)
    assert len(office.mail.to(ADDRESS)) == 2
    assert not any(choices.of(hall, ada).by_topic("email").values())


@pytest.mark.parametrize(("refusal", "arrives"), [("451 Try later", 1), ("550 No such user", 0)])
def test_only_a_passing_refusal_is_tried_again(hall, office, refusal, arrives):
    office.mail.refusals = [refusal]
    addresses.give(hall, hall.register(), ADDRESS, None, "en")
    assert (hall.send(), hall.send(), len(office.mail.to(ADDRESS))) == (arrives, 0, arrives)


@pytest.fixture
def certificate(tmp_path):
    """A file with a key, and a certificate for 127.0.0.1 that it has signed itself."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=mail"), datetime.timedelta(days=1)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day).add_extension(
        loopback, False
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "mail.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(private + draft.sign(key, hashes.SHA256()).public_bytes(pem))
    return file


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_the_login_goes_only_to_a_server_whose_certificate_is_trusted(hall_with, certificate, monkeypatch, security):
    context, logins = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    context.load_cert_chain(certificate)

    def let_in(*arguments):
        logins.append(tuple(arguments[-1]))
        return AuthResult(success=True)

    how = {"tls_context": context} if security == "starttls" else {"ssl_context": context, "auth_require_tls": False}
    server = MailServer(authenticator=let_in, **how)
    try:
        hall = hall_with(smtp_port=server.port, smtp_security=security, smtp_username="hall", smtp_password="open up")
        addresses.give(hall, hall.register(), ADDRESS, None, "en")
        assert (hall.send(), logins) == (1, [])
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert (hall.send(), logins, len(server.to(ADDRESS))) == (0, [(b"hall", b"open up")], 1)
    finally:
        server.close()


def test_no_mail_goes_in_the_clear_when_starttls_is_asked_for(hall_with, office):
    hall = hall_with(smtp_security="starttls")
    addresses.give(hall, hall.register(), ADDRESS, None, "en")
    assert (hall.send(), office.mail.received) == (1, [])
