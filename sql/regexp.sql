\pset format unaligned
\pset tuples_only on
\pset null NULL

-- Natural calls.
SELECT hive_regexp_extract('foothebar', 'foo(.*)(bar)', n) FROM (VALUES (1), (2), (0)) v(n);
SELECT hive_regexp_replace(20240517, '(\d{4})(?<rest>\d+)', '${rest}/$1'), hive_split('a b'::varchar, ' ');
SELECT hive_rlike(NULL, 'a'), hive_split('a', NULL), hive_regexp_extract('a', 'b', NULL);
PREPARE replace AS SELECT hive_regexp_replace($1, $2, $3);
EXECUTE replace('foobar', 'oo|ar', '');
SELECT name, t.* FROM (VALUES ('John,and,Ann White'), ('Dorothy,'), (',x'), (','), (''), (NULL)) people(name)
	LEFT JOIN LATERAL split_string(name, ',') t(upper_str, lower_str) ON true;

-- Patterns and replacements that vary by row, more of them than are kept.
SELECT bool_and(hive_regexp_replace('x' || n % 1500 || 'y', '(x)' || n % 1500 || '\B', n || '$1') = n || 'xy')
	FROM generate_series(1, 3000) n;

-- Faults have a place.
SELECT hive_rlike('a', 'ab(c');
SELECT hive_rlike('a', 'ab)');
SELECT hive_rlike('a', '中文[a');
SELECT hive_rlike('a', '\Q(\E[z-a]');
SELECT hive_split('a', '*');
SELECT hive_rlike('a', '{"a":1}');
SELECT hive_rlike('a', 'a\y');
SELECT hive_rlike('a', '\p{Han}');
SELECT hive_rlike('a', '(?P<n>a)');
SELECT hive_rlike('a', '(?<=x.*)a');
SELECT hive_rlike('a', repeat('a', 200) || '\');
SELECT hive_regexp_replace('a', 'a', 'US$');
SELECT hive_regexp_replace('a', 'b', 'US$');
SELECT hive_regexp_extract('a', 'a');

-- Counts beyond PCRE2's, and long lookbehinds.
SELECT p, length(hive_regexp_extract(repeat('a', 200000) || 'b', p, 0))
	FROM unnest(ARRAY['a{70000}', 'a{3,140000}', 'a{70000,}', '^a{1,200000}?b', '^a{0,199999}b',
		'^a{1,999999}+', 'a{1,2147483647}']) p;
SELECT hive_rlike('id=' || repeat('x', n) || ';', '(?<=id=.{0,1000});') FROM unnest(ARRAY[1000, 1001]) n;
SELECT hive_regexp_extract('  abc;', '(?<=^\s*(?:x|abc));', 0), hive_regexp_extract('abc;', '(?<=^(\w+));');
SELECT hive_rlike(repeat('ab', 500000) || 'c', '^(a|b)*c');
SELECT hive_rlike('w2999.', string_agg('w' || n || '\.', '|')) FROM generate_series(1, 3000) n;

-- Limits.
\set VERBOSITY terse
SELECT hive_rlike('a', repeat('(', 300) || 'a' || repeat(')', 300));
SELECT hive_rlike('a', repeat('(', 301));
SELECT hive_rlike('a', repeat('[', 301));
SELECT hive_rlike('a', repeat('a', 100001));
SELECT hive_rlike('a', '((ab){1000}){1000}');
SELECT hive_regexp_extract(repeat('a', 200) || ';', '(?<=^(\w+));');
