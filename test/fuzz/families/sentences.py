"""sentences."""

PIECES = [
    *["the", "Cat", "it's", "a", "B", "é", "Я", "12", "3", "½", "한", "中文", "かな", "カナ", "ー"]
    * 2,
    *[" ", " ", " ", "  ", ". ", ".", ".", "!", "?", ",", "-", '"', "'", "(", ")"] * 2,
    *"\n\r\t\x0b\x0c\u2028\u2029\u00a0\u3000_$#%&¢@/:“”。！．・々।",
    *"\u0301\u3099\u309b\u093e\u00ad\u200d\u2027\u066b😀𠀀𐐨",
]


def sentences(r):
    text = "".join(r.choice(PIECES) for _ in range(r.randint(0, 16)))
    locale = [("string", r.choice(["en", "zh", "JA", ""])), ("string", "US")]
    return [("string", text), *locale[: r.choice([0, 0, 0, 1, 2])]]


CALLS = {"sentences": sentences}
