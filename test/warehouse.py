"""A small database with one of everything, and a report on it, for the tests that move it."""

import os
import subprocess
import tempfile
from pathlib import Path

from support import SqlError, has_java, psql

from java import jars

TABLES = r"""
create database shop comment 'café' with dbproperties ('team' = 'etl');
create table shop.orders (
    id int comment 'key', rank tinyint, price decimal(8,2), note string, tags array<string>,
    extra map<string,int>, buyer struct<name:string,since:date>, parts array<array<double>>)
partitioned by (day string) row format delimited fields terminated by ','
tblproperties ('quoted' = 'it\'s; "so"');
insert into shop.orders partition (day = 'mon')
select 1, 2, 3.5, '{"city":"Orléans"}', array('a', 'é'), map('z', 1, 'é', 2),
       named_struct('name', 'Zoé', 'since', date '2020-01-31'), array(array(0.5D), array(-1.5D));
insert into shop.orders partition (day = 'tue') (id, note) values (2, '{"city":"Ulm"}');
alter table shop.orders add partition (day = 'empty');
create view shop.tagged as
select id, upper(tag) tag, extra, buyer.name from shop.orders lateral view explode(tags) t as tag;
create view shop.counted as select name, collect_set(tag) tags from shop.tagged group by name;
"""
INDEXES = """
CREATE INDEX by_city ON shop.orders (get_json_object(note, '$.city'));
CREATE INDEX by_extra ON shop.orders (extra);
CREATE INDEX by_buyer ON shop.orders USING hash (buyer);
CREATE MATERIALIZED VIEW shop.cities AS
SELECT id, hive_upper(get_json_object(note, '$.city')) AS city FROM shop.orders;
"""
JAVA = """
create function shop.first_of as 'com.example.FirstNonNull' using jar '{jar}';
create view shop.priced as select id, shop.first_of(price, 0.0) price from shop.orders;
"""
TABLE_REPORT = """
show create table shop.orders;
show partitions shop.orders;
select * from shop.orders order by id;
"""
REPORT = """
describe shop.tagged;
select * from shop.tagged order by tag;
select name, sort_array(tags) from shop.counted;
select * from shop.cities order by id;
"""
INDEX_REPORT = """
SET enable_seqscan = off;
EXPLAIN (COSTS OFF) SELECT id FROM shop.orders WHERE get_json_object(note, '$.city') = 'Ulm';
SELECT id FROM shop.orders WHERE get_json_object(note, '$.city') = 'Ulm';
SELECT id FROM shop.orders WHERE extra = '{"z":1,"é":2}';
SELECT id FROM shop.orders WHERE buyer = '{"name":"Zoé","since":"2020-01-31"}';
"""


def hiveql(script, **environment):
    """The script's rows, as the hiveql program prints them."""
    done = subprocess.run(
        ["hiveql", "-S", "-e", script],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **environment},
    )
    if done.returncode:
        raise SqlError(done.stderr)
    return done.stdout.removesuffix("\n")


def new_database(test, name, options=""):
    """The environment that reaches an empty database, which goes when the test ends."""
    psql(f"CREATE DATABASE {name} TEMPLATE template0 {options}")
    test.addCleanup(psql, f"DROP DATABASE {name} WITH (FORCE)")
    return {"PGDATABASE": name}


def build(with_java=True, schema="public", **address):
    hiveql(TABLES, **address)
    psql(f"SET search_path = {schema}; {INDEXES}", **address)
    if with_java and has_java():
        with tempfile.TemporaryDirectory() as folder:
            jar = Path(folder) / "udfs.jar"
            jars.compile_jar(jar, [jars.ROOT / "examples/udfs/FirstNonNull.java"])
            hiveql(JAVA.format(jar=jar), **address)


def report(with_java=True, schema="public", **address):
    java = "select * from shop.priced order by id" if with_java and has_java() else ""
    indexed = psql(f"SET search_path = {schema}; {INDEX_REPORT}", **address)
    # Of the plan, only the index: the rest differs by version.
    found = [line for line in indexed.splitlines() if line.isdigit()] + [str("by_city" in indexed)]
    return "\n".join([hiveql(TABLE_REPORT + REPORT + java, **address), *found])


def catalog(**address):
    """The extension's objects, one a line."""
    return set(psql((Path(__file__).parent / "catalog.sql").read_text(), **address).splitlines())
