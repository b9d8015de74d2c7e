-- column lists, DEFAULT, a NULL key of a number partition, and a self-reading temporary table
set hive.exec.dynamic.partition.mode=nonstrict;
create table t(id int, name string default 'none', n tinyint) partitioned by (y int, c string);
insert into t partition (y=1, c='a') (id, n) values (1, 300);
insert into t partition (y=1, c='a') values (2, default, '7');
insert into t partition (y, c) values (3, 'p', 1, null, ''), (4, 'q', 1, 2, 'b');
insert overwrite table t partition (y, c) select 5, 'r', 1, cast(null as int), cast(null as string);
select * from t order by id;
show partitions t;

create table plain as select id, name from t where id < 3;
create temporary table plain as select id + 10 id from plain;
select * from plain order by id;

insert into t partition (y, c) (id, y) values (6, 9);
select id, y, c from t where id = 6;
