/*
 * sql_tree.h
 *		What analysis produces: a Postgres query whose expressions carry their Hive types.
 *
 * All of Hive's rules have been applied, so printing it is a matter of layout.  An expression's
 * text has the Postgres type that hive_type_to_postgres gives for its Hive type, but for the
 * typmod; only a string constant and a void NULL are printed without a type.  Expressions are
 * shared freely, so none changes once it is in use.  Names are Postgres's, not yet quoted.
 */
#ifndef HIVEQL_SQL_TREE_H
#define HIVEQL_SQL_TREE_H

#include "hiveql/parse/tree.h"

/* Postgres's, from the loosest. */
typedef enum SqlPrecedence
{
	SQL_BINDS_NOTHING,
	SQL_BINDS_OR,
	SQL_BINDS_AND,
	SQL_BINDS_NOT,
	SQL_BINDS_IS,
	SQL_BINDS_COMPARISON,
	SQL_BINDS_IN,	 /* also BETWEEN and LIKE */
	SQL_BINDS_OTHER, /* ||, ->>, & and so on */
	SQL_BINDS_SUM,
	SQL_BINDS_PRODUCT,
	SQL_BINDS_COLLATE,
	SQL_BINDS_SIGN,
	SQL_BINDS_CAST,
	SQL_BINDS_ALL
} SqlPrecedence;

typedef enum SqlExprKind
{
	SQL_CONSTANT,	/* value, isnull */
	SQL_COLUMN,		/* relation.text */
	SQL_CALL,		/* text(args); a name that starts with hive_ is qualified if it has to be */
	SQL_INFIX,		/* args, two or more, with text between them */
	SQL_CAST,		/* args[0]::type, without a typmod */
	SQL_CASE,		/* args: when, then, ..., and for an odd number, else */
	SQL_QUERY,		/* (query) */
	SQL_QUERY_TEXT, /* query, as a string constant */

	/*
	 * text, in which each marker stands for the next of args:
	 *	%o	an operand, in parentheses unless it binds tighter than the form
	 *	%a	one that needs none
	 *	%l	all that are left, with commas
	 * and %% is a percent sign.
	 */
	SQL_FORM
} SqlExprKind;

/* What an expression has in it, not counting its subqueries' insides. */
#define SQL_HAS_COLUMN 0x01
#define SQL_HAS_AGGREGATE 0x02
#define SQL_HAS_WINDOW 0x04
#define SQL_HAS_VOLATILE 0x08
#define SQL_HAS_QUERY 0x10
#define SQL_HAS_STABLE 0x20 /* such as current_date; noted once folding has failed */

typedef struct SqlExpr
{
	SqlExprKind kind;
	const HiveType *type;
	bool nullable;
	Oid collation; /* of a string: C_COLLATION_OID if it is known to compare by bytes */
	int contents;  /* SQL_HAS_* */
	int location;  /* of a column or an aggregate, for errors */
	SqlPrecedence precedence;
	const char *text;
	List *args;

	Datum value;
	bool isnull;
	bool is_literal;  /* as the user wrote it, not worked out */
	bool is_rank;	  /* a CAST of a rank to int, which changes no value */
	bool has_operand; /* a CASE whose first argument is what the WHENs are compared with */
	struct SqlRelation *relation;
	struct SqlQuery *query;

	/* Of a call. */
	const char *schema; /* of a user's function */
	bool is_aggregate;	/* with no args, it is printed as text(*) */
	bool is_distinct;
	bool keeps_input_order; /* as collect_list does */
	List *order_by;			/* of SqlSortKey */
	struct SqlExpr *filter;
	struct SqlWindow *window;
} SqlExpr;

typedef enum SqlNullsOrder
{
	SQL_NULLS_DEFAULT,
	SQL_NULLS_FIRST,
	SQL_NULLS_LAST
} SqlNullsOrder;

typedef struct SqlSortKey
{
	SqlExpr *expr;
	bool descending;
	SqlNullsOrder nulls;
} SqlSortKey;

typedef struct SqlWindow
{
	List *partition_by; /* of SqlExpr */
	List *order_by;		/* of SqlSortKey */
	const char *frame;	/* "ROWS BETWEEN ...", or NULL */
	SqlExpr *filter;	/* for an aggregate over it to take as its own */
} SqlWindow;

/* An output column of a query or a function. */
typedef struct SqlTarget
{
	const char *name;	   /* Hive's */
	const char *qualifier; /* the table's alias, if it comes from a star */
	const char *sql_name;  /* NULL where no name is needed */
	SqlExpr *expr;		   /* of a function or a set operation, it only describes the column */
	bool is_rank;		   /* an int in Hive, left as the bigint that Postgres gives */
	bool is_hidden;		   /* there for the enclosing query's own use */
} SqlTarget;

typedef enum SqlRelationKind
{
	SQL_RELATION_TABLE,	   /* [schema.]name, also of a CTE; sample */
	SQL_RELATION_QUERY,	   /* query */
	SQL_RELATION_FUNCTION, /* call, columns */
	SQL_RELATION_JOIN,	   /* left join right ON condition */
} SqlRelationKind;

