\pset format unaligned
\pset null NULL

-- Natural calls find one overload.
PREPARE natural_calls AS
	SELECT hive_hex($1), hive_base64($2), hive_crc32($3), left(hive_sha2($4, $5), 8),
		hive_aes_decrypt(hive_aes_encrypt($6, $7), $7);
EXECUTE natural_calls('a\b', 'a\b', 'a', 'a', 256, 'a', '0123456789abcdef');
SELECT hive_hex('17'), hive_hex(17), hive_hex('17'::varchar), hive_hex('\x17'::bytea), hive_hex(NULL);
SELECT hive_md5(42) = md5('42') AS number, hive_md5('\xff'::bytea) = md5('\xff'::bytea) AS bytes;

-- Every length around the vector and block sizes, and one of several steps, against the server.
SELECT bool_and(hive_hex(b) = upper(encode(b, 'hex'))) AS hex,
	bool_and(hive_unhex(encode(b, 'hex')) = b) AS unhex,
	bool_and(hive_base64(b) = replace(encode(b, 'base64'), E'\n', '')) AS base64,
	bool_and(hive_unbase64(encode(b, 'base64')) = b) AS unbase64,
	bool_and(hive_md5(b) = md5(b)) AS md5,
	bool_and(hive_sha2(b, 384) = encode(sha384(b), 'hex')) AS sha2,
	bool_and(hive_aes_decrypt(hive_aes_encrypt(b, key), key) = b) AS aes
FROM (SELECT generate_series(0, 70) UNION SELECT 2500000) AS sizes (n),
	substr(decode(repeat(md5(n::text), n / 16 + 1), 'hex'), 1, n) AS b,
	left(md5((n / 2)::text), 16 + n / 4 % 3 * 8) AS key;
SELECT hive_decode(hive_encode(s, 'UTF-16'), 'UTF-16') = s AS utf16,
	hive_encode(s, 'GB18030') = convert_to(s, 'GB18030') AS gb18030
FROM repeat(U&'a\00E9\4E2D\+01F600', 300000) AS s;

-- A key that changes from row to row is heeded.
SELECT hive_aes_encrypt('ABC', key) FROM unnest('{1234567890123456,short,6543210987654321,1234567890123456}'::text[]) key;

SELECT hive_encode(U&'a\4E2D', 'US-ASCII');
SELECT hive_encode(U&'\200B', 'ISO-8859-1');
SELECT hive_encode('a', 'UTF-16,version=1');
SELECT hive_decode('\x6162ff63', 'UTF-8');
SELECT hive_decode('\xd6d0d6', 'GBK');
SELECT hive_decode('\x610062', 'UTF-8');
SELECT hive_decode('\xfeff6100', 'UTF-16LE');
