import base64
import datetime as dt
from email.message import EmailMessage

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import pkcs7

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.reader import read_attachment, read_document
from tests.documents.mail.outlook_files import msg
from tests.documents.making import word, workbook

PLAIN = "Subject: Grüße\nContent-Type: text/plain; charset=iso-8859-1\n\nSchöne Grüße\n"
MAILBOX_LINE = "From noa@example.com Mon Jul  1 10:00:00 2024\n"
INVITATION = """BEGIN:VCALENDAR
METHOD:REQUEST
BEGIN:VTIMEZONE
BEGIN:STANDARD
DTSTART:16010101T030000
END:STANDARD
END:VTIMEZONE
BEGIN:VEVENT
SUMMARY:Review\\, part 2
DTSTART;TZID="(UTC+01:00) Berlin":20240701T100000
DTEND:20240701T093000Z
ATTENDEE;ROLE=OPT-PARTICIPANT;CN="Levi, Dana":mailto:d@exam
 ple.com
LOCATION:Room 4
RRULE:FREQ=WEEKLY
BEGIN:VALARM
DESCRIPTION:Reminder
END:VALARM
END:VEVENT
BEGIN:VEVENT
DTSTART;VALUE=DATE:20240801
DTEND;VALUE=DATE:20240803
END:VEVENT
END:VCALENDAR
"""


def mail(subject="Hello", body="Hi", *files):
    message = EmailMessage()
    message["Subject"] = subject
    message.set_content(body)
    for name, content in files:
        kind = () if isinstance(content, EmailMessage) else ("application", "octet-stream" if name else "pdf")
        message.add_attachment(content, *kind, filename=name)
    return message


