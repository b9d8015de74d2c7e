-- Databases, temporary tables that hide others, constraints, and DDL as Hive dumps it.
create database if not exists Mart comment 'reports' with dbproperties ('team' = 'bi');
create database raw;
show databases like 'm*|raw';
CREATE TABLE `mart.orders`(
  `id` bigint COMMENT 'it\'s the key', 
  `note` string)
COMMENT 'one row an order'
PARTITIONED BY ( 
  `dt` string)
CLUSTERED BY ( 
  id) 
INTO 2 BUCKETS
ROW FORMAT SERDE 
  'org.apache.hadoop.hive.ql.io.orc.OrcSerde' 
STORED AS INPUTFORMAT 
  'org.apache.hadoop.hive.ql.io.orc.OrcInputFormat' 
OUTPUTFORMAT 
  'org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat'
TBLPROPERTIES (
  'bucketing_version'='2', 
  'transient_lastDdlTime'='1700000000');
describe mart.orders;
show tblproperties mart.orders('comment');
use raw;
create table t (x int);
insert into t values (1);
create temporary table t (x string);
insert into t values ('temporary');
create temporary table mart.t (x string);
select * from t;
select count(*) from mart.t;
show tables;
drop table t;
select * from t;
alter table t rename to mart.moved;
show tables in mart;
create table rules (id int not null, kind string default 'plain', n int check (n > 0),
  constraint rules_key primary key (id) disable novalidate);
insert into rules (id, n) values (1, 2), (1, null);
alter table rules drop constraint rules_key;
select * from rules order by n;
create table a_name_that_is_much_longer_than_postgres_allows_for_any_identifier_one (
  a_column_name_that_is_much_longer_than_postgres_allows_for_an_identifier_one int,
  a_column_name_that_is_much_longer_than_postgres_allows_for_an_identifier_two int);
create table a_name_that_is_much_longer_than_postgres_allows_for_any_identifier_two
  like a_name_that_is_much_longer_than_postgres_allows_for_any_identifier_one;
show tables 'a_*';
describe a_name_that_is_much_longer_than_postgres_allows_for_any_identifier_two;
use default;
drop database raw cascade;
show databases;
