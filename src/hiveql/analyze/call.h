/*
 * call.h
 *		Calls of functions: what the files that analyze them share.
 *
 * A row of the table in call_table.c says what a built-in takes.  Unless it names a rule, the call
 * becomes one of hive_NAME, whose result type Postgres's catalog gives.
 */
#ifndef HIVEQL_CALL_H
#define HIVEQL_CALL_H

#include "hiveql/analyze/expression_parts.h"

typedef struct HiveCall HiveCall;
typedef SqlExpr *HiveRule(const HiveCall *call);
typedef SqlRelation *HiveTableRule(const HiveCall *call);

#define HIVE_CALL_TOTAL 0x01	  /* the result is NULL only if an argument is */
#define HIVE_CALL_NEVER_NULL 0x02 /* not even then */
#define HIVE_CALL_AGGREGATE 0x04  /* which may also have OVER */
#define HIVE_CALL_WINDOW 0x08	  /* has to have OVER */
#define HIVE_CALL_NO_FRAME 0x10	  /* looks at the whole partition */
#define HIVE_CALL_ORDERED 0x20	  /* the result shows the order of the rows */

typedef struct HiveBuiltin
{
	const char *name;

	/*
	 * A letter for each parameter.  Those after a | are optional, and one before a * repeats.
	 *	a	anything					p	any primitive, as it is
	 *	s	the same, as a string		x	binary, or else as a string
	 *	n	an integer					N	any primitive, as an int
	 *	d	a number; a string as a double
	 *	v	what an aggregate reads as a number: also a string or a timestamp
	 *	b	a boolean					L, M	an array, a map
	 * D and X are d and x, where Hive takes a bare NULL for a decimal and for binary.
	 */
	const char *parameters;
	int flags;
	HiveRule *rule;
	const char *native; /* Postgres's own function, where it is the same for these arguments */
	HiveTableRule *table_rule;
} HiveBuiltin;

struct HiveCall
{
	const char *name;
	const HiveBuiltin *builtin;
	List *args; /* of SqlExpr, converted as the parameters say */
	int location;
	bool distinct;
	SqlWindow *window;
	List **summed; /* the scope's, for an aggregate without a window */
};

/* call.c */
extern SqlExpr *hiveql_analyze_call(const HiveScope *scope, const HiveExpr *expr);

/* With each * replaced by its columns. */
extern List *hiveql_analyze_arguments(const HiveScope *scope, const HiveExpr *expr);

/* Checks that an aggregate, or with OVER a window function, may stand here, and analyzes its parts.
 */
extern HiveCall hiveql_begin_call(const HiveScope *scope, const HiveExpr *expr, int flags);

/* call_table.c.  NULL if there is none. */
extern const HiveBuiltin *hiveql_find_builtin(const char *name);

/* call_signature.c */
extern void hiveql_convert_arguments(HiveCall *call);
#define hiveql_reject_arguments(call, hint) (hiveql_report_arguments(call, hint), pg_unreachable())
extern void hiveql_report_arguments(const HiveCall *call, const char *hint);
extern const HiveType *hiveql_common_argument_type(const HiveCall *call, const List *args);
extern int64 hiveql_constant_argument(const HiveCall *call, int position);

/* The Postgres type that an argument has, which for a constant may be "unknown". */
extern Oid hiveql_argument_oid(const SqlExpr *expr);

/* "hive_" and the name. */
extern const char *hiveql_function_of(const HiveCall *call);

/* The arguments as one, which lifts Postgres's limit on their number. */
extern List *hiveql_variadic_array(List *args);

/* The call of a function for this one: with its DISTINCT, its window and its nullability. */
extern SqlExpr *hiveql_make_sql_call(const HiveCall *call, const HiveType *type,
									 const char *function, List *args);

/* What a call without a rule becomes, but on these arguments. */
extern SqlExpr *hiveql_catalog_call(const HiveCall *call, List *args);

/* call_macro.c.  NULL if there is no macro of that name. */
extern SqlExpr *hiveql_expand_macro(const HiveScope *scope, const HiveExpr *expr);

/* call_window.c */
extern SqlWindow *hiveql_analyze_window(const HiveScope *scope, const HiveWindow *window,
										bool has_frame);
extern HiveRule hiveql_rule_ranking, hiveql_rule_distribution, hiveql_rule_offset,
	hiveql_rule_edge_value;

/* call_aggregate.c */
extern HiveRule hiveql_rule_count, hiveql_rule_sum, hiveql_rule_avg, hiveql_rule_regr_avg,
	hiveql_rule_regr_count, hiveql_rule_min_max, hiveql_rule_collect, hiveql_rule_percentile,
	hiveql_rule_histogram, hiveql_rule_ngrams;

/* call_scalar.c */
extern HiveRule hiveql_rule_operator, hiveql_rule_cast, hiveql_rule_pmod, hiveql_rule_abs,
	hiveql_rule_round, hiveql_rule_floor, hiveql_rule_trunc, hiveql_rule_shift,
	hiveql_rule_width_bucket, hiveql_rule_hex, hiveql_rule_concat, hiveql_rule_concat_ws,
	hiveql_rule_change_case, hiveql_rule_field, hiveql_rule_elt, hiveql_rule_mask, hiveql_rule_hash,
	hiveql_rule_date_part, hiveql_rule_sentences, hiveql_rule_assert_true,
	hiveql_rule_current_database;

/* call_collection.c */
extern HiveRule hiveql_rule_array, hiveql_rule_map, hiveql_rule_struct, hiveql_rule_named_struct,
	hiveql_rule_create_union, hiveql_rule_extract_union, hiveql_rule_str_to_map, hiveql_rule_size,
	hiveql_rule_index, hiveql_rule_map_parts, hiveql_rule_array_contains, hiveql_rule_sort_array,
	hiveql_rule_sort_array_by;

/* expression_conditional.c */
extern HiveRule hiveql_rule_if, hiveql_rule_coalesce, hiveql_rule_nullif, hiveql_rule_extreme;

/* call_table_function.c */
extern HiveTableRule hiveql_rule_explode, hiveql_rule_inline, hiveql_rule_stack, hiveql_rule_tuple,
	hiveql_rule_replicate;

static inline SqlExpr *
hiveql_argument(const HiveCall *call, int position)
{
	return list_nth(call->args, position);
}

#endif /* HIVEQL_CALL_H */
