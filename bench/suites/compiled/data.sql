-- A million orders in 200 partitions, and their 50,000 users.
CREATE TEMP VIEW g AS
SELECT n, hashint4(n) & 2147483647 AS a, hashint4(-n) & 2147483647 AS b FROM generate_series(1, 1000000) n;

DO LANGUAGE hiveql $$
create table users(uid bigint, name string, city string);
create table orders(id bigint, uid bigint, qty int, amount decimal(10,2), weight double, status string)
  partitioned by (dt string);
create table summary(uid bigint, orders bigint, revenue decimal(20,2)) partitioned by (dt string);
$$;

INSERT INTO users SELECT n, 'user' || n, 'city' || a % 300 FROM g WHERE n <= 50000;
INSERT INTO orders
SELECT n, 1 + a % 50000, 1 + b % 9, b % 100000 / 100.0, a % 1000 / 8.0,
       (ARRAY['paid', 'paid', 'open', 'void'])[1 + b % 4], to_char(date '2024-01-01' + n / 5000, 'YYYY-MM-DD')
FROM g;
VACUUM (FREEZE, ANALYZE) users, orders;
