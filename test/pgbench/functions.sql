-- The patterns, paths and formats vary, so that their caches turn over.
\set n random(1, 1000000)
SELECT count(get_json_object(line, '$.tags[' || (id + :n) || ']')),
	max(hive_regexp_replace(line, '[a-z]{2}' || (id + :n) || '|(\d+)', '<$1>')),
	max(hive_date_format(hive_from_unixtime(:n), 'EEE yyyy ' || :n)),
	max(hive_xpath_string('<a><b>' || id || '</b></a>', 'a/b[' || :n || ' > 0]')),
	max(hive_printf('%05d %s', id, hive_upper(line))), max(hive_sha2(line, 256)),
	max(hive_base64(hive_aes_encrypt(line, 'sixteen byte key'))), hive_collect_set(word)
FROM lines, LATERAL explode(hive_split(line, '\W+')) words(word) WHERE id % 20 = :n % 20;
