/*
 * expression_parts.h
 *		What the files that analyze expressions share with each other.
 */
#ifndef HIVEQL_EXPRESSION_PARTS_H
#define HIVEQL_EXPRESSION_PARTS_H

#include "hiveql/analyze/expression.h"
#include "hiveql/analyze/optimizer.h"

#define HIVEQL_TYPE(kind) hive_type_simple(HIVE_##kind)

/* Raises an error at a place in the script.  The arguments are errmsg() and what may follow it. */
#define hiveql_type_error(location, ...)                                                           \
	ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH), hiveql_errposition(location), __VA_ARGS__))

/* How a predicate is used, which decides how plainly it can be written. */
typedef struct HivePredicateUse
{
	bool negated;	/* the caller wants its negation */
	bool is_filter; /* NULL will count as false */
	bool may_join;	/* it is in WHERE or ON */
	bool is_on;
} HivePredicateUse;

/* expression.c */
extern List *hiveql_analyze_list(const HiveScope *scope, const List *exprs);

/* expression_literal.c */
extern SqlExpr *hiveql_literal(const HiveExpr *expr);
extern SqlExpr *hiveql_interval(SqlExpr *amount, const char *unit, int location);

/* A decimal constant whose type has just its digits; NULL if the text is no such number. */
extern SqlExpr *hiveql_decimal_literal(HiveSlice text);

/* Gives false unless it folds to an integer that is not NULL. */
extern bool hiveql_integer_constant(SqlExpr *expr, int64 *value);

/* Gives NULL unless it folds to a string that is not NULL. */
extern char *hiveql_string_constant(SqlExpr *expr);

/* expression_type.c */
extern const char *hiveql_type_name(const HiveType *type);
extern const char *hiveql_type_names(const List *exprs);

/* NULL where Hive finds none, and then compares doubles. */
extern const HiveType *hiveql_comparison_type(const HiveType *a, const HiveType *b);

/* The type that all meet in.  For the error, "what" names them: "the results of CASE". */
extern const HiveType *hiveql_common_type_of(const List *exprs, const char *what, int location);

/* The decimal that holds every value of an integer or decimal type. */
extern const HiveType *hiveql_as_decimal(const HiveType *type);

extern bool hiveql_type_contains(const HiveType *type, HiveKind kind);

/* Whether Hive converts an argument without being asked. */
extern bool hiveql_converts_implicitly(const HiveType *from, const HiveType *to);

/* expression_conversion.c */
extern List *hiveql_convert_all(const List *exprs, const HiveType *type, int location);

/* The same SQL, under another Hive type. */
extern SqlExpr *hiveql_relabel(SqlExpr *expr, const HiveType *type);

/*
 * Converts an operand that stands beside one of the given type.  A widening that Postgres then
 * makes by itself is left to it, so the result may keep its own type.
 */
extern SqlExpr *hiveql_promote(SqlExpr *expr, const HiveType *type, int location);

/* Promotes the branches of a CASE or the like to their common type. */
extern List *hiveql_promote_all(const List *exprs, const HiveType *type, int location);

/* Spells out the type of a constant that would be printed without one. */
extern SqlExpr *hiveql_typed(SqlExpr *expr);

/* The low byte of a smallint, if the type is tinyint. */
extern SqlExpr *hiveql_wrap_tinyint(SqlExpr *expr);

/* expression_order.c */
extern bool hiveql_orders_by_bytes(const SqlExpr *expr);
extern SqlExpr *hiveql_with_c_collation(SqlExpr *expr);

/* The same, if it is needed. */
extern SqlExpr *hiveql_collate_bytes(SqlExpr *expr);

/* Gives a new expression the collation that Postgres derives from these of its arguments. */
extern SqlExpr *hiveql_inherit_collation(SqlExpr *expr, const List *sources);

/* expression_binding.c: for SQL that has to name an operand twice. */
extern bool hiveql_can_repeat(const SqlExpr *expr);

/* Names for the values, which are noted in *bindings.  A constant is its own name. */
extern List *hiveql_bind(const List *values, List **bindings);

/* The same, unless they can all be repeated. */
extern List *hiveql_bind_if_needed(const List *values, List **bindings);

/* Evaluates the bound values once, then the body.  "what" names the construct for an error. */
extern SqlExpr *hiveql_let(const List *bindings, SqlExpr *body, const char *what, int location);

/* expression_conditional.c */
extern SqlExpr *hiveql_analyze_case(const HiveScope *scope, const HiveExpr *expr);

