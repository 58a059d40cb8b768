import random
import struct

import pytest

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.text.encoding import decode

MISREAD = pytest.mark.xfail(reason="chardet misjudges this", strict=True)


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        ("cp1252", "café\nx=1\n"),
        ("cp1252", "It’s “fine” – really…"),
        ("cp1252", "price £5"),
        ("cp1252", "name,city\nJosé,São Paulo\nMüller,Köln\nZoë,Århus\n"),
        ("cp1250", "imię;miasto\nPaweł;Łódź\n"),
        ("cp1254", "Çalışma günü başladı"),
        ("cp1251", "Привет, мир"),
        ("koi8_r", "Это обычный текст на русском языке."),
        ("cp1253", "Καλημέρα κόσμε"),
        ("cp1255", "שלום עולם, מה שלומך היום"),
        ("cp1256", "مرحبا بالعالم"),
        ("cp874", "สวัสดีครับ วันนี้อากาศดี"),
        ("cp850", "Größe;Preis\nMüller;12\n"),
        ("cp932", "名前,金額\n"),
        pytest.param("euc_jp", "名前,金額\n山田太郎,100\n", marks=MISREAD),
        ("iso2022_jp", "こんにちは"),
        ("gbk", "姓名,金额\n张三,100\n"),
        ("big5", "姓名,金額\n張三,100\n"),
        ("cp949", "이름,금액\n홍길동,100\n"),
        ("utf-16-le", "hello"),
        ("utf-16-be", "Привет, мир\n"),
        ("utf-32-le", "hello\n"),
        ("iso8859_15", "# coding: iso-8859-15\nprice = '5 €'\n"),
        pytest.param("cp1252", '<meta charset="utf-8">café', marks=MISREAD),
        ("cp1252", "encoding: zlib\ncafé"),
        pytest.param("cp1252", "plain\n" * 50_000 + "café", id="one late accent"),
        pytest.param("cp932", "x" + "これは名前です。" * 5000, id="one long line"),
    ],
)
def test_unmarked_text_is_read_right_and_called_a_guess(codec, text):
    content = text.encode(codec)
    encoding = decode(content).encoding
    assert content.decode(encoding.codec) == text
    assert encoding.guessed


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"plain",
        pytest.param("日本語".encode()[:-1] + "日本語です".encode(), marks=MISREAD),
        b"name,city\nAnna,Pa\0ris\nBen,Rome\n",
        b"a\x01b",
        "\x1b[32m✓\x1b[0m passed\n".encode() * 20,
    ],
)
def test_utf8_with_small_flaws_is_still_utf8(content):
    assert decode(content).encoding.codec == "utf-8"


@pytest.mark.parametrize(
    "content",
    [
        bytes(100),
        b"\0\1\2",
        bytes(range(256)),
        random.Random(1).randbytes(5000),
        pytest.param(struct.pack("<200h", *range(200)), marks=MISREAD),
    ],
    ids=["zeros", "tiny", "every byte", "random", "numbers"],
)
def test_binary_data_is_not_taken_for_text(content):
    with pytest.raises(ToolError, match="binary"):
        decode(content, "a.txt")
