/*
 * statement_tree.h
 *		The syntax tree of a statement.
 *
 * Each kind has the struct that its comment names, which starts with a HiveStatement; cast to it.
 */
#ifndef HIVEQL_STATEMENT_TREE_H
#define HIVEQL_STATEMENT_TREE_H

#include "hiveql/parse/query_tree.h"

typedef enum HiveStatementKind
{
	HIVE_STMT_QUERY,		   /* HiveQueryStatement */
	HIVE_STMT_EXPLAIN,		   /* HiveExplain */
	HIVE_STMT_INSERT,		   /* HiveInsert */
	HIVE_STMT_UPDATE,		   /* HiveModify */
	HIVE_STMT_DELETE,		   /* HiveModify */
	HIVE_STMT_MERGE,		   /* HiveMerge */
	HIVE_STMT_LOAD,			   /* HiveLoad */
	HIVE_STMT_USE,			   /* HiveDatabaseStatement */
	HIVE_STMT_CREATE_DATABASE, /* HiveDatabaseStatement */
	HIVE_STMT_ALTER_DATABASE,  /* HiveDatabaseStatement */
	HIVE_STMT_DROP_DATABASE,   /* HiveDatabaseStatement */
	HIVE_STMT_CREATE_TABLE,	   /* HiveCreateTable */
	HIVE_STMT_CREATE_VIEW,	   /* HiveCreateView; ALTER VIEW ... AS too */
	HIVE_STMT_ALTER_TABLE,	   /* HiveAlterTable; ALTER VIEW too */
	HIVE_STMT_DROP_TABLE,	   /* HiveTableStatement */
	HIVE_STMT_DROP_VIEW,	   /* HiveTableStatement */
	HIVE_STMT_TRUNCATE,		   /* HiveTableStatement */
	HIVE_STMT_ANALYZE,		   /* HiveTableStatement */
	HIVE_STMT_MSCK,			   /* HiveMsck */
	HIVE_STMT_CREATE_MACRO,	   /* HiveMacroStatement */
	HIVE_STMT_DROP_MACRO,	   /* HiveMacroStatement */
	HIVE_STMT_CREATE_FUNCTION, /* HiveFunctionStatement */
	HIVE_STMT_DROP_FUNCTION,   /* HiveFunctionStatement */
	HIVE_STMT_RELOAD_FUNCTION, /* nothing more */
	HIVE_STMT_SHOW,			   /* HiveShow; DESCRIBE too */
} HiveStatementKind;

typedef struct HiveStatement
{
	HiveStatementKind kind;
	int location;
} HiveStatement;

/* One key of PARTITION (dt = '2024-05-17', hour).  A partition spec is a List of them. */
typedef struct HivePartitionKey
{
	int location;
	const char *name;
	HiveOperator op; /* HIVE_OP_EQUAL but in DROP PARTITION */
	HiveExpr *value; /* a literal or current_date; NULL for a dynamic key */
} HivePartitionKey;

/* STORED AS name, STORED AS INPUTFORMAT ... OUTPUTFORMAT ..., or STORED BY. */
typedef struct HiveFileFormatClause
{
	int location;
	const char *name; /* "textfile", "orc", ...: any word */
	const char *input_format;
	const char *output_format;
	const char *serde; /* in SET FILEFORMAT and LOAD DATA */
	const char *storage_handler;
	List *serde_properties; /* of HiveProperty, after STORED BY */
} HiveFileFormatClause;

/* A string literal that names a file or a folder. */
typedef struct HivePath
{
	int location;
	const char *path;
} HivePath;

typedef struct HiveQueryStatement
{
	HiveStatement head;
	HiveQuery *query;
} HiveQueryStatement;

typedef struct HiveExplain
{
	HiveStatement head;
	bool analyze;
	bool extended;
	bool formatted;
	HiveStatement *statement;
} HiveExplain;

/* One INSERT clause: into a table or a directory. */
typedef struct HiveInsertBranch
{
	int location;
	bool overwrite;
	HiveTableName *table;
	List *partition;
	List *columns; /* of HiveName */
	bool if_not_exists;
	HivePath *directory;
	bool local;
	HiveRowFormatClause *row_format;
	HiveFileFormatClause *file_format;
	HiveQuery *query; /* complete: it has the statement's ctes, and the shared FROM in its own */
} HiveInsertBranch;

typedef struct HiveInsert
{
	HiveStatement head;
	HiveSource *from; /* of FROM ... INSERT ... INSERT ...; the queries point at this very node */
	List *branches;	  /* of HiveInsertBranch */
} HiveInsert;

