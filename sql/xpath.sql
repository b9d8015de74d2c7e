\pset format unaligned
\pset tuples_only on
\pset null NULL

-- Numbers are read and printed as Java does.
SELECT hive_xpath_string('<a><b>19.99</b><b>1e2</b></a>', path)
	FROM unnest(ARRAY['a/b * 3', '1 div 3', '1000000000000 * 1000000000000', '1 div 100000000',
		'-0', 'a/b[2] + 0', 'count(a/b[. > 1])', '1e2']) path;

-- One document, several paths; and the server's own XML functions in between.
SELECT hive_xpath(doc, '//@*'), xpath('count(//b)', doc::xml), hive_xpath_int(doc, 'count(//b)')
	FROM (VALUES ('<a z="1" k="2"><b/></a>'), ('<a><b/><b/></a>')) v(doc);
SELECT hive_xpath_string('<a>', 'a');
SELECT xml_is_well_formed_document('<a>'), hive_xpath_string('<a>1</a>', 'a');

-- Faults.
SELECT hive_xpath_int('<a/>', 'a[1');
SELECT hive_xpath_int('', 'a');
SELECT hive_xpath('<a/>', 'count(a)');
SELECT hive_xpath_string('<a/>', '$v');
SELECT hive_xpath_string('<a/>', 'generate-id()');
SELECT hive_xpath_string('<a/>', 'a/namespace::*');

-- Internal entities are expanded.  Nothing outside is read, not even the server's PG_VERSION.
SELECT hive_xpath_string('<!DOCTYPE a [<!ENTITY e "x<b>y</b>">]><a>&e;&e;</a>', 'a');
SELECT hive_xpath_string('<!DOCTYPE a [<!ENTITY e SYSTEM "PG_VERSION">]><a>[&e;]</a>', 'a');
SELECT hive_xpath_string('<!DOCTYPE a [<!ENTITY % e SYSTEM "PG_VERSION"> %e;]><a>1</a>', 'a');
SELECT hive_xpath_string('<!DOCTYPE a SYSTEM "PG_VERSION"><a>1</a>', 'a');

-- Limits.
\set VERBOSITY sqlstate
SELECT '<!DOCTYPE a [<!ENTITY e0 "x">' ||
	string_agg(format('<!ENTITY e%s "%s">', n, repeat(format('&e%s;', n - 1), 10)), '') || ']>' AS dtd
	FROM generate_series(1, 12) n \gset
SELECT length(hive_xpath_string(:'dtd' || '<a>&e4;</a>', 'a'));
SELECT hive_xpath_string(:'dtd' || '<a>&e12;</a>', 'a');
SELECT hive_xpath_string(:'dtd' || '<a k="&e12;"/>', 'a');
SELECT hive_xpath_string('<!DOCTYPE a [<!ENTITY e "&e;">]><a>&e;</a>', 'a');
SELECT hive_xpath_string('<!DOCTYPE a [<!ENTITY e "' || repeat('x', 100000) || '">]><a>' || repeat('&e;', 1000) || '</a>', 'a');
SELECT hive_xpath_int(repeat('<a>', 2000) || repeat('</a>', 2000), 'count(//a)');
SELECT hive_xpath_int(repeat('<a>', 10001) || repeat('</a>', 10001), 'count(//a)');
SELECT hive_xpath_int('<a ' || string_agg('k' || n || '=""', ' ') || '/>', 'count(a/@*)') FROM generate_series(1, 5000) n;
SELECT hive_xpath_int('<a ' || string_agg('k' || n || '=""', ' ') || '/>', 'count(a/@*)') FROM generate_series(1, 100000) n;
SELECT hive_xpath_int('<a/>', repeat('(', 49000) || '1' || repeat(')', 49000));
SELECT hive_xpath_int('<r>' || repeat('<a>1</a><b>2</b>', 100000) || '</r>', 'count(//a | //b) + (//a = //b)');
