import datetime as dt
import struct

import pytest
from compressed_rtf import compress

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.reader import read_attachment, read_document
from tests.documents.mail.outlook_files import CALENDAR, CONTACT, TASK, Ansi, minutes, msg, zone

BERLIN = zone("W. Europe Standard Time", -60, (10, 5, 3), (3, 5, 2))
SYDNEY = zone("AUS Eastern Standard Time", -600, (4, 1, 3), (10, 1, 2))
START, END, ZONE = (CALENDAR, 0x820D), (CALENDAR, 0x820E), (CALENDAR, 0x825E)


def lines(*arguments, **parts):
    return read_document(msg(*arguments, **parts), "a.msg").text.split("\n")


def test_a_meeting_request_has_its_own_times_place_and_people():
    request = {0x1A: "IPM.Schedule.Meeting.Request", 0x37: "Review", 0xC1A: "Noa", 0x39: dt.datetime(2024, 6, 1, 9)}
    request |= {START: dt.datetime(2024, 7, 1, 8), END: dt.datetime(2024, 7, 1, 9, 30), ZONE: BERLIN}
    people = [{0x3001: "Dana", 0x39FE: "d@example.com", 0xC15: 1}, {0x3001: "Omar", 0xC15: 2}]
    assert lines(request | {(CALENDAR, 0x8208): "Room 4"}, people) == [
        "Kind: Meeting request",
        "Organiser: Noa",
        "Attendees: Dana <d@example.com>",
        "Optional attendees: Omar",
        "Written: 2024-06-01 09:00 UTC",
        "Subject: Review",
        "Start: 2024-07-01 10:00 UTC+02:00 (2024-07-01 08:00 UTC)",
        "End: 2024-07-01 11:30 UTC+02:00 (2024-07-01 09:30 UTC)",
        "Time zone: W. Europe Standard Time",
        "Place: Room 4",
    ]


@pytest.mark.parametrize(
    ("rules", "moment", "shown"),
    [
        (BERLIN, (2024, 3, 31, 0, 59), "2024-03-31 01:59 UTC+01:00"),
        (BERLIN, (2024, 3, 31, 1), "2024-03-31 03:00 UTC+02:00"),
        (BERLIN, (2024, 10, 27, 1), "2024-10-27 02:00 UTC+01:00"),
        (SYDNEY, (2024, 1, 10, 22), "2024-01-11 09:00 UTC+11:00"),
        (SYDNEY, (2024, 7, 10, 22), "2024-07-11 08:00 UTC+10:00"),
        (b"junk", (2024, 7, 10, 22), "2024-07-10 22:00 UTC"),
    ],
)
def test_summer_time(rules, moment, shown):
    assert lines({0x1A: "IPM.Appointment", START: dt.datetime(*moment), ZONE: rules})[1].startswith(f"Start: {shown}")


@pytest.mark.parametrize("rules", [{ZONE: BERLIN}, {}])
def test_whole_days_are_those_of_the_calendar(rules):
    days = {START: dt.datetime(2024, 6, 30, 22), END: dt.datetime(2024, 7, 2, 22), (CALENDAR, 0x8215): True}
    shown = lines({0x1A: "IPM.Appointment"} | days | rules)
    assert shown[1:3] == ["Start: 2024-07-01 (all day)", "End: 2024-07-02 (all day)"]


@pytest.mark.parametrize(
    ("head", "numbers", "said"),
    [
        ((0x200A, 0, 2880), (0x2022, 5, 1, 0, 0), "every 2 days, 5 times"),
        ((0x200B, 1, 1), (0b1010, 0x2021, 9, 1, 0, 0), "every week on Monday, Wednesday, until 2024-12-31"),
        ((0x200C, 3, 1), (0b100000, 5, 0x2023, 10, 1, 0, 0), "every month on the last Friday of the month"),
        (
            (0x200D, 2, 12),
            (15, 0x2023, 10, 1, 1, minutes(2025, 1, 15), 0),
            "every year on day 15 of the month; cancelled or changed on 2025-01-15",
        ),
        ((0x200B, 1, 1), (), "yes, in a pattern that cannot be read"),
    ],
)
def test_repeats(head, numbers, said):
    pattern = struct.pack("<4xHH6xI4x", *head)
    pattern += struct.pack(f"<{len(numbers) + 2}I", *numbers, minutes(2024, 1, 15), minutes(2024, 12, 31))
    assert lines({0x1A: "IPM.Appointment", (CALENDAR, 0x8216): pattern})[1] == f"Repeats: {said}"


def test_a_contact():
    contact = {0x1A: "IPM.Contact", 0x3001: "Dana Levi", 0x3A16: "Acme", 0x3A1C: "+49 170 1", 0x3A5D: "1 Elm St"}
    contact |= {0x3A59: "Leeds", (CONTACT, 0x8083): "/o=Acme/cn=dana", (CONTACT, 0x8084): "d@example.com"}
    assert lines(contact | {0x3A42: dt.datetime(1980, 5, 3, 22)})[1:] == [
        *("Name: Dana Levi", "Company: Acme", "Mobile phone: +49 170 1", "E-mail: d@example.com"),
        *("Home address: 1 Elm St, Leeds", "Birthday: 1980-05-04"),
    ]


