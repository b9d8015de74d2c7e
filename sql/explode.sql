\pset format unaligned
\pset tuples_only on
\pset null NULL

CREATE TABLE post (id int, tags text[]);
INSERT INTO post VALUES (1, '{a,NULL,b}'), (2, '{}'), (3, NULL), (4, '{c}');
ANALYZE post;

-- The first statement to name a table function already gets our plan node.
\connect
EXPLAIN (COSTS OFF) SELECT id, tag FROM post, explode(tags) t(tag) WHERE tag <> 'b';
SELECT id, tag FROM post, explode(tags) t(tag) WHERE tag <> 'b';
SELECT id, pos, val FROM post LEFT JOIN LATERAL posexplode(tags) ON true ORDER BY id, pos;
SELECT id, t.* FROM post, explode(tags) WITH ORDINALITY t WHERE ordinality = id;
SELECT id, explode(tags), posexplode(tags) FROM post;

-- Any element type and any shape.
SELECT * FROM explode('[5:6][1:2]={{1.50,2},{NULL,4}}'::numeric[]);
SELECT * FROM posexplode(ARRAY[true, false]), explode(ARRAY[point(1, 2)]);
SELECT * FROM explode(ARRAY(SELECT post FROM post WHERE id > 2) || NULL::post);
SELECT * FROM posexplode(ARRAY(SELECT post FROM post WHERE id = 4));

-- Whole rows, ROWS FROM and row locks are left to a Function Scan.
SELECT t FROM post, posexplode(tags) t WHERE id = 4;
SELECT * FROM ROWS FROM (explode('{1,2}'::int[]), posexplode('{x}'::text[]));
SELECT id, tag FROM post, explode(tags) t(tag) WHERE id = 4 FOR UPDATE OF post;

-- Rescans: nested, cut short, correlated, and without a changed parameter.
SELECT id, tag, n FROM post, explode(tags) t(tag), explode(ARRAY[tag, tag || id]) u(n) WHERE tag > 'a';
SELECT id, (SELECT explode(tags) LIMIT 1), (SELECT * FROM explode(tags) LIMIT 1) FROM post;
SELECT id FROM post WHERE EXISTS (SELECT FROM explode(tags) WHERE col = 'b');
SELECT id, col FROM post, explode(ARRAY[(SELECT max(p.id) FROM post p WHERE p.id < post.id)]);
SET enable_material = off;
SELECT count(DISTINCT col) FROM post LEFT JOIN explode(ARRAY[random()]) ON col < id + 1;
RESET enable_material;

-- A join that our node does itself: rescanned, sorted, and over the far side of an outer join.
SELECT n, (SELECT string_agg(col, '' ORDER BY col DESC) FROM post, explode(tags) WHERE id >= n)
FROM generate_series(1, 5, 2) n;
SELECT id, tags, col FROM post, explode(tags) ORDER BY col;
SELECT n, col FROM generate_series(3, 5) n
LEFT JOIN (SELECT id, coalesce(tags, '{none}') AS tags FROM post) p ON id = n, explode(tags) ORDER BY n;
SELECT n, one, col FROM generate_series(4, 5) n
LEFT JOIN (SELECT id, 1 AS one, col FROM post, explode(tags)) p ON id = n;
SELECT count(*) FROM post, explode(tags) WHERE now() IS NULL;

BEGIN;
DECLARE backwards SCROLL CURSOR FOR SELECT * FROM explode('{1,2,3}'::int[]);
FETCH LAST FROM backwards;
FETCH PRIOR FROM backwards;
COMMIT;

-- In parallel workers.
CREATE TABLE many AS SELECT ARRAY[n, -n, 1] AS numbers FROM generate_series(1, 20000) n;
ANALYZE many;
SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
SET parallel_leader_participation = off;
EXPLAIN (COSTS OFF) SELECT sum(col) FROM many, explode(numbers);
SELECT sum(col) FROM many, explode(numbers);
RESET ALL;

-- The node checks the right to execute.
CREATE ROLE regress_hive_explode;
BEGIN;
REVOKE EXECUTE ON FUNCTION explode(anyarray) FROM PUBLIC;
SET ROLE regress_hive_explode;
SELECT * FROM explode('{1}'::int[]);
ROLLBACK;

DROP ROLE regress_hive_explode;
DROP TABLE post, many;
