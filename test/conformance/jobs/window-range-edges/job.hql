-- frames that lie wholly before or after the row: their nearer edge, and NULL keys
create table t(id int, n int, d double, day date, at timestamp);
insert into t values (1, 0, 0, '2024-01-01', '2024-01-01 00:00:00'), (2, 2, 2, '2024-01-03', '2024-01-01 00:00:02'),
  (4, 3, 2.5, '2024-01-04', '2024-01-01 00:00:02.5'), (8, null, null, null, null), (16, null, null, null, null);

select id,
  sum(id) over (order by n range between 2 following and 5 following),
  sum(id) over (order by n range between 5 preceding and 2 preceding),
  sum(id) over (order by n desc range between 1 following and 5 following),
  sum(id) over (order by d range between 2 following and unbounded following),
  count(*) over (order by day range between 2 following and 9 following),
  max(id) over (order by at range between 2 following and 9 following)
from t order by id;

select id, sum(distinct concat('x', n)) over (partition by id % 2) from t where id < 8 order by id;
