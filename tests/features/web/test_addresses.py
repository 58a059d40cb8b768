"""These tests call pure functions, and connect to nothing."""

import pytest

from desktop_agent.core.protocol.events import UserMessage
from desktop_agent.core.protocol.tool import Batch
from desktop_agent.features.web.addresses import host_and_port, is_listed, is_public, looks_public
from desktop_agent.features.web.given import was_given
from desktop_agent.features.web.urls import normal, parse

PRIVATE = """
127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.9 198.18.0.1
224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1
::10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:c0a8:101::1 2001::1
"""


@pytest.mark.parametrize("address", PRIVATE.split())
def test_private_addresses_are_known_in_every_wrapping(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "172.32.0.1", "2606:2800::1", "64:ff9b::93.184.216.34"])
def test_public_addresses_pass(address):
    assert is_public(address)


def test_a_name_left_to_a_proxy_must_look_public():
    names = ["example.com", "wiki", "a.localhost", "nas.local.", "2130706433", "0x7f.1", "127.0.0.0x1"]
    assert [name for name in names if looks_public(name)] == ["example.com"]


def test_the_list_takes_hosts_ports_and_urls_and_admits_only_those():
    entries = ["Wiki.LAN", "localhost:3000", "http://nas:5000/files", "[::1]:80", "fd00:0::1", "*"]
    for host, port in [("wiki.lan.", 443), ("localhost", 3000), ("nas", 5000), ("::1", 80), ("fd00::1", 1)]:
        assert is_listed(host, port, entries)
    for host, port in [("a.wiki.lan", 80), ("localhost", 3001), ("127.0.0.1", 3000), ("::1", 81), ("other", 80)]:
        assert not is_listed(host, port, entries)
    assert not any(map(host_and_port, ["", "*.lan", "10.0.0.0/8", "nas:port", "a..b"]))


def test_a_url_has_one_spelling():
    assert normal(" HTTPS://Example.com:443#top ") == normal("example.com") == "https://example.com/"
    assert normal("http://bücher.example/ä b") == "http://xn--bcher-kva.example/%C3%A4%20b"


@pytest.mark.parametrize(
    "text",
    ["", "file:///notes", "ftp://a.example", "http://me:pw@a.example", "http://", "http://a:99999", "http://[", "a b"],
)
def test_what_is_no_web_address_is_refused(text):
    assert normal(text) == ""


@pytest.mark.parametrize(
    ("said", "url", "given"),
    [
        ("Read https://a.example/x?y=1.", "https://a.example/x?y=1", True),
        ("(see https://a.example/wiki/Go_(game)), please", "https://a.example/wiki/Go_(game)", True),
        ("[this](https://A.example/x#part)", "https://a.example/x", True),
        ("what is on a.example?", "https://a.example", True),
        ("请看https://a.example/页，谢谢", "https://a.example/%E9%A1%B5", True),
        ("Read https://a.example/x", "https://a.example/x?secret=1", False),
        ("Read https://a.example/xyz", "https://a.example/x", False),
        ("Read https://a.example.org/", "https://a.example/", False),
        ("Read https://b.example/?next=https://a.example/", "https://a.example/", False),
        ("Write to ann@a.example", "https://a.example/", False),
        ("Look at the wiki", "https://wiki/", False),
    ],
)
def test_only_the_very_url_that_the_user_wrote_counts_as_given(said, url, given):
    batch = Batch(workspace=None, seen={}, root_history=[UserMessage(text=said)])
    assert was_given(parse(url), batch) == given
