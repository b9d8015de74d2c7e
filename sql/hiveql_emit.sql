-- Ordinary queries and the SQL that they become, which people keep and so must be able to read.
\pset format unaligned
\pset tuples_only on
\set ECHO none
DO LANGUAGE hiveql $$
create table users(uid bigint, name string, city string, born date);
create table orders(id bigint, uid bigint, amount decimal(10,2), tags array<string>, attrs map<string,string>)
  partitioned by (dt string);
create table logs(line string);
create table daily(city string, orders bigint, revenue decimal(20,2)) partitioned by (dt string);
$$;
\set ECHO all

SELECT hive_to_sql($$
select id, amount from orders where dt = '2024-05-17' and amount > 100 order by amount desc limit 10
$$);

SELECT hive_to_sql($$
select u.city, count(*) n, sum(o.amount) revenue
from orders o join users u on o.uid = u.uid
where o.dt between '2024-05-01' and '2024-05-31'
group by u.city having n >= 3
$$);

SELECT hive_to_sql($$
select tag, count(distinct uid) buyers from orders lateral view explode(tags) t as tag group by tag
$$);

SELECT hive_to_sql($$
select get_json_object(line, '$.user.name') name, cast(get_json_object(line, '$.age') as int) age,
       regexp_extract(line, '"ip":"([\\d.]+)"', 1) ip
from logs where line like '{%'
$$);

SELECT hive_to_sql($$
select uid, id from (
  select uid, id, row_number() over (partition by uid order by dt desc) rn from orders
) ranked where rn = 1
$$);

SELECT hive_to_sql($$
with recent as (select uid from orders where dt >= date_sub('2024-05-17', 7))
select name, datediff('2024-05-17', born) / 365 age from users u left semi join recent r on u.uid = r.uid
$$);

SELECT hive_to_sql($$
select id, attrs['channel'] channel, tags[0] first_tag,
       case when amount >= 1000 then 'large' when amount >= 100 then 'medium' else 'small' end size
from orders where attrs['channel'] in ('app', 'web')
$$);

SELECT hive_to_sql($$
select 'user' kind, uid id from users union all select 'order', id from orders
$$);

SELECT hive_to_sql($$
select transform(uid, dt) using 'python3 sessions.py' as (uid bigint, sessions int)
from (select uid, dt from orders distribute by uid sort by uid, dt) sorted
$$);

SELECT hive_to_sql($$
insert overwrite table daily partition (dt = '2024-05-17')
select nvl(u.city, 'unknown'), count(*), sum(o.amount)
from orders o left join users u on o.uid = u.uid where o.dt = '2024-05-17' group by nvl(u.city, 'unknown')
$$);

DROP TABLE users, orders, logs, daily;
