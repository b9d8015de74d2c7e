/*
 * stored_files.c
 *		The jars and files of permanent functions.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/table.h"
#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "common/results.h"
#include "executor/spi.h"
#include "jvm/stored_files.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"

static char *
name_for(Datum content)
{
	HiveSlice digest = hive_datum_bytes(DirectFunctionCall1(sha256_bytea, content));
	char digits[HIVE_JAR_TABLE_DIGITS + 1] = "";

	hex_encode(digest.data, HIVE_JAR_TABLE_DIGITS / 2, digits);
	return psprintf(HIVE_JAR_TABLE_PREFIX "%s", digits);
}

static char *
qualified(Oid schema, const char *table)
{
	return quote_qualified_identifier(get_namespace_name(schema), table);
}

Oid
hive_stored_file_table(Oid schema, const char *table, bool missing_ok)
{
	Oid oid = get_relname_relid(table, schema);

	if (!OidIsValid(oid) && !missing_ok)
		ereport(ERROR,
				(errcode(ERRCODE_UNDEFINED_TABLE),
				 errmsg("table %s, which holds a jar, does not exist", qualified(schema, table)),
				 errhint("A Java function and the tables of its jars belong in one schema.")));
	return oid;
}

/* A catalog snapshot sees the row whenever the function that names it is seen. */
static Datum
first_value(Relation relation)
{
	SysScanDesc scan = systable_beginscan(relation, InvalidOid, false, NULL, 0, NULL);
	HeapTuple tuple = systable_getnext(scan);
	Datum value = (Datum) 0;
	bool isnull = true;

	if (tuple != NULL)
		value = heap_getattr(tuple, 1, RelationGetDescr(relation), &isnull);
	value = isnull ? (Datum) 0 : PointerGetDatum(PG_DETOAST_DATUM_COPY(value));
	systable_endscan(scan);
	return value;
}

HiveSlice
hive_read_stored_file(Oid schema, const char *table)
{
	Relation relation = table_open(hive_stored_file_table(schema, table, false), AccessShareLock);
	TupleDesc columns = RelationGetDescr(relation);
	Datum content = (Datum) 0;

	if (relation->rd_rel->relkind == RELKIND_RELATION && columns->natts > 0 &&
		TupleDescAttr(columns, 0)->atttypid == BYTEAOID)
		content = first_value(relation);
	table_close(relation, AccessShareLock);
	if (content == (Datum) 0 || strcmp(name_for(content), table) != 0)
		ereport(ERROR, (errcode(ERRCODE_DATA_CORRUPTED),
						errmsg("table %s does not hold the jar that it was made for",
							   qualified(schema, table)),
						errdetail("It was changed, or restored without its data."),
						errhint("Drop the table with CASCADE, and create the function again.")));
	return hive_datum_bytes(content);
}

static void
execute(const char *sql, Oid type, Datum argument)
{
	int status = SPI_execute_with_args(sql, OidIsValid(type), &type, &argument, NULL, false, 0);

	if (status < 0)
		elog(ERROR, "could not run \"%s\": %s", sql, SPI_result_code_string(status));
}

const char *
hive_store_file(Oid schema, HiveSlice content)
{
	Datum value = hive_result_bytes(content);
	char *table = name_for(value);

	if (OidIsValid(hive_stored_file_table(schema, table, true)))
	{
		hive_read_stored_file(schema, table);
		return table;
	}
	execute(
		psprintf("CREATE TABLE %s (content pg_catalog.bytea NOT NULL)", qualified(schema, table)),
		InvalidOid, 0);

	/* A jar is compressed already. */
	execute(psprintf("ALTER TABLE %s ALTER content SET STORAGE EXTERNAL", qualified(schema, table)),
			InvalidOid, 0);
	execute(psprintf("INSERT INTO %s VALUES ($1)", qualified(schema, table)), BYTEAOID, value);
	return table;
}

void
hive_drop_stored_file_if_unused(Oid schema, const char *table)
{
	execute("SELECT FROM pg_catalog.pg_class c"
			" WHERE c.oid OPERATOR(pg_catalog.=) $1 AND pg_catalog.pg_has_role(relowner, 'USAGE')"
			" AND NOT EXISTS (SELECT FROM pg_catalog.pg_depend"
			"  WHERE refclassid OPERATOR(pg_catalog.=) c.tableoid"
			"  AND refobjid OPERATOR(pg_catalog.=) c.oid AND deptype OPERATOR(pg_catalog.=) 'n')",
			OIDOID, ObjectIdGetDatum(hive_stored_file_table(schema, table, true)));
	if (SPI_processed > 0)
		execute(psprintf("DROP TABLE %s", qualified(schema, table)), InvalidOid, 0);
}
