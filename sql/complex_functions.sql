\pset format unaligned
\pset tuples_only on
\pset null NULL

-- Each natural call finds one overload, with the right type.
CREATE TABLE t AS
SELECT 1 AS n, 0 AS zero, 'x'::text AS s, 'v'::varchar(3) AS v, ARRAY['a'] AS a, hive_map('k', 1) AS m;
SELECT hive_if(n > 0, n, NULL), hive_if(NULL, 1, 2), hive_if(true, n, s), hive_if(true, 'a', NULL),
	hive_nvl(n, NULL), hive_nvl(NULL, n), hive_nvl(v, 'a'), hive_nvl(v, n), hive_nvl(m, '{}'), hive_nvl(a, '{}')
FROM t \gdesc
SELECT hive_coalesce(NULL, n, NULL), hive_coalesce(n, 2.5), hive_coalesce(NULL, NULL), hive_coalesce('a'),
	hive_coalesce(s, n, 2.5), hive_coalesce(NULL, a, a), hive_coalesce(m, NULL),
	hive_greatest(n, '2'), hive_greatest(n, s), hive_greatest(v, 'a'), hive_nullif(n, '1'), hive_nullif(v, '')
FROM t \gdesc
SELECT hive_array(n), hive_array(n, NULL), hive_array(NULL, n), hive_array('a'), hive_array(n, s),
	hive_array(m), hive_array(m, NULL), hive_array(a), hive_array(a, NULL), hive_array(NULL)
FROM t;
PREPARE parameters AS
SELECT hive_nvl(n, $1), hive_if($2, 'a', $3), hive_index(m, $4), hive_index(a, $5), hive_elt($6, 'a', $7),
	hive_array_contains(a, $8), hive_isnull($9), hive_str_to_map($10), hive_field($11, 'a'), hive_least(n, $12)
FROM t;
EXECUTE parameters(0, false, 7, 'k', 0, 2, 'b', 'a', NULL, 'a:1', 'a', 0);

-- The conditionals leave the plan, and skip what they do not need.
EXPLAIN (VERBOSE, COSTS OFF)
SELECT hive_if(n > 0, n, zero), hive_nvl(n, s), hive_coalesce(n, zero, 3), hive_isnull(m), hive_array(n, 2),
	hive_greatest(n, zero, 3)
FROM t;
SELECT hive_if(n > 0, n, 1 / zero), hive_nvl(n, 1 / zero), hive_coalesce(NULL, n, 1 / zero),
	hive_ifv(s, 1 / zero), hive_coalesce(s, 1 / zero, 2)
FROM t;
SELECT hive_greatest(VARIADIC a || s), hive_coalesce(VARIADIC NULL::text || a), hive_least(VARIADIC a[2:1]) FROM t;
SELECT hive_greatest(date '2024-01-01', s) FROM t;
SELECT hive_assert_true(NULL);

-- Nothing depends on the search path.
SET search_path = '';
SELECT public.hive_if(true, 1, s), public.hive_coalesce(NULL, 1), public.hive_array(s, 1, 2) FROM public.t;
RESET search_path;

-- Bad arguments.
SELECT hive_map('a');
SELECT hive_map('a', true, 'b', 1);
SELECT hive_map(ARRAY[1], 1);
SELECT hive_map(VARIADIC ARRAY['a', 'b']);
SELECT hive_named_struct('a', 1, 'A', 2);
SELECT hive_named_struct(NULL, 1);
SELECT hive_create_union(2, 1, 2);
SELECT hive_array(ARRAY[1], ARRAY['a']);
SELECT hive_size(1);
SELECT hive_size(ARRAY[[1]]);
SELECT hive_map_keys('[1]');
SELECT hive_map_values('{}', NULL::int);
SELECT hive_sort_array_by('[{"a":1}]', 'b');
SELECT hive_extract_union('{"a":1}', 0);
SELECT hive_hash(hive_map(1, 2));
SELECT hive_hash('NaN'::numeric);

-- Names may vary by row, and arrays need not start at 1.
SELECT hive_named_struct('F' || n, n) FROM generate_series(1, 2) n;
SELECT hive_index('[5:6]={a,b}'::text[], 1), hive_index(ARRAY[1], -1), hive_sort_array('[5:6]={b,a}'::text[]);

-- Table functions.
SELECT * FROM t, explode(m) e(k text, value numeric(3,1));
SELECT n, e.* FROM t LEFT JOIN LATERAL explode(m->'none') e(k text, value int) ON true;
SELECT * FROM posexplode(hive_str_to_map('a:1,b')) e(pos int, k text, value int);
SELECT * FROM hive_inline(hive_array(hive_struct(1, ARRAY['a']), NULL)) e(n int, a text[]);
SELECT * FROM hive_stack(3, 1, 'a', 'x', 2, 'b', 'y', 3) e(n bigint, a text, b varchar(3));
SELECT * FROM explode(hive_map('a', 1)) e(k text);
SELECT * FROM explode(hive_map('a', 'x')) e(k text, value int);
SELECT * FROM explode(hive_map('a', 1)) e(k text, value json);
SELECT * FROM posexplode('[1]'::hive_value) e(pos text, value int);
SELECT * FROM hive_inline('[{"a":1,"b":2}]') e(a int);
SELECT * FROM hive_stack(2000000000, 1) e(a int);
SELECT explode(hive_map('a', 1));

DROP TABLE t;