typedef struct SqlRelation
{
	SqlRelationKind kind;
	const char *alias;
	const char *schema;
	const char *name;
	const char *sample; /* "BERNOULLI (10)" */
	struct SqlQuery *query;
	SqlExpr *call;
	List *columns;		 /* of SqlTarget */
	bool declares_types; /* the function returns record */
	HiveJoinKind join;	 /* never a semi-join */
	struct SqlRelation *left;
	struct SqlRelation *right;
	SqlExpr *condition; /* NULL for every pair */

	/* Of a Java table function: the last targets of "query", its input, are its first columns. */
	const char *java_function;
	int carried_count;
} SqlRelation;

typedef struct SqlCte
{
	const char *name;
	struct SqlQuery *query;
} SqlCte;

typedef struct SqlQuery
{
	HiveQueryKind kind;
	List *ctes;	   /* of SqlCte; only the outermost query of a text has them */
	List *targets; /* of SqlTarget */

	bool distinct;
	SqlRelation *from;
	SqlExpr *where;
	HiveGroupKind group_kind;
	List *group_by;		 /* of SqlExpr */
	List *grouping_sets; /* of List of SqlExpr */
	SqlExpr *having;
	List *order_by; /* of SqlSortKey; only a SELECT has them */
	int limit;		/* -1 for none */
	int offset;

	List *rows; /* of VALUES: of List of SqlExpr */

	bool all;
	List *branches; /* of a set operation: of SqlQuery */
} SqlQuery;

/*
 * Each result is nullable if an argument is.  A caller that knows better, or has more to fill in,
 * does so before the expression is used; after filling in a call, see hiveql_add_contents.
 */
extern SqlExpr *hiveql_constant(const HiveType *type, Datum value);
extern SqlExpr *hiveql_null(const HiveType *type);
extern SqlExpr *hiveql_int(int32 value);
extern SqlExpr *hiveql_string(const char *value);
extern SqlExpr *hiveql_type_constant(const HiveType *type); /* its text, as a string */
extern SqlExpr *hiveql_boolean(bool value);
extern SqlExpr *hiveql_column(SqlRelation *relation, const char *sql_name, const HiveType *type);
extern SqlExpr *hiveql_call(const HiveType *type, const char *function, List *args);
extern SqlExpr *hiveql_infix(const HiveType *type, SqlPrecedence precedence, const char *symbol,
							 List *args);
extern SqlExpr *hiveql_form(const HiveType *type, SqlPrecedence precedence, const char *form,
							List *args);
extern SqlExpr *hiveql_verbatim(const HiveType *type, SqlPrecedence precedence, const char *sql);
extern SqlExpr *hiveql_sql_cast(const HiveType *type, SqlExpr *arg);
extern SqlExpr *hiveql_rank_as_int(SqlExpr *rank);
extern SqlExpr *hiveql_sql_case(const HiveType *type, List *args);
extern SqlExpr *hiveql_subquery(const HiveType *type, SqlQuery *query);

extern SqlExpr *hiveql_query_text(SqlQuery *query);

extern List *hiveql_conjuncts(SqlExpr *expr);

/* Either may be NULL. */
extern SqlExpr *hiveql_and(SqlExpr *a, SqlExpr *b);

/* A shallow copy, to change. */
extern SqlExpr *hiveql_copy(const SqlExpr *expr);

/* Works out "contents" again from a call's aggregate and window fields. */
extern void hiveql_add_contents(SqlExpr *expr);

extern bool hiveql_equal(const SqlExpr *a, const SqlExpr *b);

/* A copy with each child passed through the function: arguments, sort keys, filter and window. */
typedef SqlExpr *(*SqlMapper)(SqlExpr *child, void *context);
extern SqlExpr *hiveql_map_children(const SqlExpr *expr, SqlMapper map, void *context);

static inline const char *
hiveql_set_operator(HiveQueryKind kind)
{
	return kind == HIVE_QUERY_UNION ? "UNION" : kind == HIVE_QUERY_EXCEPT ? "EXCEPT" : "INTERSECT";
}

extern SqlQuery *hiveql_new_query(HiveQueryKind kind);
extern SqlTarget *hiveql_target(const char *name, SqlExpr *expr);

/* Appends a target, changing its SQL name if another has it. */
extern SqlTarget *hiveql_add_target(List **targets, const char *name, SqlExpr *expr);

/* The column by which a relation shows one of its targets. */
extern SqlExpr *hiveql_target_column(SqlRelation *relation, const SqlTarget *target);

extern SqlRelation *hiveql_join(SqlRelation *left, HiveJoinKind kind, SqlRelation *right,
								SqlExpr *condition);
extern SqlRelation *hiveql_new_relation(SqlRelationKind kind, const char *alias);

#endif /* HIVEQL_SQL_TREE_H */
