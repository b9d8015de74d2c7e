-- deeper levels take the next control characters
-- Hive 3.1.2's vectorized reader fails to split an array inside a map
SET hive.vectorized.execution.enabled=false;
CREATE TABLE n (id INT, grid ARRAY<ARRAY<INT>>, m MAP<STRING,ARRAY<STRING>>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\001' STORED AS TEXTFILE;
LOAD DATA LOCAL INPATH 'n.dat' INTO TABLE n;

SELECT id, grid, grid[1][0], size(grid[0]), m, m['k'][1] FROM n ORDER BY id;
