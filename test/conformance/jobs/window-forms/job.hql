create table t (id int, k string, n int, d decimal(5,2), day date, at timestamp);
insert into t values
  (1, 'a', 5, 1.50, '2020-01-01', '2020-01-01 00:00:00'), (2, 'a', null, 1.50, '2020-01-03', '2020-01-01 00:00:02'),
  (3, 'a', 5, 2.00, '2020-01-04', '2020-01-01 00:00:09'), (4, 'B', 7, null, null, null);
select id, count(distinct n) over w, sum(distinct n) over w, avg(distinct d) over w, sum(distinct d) over w
from t window w as (partition by k) order by id;
select id, count(*) over (order by day range 2 preceding), count(*) over (order by at range between current row and 2 following),
  count(*) over (order by k range 2 preceding)
from t order by id;
select id, last_value(n, true) over w, first_value(n, true) over (w rows between current row and unbounded following),
  lag(n, 1, '9') over w, ntile(2) over w, max(k) over w
from t window w as (order by id) order by id;
select k, sum(n), rank() over (order by sum(n) desc), sum(sum(n)) over () from t group by k order by k;
select id, count(*) over (order by d * id range between 1 preceding and 1 following) from t order by id;
