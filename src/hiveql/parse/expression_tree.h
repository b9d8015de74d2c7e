/*
 * expression_tree.h
 *		The syntax tree of an expression.
 *
 * Shorthands arrive spelled out: NOT IN, NOT LIKE, NOT BETWEEN and IS DISTINCT FROM as a NOT around
 * the positive form; || as concat(); (a, b) as struct(a, b); EXTRACT(DAY FROM x) as day(x);
 * FLOOR(x TO DAY) as floor_day(x); CURRENT_DATE and CURRENT_TIMESTAMP as calls.
 */
#ifndef HIVEQL_EXPRESSION_TREE_H
#define HIVEQL_EXPRESSION_TREE_H

#include "common/hive_type.h"
#include "nodes/pg_list.h"

typedef enum HiveExprKind
{
	/*
	 * type, text.  NULL is of HIVE_VOID and has no text; a boolean is "true" or "false"; a number
	 * has no sign and no suffix, and fits its type; a date or timestamp is as written, unchecked.
	 */
	HIVE_EXPR_LITERAL,
	HIVE_EXPR_INTERVAL,	   /* args[0]; text is the unit: "day", "year to month", ... */
	HIVE_EXPR_NAME,		   /* name: a column, a table alias or, in backticks, a regex of columns */
	HIVE_EXPR_FIELD,	   /* args[0].name, so t.c is the field c of the name t */
	HIVE_EXPR_SUBSCRIPT,   /* args[0][args[1]] */
	HIVE_EXPR_STAR,		   /* * or name.* or database.name.*, as a select item or an argument */
	HIVE_EXPR_OPERATOR,	   /* op, args */
	HIVE_EXPR_CALL,		   /* [database.]name([DISTINCT] args) [OVER window]; count(*) has a STAR */
	HIVE_EXPR_CAST,		   /* args[0], type */
	HIVE_EXPR_CASE,		   /* [operand], args = when, then, when, then, ..., [otherwise] */
	HIVE_EXPR_SUBQUERY,	   /* query, as a value */
	HIVE_EXPR_EXISTS,	   /* query */
	HIVE_EXPR_IN_SUBQUERY, /* args[0] IN query */
} HiveExprKind;

typedef enum HiveOperator
{
	/* Two operands or more. */
	HIVE_OP_OR,
	HIVE_OP_AND,
	HIVE_OP_IN, /* the value, then the list */
	HIVE_OP_LIKE_ANY,
	HIVE_OP_LIKE_ALL,

	/* Three. */
	HIVE_OP_BETWEEN,

	/* Two. */
	HIVE_OP_EQUAL,
	HIVE_OP_NULL_SAFE_EQUAL,
	HIVE_OP_NOT_EQUAL,
	HIVE_OP_LESS,
	HIVE_OP_LESS_EQUAL,
	HIVE_OP_GREATER,
	HIVE_OP_GREATER_EQUAL,
	HIVE_OP_LIKE,
	HIVE_OP_RLIKE,
	HIVE_OP_ADD,
	HIVE_OP_SUBTRACT,
	HIVE_OP_MULTIPLY,
	HIVE_OP_DIVIDE,
	HIVE_OP_MOD,
	HIVE_OP_DIV,
	HIVE_OP_BIT_AND,
	HIVE_OP_BIT_OR,
	HIVE_OP_BIT_XOR,

	/* One. */
	HIVE_OP_NOT,
	HIVE_OP_POSITIVE,
	HIVE_OP_NEGATIVE,
	HIVE_OP_BIT_NOT,
	HIVE_OP_IS_NULL,
	HIVE_OP_IS_NOT_NULL,
	HIVE_OP_IS_TRUE,
	HIVE_OP_IS_NOT_TRUE,
	HIVE_OP_IS_FALSE,
	HIVE_OP_IS_NOT_FALSE,
} HiveOperator;

typedef struct HiveExpr
{
	HiveExprKind kind;
	int location; /* of the operator, if there is one, else of the first word */
	int depth;	  /* levels of the tree from here down */
	HiveOperator op;
	List *args; /* of HiveExpr */
	const char *database;
	const char *name;
	const char *text; /* also of a NAME or FIELD: the name in the case it was written in */
	const HiveType *type;
	bool distinct;
	bool parenthesized; /* a call of struct() that was written (a, b) */
	struct HiveExpr *operand;
	struct HiveExpr *otherwise;
	struct HiveWindow *window;
	struct HiveQuery *query;
} HiveExpr;

typedef struct HiveSortKey
{
	HiveExpr *expr;
	bool descending;
	bool nulls_first; /* as written, or else Hive's default for the direction */
} HiveSortKey;

typedef enum HiveFrameKind
{
	HIVE_FRAME_NONE,
	HIVE_FRAME_ROWS,
	HIVE_FRAME_RANGE
} HiveFrameKind;

typedef enum HiveBoundKind
{
	HIVE_BOUND_UNBOUNDED_PRECEDING,
	HIVE_BOUND_PRECEDING,
	HIVE_BOUND_CURRENT_ROW,
	HIVE_BOUND_FOLLOWING,
	HIVE_BOUND_UNBOUNDED_FOLLOWING
} HiveBoundKind;

typedef struct HiveFrameBound
{
	HiveBoundKind kind;
	int offset;
} HiveFrameBound;

/* DISTRIBUTE, SORT and CLUSTER BY arrive as partition_by and order_by. */
typedef struct HiveWindow
{
	int location;
	const char *name;	/* that a WINDOW clause gives it */
	const char *base;	/* the named window that it is, or builds on */
	List *partition_by; /* of HiveExpr */
	List *order_by;		/* of HiveSortKey */
	HiveFrameKind frame;
	HiveFrameBound start;
	HiveFrameBound end; /* the current row, if only a start was written */
} HiveWindow;

/* As a user would write it: "<=>", "is not null". */
extern const char *hiveql_operator_name(HiveOperator op);

#endif /* HIVEQL_EXPRESSION_TREE_H */
