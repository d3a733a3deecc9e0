"""Korean particles, whose form depends on the last sound of the word before them."""

import unicodedata

# Each pair: after a consonant, after a vowel.
_PAIRS = [
    ("이", "가"),
    ("을", "를"),
    ("은", "는"),
    ("과", "와"),
    ("으로", "로"),
    ("이나", "나"),
    ("이라", "라"),
    ("이라서", "라서"),
    ("이에요", "예요"),
    ("이었어요", "였어요"),
]
_FORMS = {form: pair for pair in _PAIRS for form in pair}
_DIGITS = "영일이삼사오육칠팔구"
_LETTERS = {"l": "엘", "m": "엠", "n": "엔", "r": "알"}  # every other letter's name ends in a vowel
_NO_FINAL, _RIEUL = 0, 8


def with_particle(word: str, particle: str) -> str:
    """`word` followed by the form of `particle` that fits it: 설탕을, 커피를, 3이, A가."""
    after_consonant, after_vowel = _FORMS.get(particle, (particle, particle))
    final = (ord(_last_syllable(word)) - ord("가")) % 28
    open_sound = final == _NO_FINAL or (final == _RIEUL and after_consonant == "으로")
    return word + (after_vowel if open_sound else after_consonant)


def _last_syllable(word: str) -> str:
    """A syllable that ends as `word` does when it is read aloud in Korean."""
    head, bracket, _ = word.rpartition("(")  # a closing remark in brackets is not read
    spoken = head if bracket and word.endswith(")") and head.strip() else word
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFC", spoken)))
    last = letters[-1:].lower()
    if "가" <= last <= "힣":
        return last
    if last.isascii() and last.isdigit():
        return _DIGITS[int(last)]
    if letters.lower().endswith(("ng", "ck")):
        return "응"
    return "이" if last == "r" and len(letters) > 1 else _LETTERS.get(last, "이")
