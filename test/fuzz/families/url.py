"""parse_url and parse_url_tuple."""

from reference.calls import constant

PARTS = ["HOST", "PATH", "QUERY", "REF", "PROTOCOL", "FILE", "AUTHORITY", "USERINFO"]
PROTOCOLS = ["http"] * 6 + ["https", "HTTP", "ftp", "file", "mailto", "netdoc", "hdfs", "url:http"]
HOSTS = ["example.com", "a", "", "中.example", "192.0.2.1", "a b", "a\tb", "a\uff0fb", "a\x7f"]
PORTS = ["80", "", "-1", "-2", "+8", "-0", "2147483647", "2147483648", "٨٠", "x", "1:2"]
KEYS = ["a", "b", "ab", "", "中", "a.", "[ab]", "(a)", "a|b", "a[]", "\\Qa"]


def ipv6(r):
    groups = [
        r.choice(["0", "1", "db8", "FFFF", "00001"]) for _ in range(r.choice([0, 2, 6, 7, 8]))
    ]
    if r.chance(0.2):
        groups.append(r.choice(["192.0.2.1", "01.2.3.4", "1.2.3", "1.2.3.256"]))
    gap = r.randint(0, len(groups))
    text = ":".join(groups[:gap]) + r.choice(["::", "::", ":"]) + ":".join(groups[gap:])
    return f"[{text}{r.choice(['', '', '', '%eth0', '%'])}]"


def url(r):
    def maybe(chance, text):
        return text if r.chance(chance) else ""

    query = "&".join(f"{r.choice(KEYS[:5])}={r.text(3)}" for _ in range(r.randint(0, 3)))
    text = (
        r.choice(PROTOCOLS)
        + r.choice(["://"] * 8 + [":", ":/", ":///", ":////"])
        + maybe(0.3, r.text(4, "ab:@") + "@")
        + (ipv6(r) if r.chance(0.25) else r.choice(HOSTS[:2] * 3 + HOSTS))
        + maybe(0.3, ":" + r.choice(PORTS))
        + maybe(0.7, "/" + r.text(8, "ab/.. 中%"))
        + maybe(0.7, "?" + query)
        + maybe(0.3, "#" + r.text(3, "a#?/ "))
    )
    if r.chance(0.08):
        text = f"jar:{text}!/{r.text(4, 'a?#!/')}"
    if r.chance(0.3):
        text = r.mutate(text, ":/?#@[]. ")
    return "string", maybe(0.05, " \n") + text + maybe(0.05, " ")


def parse_url(r):
    if r.chance(0.3):
        return [url(r), ("string", r.choice(["QUERY"] * 9 + ["HOST"])), ("string", r.choice(KEYS))]
    return [url(r), ("string", r.choice(PARTS * 3 + ["host", "QUERY:a"]))]


def parse_url_tuple(r):
    names = r.choice([PARTS, ["QUERY:a", "QUERY:", "QUERY:[ab]", "path"]])
    return [url(r), *(constant("string", name) for name in names)]


CALLS = {"parse_url": parse_url, "parse_url_tuple": parse_url_tuple}
