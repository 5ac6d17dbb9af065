import pytest

from meadhall.settings import BadSetting


@pytest.mark.parametrize(
    ("entry", "admitted", "refused"),
    [
        (
            "https://*.example.com",
            "https://a.example.com https://a.b-2.example.com",
            "https://example.com https://xexample.com https://.example.com https://a.exampleXcom http://a.example.com "
            "https://a.example.com.evil.test https://a.example.community https://a.example.com:8443 "
            "https://evil.test/.example.com https:Xexample.com",
        ),
        (
            "https://*.example.com:8443",
            "https://a.example.com:8443",
            "https://a.example.com https://a.example.com:84431",
        ),
        ("https://a.example.com", "https://a.example.com", "https://aXexample.com https://b.a.example.com null"),
        ("HTTPS://Games.Example.com/", "https://games.example.com", "https://games.example.com.evil.test"),
        ("https://*.Example.com:443/", "https://a.example.com", "http://a.example.com:443"),
        ("http://localhost:80", "http://localhost", "http://localhost:8000"),
        ("http://[::1]:3000", "http://[::1]:3000", "http://1:3000 http://[::1]:30001 http://[::1]"),
        ("http://[2001:DB8:0:0::1]", "http://[2001:db8::1]", "http://2.evil.test"),
        ("capacitor://localhost", "capacitor://localhost", "https://localhost"),
        ("null", "null", "https://null"),
        ("*", "https://any.test http://[::1]:3000 null", ""),
    ],
)
def test_an_entry_admits_what_it_says_and_no_more(new_app, entry, admitted, refused):
    client = new_app(cors_origins=("https://other.test", entry)).test_client()
    for origin in (*admitted.split(), *refused.split()):
        headers = {"Origin": origin, "Access-Control-Request-Method": "GET"}
        for reply in (client.options("/healthz", headers=headers), client.get("/healthz", headers=headers)):
            assert reply.headers.get("Access-Control-Allow-Origin") == (origin if origin in admitted.split() else None)
            assert reply.headers.getlist("Vary") == ["Origin"]


@pytest.mark.parametrize(
    "entry",
    [
        *("example.com", "*.example.com", "https://", "https://*", "https://a*.example.com", "https://a.*.com"),
        *("https://example.com/app", "https://example.com?a", "https://me@example.com", r"https://.*\.example\.com"),
        *("https://example.com:*", "https://example.com:0", "https://example.com:70000", "http://[::1", "http://[1:2]"),
        *("https://bücher.example", "https://a.test https://b.test", "https://a.test\nhttps://b.test"),
    ],
)
def test_what_is_no_origin_is_refused_in_one_line(new_app, entry):
    with pytest.raises(BadSetting, match=r"\AMEADHALL_CORS_ORIGINS is wrong: .* is no origin\..*\Z"):
        new_app(cors_origins=("https://other.test", entry))
