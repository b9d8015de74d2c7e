/*
 * pg_hive.c
 *		The module's entry point.
 */
#include "postgres.h"

#include "executor/combiner.h"
#include "executor/node.h"
#include "executor/page_scan.h"
#include "executor/partition_scan.h"
#include "fmgr.h"
#include "functions/lateral_scan.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/ddl_sql.h"
#include "jvm/call.h"
#include "jvm/host.h"
#include "load/copies.h"
#include "transform/transform.h"

PG_MODULE_MAGIC;

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the server chose the name */
extern PGDLLEXPORT void _PG_init(void);

void
_PG_init(void)
{
	hive_node_define_settings();
	hive_page_scan_init();
	hive_partition_scan_init();
	hive_combiner_init();
	hive_lateral_scan_init();
	hiveql_settings_init();
	hive_transform_scan_init();
	hive_transform_define_settings();
	hive_java_define_settings();
	hive_java_job_settings = (HiveJavaJobSettings){hiveql_setting_names, hiveql_setting};
	hive_table_notes = (HiveTableNotes){hiveql_relation_note, hiveql_write_note};
}
