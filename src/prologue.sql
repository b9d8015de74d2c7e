\echo Use "CREATE EXTENSION pg_hive" to load this file. \quit