def test_a_contact_group():
    member = bytes(22) + b"\1\x80" + "Zoë\0SMTP\0z@example.com\0".encode("utf-16-le")
    assert lines({0x1A: "IPM.DistList", (CONTACT, 0x8054): [member]})[1] == "Members: Zoë <z@example.com>"


def test_a_task():
    task = {0x1A: "IPM.Task", (TASK, 0x8101): 1, (TASK, 0x8102): 0.25, (TASK, 0x8105): dt.datetime(2024, 5, 1)}
    shown = lines(task | {(TASK, 0x8104): dt.datetime(4501, 1, 1)})
    assert shown == ["Kind: Task", "Due: 2024-05-01", "Status: In progress", "Done: 25%"]


@pytest.mark.parametrize(
    ("stated", "text", "codec"),
    [
        ({0x3FF1: 1031, 0x3FDE: 65001}, "öäü", "cp1252"),
        ({0x3FF1: 1031, 0x3FDE: 65001}, "öäü", "utf-8"),
        ({0x3FF1: 1045}, "Łódź", "cp1250"),
        ({0x3FF1: 1028}, "發票", "cp950"),
        ({0x3FF1: 1033, 0x3FDE: 20866}, "Счёт", "cp1251"),
        ({0x3FDE: 50220}, "請求書", "cp932"),
        ({0x3FDE: 50220}, "請求書", "iso2022_jp"),
        ({0x3FF1: 1049, 0x3FFD: 1253}, "Τιμή", "cp1253"),
    ],
)
def test_the_code_page(stated, text, codec):
    stored = Ansi(text.encode(codec))
    document = read_document(msg(stated | {0x37: stored, 0x1000: stored}, [{0x3001: stored}]), "a.msg")
    assert (document.text, document.notes) == (f"To: {text}\nSubject: {text}\n\n{text}", ())


WRAPPED = (
    rb"{\rtf1\ansi\ansicpg1252\fromhtml1 {\fonttbl{\f0\fswiss Arial;}{\f1\fswiss\fcharset204 Arial;}}"
    rb"{\*\htmltag1 <table><tr><td>}\htmlrtf {\f1 junk\htmlrtf0 \'d7\'e0\'e9\htmlrtf }\htmlrtf0 "
    rb"{\*\htmltag1 <td><td>}\'a35 \u8364?\{x\}{\*\mhtmltag1 <b>no}{\*\htmltag1 </table>}}"
)


@pytest.mark.parametrize(
    ("body", "first"),
    [
        ({0x1009: compress(rb"{\rtf1\ansi\ansicpg1252 Caf\'e9 at nine\par}")}, "Café at nine"),
        ({0x1009: compress(WRAPPED)}, "| Чай |  | £5 €{x} |"),
        ({0x1009: compress(WRAPPED), 0x1000: "Чай £5"}, "| Чай |  | £5 €{x} |"),
        ({0x1013: "<p>Счёт</p>".encode("koi8-r"), 0x3FDE: 20866, 0x3FF1: 1049}, "Счёт"),
        ({0x1013: b"<table><tr><td>Rent<td><td>250</table>", 0x1000: "Rent\n250"}, "| Rent |  | 250 |"),
    ],
)
def test_a_body_in_rtf_or_html(body, first):
    assert lines(body)[0] == first


def test_a_damaged_body_is_owned_up_to():
    document = read_document(msg({0x37: "Hi", 0x1009: compress(WRAPPED)[:40]}), "a.msg")
    assert document.text == "Subject: Hi"
    assert "formatted text of the message cannot be read" in document.notes[-1]


def test_an_attached_message_and_its_attachments():
    inner = ({0x37: "Fwd", 0x1000: "See the bill."}, (), [{0x3707: "bill.txt", 0x3701: b"inner"}])
    content = msg({0x1000: "Hi"}, (), [{0x3707: "bill.txt", 0x3701: b"outer"}, {0x3701: inner}, {0x3707: "link.doc"}])
    document = read_document(content, "a.msg")
    assert "[Enclosed message: Fwd.msg]\nSubject: Fwd\nAttachments: Fwd.msg/bill.txt (5 bytes)\n\nSee" in document.text
    assert "link.doc cannot be read" in document.notes[0]
    assert read_attachment(content, "a.msg", "BILL.txt") == ("bill.txt", b"outer")
    assert read_attachment(content, "a.msg", "fwd.msg/bill.txt") == ("bill.txt", b"inner")
    assert b'part="Fwd.msg/bill.txt"' in read_attachment(content, "a.msg", "Fwd.msg")[1]
    with pytest.raises(DocumentError, match="a link or an embedded object"):
        read_attachment(content, "a.msg", "link.doc")


def test_a_signed_message_keeps_its_text_in_an_attachment():
    signed = b"Content-Type: multipart/signed; boundary=b\n\n--b\n\nPay on Monday.\n--b\n"
    signed += b"Content-Type: application/pkcs7-signature; name=smime.p7s\n\nxx\n--b--\n"
    assert lines({0x1A: "IPM.Note.SMIME.MultipartSigned"}, (), [{0x3701: signed}]) == ["Pay on Monday."]
