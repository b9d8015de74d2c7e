-- A text table's values stay in their positions, whatever its columns are called.
create table people (id int comment 'key', given string, family string) partitioned by (site string);
insert into people partition (site='north') values (1, 'Ada', 'Byron');
alter table people add columns (tags array<string> comment 'free text', grade tinyint) cascade;
select * from people;
alter table people change id person_id bigint cascade;
alter table people change given given string after family cascade;
describe people;
select person_id, given, family from people;
alter table people replace columns (n string, who varchar(5)) cascade;
describe people;
select * from people;
alter table people partition column (site varchar(10));
select * from people;
-- Parquet goes by name.
create table parts (a int, b int, c string) stored as parquet;
insert into parts values (1, 2, 'x');
alter table parts change b b int first;
select * from parts;
alter table parts replace columns (a int, z int, c string);
insert into parts values (3, 4, 'y');
select * from parts order by a;
show columns in parts;
create table shapes (xmin double, xmax double, ctid int, s struct<w:int,h:array<string>>);
insert into shapes select 1.5, 2.5, 3, named_struct('w', 1, 'h', array('a'));
select * from shapes where xmin < xmax;
