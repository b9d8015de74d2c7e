-- Ratings by weekday, in PostgreSQL's SQL.  Run it from this folder.
CREATE TEMP TABLE rate_json (line text);
\copy rate_json FROM 'rating.json' (FORMAT csv, DELIMITER E'\x01', QUOTE E'\x02')

CREATE TEMP TABLE rate AS
SELECT hive_to_int(get_json_object(line, '$.movie')) AS movie,
       hive_to_int(get_json_object(line, '$.rate')) AS rate,
       hive_to_int(get_json_object(line, '$.timeStamp')) AS unixtime,
       hive_to_int(get_json_object(line, '$.uid')) AS userid
FROM rate_json;

\set script `cat weekday_mapper.py`
SELECT hive_add_file('weekday_mapper.py', convert_to(:'script', 'UTF8')) \g /dev/null

SELECT weekday, count(*) AS ratings, round(avg(rate), 2) AS average
FROM transform('SELECT movie, rate, unixtime, userid FROM rate', 'python3 weekday_mapper.py')
     AS t(movie int, rate int, weekday int, userid int)
GROUP BY weekday
ORDER BY weekday;

CREATE TEMP TABLE people (name text);
\copy people FROM 'people.txt'

SELECT pos, part FROM people, LATERAL posexplode(hive_split(name, ',')) t(pos, part);

SELECT upper_str, lower_str FROM people, LATERAL split_string(name, ',') t(upper_str, lower_str);
