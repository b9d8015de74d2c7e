\set n random(1, 12000)
UPDATE stock SET touched = touched + 1 WHERE id = :n;
SELECT hive_assert_true(count(*) = 12000 AND sum(id) = 72006000) FROM stock;
SELECT hive_assert_true(count(id) = 3000) FROM stock GROUP BY hive_upper(dt);
SELECT hive_assert_true(count(id) = 3000) FROM stock WHERE hive_upper(dt) = 'D2';
