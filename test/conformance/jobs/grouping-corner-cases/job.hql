-- a key in no set, a constant key, aliases in HAVING, and sorting after DISTINCT
create table t(k int, v string, n int);
insert into t values (1, 'x', 5), (1, 'Y', 7), (2, 'x', 1), (null, 'z', 2);

select k, v, grouping__id g, sum(n) s from t group by k, v grouping sets (k, ()) order by g, k;
select 1, count(*) from t group by 1;
select k + 1 k1, sum(n) n from t group by k + 1 having n > 1 order by k1;
select distinct concat(v, '!') u from t order by u desc limit 1, 2;
select k, count(*) from t group by k order by sum(n) desc;
select explode(collect_set(v)) w from t order by w;
with late as (select k from early where k > 1), early as (select k from t) select * from late;
with t as (select k * 10 k from default.t) select max(k) from t;
select k from t intersect select n from t order by k;
select k from t except all select n from t order by k;
select v from t tablesample (bucket 1 out of 2 on n) s order by v;
select k, grouping(k) from t group by k order by k;
select b.k, min(b.n) from t b group by b.k having b.k in (select u.k from t u where u.n = min(b.n)) order by k;
select replicate_rows(cast(n - 4 as bigint), v) from t order by col0;