/* Of conditions and results in turn, and perhaps a last result. */
extern SqlExpr *hiveql_case(const List *args, const char *what, int location);

/* expression_part.c */
extern SqlExpr *hiveql_subscript(SqlExpr *collection, SqlExpr *key, int location);
extern SqlExpr *hiveql_field(SqlExpr *value, const char *name, int location);

/* Calls a function whose result is a part of a hive_value, telling it the type if it needs that. */
extern SqlExpr *hiveql_call_for_part(const HiveType *type, const char *function, List *args);

/* expression_subquery.c */
extern SqlExpr *hiveql_analyze_scalar_subquery(const HiveScope *scope, const HiveExpr *expr);
extern SqlExpr *hiveql_analyze_exists(const HiveScope *scope, const HiveExpr *expr);
extern SqlExpr *hiveql_analyze_in_subquery(const HiveScope *scope, const HiveExpr *expr,
										   HivePredicateUse use);

/* operator.c */
extern SqlExpr *hiveql_analyze_predicate(const HiveScope *scope, const HiveExpr *expr,
										 HivePredicateUse use, const char *what);
extern SqlExpr *hiveql_analyze_operator(const HiveScope *scope, const HiveExpr *expr,
										HivePredicateUse use);
extern SqlExpr *hiveql_operator(HiveOperator op, List *args, HivePredicateUse use, int location);
extern SqlExpr *hiveql_require_boolean(SqlExpr *expr, const char *what, int location);
extern SqlExpr *hiveql_not(SqlExpr *expr);

/* operator_arithmetic.c */
extern SqlExpr *hiveql_arithmetic(HiveOperator op, SqlExpr *left, SqlExpr *right, int location);
extern SqlExpr *hiveql_pmod(SqlExpr *left, SqlExpr *right, int location);
extern SqlExpr *hiveql_bitwise(HiveOperator op, List *args, int location);
extern SqlExpr *hiveql_negative(SqlExpr *operand, int location);

/* operator_comparison.c */
extern SqlExpr *hiveql_comparison(HiveOperator op, SqlExpr *left, SqlExpr *right,
								  HivePredicateUse use, int location);

/* Raises an error unless Hive can compare the two.  Gives the type that it compares them in. */
extern const HiveType *hiveql_require_comparable(const HiveType *a, const HiveType *b,
												 const char *what, int location);
extern void hiveql_check_type_safety(const HiveType *a, const HiveType *b, int location);

/* The operands as Postgres has to get them, to compare the first with the others in this type. */
extern List *hiveql_comparands(const List *operands, const HiveType *type, bool orders,
							   int location);

/* operator_membership.c */
extern SqlExpr *hiveql_in(List *args, HivePredicateUse use, int location);
extern SqlExpr *hiveql_between(List *args, HivePredicateUse use, int location);

/* operator_like.c */
extern SqlExpr *hiveql_like(SqlExpr *string, SqlExpr *pattern, bool negated, int location);
extern SqlExpr *hiveql_like_several(HiveOperator op, List *args, int location);

static inline bool
hiveql_is_constant(const SqlExpr *expr)
{
	return expr->kind == SQL_CONSTANT;
}

static inline bool
hiveql_is_null(const SqlExpr *expr)
{
	return expr->kind == SQL_CONSTANT && expr->isnull;
}

/* For a new expression, whose nullability is not that of its arguments. */
static inline SqlExpr *
hiveql_nullable_if(bool nullable, SqlExpr *expr)
{
	expr->nullable = nullable;
	return expr;
}

static inline bool
hiveql_kind_is_exact(HiveKind kind)
{
	return hive_kind_is_integer(kind) || kind == HIVE_DECIMAL;
}

static inline bool
hiveql_kind_is_datetime(HiveKind kind)
{
	return kind == HIVE_DATE || kind == HIVE_TIMESTAMP;
}

static inline bool
hiveql_kind_is_interval(HiveKind kind)
{
	return kind == HIVE_INTERVAL_YEAR_MONTH || kind == HIVE_INTERVAL_DAY_TIME;
}

/* What arithmetic takes. */
static inline bool
hiveql_kind_reads_as_number(HiveKind kind)
{
	return hive_kind_is_number(kind) || hive_kind_is_string(kind) || kind == HIVE_VOID;
}

/* A Postgres numeric that declares no precision, whose results are left at their own scale. */
static inline bool
hiveql_is_unbounded_decimal(const HiveType *type)
{
	return type->kind == HIVE_DECIMAL && type->precision == 0;
}

#endif /* HIVEQL_EXPRESSION_PARTS_H */