@pytest.mark.parametrize("codec", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig", "latin-1"])
@pytest.mark.parametrize("start", ["", MAILBOX_LINE])
def test_however_it_was_saved(codec, start):
    document = read_document((start + PLAIN).replace("\n", "\r\n").encode(codec), "a.eml")
    assert document.text == "Subject: Grüße\n\nSchöne Grüße"


@pytest.mark.parametrize("encoding", [b"base64 ", b"BASE64;", b'"base64"'])
def test_a_carelessly_named_transfer_encoding(encoding):
    assert read_document(b"Content-Transfer-Encoding: %s\n\nSGVsbG8=" % encoding, "a.eml").text == "Hello"


@pytest.mark.parametrize(
    "written",
    [b"=Gr\xc3\xb6\xc3\x9fe 2.csv", b'="=?iso-8859-1?Q?Gr=F6=DFe?=\n 2.csv"', b"*=utf-8''Gr%C3%B6%C3%9Fe%202.csv; x*"],
)
def test_an_attachments_name_as_programs_write_it(written):
    content = b"Content-Disposition: attachment; filename%s\n\n1" % written
    assert read_document(content, "a.eml").text == "Attachments: Größe 2.csv (1 byte)"


def test_an_empty_file_is_no_message():
    with pytest.raises(DocumentError, match="the file is empty"):
        read_document(b"\n", "a.eml")


def test_a_mailbox_loses_no_message():
    content = b"".join(MAILBOX_LINE.encode() + bytes(mail(word, word, ("a.bin", b"1"))) for word in ("One", "Two"))
    assert read_document(content, "a.eml").text.endswith("Attachments: Two.eml/a.bin (1 byte)\n\nTwo")


def test_an_invitation_is_shown_beside_the_text():
    message = mail(body="Please come, " * 100)
    message.add_alternative(INVITATION, subtype="calendar")
    assert read_document(bytes(message), "a.eml").text.split("\n\n")[1:] == [
        "[Invitation]\nTitle: Review, part 2\nStart: 2024-07-01 10:00 ((UTC+01:00) Berlin)\nEnd: 2024-07-01 09:30 UTC\n"
        "Attendees: Levi, Dana <d@example.com> (optional)\nPlace: Room 4\nRepeats: FREQ=WEEKLY",
        "[Invitation]\nStart: 2024-08-01 (all day)\nEnd: 2024-08-02 (all day)",
        ("Please come, " * 100).strip(),
    ]


def test_the_version_with_a_table_is_chosen():
    message = mail(body="Rent 250.00 https://example.com/" + "x" * 60)
    message.add_alternative("<table><tr><th>What<th>In<th>Out<tr><td>Rent<td><td>250.00</table>", subtype="html")
    assert read_document(bytes(message), "a.eml").text.endswith("| Rent |  | 250.00 |")


def test_a_failed_delivery_says_why():
    content = b"Content-Type: multipart/report; boundary=b\n\n--b\nContent-Type: message/delivery-status\n\n"
    content += b"Reporting-MTA: dns; a\n\nAction: failed\nDiagnostic-Code: smtp; 550 No such user\n\n--b--\n"
    assert "550 No such user" in read_document(content, "a.eml").text


def test_lines_that_were_wrapped_for_sending_are_joined():
    content = b"Content-Type: text/plain; format=flowed; delsp=yes\n\nNo. 123 \n456\n-- \nNoa"
    assert read_document(content, "a.eml").text == "No. 123456\n-- \nNoa"


def test_every_attachment_has_a_name_of_its_own():
    files = [("Bill.pdf", b"1"), ("bill.pdf", b"2"), (None, b"3"), (None, b"4"), ("../Größe.txt", b"5")]
    content = bytes(mail("Hello", "Hi", *files))
    document = read_document(content, "a.eml")
    names = ["Bill.pdf", "bill (2).pdf", "attachment.pdf", "attachment (2).pdf", ".._Größe.txt"]
    assert f"Attachments: {', '.join(f'{name} (1 byte)' for name in names)}" in document.text
    assert document.notes == ('To read an attachment, call read_file with its name as part, such as part="Bill.pdf".',)
    assert b"".join(read_attachment(content, "a.eml", name.upper())[1] for name in names) == b"12345"
    with pytest.raises(DocumentError, match=r"no attachment named 'x'. Its attachments are: Bill.pdf, bill \(2\)"):
        read_attachment(content, "a.eml", "x")


async def test_read_file_reaches_into_forwarded_messages(desk):
    outlook = msg({0x37: "Old", 0x1000: "From Outlook"}, (), [{0x3707: "note.txt", 0x3701: b"Deep down"}])
    inner = mail("Fwd: a/b", "Inner", ("terms.docx", word("Three months")), ("Old.msg", outlook))
    desk.put("a.eml", bytes(mail("Hello", "Hi", (None, inner), ("sums.xlsx", workbook(A=[[1]], B=[["Tea"]])))))
    assert "From Outlook" in (await desk.call("read_file", path="a.eml")).text
    wanted = {"Fwd: a_b.eml": "Inner", "Fwd: a_b.eml/terms.docx": "Three months", "sums.xlsx#B": "Tea"}
    for part, text in (wanted | {"Fwd: a_b.eml/Old.msg/note.txt": "Deep down", "note.txt": "Deep down"}).items():
        assert text in (await desk.call("read_file", path="a.eml", part=part)).text


def test_a_forwarded_message_in_base64():
    content = b"Content-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n" + base64.encodebytes(bytes(mail()))
    assert read_document(content, "a.eml").text.endswith("[Enclosed message: Hello.eml]\nSubject: Hello\n\nHi")


def test_messages_within_messages_have_a_limit():
    with pytest.raises(DocumentError, match="30 deep"):
        read_document(b"Content-Type: message/rfc822\n\n" * 40 + b"\nHi", "a.eml")


@pytest.fixture(scope="module")
def signer():
    key, name = rsa.generate_private_key(65537, 2048), x509.Name.from_rfc4514_string("CN=Noa")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, dt.datetime(2024, 1, 1), dt.datetime(2025, 1, 1))
    return builder.sign(key, hashes.SHA256()), key


def sealed(content):
    return b"Content-Type: application/x-pkcs7-mime\nContent-Transfer-Encoding: base64\n\n" + base64.b64encode(content)


def test_signed_mail_is_read(signer):
    builder = pkcs7.PKCS7SignatureBuilder(bytes(mail(body="Pay on Monday."))).add_signer(*signer, hashes.SHA256())
    beside = builder.sign(serialization.Encoding.SMIME, [pkcs7.PKCS7Options.DetachedSignature])
    for content in (beside, sealed(builder.sign(serialization.Encoding.DER, []))):
        document = read_document(content, "a.eml")
        assert document.text == "Pay on Monday."
        assert document.notes == ("The message is signed. The signature was not checked.",)


def test_encrypted_mail_is_named_as_such(signer):
    envelope = pkcs7.PKCS7EnvelopeBuilder().set_data(b"Hi").add_recipient(signer[0])
    secret = envelope.encrypt(serialization.Encoding.DER, [])
    outlook = msg({0x1A: "IPM.Note.SMIME"}, (), [{0x3701: secret}])
    for content in (sealed(secret), outlook, b"Content-Type: multipart/encrypted; boundary=b\n\n--b\n\nx\n--b--"):
        with pytest.raises(DocumentError, match="it is an encrypted message"):
            read_document(content, "a.eml")
    forwarded = bytes(mail("Hello", "Hi", ("b.eml", sealed(secret))))
    assert read_document(forwarded, "a.eml").text.endswith("[This message is encrypted, so its text cannot be read.]")
