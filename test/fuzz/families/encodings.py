"""Base64, hexadecimal, character sets, digests and AES."""

import base64

from reference.calls import Call, constant

CHARSETS = "US-ASCII ISO-8859-1 UTF-8 UTF-16BE UTF-16LE UTF-16 utf8 latin1 UTF-32 UTF-32LE".split()


def string_or_binary(r):
    return r.argument("binary") if r.chance(0.4) else r.string(40)


def unbase64(r):
    text = base64.b64encode(r.randbytes(r.size(12))).decode()
    return [("string", r.mutate(text, "=-_ \n!Aé") if r.chance(0.6) else text)]


def unhex(r):
    digits = "0123456789abcdefABCDEF"
    return [("string", r.text(6, digits + "+-g １") if r.chance(0.5) else r.text(40, digits))]


def encode(r):
    text = r.text(10, "abcé\u00ad\u200b\ufeff") if r.chance(0.5) else r.text()
    return [("string", text), constant("string", r.choice(CHARSETS))]


def decode(r):
    charset = r.choice(CHARSETS)
    written = r.choice([charset, charset, "UTF-16", "UTF-16BE"])
    data = (r.choice(["", "", "\ufeff"]) + r.text()).encode(written, errors="replace")
    if r.chance(0.2):
        data = data[: r.randint(0, len(data))] + r.randbytes(r.randint(0, 2))
    return [("binary", data.hex()), constant("string", charset)]


def key(r):
    size = r.choice([16, 16, 24, 32, 15, 0])
    if r.chance(0.5):
        return ("binary", r.randbytes(size).hex())
    return ("string", "".join(r.choices("abc123", k=size)))


def aes_decrypt(r):
    if r.chance(0.5):
        return [("binary", r.randbytes(r.choice([0, 5, 16, 16, 16, 32])).hex()), key(r)]
    return Call(
        "aes_decrypt",
        [string_or_binary(r), key(r)],
        hive="aes_decrypt(aes_encrypt({0}, {1}), {1})",
        sql="hive_aes_decrypt(hive_aes_encrypt({0}, {1}), {1})",
    )


CALLS = {
    "base64": lambda r: [r.argument("binary")],
    "unbase64": unbase64,
    "hex md5 sha sha1 crc32": lambda r: [string_or_binary(r)],
    "unhex": unhex,
    "encode": encode,
    "decode": decode,
    "sha2": lambda r: [
        string_or_binary(r),
        constant("int", r.choice([0, 1, 2, 224, 256, 384, 512])),
    ],
    "aes_encrypt": lambda r: [string_or_binary(r), key(r)],
    "aes_decrypt": aes_decrypt,
}
