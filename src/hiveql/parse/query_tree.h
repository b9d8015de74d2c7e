/*
 * query_tree.h
 *		The syntax tree of a query.  Hints are dropped, and UNIQUEJOIN arrives as plain joins.
 */
#ifndef HIVEQL_QUERY_TREE_H
#define HIVEQL_QUERY_TREE_H

#include "hiveql/parse/expression_tree.h"

typedef struct HiveName
{
	int location;
	const char *name;
} HiveName;

/* Of a table, a view or a function. */
typedef struct HiveTableName
{
	int location;
	const char *database;
	const char *name;
} HiveTableName;

/* Keys keep their case. */
typedef struct HiveProperty
{
	int location;
	const char *key;
	const char *value; /* NULL where only keys are listed */
} HiveProperty;

typedef struct HiveColumnDef
{
	int location;
	const char *name;
	const HiveType *type; /* NULL where only names are listed */
	const char *comment;
	struct HiveConstraint *constraint;
} HiveColumnDef;

/*
 * ROW FORMAT SERDE, or DELIMITED, whose clauses arrive as the properties that Hive makes of them:
 * field.delim, serialization.format, escape.delim, collection.delim, mapkey.delim, line.delim and
 * serialization.null.format.  A NUL delimiter arrives as "0", which means the same to Hive.
 */
typedef struct HiveRowFormatClause
{
	int location;
	const char *serde; /* NULL for DELIMITED */
	List *properties;  /* of HiveProperty */
} HiveRowFormatClause;

/* TRANSFORM, MAP or REDUCE; the query's items are what the script is fed. */
typedef struct HiveTransformClause
{
	int location;
	const char *command;
	List *columns; /* of HiveColumnDef, after AS */
	HiveRowFormatClause *input_format;
	HiveRowFormatClause *output_format;
	const char *record_writer;
	const char *record_reader;
} HiveTransformClause;

typedef enum HiveSampleKind
{
	HIVE_SAMPLE_BUCKET,
	HIVE_SAMPLE_PERCENT,
	HIVE_SAMPLE_ROWS,
	HIVE_SAMPLE_BYTES
} HiveSampleKind;

typedef struct HiveSample
{
	HiveSampleKind kind;
	int location;
	double amount; /* percent, rows or bytes */
	int bucket;	   /* BUCKET bucket OUT OF bucket_count ON keys */
	int bucket_count;
	List *keys; /* of HiveExpr */
} HiveSample;

typedef enum HiveSourceKind
{
	HIVE_SOURCE_TABLE,	  /* table, properties, sample, alias */
	HIVE_SOURCE_SUBQUERY, /* query, alias; TABLE(VALUES ...) also has columns */
	HIVE_SOURCE_JOIN,	  /* left, join, right, and condition or columns (USING) or neither */

	/* left, outer, call, alias, columns.  LATERAL TABLE(VALUES ...) is inline(array(struct...)). */
	HIVE_SOURCE_LATERAL_VIEW
} HiveSourceKind;

typedef enum HiveJoinKind
{
	HIVE_JOIN_INNER, /* also a comma and CROSS JOIN, which may have a condition in Hive */
	HIVE_JOIN_LEFT,
	HIVE_JOIN_RIGHT,
	HIVE_JOIN_FULL,
	HIVE_JOIN_LEFT_SEMI
} HiveJoinKind;

typedef struct HiveSource
{
	HiveSourceKind kind;
	int location;
	int depth;
	const char *alias;
	List *columns; /* of HiveName */
	HiveTableName *table;
	List *properties; /* of HiveProperty */
	HiveSample *sample;
	struct HiveQuery *query;
	const char *staged_in; /* set by a multi-insert: the temporary table with its rows */
	HiveJoinKind join;
	struct HiveSource *left;
	struct HiveSource *right;
	HiveExpr *condition;
	bool outer;
	HiveExpr *call;
} HiveSource;

typedef struct HiveSelectItem
{
	HiveExpr *expr;
	List *aliases; /* of HiveName; several only in AS (a, b) */
} HiveSelectItem;

typedef enum HiveGroupKind
{
	HIVE_GROUP_PLAIN,
	HIVE_GROUP_ROLLUP,
	HIVE_GROUP_CUBE,
	HIVE_GROUP_SETS
} HiveGroupKind;

typedef struct HiveGroupBy
{
	HiveGroupKind kind;
	int location;
	List *keys; /* of HiveExpr; NIL for GROUP BY () */
	List *sets; /* of List of HiveExpr */
} HiveGroupBy;

typedef struct HiveCte
{
	int location;
	const char *name;
	struct HiveQuery *query;
} HiveCte;

typedef enum HiveQueryKind
{
	HIVE_QUERY_SELECT,
	HIVE_QUERY_VALUES,
	HIVE_QUERY_UNION,
	HIVE_QUERY_INTERSECT,
	HIVE_QUERY_EXCEPT
} HiveQueryKind;

typedef struct HiveQuery
{
	HiveQueryKind kind;
	int location;
	int depth;
	List *ctes; /* of HiveCte */

	/* SELECT, which FROM ... SELECT becomes too. */
	bool distinct;
	List *items; /* of HiveSelectItem */
	HiveTransformClause *transform;
	HiveSource *from;
	HiveExpr *where;
	HiveGroupBy *group_by;
	HiveExpr *having;
	List *windows; /* of HiveWindow */

	/* VALUES */
	List *rows; /* of List of HiveExpr */

	/* Set operations all bind alike, from the left; a run of one operator is one node. */
	bool all;
	List *branches; /* of HiveQuery */

	/* Of any kind. */
	List *order_by;		 /* of HiveSortKey */
	List *cluster_by;	 /* of HiveExpr */
	List *distribute_by; /* of HiveExpr */
	List *sort_by;		 /* of HiveSortKey */
	int limit;			 /* -1 for none */
	int offset;
} HiveQuery;

#endif /* HIVEQL_QUERY_TREE_H */
