-- Other shapes than those of ../functions: laid-out and long JSON, CJK logs, awkward delimiters.
CREATE TEMP VIEW g AS
SELECT n, hashint4(n) & 2147483647 AS a, hashint4(-n) & 2147483647 AS b, md5(n::text) AS m
FROM generate_series(1, 200000) n OFFSET 0;

CREATE FUNCTION pg_temp.joined(n int, count int, separators text[]) RETURNS text
RETURN (SELECT string_agg((ARRAY['red', 'Green', 'ultramarine', 'Weiß', '青', 'ochre'])[1 + h % 6] || h % 97,
                          separators[1 + h % cardinality(separators)])
        FROM generate_series(1, count) k, LATERAL (SELECT hashint4(n * 64 + k) & 65535) t(h));

CREATE UNLOGGED TABLE pretty AS
SELECT jsonb_pretty(jsonb_build_object(
    'order', n, 'paid', a % 3 = 0, 'total', b % 100000 / 100.0,
    'customer', jsonb_build_object('name', 'user ' || left(m, 3 + a % 9), 'address',
                                   jsonb_build_object('zip', a % 99999, 'street', right(m, 5 + b % 20))),
    'lines', (SELECT jsonb_agg(jsonb_build_object('sku', substr(m, k, 8), 'count', b % (k + 7)))
              FROM generate_series(1, 1 + a % 4) k))) AS s
FROM g;

-- About 8 kB each, so they are stored compressed.
CREATE UNLOGGED TABLE long_json AS
SELECT json_build_object(
    'trace', m,
    'spans', (SELECT json_agg(json_build_object('id', left(md5(m || k), 12), 'service', 'svc-' || (a + k) % 17,
                                                'micros', b % (k * 977), 'tags', ARRAY['http', 'db']))
              FROM generate_series(1, 95) k),
    'status', json_build_object('code', 200 + a % 5, 'text', left(m, b % 30)))::text AS s
FROM g WHERE n <= 10000;

CREATE UNLOGGED TABLE cjk_log AS
SELECT concat('2024年', 1 + a % 12, '月', 1 + b % 28, '日 【', (ARRAY['信息', '警告', '错误'])[1 + a % 3], '】 用户=',
              substr('王李张刘陈杨黄赵周吴徐孙马朱胡林郭何高罗', 1 + a % 17, 2 + b % 2), '，订单=', b % 1000000, '，备注：',
              substr('请尽快发货，包装要结实。お届けは午前中にお願いします。배송 전에 연락 주세요', 1 + b % 20, 8 + a % 15)) AS s
FROM g;

CREATE UNLOGGED TABLE piped AS SELECT pg_temp.joined(n, 1 + a % 12, '{|}') AS s FROM g;
CREATE UNLOGGED TABLE mixed AS SELECT pg_temp.joined(n, 1 + a % 12, '{",",;,", "," "}') AS s FROM g;
VACUUM (FREEZE, ANALYZE) pretty, long_json, cjk_log, piped, mixed;
