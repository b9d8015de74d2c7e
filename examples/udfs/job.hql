-- Three Java functions, used as on Hive.  README.md says how to build udfs.jar.
add jar udfs.jar;

create temporary function ifv as 'com.example.FirstNonNull';
select ifv(null, "aaaa");

create temporary table t_movie (json string);
insert into t_movie values ('{"movie":"1193","rate":"5","timeStamp":"987301760","uid":"1"}');
create temporary function myjson as "com.example.RatingFields";
select myjson(json) from t_movie;
drop temporary function if exists myjson;

create temporary table people (id int, name string);
insert into people values (1, 'John,Ann White'), (2, null);
create temporary function split_cases as 'com.example.SplitCases';
select id, ifv(upper_str, '-'), lower_str
from people lateral view outer split_cases(name, ',') parts as upper_str, lower_str;
