-- outer joins without an equality, a semi-join below an outer join, and USING
create table a(k int, v string);
create table b(k int, w string);
insert into a values (1, 'a1'), (2, 'a2'), (null, 'a0');
insert into b values (2, 'b2'), (3, 'b3');

select a.v, b.w from a full join b on a.k >= b.k order by v, w;
select a.v, c.w from a left semi join b on a.k = b.k right join b c on c.k = a.k order by w;
select * from a join b using (k);
select a.v, b.w from a left join b on a.k <=> b.k or a.k is null order by v, w;
select v, (select max(w) from b where b.k = a.k) m from a order by v;
select v from a where k not in (select k from b) order by v;
