"""The XPath functions, on small documents with few names."""

NAMES = ["a", "a", "b", "b", "c", "p:b", "墨"]
NUMBERS = ["1", "2", "3", "0", "-1", "2.5", "19.99", "0.1", ".5", "7.", " 8 ", "1e2", "+1", "-0"]
TEXTS = ["x", "y z", " ", "\n", "\r\n", "纸", "&amp;", "&#65;", "&lt;"]
AXES = """child descendant descendant-or-self self parent ancestor ancestor-or-self following
    following-sibling preceding preceding-sibling""".split()
DTD = '<!DOCTYPE a [<!ENTITY e "4"><!ENTITY f "<b>&e;</b>"><!ATTLIST b k ID #IMPLIED d CDATA "9">]>'

# The kinds of each function's arguments: nodes, any value.
FUNCTIONS = {
    "count sum name local-name namespace-uri": "n",
    "string number boolean not floor ceiling round string-length normalize-space lang id": "v",
    "string name string-length normalize-space number true false current": "",
    "concat contains starts-with substring-before substring-after substring": "vv",
    "substring translate concat": "vvv",
}


def text(r):
    return r.choice(NUMBERS if r.chance(0.6) else TEXTS)


def element(r, depth, entities):
    name = r.choice(NAMES)
    keys = r.sample(["k", "j", "Z", "p:q", "xmlns", "xmlns:p", "xml:lang"], r.choice([0, 0, 1, 3]))
    content = ""
    for _ in range(r.randint(0, 4)):
        if depth and r.chance(0.55):
            content += element(r, depth - 1, entities)
        elif r.chance(0.75):
            content += text(r)
        else:
            content += r.choice([f"<![CDATA[{text(r)}]]>", "<!--c-->", "<?t d?>", *entities])
    attributes = "".join(f' {key}="{text(r)}"' for key in keys)
    return f"<{name}{attributes}>{content}</{name}>"


def document(r):
    if r.chance(0.1):
        return DTD + element(r, 2, ["&e;", "&f;"])
    prolog = r.choice([""] * 8 + ['<?xml version="1.0" encoding="GBK"?>', "<!--top-->\n"])
    root = element(r, r.randint(1, 3), [])
    return prolog + (r.mutate(root, "<>/&\"' ") if r.chance(0.04) else root)


def predicate(r, depth):
    if r.chance(0.4):
        return r.choice(["1", "2", "last()", "last()-1", "position()>1", "position()<3"])
    return r.choice(["@k", "b", ".>1", "text()"]) if r.chance(0.4) else value(r, depth)


def step(r, depth, last):
    if r.chance(0.08):
        return r.choice([".", ".."])
    if last and r.chance(0.5):
        test = r.choice(
            ["text()"] * 4 + ["@k", "@*", "@q", "comment()", "processing-instruction()"]
        )
    else:
        axis = r.choice(AXES) + "::" if r.chance(0.15) else ""
        test = axis + r.choice([*NAMES, "*", "*", "*", "*", "node()"])
    count = r.choice([0, 0, 0, 0, 0, 1, 1, 2]) if depth else 0
    return test + "".join(f"[{predicate(r, depth - 1)}]" for _ in range(count))


def nodes(r, depth):
    if depth and r.chance(0.08):
        return f"{nodes(r, depth - 1)} | {nodes(r, depth - 1)}"
    if depth and r.chance(0.08):
        return f"({nodes(r, depth - 1)})[{predicate(r, depth - 1)}]"
    count = r.randint(1, 2)
    steps = [step(r, depth, i == count - 1) for i in range(count)]
    return r.choice(["", "*/", "/*/", "//", "//", ".//"]) + r.choice(["/", "/", "//"]).join(steps)


def value(r, depth):
    roll = r.random()
    if roll < 0.15 or (not depth and roll < 0.5):
        return r.choice([*NUMBERS[:10], "1000000000000", "0.00001", "'x'", "''", '"y z"', "'2'"])
    if roll < 0.4 or not depth:
        # Xalan takes the operand after a union for one more of its members.
        path = nodes(r, depth)
        return f"({path})/." if "|" in path else path
    if roll < 0.7:
        operator = r.choice("or and = = != < <= > >= + - * div mod".split())
        both = f"{value(r, depth - 1)} {operator} {value(r, depth - 1)}"
        return f"({both})" if r.chance(0.3) else both
    names = r.choice(list(FUNCTIONS))
    arguments = ((nodes if kind == "n" else value)(r, depth - 1) for kind in FUNCTIONS[names])
    return f"{r.choice(names.split())}({', '.join(arguments)})"


def call(make_path):
    def arguments(r):
        path = make_path(r, r.randint(1, 2))
        return [
            ("string", document(r)),
            ("string", r.mutate(path, "/[]()@*-. ") if r.chance(0.05) else path),
        ]

    return arguments


CALLS = {
    "xpath": call(nodes),
    "xpath_string xpath_boolean xpath_double xpath_number": call(value),
    "xpath_short xpath_int xpath_long xpath_float": call(value),
}
