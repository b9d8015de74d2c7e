-- the digits of avg and of decimal constants
create table t(k int, a decimal(10,0), b decimal(16,1), c decimal(10,2), d decimal(38,0));
insert into t values (1, 1, 1, 1, 1), (1, 2, 2, 2, 2), (1, 2, 2, 2, 2);

select avg(a), avg(b), avg(d), avg(c) from t;
select k, sum(c), avg(c) from t group by k;
select cast('1' as decimal(10,2)), 1.0 / 4, -1.50 * 2, c from t limit 1;
select cast('1' as decimal(10,2)), 1.0 / 4, count(*) from t;