typedef struct HiveAssignment
{
	int location;
	const char *column;
	HiveExpr *value;
} HiveAssignment;

typedef struct HiveModify
{
	HiveStatement head;
	HiveTableName *table;
	List *assignments; /* of HiveAssignment */
	HiveExpr *where;
} HiveModify;

typedef enum HiveMergeAction
{
	HIVE_MERGE_UPDATE,
	HIVE_MERGE_DELETE,
	HIVE_MERGE_INSERT /* WHEN NOT MATCHED */
} HiveMergeAction;

typedef struct HiveMergeClause
{
	HiveMergeAction action;
	int location;
	HiveExpr *condition;
	List *assignments; /* of HiveAssignment */
	List *values;	   /* of HiveExpr */
} HiveMergeClause;

typedef struct HiveMerge
{
	HiveStatement head;
	HiveSource *target; /* a table, with its alias */
	HiveSource *source;
	HiveExpr *condition;
	List *clauses; /* of HiveMergeClause, in any number and order */
} HiveMerge;

typedef struct HiveLoad
{
	HiveStatement head;
	bool local;
	HivePath *path;
	bool overwrite;
	HiveTableName *table;
	List *partition;
	HiveFileFormatClause *file_format;
} HiveLoad;

typedef struct HiveDatabaseStatement
{
	HiveStatement head;
	HiveName *name;
	bool if_exists; /* or IF NOT EXISTS */
	bool cascade;
	const char *comment;
	HivePath *directory; /* LOCATION */
	List *properties;	 /* of HiveProperty */
	const char *owner;
} HiveDatabaseStatement;

typedef enum HiveConstraintKind
{
	HIVE_CONSTRAINT_NOT_NULL,
	HIVE_CONSTRAINT_DEFAULT,
	HIVE_CONSTRAINT_CHECK,
	HIVE_CONSTRAINT_PRIMARY_KEY,
	HIVE_CONSTRAINT_UNIQUE,
	HIVE_CONSTRAINT_FOREIGN_KEY
} HiveConstraintKind;

typedef struct HiveConstraint
{
	HiveConstraintKind kind;
	int location;
	const char *name;
	List *columns;	  /* of HiveName; NIL on a column's own constraint */
	HiveExpr *expr;	  /* of DEFAULT and CHECK */
	const char *text; /* expr as written */
	HiveTableName *referenced_table;
	List *referenced_columns; /* of HiveName */
	bool disabled;			  /* DISABLE or NOT ENFORCED */
	bool validate;
	bool rely;
} HiveConstraint;

typedef struct HiveBuckets
{
	int location;
	List *columns;	 /* of HiveName */
	List *sorted_by; /* of HiveSortKey, each on a name */
	int count;
} HiveBuckets;

/* SKEWED BY, which changes no answer, is dropped. */
typedef struct HiveCreateTable
{
	HiveStatement head;
	HiveTableName *table;
	bool temporary;
	bool external;
	bool if_not_exists;
	HiveTableName *like;
	List *columns;	   /* of HiveColumnDef */
	List *constraints; /* of HiveConstraint */
	const char *comment;
	List *partition_columns; /* of HiveColumnDef */
	HiveBuckets *buckets;
	HiveRowFormatClause *row_format;
	HiveFileFormatClause *file_format;
	HivePath *directory; /* LOCATION */
	List *properties;	 /* of HiveProperty */
	HiveQuery *query;
} HiveCreateTable;

typedef struct HiveCreateView
{
	HiveStatement head;
	HiveTableName *view;
	bool or_replace;
	bool must_exist; /* ALTER VIEW ... AS */
	bool if_not_exists;
	List *columns; /* of HiveColumnDef, without types */
	const char *comment;
	List *partitioned_on; /* of HiveName */
	List *properties;	  /* of HiveProperty */
	HiveQuery *query;
	const char *text; /* the query as written */
} HiveCreateView;

typedef struct HivePartitionClause
{
	int location;
	List *keys;			 /* of HivePartitionKey */
	HivePath *directory; /* LOCATION */
} HivePartitionClause;

