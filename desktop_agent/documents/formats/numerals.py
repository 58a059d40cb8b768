"""This module writes a list's number in one of Word's number formats, such as "lowerRoman"."""

_ROMAN = dict(
    zip("m cm d cd c xc l xl x ix v iv i".split(), (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1), strict=True)  # noqa: SIM905
)
_HEBREW = dict(zip("תשרקצפעסנמלכיטחזוהדגבא", (400, 300, 200, *range(100, 9, -10), *range(9, 0, -1)), strict=True))
# After the last letter come "aa", "bb" and so on.
_ALPHABETS = {
    "lowerLetter": "abcdefghijklmnopqrstuvwxyz",
    "upperLetter": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "russianLower": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "russianUpper": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ",
    "arabicAlpha": "أبتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "arabicAbjad": "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ",
    "thaiLetters": "กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ",
    "chicago": "*†‡§",
}
# After the last sign come plain figures.
_SERIES = {
    "hebrew2": "אבגדהוזחטיכלמנסעפצקרשת",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
    "decimalEnclosedParen": "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇",
    "decimalEnclosedFullstop": "⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛",
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
    "ideographEnclosedCircle": "㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩",
    "aiueo": "ｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜｦﾝ",
    "aiueoFullWidth": "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
    "iroha": "ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳ",
    "irohaFullWidth": "イロハニホヘトチリヌルヲワカヨタレソツネナラムウ",
    "ganada": "가나다라마바사아자차카타파하",
    "chosung": "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ",
}
_DIGITS = {
    "decimalFullWidth": "０１２３４５６７８９",
    "decimalFullWidth2": "０１２３４５６７８９",
    "hindiNumbers": "०१२३४५६७८९",
    "thaiNumbers": "๐๑๒๓๔๕๖๗๘๙",
    "koreanDigital": "영일이삼사오육칠팔구",
    **dict.fromkeys(("ideographDigital", "taiwaneseDigital", "japaneseDigitalTenThousand"), "〇一二三四五六七八九"),
}
# The signs for one to ten.
_COUNTING = {
    **dict.fromkeys(("chineseCounting", "chineseCountingThousand", "japaneseCounting"), "一二三四五六七八九十"),
    **dict.fromkeys(("taiwaneseCounting", "taiwaneseCountingThousand"), "一二三四五六七八九十"),
    "chineseLegalSimplified": "壹贰叁肆伍陆柒捌玖拾",
    "ideographLegalTraditional": "壹貳參肆伍陸柒捌玖拾",
    "koreanCounting": "일이삼사오육칠팔구십",
}
_UNITS = (
    *("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = {"one": "first", "two": "second", "three": "third", "ve": "fth", "ht": "hth", "ne": "nth", "y": "ieth"}
_LARGEST_IN_SIGNS = 3999


def numeral(number: int, form: str) -> str:
    """Write the number in this format, or in figures where the format is unknown or does not reach so far."""
    if form in ("none", "bullet"):
        return ""
    # A custom format is given by example, as in "001, 002, 003, ...".
    if form == "decimalZero" or form.startswith("0"):
        return str(number).zfill(2 if form == "decimalZero" else len(form.partition(",")[0]))
    if form in _DIGITS:
        return str(number).translate(str.maketrans("0123456789", _DIGITS[form]))
    if not 0 < number <= _LARGEST_IN_SIGNS:
        return str(number)
    if letters := _ALPHABETS.get(form):
        times, place = divmod(number - 1, len(letters))
        return letters[place] * (times + 1)
    if number <= len(signs := _SERIES.get(form, "")):
        return signs[number - 1]
    if form in _COUNTING and number < 100:
        signs, (tens, units) = _COUNTING[form], divmod(number, 10)
        return signs[tens - 1] * (tens > 1) + signs[9] * (tens > 0) + signs[units - 1] * (units > 0)
    match form:
        case "lowerRoman":
            return _added_up(number, _ROMAN)
        case "upperRoman":
            return _added_up(number, _ROMAN).upper()
        case "hebrew1":
            return _added_up(number, _HEBREW).replace("יה", "טו").replace("יו", "טז")
        case "ordinal":
            endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
            return f"{number}{endings.get(number % 10, 'th')}"
        case "cardinalText" | "ordinalText" if number < 100:
            return _in_words(number, form == "ordinalText").capitalize()
        case "numberInDash":
            return f"- {number} -"
        case "hex":
            return f"{number:X}"
    return str(number)


def _added_up(number: int, worths: dict[str, int]) -> str:
    text = ""
    for letters, worth in worths.items():
        times, number = divmod(number, worth)
        text += letters * times
    return text


def _in_words(number: int, is_ordinal: bool) -> str:
    words = _UNITS[number] if number < 20 else f"{_TENS[number // 10]}-{_UNITS[number % 10]}".rstrip("-")
    if not is_ordinal:
        return words
    ending = next((each for each in _ORDINALS if words.endswith(each)), "")
    return words.removesuffix(ending) + _ORDINALS.get(ending, "th")
