-- Hive's optimizer changes these answers, unless it is off or passes over the query.
create table t (id int, i int, s string, d decimal(5,2), day string);
insert into t values (1, 2, '1.0', 1.00, '2020-01-31T01:02:03'), (2, 3, 'a', 2.00, '2020-1-1'), (3, null, '5', 2.00, null);
select id, i in (1, 2.5), s in (1, 2), s in (null, 'a'), 10 in ('1', 'a'), case s when 1 then 'one' end, year(day) from t order by id;
select avg(d), avg(s) from t;
select avg(d), avg(s) from t lateral view explode(array(1)) v as n;
select id, avg(d) a from t group by id having a > 1 order by id;
select i, count(*) c from t group by i grouping sets ((i), (i, i), ()) order by c, i;
set hive.cbo.enable=false;
select id, i in (1, 2.5), s in (1, 2), s in (null, 'a'), case s when 1 then 'one' end, year(day) from t order by id;
select avg(d), avg(s) from t;
