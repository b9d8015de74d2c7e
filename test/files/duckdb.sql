-- Run in DuckDB, this writes duckdb.parquet.
COPY (
    FROM (VALUES (-1.25::decimal(5, 2), 3.5::decimal(15, 3), timestamp '1969-12-31 23:59:58.123456',
                  timestamp_ms '2020-01-02 03:04:05.678', 'hi'::blob, [{'p': 1, 'q': [2]}]),
                 (NULL, NULL, NULL, NULL, NULL, [])) t(small, large, micros, millis, bytes, nested)
) TO 'duckdb.parquet';
