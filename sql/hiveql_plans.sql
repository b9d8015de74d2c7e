-- Compiled queries keep the plans that the same queries get in PostgreSQL's SQL.
\pset format unaligned
\pset tuples_only on

CREATE TABLE account (id int PRIMARY KEY, name text NOT NULL, region text);
CREATE INDEX ON account (name);
INSERT INTO account SELECT n, 'name' || n, 'r' || n % 5 FROM generate_series(1, 20000) n;
CREATE TABLE sale (id int, day date) PARTITION BY RANGE (day);
CREATE TABLE sale_2023 PARTITION OF sale FOR VALUES FROM ('2023-01-01') TO ('2024-01-01');
CREATE TABLE sale_2024 PARTITION OF sale FOR VALUES FROM ('2024-01-01') TO ('2025-01-01');
DO LANGUAGE hiveql $$
create table visit(account int, page string) partitioned by (dt string);
insert into visit partition (dt) select id, name, concat('d', id % 500) from account;
$$;
VACUUM ANALYZE account, visit;

CREATE FUNCTION plan_of(hiveql text) RETURNS SETOF text LANGUAGE plpgsql AS $$
BEGIN
    RETURN QUERY EXECUTE 'EXPLAIN (COSTS OFF) ' || hive_to_sql(hiveql);
END $$;
SET enable_bitmapscan = off;

-- Indexes: also where Hive compares a number with a string, as doubles.
SELECT plan_of($$ select name from account where id = '7' $$);
SELECT plan_of($$ select id from account where name = 'name7' $$);
SELECT plan_of($$ select id, name from account order by id limit 3 $$);
SELECT plan_of($$ select page from visit where dt = 'd7' $$);
SELECT plan_of($$ select id from sale where day >= '2024-03-01' $$);

-- Joins.
SELECT plan_of($$ select page from visit v join account a on v.account = a.id and v.page = a.name $$);
SELECT plan_of($$ select page from visit v full join account a on v.page = a.region $$);
SELECT line ~ '(Hash|Merge) Join' FROM plan_of($$
    select page from visit v join account a on v.page <=> a.region $$) line LIMIT 1;
SELECT line ~ 'Hash.* Join' FROM plan_of($$
    select name from account a left semi join visit v on v.account = a.id $$) line LIMIT 1;

-- Workers.
SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
SELECT plan_of($$
    select avg(length(part)), size(collect_set(region))
    from account lateral view explode(split(upper(name), 'M')) t as part $$);

DROP FUNCTION plan_of;
DROP TABLE account, sale, visit;
