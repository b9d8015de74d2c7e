/*
 * avro_schema.h
 *		The columns that a table's avro.schema.literal gives it.
 */
#ifndef HIVEQL_AVRO_SCHEMA_H
#define HIVEQL_AVRO_SCHEMA_H

#include "hiveql/catalog/metadata.h"

/* Of HiveColumnDef.  NIL unless the table has AvroSerDe and that property. */
extern List *hiveql_avro_columns(const HiveMetadata *metadata, int location);

#endif /* HIVEQL_AVRO_SCHEMA_H */
