create table raw_events(line string);
create table docs(line string);
create table clicks(uid bigint, ts bigint, page string);
create table ratings(userid int, movieid int, rating int, unixtime bigint);
create table visits(uid bigint, page string, ms int) partitioned by (dt string);

create table events(uid bigint, kind string, city string, url string, ms int) partitioned by (dt string);
create table word_counts(word string, n bigint);
create table sessions(uid bigint, seq bigint, started bigint, clicks bigint);
create table weekdays(weekday int, n bigint, stars bigint);
