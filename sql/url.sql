\pset format unaligned
\pset tuples_only on
\pset null NULL

SELECT t.* FROM (VALUES ('https://ann@example.com:8080/a/b?x=1&y=#top'), ('HTTP://[::1]'),
		('mailto:ann@example.com?x=2'), ('http://example.com:port/'), ('example.com'), (NULL)) v(url),
	hive_parse_url_tuple(url, 'PROTOCOL', 'HOST', 'FILE', 'QUERY:x', 'QUERY:y', 'host', NULL)
		t(a text, b text, c text, d text, e text, f text, g text);

-- A key is a pattern, and may vary by row.
SELECT hive_parse_url('http://example.com/?a=1&b=2&ids[]=3', 'QUERY', key)
	FROM unnest(ARRAY['b', '[ab]', 'ids\[\]', 'c', NULL]) key;
SELECT hive_parse_url('http://example.com/?a=1', 'QUERY', 'ids[]');
SELECT * FROM hive_parse_url_tuple('http://example.com', 'HOST', 'PATH') t(host text);
