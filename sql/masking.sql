\pset format unaligned
\pset null NULL
SET datestyle = ISO;

-- The result has the value's type.
SELECT v, pg_typeof(v) FROM hive_mask('Ab1'::varchar(5)) v;
SELECT v, pg_typeof(v) FROM hive_mask(32000::smallint, number_digit => 9) v;
SELECT hive_mask(date '2024-05-17'), hive_print(hive_mask(date '2024-05-17')), hive_mask(date 'infinity');
SELECT hive_mask(1.5), hive_mask(true), hive_mask(NULL), hive_mask_hash(date '2024-05-17');
PREPARE natural_call AS SELECT hive_mask_show_last_n($1, $2);
EXECUTE natural_call('4417-1234', 2);

-- An emoji is one character.
SELECT hive_mask_first_n(U&'\+01F600ab', 2, other_char => '*');

-- Options may change from row to row, and between runs of one expression.
SELECT hive_mask_last_n('abcd', n, lower_char => n::text) FROM generate_series(1, 3) n;
DO $$
BEGIN
	FOR n IN 1..2 LOOP
		RAISE NOTICE '%', hive_mask_first_n('abcd', n);
	END LOOP;
END
$$;

CREATE DOMAIN pg_temp.zip AS text CHECK (VALUE ~ '^[0-9]+$');
SELECT hive_mask('123'::pg_temp.zip, digit_char => '0');
SELECT hive_mask('123'::pg_temp.zip);

SELECT hive_mask(date '2024-02-10', day => 31, month => -1, year => -1);
SELECT hive_mask('a', lower_char => 0);
SELECT hive_mask_first_n('a', 'two');
SELECT hive_mask(gen_random_uuid());
