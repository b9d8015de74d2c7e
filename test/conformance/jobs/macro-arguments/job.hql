-- An argument is converted to its parameter's type, and evaluated once however often it is used.
create table t (id int, s string);
insert into t values (1, '2.5'), (2, 'x');
create temporary macro square(x double) x * x;
create temporary macro same(x double) x = x;
create temporary macro twice(x bigint) x + x;
select id, square(s), same(rand() + id) from t order by id;
select twice(twice(twice(twice(twice(twice(twice(twice(twice(twice(twice(twice(id)))))))))))) n from t order by n;
