-- Ratings by weekday, as it runs on Hive.  Run it from this folder.
create table rate_json(line string) row format delimited;
load data local inpath 'rating.json' into table rate_json;

create table rate(movie int, rate int, unixtime int, userid int) row format delimited fields terminated by '\t';
insert into table rate select get_json_object(line,'$.movie'), get_json_object(line,'$.rate'),
  get_json_object(line,'$.timeStamp'), get_json_object(line,'$.uid') from rate_json;

add file weekday_mapper.py;
select weekday, count(*) ratings, round(avg(rate), 2) average
from (select transform(movie,rate,unixtime,userid) using 'python3 weekday_mapper.py'
      as (movie,rate,weekday,userid) from rate) by_weekday
group by weekday order by weekday;

create table people(name string);
load data local inpath 'people.txt' into table people;
select upper_str, lower_str from people lateral view split_string(name, ",") tmp as upper_str, lower_str;
