\pset format unaligned
\pset tuples_only on
\pset null NULL
SET DateStyle = ISO;

-- Numbers and booleans as strings.  Java 8 prints large whole numbers with extra digits.
SELECT hive_string_from(true), hive_string_from(-5::smallint), hive_string_from(1.500), hive_string_from(-0.00);
SELECT hive_to_string(x::float8) FROM unnest('{-0,0.001,0.00099,9999999,1e7,4611686018427387904,5e-324,NaN,-Infinity}'::text[]) x;
SELECT hive_to_string(x::real) FROM unnest('{0.1,1234567.5,123456792,1e10,1e-45,3.4028235e38}'::text[]) x;

-- Text to numbers.
SELECT quote_literal(s), hive_to_tinyint(s), hive_to_int(s), hive_to_double(s), hive_to_decimal(s, 5, 2), hive_to_boolean(s)
FROM unnest(ARRAY['', '0', ' 8 ', '+007', '-1.995', '.5', '5.', '.', '128', '2147483648', '1e2', '.5e1', '1d',
	'0x1p3', 'NaN', 'nan', 'inf', '-Infinity', '1,000', 'No', '.5 ', '1e ']) s;

-- Between numbers and timestamps.
SELECT hive_to_tinyint(x), hive_to_smallint(x), hive_to_int(x), hive_to_bigint(x), hive_to_decimal(x, 12, 1)
FROM unnest('{-1.95,300,3e9,1e19,NaN}'::float8[]) x;
SELECT hive_to_tinyint(x), hive_to_int(x), hive_to_bigint(x), hive_to_timestamp(x)
FROM unnest('{-1.95,300,3000000000}'::numeric[]) x;
SELECT hive_to_int(t), hive_to_double(t), hive_to_decimal(t, 12, 2), hive_to_boolean(t), hive_cast_date(t)
FROM unnest('{1969-12-31 23:59:59.25,1970-01-01,2040-01-01}'::timestamp[]) t;
SELECT hive_to_int(date '2024-05-17'), hive_to_timestamp(date '2024-05-17'), hive_to_timestamp(true);
SELECT hive_to_binary('a'::char(2)), hive_to_string('a'::char(2)) || '.', hive_to_string('\x6869'::bytea), hive_to_varchar(true, 2);

-- Postgres's values that Hive has none of.
SELECT hive_to_string(x), hive_to_double(x), hive_to_decimal(x, 38, 2), hive_round(x), hive_add(x, 1)
FROM unnest('{NaN,Infinity,1e40,1e-40}'::numeric[]) x;
SELECT hive_to_bigint(timestamp 'infinity'), hive_to_timestamp(date 'infinity'), hive_to_timestamp(9223372036854775807);

-- Casts that are refused.
SELECT hive_to_int(now());
SELECT hive_to_int(ARRAY[1]);
SELECT hive_to_binary(1);
SELECT hive_to_string('\xff'::bytea);
SELECT hive_to_decimal(1, 39, 0);
SELECT hive_to_char('a', 256);

-- Hive's result types.
SELECT pg_typeof(hive_abs(1::smallint)), pg_typeof(hive_abs(1::real)), pg_typeof(hive_round(1::smallint)),
	pg_typeof(hive_round(1::real, 1)), pg_typeof(hive_floor(1)), pg_typeof(hive_floor(1.0)), pg_typeof(hive_sign(1)),
	pg_typeof(hive_sign(1.0)), pg_typeof(hive_add(1, 1::bigint)), pg_typeof(hive_add(1, 1.0)),
	pg_typeof(hive_add(1.0, 1::real)), pg_typeof(hive_divide(1, 1)), pg_typeof(hive_shiftleft(1::smallint, 1));

-- Untyped literals, NULL and parameters.
SELECT hive_sqrt('4'), hive_sqrt('x'), hive_round('2.55', 1), hive_pow('2', '3'), hive_trunc('2024-05-17', 'MM'),
	hive_trunc(12.5::float8), hive_format_number('1234.5', 1), hive_bin('5'), hive_printf('%s|%d', 'a', 1);
SELECT hive_abs(NULL), hive_round(NULL, NULL), hive_trunc(NULL), hive_trunc(1.5, NULL), hive_mod(NULL, NULL), hive_log(NULL, 2),
	hive_shiftleft(NULL, NULL), hive_width_bucket(NULL, NULL, NULL, NULL), hive_format_number(NULL, NULL),
	hive_to_int(NULL), hive_printf(NULL), hive_printf('%s %d', NULL, NULL);
PREPARE natural_calls AS
SELECT hive_to_int($1), hive_round($2, $3), hive_pmod($4, $5), hive_shiftleft($6, $7), hive_printf('%s-%s', $8, $9);
EXECUTE natural_calls('7.9', '2.55', '1', '-7', '3', '1', '4', 'a', NULL);

-- The smallest integers wrap, and do not trap the processor.
SELECT hive_abs(x), hive_negative(x), hive_mod(x, -1), hive_pmod(x, -1), hive_subtract(x, 1) FROM CAST('-2147483648' AS int) x;
SELECT hive_abs(x), hive_div(x, -1), hive_mod(x, -1), hive_round(x, -19), hive_width_bucket(0, x, -(x + 1), 1)
FROM CAST('-9223372036854775808' AS bigint) x;
SELECT hive_div(1, 0), hive_pmod(1.5, 0), hive_divide(1.5, 0, 10, 2), hive_divide(2.0, 3), hive_divide(1.0, 8);

-- Each call has its own sequence.
SELECT hive_rand(3), hive_rand(3), hive_rand(NULL) FROM generate_series(1, 2);
SELECT count(DISTINCT r), min(r) >= 0, max(r) < 1 FROM (SELECT hive_rand() FROM generate_series(1, 1000)) t(r);

-- Formats, also ones that change from row to row.
SELECT hive_printf(f, -1234.5) FROM unnest(ARRAY['%(,012.1f', '%-12.2e|', '%g', '%.3a', '%10S']) f;
SELECT hive_printf('%2$s %<b %1$#06x %1$c %3$tF %<tT.%<tL%%', 65, 'b', 1715940303123);
SELECT hive_printf('%s%s', VARIADIC ARRAY['a', NULL]), hive_printf('%s', '\x6869'::bytea);
SELECT hive_format_number(-12345.675::float8, p) FROM unnest(ARRAY['#', '000000.0#', '##0.0E0', '#,####.00;(#,####.00)', '''#''0%']) p;

-- Bad arguments, and results too large to hold.
SELECT hive_printf('100%');
SELECT hive_printf('%s %s', 1);
SELECT hive_printf('%f', 1);
SELECT hive_printf('%c', 0);
SELECT hive_printf('%d', VARIADIC ARRAY[1]);
SELECT hive_printf('%2000000000d', 1);
SELECT hive_printf('%.2147483647f', 1.5);
SELECT hive_printf(repeat('%%', 60000));
SELECT hive_format_number(1.5, 2147483647);
SELECT hive_format_number(1, -1);
SELECT hive_format_number(1, '0.0.0');
SELECT hive_conv('', 10, 2);
SELECT hive_trunc('NaN'::float8);
SELECT hive_trunc(1.5, 400);
SELECT hive_width_bucket(1, 2, 2, 5);
SELECT hive_width_bucket(1, 0, 2, 0);
SELECT hive_round(1.5::float8, 2147483647), hive_round(1.5::float8, -2147483648), hive_round(15, -2147483648), hive_round(1.5, -2147483648);
