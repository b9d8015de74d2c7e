SELECT hive_assert_true(count(*) = 200) FROM transform('TABLE lines', 'cat') AS t(id int, line text);
SELECT * FROM transform('TABLE lines', 'yes') AS t(answer text) LIMIT 1;
