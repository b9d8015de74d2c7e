"""get_json_object and json_tuple: documents, paths into them, and both slightly broken."""

import json

from reference.calls import constant

KEYS = ["a", "b", "c", "id", "A", "k_1", "0", "a-b", "a b", "a.b", "a:b", "名", ""]
NUMBERS = ["0", "-0", "-0.0", "1.0", "1.10", "1e2", "1E+2", "1e-7", "2.5E10", "1e999", "1e-999"]
NUMBERS += ["2147483648", "9223372036854775808", "123456789012345678901234567890", "0.00001"]
ODD_STRINGS = [r'"\u00e9"', r'"\ud83d\ude00"', r'"\/"', r'"\q"', '"a\tb"', r'"\b\f"', r'"\u001f"']
ODD_STRINGS += ['"null"', '"[1,2]"', r'"{\"a\":1}"']
NEAR_JSON = ["01", "+1", ".5", "1.", "NaN", "'a'", "TRUE", "nul", "-", "1e", r'"\u12"', "/**/1"]
NOISE = '{}[]":,\\ \n\t0e.-a'


class Members(list):
    """An object's (key, value) pairs; a key may come twice."""


def scalar(r):
    """Its JSON text."""
    match r.randrange(10):
        case 0:
            return r.choice(["true", "false", "null", "null"])
        case 1:
            return r.choice(NUMBERS)
        case 2 | 3:
            return str(r.integer(64))
        case 4:
            return str(round(r.uniform(-1000, 1000), r.randint(0, 6)))
        case 5:
            return r.choice(NEAR_JSON if r.chance(0.1) else ODD_STRINGS)
    return json.dumps(r.text(8), ensure_ascii=r.chance(0.3))


def tree(r, depth):
    if depth == 0 or r.chance(0.3):
        return scalar(r)
    if r.chance(0.5):
        return members(r, depth)
    return [tree(r, depth - 1) for _ in range(r.randint(0, 4))]


def members(r, depth):
    keys = KEYS if r.chance(0.3) else KEYS[:4]
    return Members((r.choice(keys), tree(r, depth - 1)) for _ in range(r.randint(0, 4)))


def write(node, gap):
    if isinstance(node, Members):
        return "{" + f",{gap}".join(f'"{k}"{gap}:{gap}{write(v, gap)}' for k, v in node) + gap + "}"
    if isinstance(node, list):
        return "[" + gap + f",{gap}".join(write(item, gap) for item in node) + "]"
    return node


def document(r, root):
    text = write(root, r.choice(["", "", " ", "\n\t"]))
    if r.chance(0.05):
        text = r.choice(["", " ", "\ufeff"]) + text + r.choice([" ", "x", ",", "}", text])
    return r.mutate(text, NOISE) if r.chance(0.15) else text


def path(r, node):
    """Mostly one that leads somewhere."""
    text = "$"
    while r.chance(0.9 if node and not isinstance(node, str) else 0.1):
        if isinstance(node, str) or not node or r.chance(0.05):
            text += r.choice([f".{r.choice(KEYS)}", "[0]", "[*]", "[7]", "[]", ".*"])
        elif isinstance(node, Members):
            key, node = r.choice(node)
            text += f".{key}"
        else:
            position = r.randrange(len(node))
            node = node[position]
            text += r.choice([f"[{position}]", f"[{position}]", "[*]", ""])
    return r.mutate(text, "$.[]*0a '-") if r.chance(0.08) else text


def get_json_object(r):
    root = members(r, 4) if r.chance(0.75) else tree(r, 4)
    return [("string", document(r, root)), ("string", path(r, root))]


def json_tuple(r):
    root = members(r, 3) if r.chance(0.95) else tree(r, 2)
    keys = [
        ("string", r.choice(KEYS if r.chance(0.2) else KEYS[:4])) for _ in range(r.randint(1, 3))
    ]
    return [
        ("string", document(r, root)),
        *(constant(*key) if r.chance(0.1) else key for key in keys),
    ]


CALLS = {"get_json_object": get_json_object, "json_tuple": json_tuple}
