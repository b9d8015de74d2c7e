"""Patterns from Java's grammar, some of them damaged, on subjects that they are likely to match."""

from reference.calls import constant

LETTERS = "aaabbbcABk1_ -,.é中"
RARE = "\n\r\t\x0b\x85\u2028ÉßẞſK\u212aıİiΣσς৩\u0301$€[]&^\\"
METACHARACTERS = "\\^$.|?*+()[]{}"
SETS = [
    *((rf"\{letter}", "a1 _\n-é৩\t") for letter in "dDsSwWhHvV"),
    (r"\pL", "a中"),
    (r"\PL", "1 "),
]
PROPERTIES = """L Lu Ll Lo N Nd P Pd S Sc Z Zs M Mn C Cc LC LD L1 all ASCII Alpha Alnum Blank Cntrl
    Digit Graph Lower Print Punct Space Upper XDigit IsL IsAlpha IsAlnum IsDigit IsPunct IsWord
    IsAlphabetic IsLetter IsLowercase IsUPPERCASE IsWhite_Space IsPunctuation IsHex_Digit IsGraph
    IsPrint IsAssigned IsIdeographic IsHan IsLatin IsLatn IsCommon IsGreek InGreek InBasicLatin
    InCJK_UNIFIED_IDEOGRAPHS InLatin-1Supplement sc=Han script=latin blk=Arabic gc=Lu
    javaLowerCase javaWhitespace javaLetterOrDigit javaJavaIdentifierPart javaMirrored
    javaUnicodeIdentifierStart javaSpaceChar lower Han lu Any""".split()


def character(r):
    return r.choice(RARE if r.chance(0.12) else LETTERS)


def spelled(r, c):
    """One of the ways to write the character."""
    if r.chance(0.88):
        return "\\" + c if c in METACHARACTERS else c
    code = ord(c)
    forms = [rf"\u{code:04x}", rf"\x{{{code:X}}}", rf"\Q{c}\E"]
    if code < 256:
        forms += [rf"\x{code:02x}", rf"\0{code:o}"]
    if code < 32:
        forms.append(rf"\c{chr(code ^ 64)}")
    return r.choice(forms)


def named_set(r):
    if r.chance(0.6):
        return r.choice(SETS)
    return rf"\{r.choice('ppP')}{{{r.choice(PROPERTIES)}}}", LETTERS + RARE


def bracketed(r, depth=2):
    text, members = "[^" if r.chance(0.3) else "[", ""
    for _ in range(r.randint(1, 4)):
        roll = r.random()
        if roll < 0.45:
            more = character(r)
            item = spelled(r, more)
        elif roll < 0.65:
            more = "".join(sorted(character(r) + character(r)))
            item = f"{spelled(r, more[0])}-{spelled(r, more[1])}"
        elif roll < 0.8:
            item, more = named_set(r)
        elif roll < 0.9 and depth:
            item, more = bracketed(r, depth - 1)
        else:
            item = more = r.choice(["&&", "&&", "-", "&", "^"])
        text += item
        members += more
    return text + "]", members + character(r)


class Pattern:
    """Each method gives a part of a pattern, and a function that makes text it may match."""

    def __init__(self, r):
        self.r = r
        self.groups = 0

    def flags(self):
        letters = "".join(self.r.choice("iiimsdxuU") for _ in range(self.r.randint(1, 2)))
        return "-" + letters if self.r.chance(0.1) else letters

    def group(self, depth):
        r = self.r
        kinds = ["", "", "", "", "?:", "?:", "?>", "?=", "?!", "?<=", "?<=", "?<!"]
        kind = r.choice([*kinds, f"?{self.flags()}:", f"?<g{self.groups + 1}>"])
        self.groups += kind == "" or kind.startswith("?<g")
        text, sample = self.alternation(depth - 1)
        return f"({kind}{text})", sample if "!" not in kind else str

    def atom(self, depth):
        r = self.r
        roll = r.random()
        if roll < 0.25 and depth:
            return self.group(depth)
        if roll < 0.45:
            text, members = r.choice([bracketed, named_set])(r)
            return text, lambda: r.choice(members)
        if roll < 0.52:
            return ".", lambda: character(r)
        if roll < 0.62:
            anchor = r.choice(["^", "^", "$", "$", *("\\" + letter for letter in "bbBAzZGR")])
            return anchor, lambda: r.choice(["", "", "\n", "\r\n", " "])
        if roll < 0.66 and self.groups:
            group = r.randint(1, self.groups + 1)
            return rf"\{group}" if r.chance(0.9) else rf"\k<g{group}>", lambda: r.choice("aAb")
        c = character(r)
        return spelled(r, c), lambda: c.swapcase() if r.chance(0.15) else c

    def piece(self, depth):
        r = self.r
        if r.chance(0.03):
            return f"(?{self.flags()})", str
        text, sample = self.atom(depth)
        if r.chance(0.65):
            return text, sample
        low = r.randint(0, 2)
        counts = [f"{{{low}}}", f"{{{low},}}", f"{{{low},{low + r.randint(0, 2)}}}"]
        text += r.choice(["?", "*", "+", "+", r.choice(counts)]) + r.choice(["", "", "", "?", "+"])
        return text, lambda: "".join(sample() for _ in range(r.randint(0, 3)))

    def sequence(self, depth):
        pieces = [self.piece(depth) for _ in range(self.r.choice([0, *[1, 1, 2, 2, 3, 4] * 4]))]
        return "".join(text for text, _ in pieces), lambda: "".join(make() for _, make in pieces)

    def alternation(self, depth):
        branches = [self.sequence(depth) for _ in range(self.r.choice([1, 1, 1, 2, 2, 3]))]
        return "|".join(text for text, _ in branches), lambda: self.r.choice(branches)[1]()


def search(r):
    """A subject and a pattern as arguments, and the pattern's number of groups."""
    pattern = Pattern(r)
    text, sample = pattern.alternation(r.choice([0, 1, 1, 2, 2]))
    if r.chance(0.25):
        text = f"(?{pattern.flags()})" + text
    if r.chance(0.12):
        text = r.mutate(text, METACHARACTERS + "<=!,-#& 019QEpkxuc")
    subject = "".join(r.text(2, LETTERS) + sample() for _ in range(r.randint(1, 3)))[:40]
    if r.chance(0.4):
        subject = "".join(filter(str.isascii, subject))
    as_pattern = constant("string", text) if r.chance(0.03) else ("string", text)
    return [("string", subject), as_pattern], pattern.groups


def extract(r):
    arguments, groups = search(r)
    return arguments + [("int", r.randint(0, groups + r.chance(0.05)))] * r.chance(0.95)


def replace(r):
    arguments, groups = search(r)
    if r.chance(0.1):
        return [*arguments, ("string", r.text(5, "$$\\{}012g中"))]
    return [*arguments, ("string", "<$0>" + f"${r.randint(0, groups)}" * r.chance(0.3))]


CALLS = {
    "rlike regexp split": lambda r: search(r)[0],
    "regexp_extract": extract,
    "regexp_replace": replace,
}