typedef enum HiveAlterAction
{
	HIVE_ALTER_RENAME,				 /* other_table */
	HIVE_ALTER_ADD_COLUMNS,			 /* columns, cascade */
	HIVE_ALTER_REPLACE_COLUMNS,		 /* columns, cascade */
	HIVE_ALTER_CHANGE_COLUMN,		 /* name (the old one), columns[0], first, after, cascade */
	HIVE_ALTER_PARTITION_COLUMN,	 /* columns[0] */
	HIVE_ALTER_ADD_PARTITIONS,		 /* partitions, if_exists (IF NOT EXISTS) */
	HIVE_ALTER_DROP_PARTITIONS,		 /* partitions, if_exists */
	HIVE_ALTER_RENAME_PARTITION,	 /* partitions[0] is the new spec */
	HIVE_ALTER_EXCHANGE_PARTITION,	 /* partitions[0], other_table */
	HIVE_ALTER_SET_PROPERTIES,		 /* properties */
	HIVE_ALTER_UNSET_PROPERTIES,	 /* properties, if_exists */
	HIVE_ALTER_SET_SERDE,			 /* serde, properties */
	HIVE_ALTER_SET_SERDE_PROPERTIES, /* properties */
	HIVE_ALTER_SET_FILE_FORMAT,		 /* file_format */
	HIVE_ALTER_SET_LOCATION,		 /* directory */
	HIVE_ALTER_SET_OWNER,			 /* name */
	HIVE_ALTER_SET_BUCKETS,			 /* buckets: NULL for NOT CLUSTERED, no columns for INTO n */
	HIVE_ALTER_NOT_SORTED,
	HIVE_ALTER_ADD_CONSTRAINT,	/* constraint */
	HIVE_ALTER_DROP_CONSTRAINT, /* name */

	/* TOUCH, CONCATENATE, COMPACT, (UN)ARCHIVE, skew and statistics: they change no answer. */
	HIVE_ALTER_HOUSEKEEPING
} HiveAlterAction;

typedef struct HiveAlterTable
{
	HiveStatement head;
	HiveAlterAction action;
	int action_location;
	bool is_view;
	HiveTableName *table;
	List *partition; /* written before the action */
	bool if_exists;
	bool cascade;
	HiveName *name;
	HiveTableName *other_table;
	List *columns; /* of HiveColumnDef */
	bool first;
	HiveName *after;
	List *partitions; /* of HivePartitionClause */
	List *properties; /* of HiveProperty */
	const char *serde;
	HiveFileFormatClause *file_format;
	HivePath *directory;
	HiveBuckets *buckets;
	HiveConstraint *constraint;
} HiveAlterTable;

typedef struct HiveTableStatement
{
	HiveStatement head;
	HiveTableName *table;
	bool if_exists;
	List *partition;
	List *columns; /* of HiveName: TRUNCATE ... COLUMNS, ANALYZE ... FOR COLUMNS */
} HiveTableStatement;

typedef struct HiveMsck
{
	HiveStatement head;
	HiveTableName *table;
	bool repair;
	bool add_partitions;
	bool drop_partitions;
} HiveMsck;

typedef struct HiveMacroStatement
{
	HiveStatement head;
	HiveName *name;
	bool if_exists;
	List *parameters; /* of HiveColumnDef */
	HiveExpr *body;
	const char *text; /* the body as written */
} HiveMacroStatement;

typedef struct HiveFunctionStatement
{
	HiveStatement head;
	HiveTableName *name;
	bool temporary;
	bool if_exists;
	const char *class_name;
	List *resources; /* of HiveProperty: the key is "jar", "file" or "archive", the value a path */
} HiveFunctionStatement;

typedef enum HiveShowKind
{
	HIVE_SHOW_DATABASES,	   /* pattern */
	HIVE_SHOW_TABLES,		   /* database, pattern */
	HIVE_SHOW_VIEWS,		   /* database, pattern */
	HIVE_SHOW_COLUMNS,		   /* table, pattern */
	HIVE_SHOW_FUNCTIONS,	   /* pattern */
	HIVE_SHOW_PARTITIONS,	   /* table, partition */
	HIVE_SHOW_CREATE_DATABASE, /* database */
	HIVE_SHOW_CREATE_TABLE,	   /* table */
	HIVE_SHOW_TABLE_EXTENDED,  /* database, pattern, partition */
	HIVE_SHOW_PROPERTIES,	   /* table; pattern is the one key asked for */
	HIVE_DESCRIBE_DATABASE,	   /* database, extended */
	HIVE_DESCRIBE_FUNCTION,	   /* pattern is the name; extended */
	HIVE_DESCRIBE_TABLE,	   /* table, partition, column, extended, formatted */
} HiveShowKind;

typedef struct HiveShow
{
	HiveStatement head;
	HiveShowKind what;
	HiveName *database;
	HiveTableName *table;
	List *partition;
	const char *pattern;
	List *column; /* of HiveName: a column, then fields, "$elem$", "$key$" or "$value$" */
	bool extended;
	bool formatted;
} HiveShow;

#endif /* HIVEQL_STATEMENT_TREE_H */
