import pytest

from desktop_agent.features.knowledge.index import ranking
from desktop_agent.features.knowledge.index.passages import LONGEST, cut, from_best_match
from tests.features.knowledge.samples import pdf, save_word

TEXTS = {
    "en.txt": "The tenant's notice period is ninety days before termination.",
    "he.txt": 'וּבַחוֹזֶה נקבע שהמס ישולם, והחשבונות יישלחו לחברת אלון בע"מ.',
    "ar.txt": "وَبِالْعَقْدِ مـــدة الإيجار ٢٠٢٤ والحق للشركة",
    "from-pdf.txt": "اإلقامة ثالث سنوات",
    "zh.txt": "本租赁合同的期限为三年，押\n金由房东保管。使用iPhone支付给猫",
    "ja.txt": "東京のﾃﾞｰﾀセンターで会議",
    "ko.txt": "계약서를 보냈습니다",
    "th.txt": "สัญญาเช่าบ้าน",
    "hi.txt": "किराया समझौता",
    "eu.txt": "Cafe\u0301 an der STRASSE in Łódź, İstanbul, ΟΔΟΣ, of\ufb01ce, Kündi\u00adgungsfrist, Договор 004711",
}
QUERIES = {
    "en.txt": ["NOTICE", "tenant", "how long is the notice?", "terminate", "periods", "minat"],
    "he.txt": ["חוזה", "חוֹזֶה", "החוזה", "מס", "חשבון", "בע״מ", "בעמ", "כשהחשבונות", "חברה"],
    "ar.txt": ["عقد", "العَقْد", "مدة", "ايجار", "2024", "حق", "الشركة"],
    "from-pdf.txt": ["الإقامة", "إقامة", "ثلاث"],
    "zh.txt": ["合同", "押金", "合同期限是多久", "房", "猫", "iphone"],
    "ja.txt": ["データ", "会議"],
    "ko.txt": ["계약"],
    "th.txt": ["เช่า"],
    "hi.txt": ["समझौता"],
    "eu.txt": [
        "café",
        "cafe",
        "straße",
        "lodz",
        "istanbul",
        "οδός",
        "office",
        "frist",
        "kundigung",
        "ДОГОВОРА",
        "4711",
    ],
}


async def test_each_language_is_found_however_it_is_spelt(shelf):
    for name, text in TEXTS.items():
        shelf.put(name, text)
    await shelf.add()
    wanted = {query: [name] for name, queries in QUERIES.items() for query in queries}
    assert {query: await shelf.names(query) for query in wanted} == wanted
    for query in ("giraffe", "同合", "משכורת", "4712"):
        assert await shelf.names(query) == []


async def test_punctuation_and_operators_are_only_text(shelf):
    shelf.put("a.txt", "Plan C is a vitamin: C, C and C.")
    shelf.put("b.txt", "We write C++ near the harbour, and rather little else, for the notice board.")
    await shelf.add()
    for query in ('"notice', "notice*", "-notice", "NOT notice", "folded:notice", "NEAR(notice", "^{notice}\0\ud800'"):
        assert await shelf.names(query) == ["b.txt"], query
    for query in ('"', "*", "()", "", "%_", "😀"):
        assert await shelf.names(query) == []
    assert await shelf.names("C++") == ["b.txt", "a.txt"]
    assert await shelf.names("C") == ["a.txt", "b.txt"]
    assert await shelf.names(" ".join(f"w{n}" for n in range(200)) + " harbour") == ["b.txt"]


@pytest.mark.parametrize("common", [4000, 2])
async def test_the_passage_with_the_phrase_beats_all_the_words_which_beat_some(shelf, monkeypatch, common):
    monkeypatch.setattr(ranking, "_COMMON", common)
    shelf.put("1.txt", "notice notice notice notice notice")
    shelf.put("2.txt", "a period of quiet notice")
    shelf.put("3.txt", "a quiet notice period here")
    shelf.put("4.txt", "a period piece in sepia")
    await shelf.add()
    assert (await shelf.names("notice period"))[:2] == ["3.txt", "2.txt"]


async def test_words_too_common_to_score_still_find_the_passage_that_has_both(shelf, monkeypatch):
    monkeypatch.setattr(ranking, "_MOST_MATCHES", 3)
    for number in range(8):
        shelf.put(f"{number}.txt", "invoice" if number % 2 else "total")
    await shelf.add()
    shelf.put("both.txt", "total of the invoice")
    assert (await shelf.names("invoice total"))[0] == "both.txt"


async def test_a_rare_word_counts_most_and_the_word_itself_beats_a_longer_one(shelf):
    for number in range(6):
        shelf.put(f"{number}.txt", "the art of the garden")
    shelf.put("x.txt", "a quarterly harvest")
    await shelf.add()
    assert (await shelf.names("art"))[-1] == "x.txt"
    assert (await shelf.names("the garden harvest"))[0] == "x.txt"


async def test_a_passage_names_its_page_or_line_and_a_file_is_found_by_its_name(shelf):
    shelf.put("lease.PDF", pdf("The parties", "The deposit is 900."))
    shelf.put("notes.md", "filler words\n" * 80 + "\n\nA walrus." + " More of it." * 60)
    save_word(shelf.folder / "letter.docx", "Dear Dana,", "חוזה השכירות")
    await shelf.add()
    [found] = await shelf.search("deposit")
    assert (found.path, found.location, found.text) == (shelf.folder / "lease.PDF", "page 2", "The deposit is 900.")
    assert [found.location for found in await shelf.search("walrus")] == ["line 83"]
    assert await shelf.names("שכירות") == ["letter.docx"]
    assert await shelf.names("lease") == ["lease.PDF"]


async def test_one_long_document_does_not_crowd_out_the_others(shelf):
    shelf.put("long.txt", "rent " * 5000)
    shelf.put("short.txt", "Among many other things, the rent.")
    await shelf.add()
    names = await shelf.names("rent")
    assert (len(names), names[-1]) == (10, "short.txt")


def test_cutting_loses_no_word():
    spaced = " ".join(f"word{number}" for number in range(2000))
    assert " ".join(piece for _, piece in cut(spaced)) == spaced
    pieces = [piece for _, piece in cut("字" * (LONGEST - 1) + "合同" + "字" * LONGEST)]
    assert any("合同" in piece for piece in pieces)
    assert max(map(len, pieces)) <= LONGEST


def test_a_result_is_shown_from_its_match():
    text = "The lease. " + "Other words. " * 20 + "So the Café deposit is due."
    assert "Café deposit" in from_best_match(text, "the cafe deposit")[:100]
