/*
 * expression_type.c
 *		The type in which two of Hive's types meet.
 *
 * Hive has three answers (FunctionRegistry).  A number and a string meet as a string in CASE, as a
 * double in a comparison, and not at all in UNION.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/analyze/expression_parts.h"
#include "lib/stringinfo.h"

const char *
hiveql_type_name(const HiveType *type)
{
	HiveSlice name = hive_to_server(hive_slice_from_cstring(hive_type_text(type)));

	return pnstrdup(name.data, name.len);
}

const char *
hiveql_type_names(const List *exprs)
{
	StringInfoData names;
	ListCell *cell;

	initStringInfo(&names);
	foreach(cell, exprs)
		appendStringInfo(&names, "%s%s", names.len > 0 ? ", " : "",
						 hiveql_type_name(((SqlExpr *) lfirst(cell))->type));
	return names.data;
}

bool
hiveql_type_contains(const HiveType *type, HiveKind kind)
{
	for (int i = 0; i < type->child_count; i++)
		if (hiveql_type_contains(type->children[i], kind))
			return true;
	return type->kind == kind;
}

const HiveType *
hiveql_as_decimal(const HiveType *type)
{
	static const int digits[] = {[HIVE_VOID] = 1,
								 [HIVE_TINYINT] = 3,
								 [HIVE_SMALLINT] = 5,
								 [HIVE_INT] = 10,
								 [HIVE_BIGINT] = 19};

	return type->kind == HIVE_DECIMAL ? type : hive_type_decimal(digits[type->kind], 0);
}

/* A number converts implicitly to one of a higher rank.  Decimal lies between bigint and float. */
static int
number_rank(HiveKind kind)
{
	return kind == HIVE_DECIMAL ? 2 * HIVE_BIGINT + 1 : 2 * (int) kind;
}

bool
hiveql_converts_implicitly(const HiveType *from, const HiveType *to)
{
	HiveKind source = from->kind;
	HiveKind target = to->kind;

	if (!hive_kind_is_primitive(source) || !hive_kind_is_primitive(target))
		return hive_type_equals(from, to);
	if (source == target || source == HIVE_VOID)
		return true;
	if (hive_kind_is_string(target))
		return hiveql_kind_reads_as_number(source) || hiveql_kind_is_datetime(source);
	if (hive_kind_is_string(source))
		return target == HIVE_DOUBLE;
	return hive_kind_is_number(source) && hive_kind_is_number(target) &&
		   number_rank(source) <= number_rank(target);
}

/* Beyond 38 digits, the fraction gives way. */
static const HiveType *
common_decimal(const HiveType *a, const HiveType *b)
{
	int whole;
	int scale;

	a = hiveql_as_decimal(a);
	b = hiveql_as_decimal(b);
	if (hiveql_is_unbounded_decimal(a) || hiveql_is_unbounded_decimal(b))
		return HIVEQL_TYPE(DECIMAL);
	whole = Max(a->precision - a->scale, b->precision - b->scale);
	scale = Min(Max(a->scale, b->scale), HIVE_TYPE_MAX_PRECISION - whole);
	return hive_type_decimal(whole + scale, scale);
}

/* Of two numbers, two strings, two dates or timestamps, or two of one primitive kind. */
static const HiveType *
wider_of_a_family(const HiveType *a, const HiveType *b)
{
	if (hive_kind_is_number(a->kind) && hive_kind_is_number(b->kind))
	{
		const HiveType *wider = number_rank(a->kind) >= number_rank(b->kind) ? a : b;

		return wider->kind == HIVE_DECIMAL ? common_decimal(a, b) : wider;
	}
	if (a->kind == b->kind && hive_kind_is_primitive(a->kind))
		return a->length == 0 || (b->length != 0 && a->length >= b->length) ? a : b;
	if (hive_kind_is_string(a->kind) && hive_kind_is_string(b->kind))
		return HIVEQL_TYPE(STRING);
	if (hiveql_kind_is_datetime(a->kind) && hiveql_kind_is_datetime(b->kind))
		return HIVEQL_TYPE(TIMESTAMP);
	return NULL;
}

static const HiveType *
common_struct(const HiveType *a, const HiveType *b)
{
	const HiveType **fields = palloc(sizeof(HiveType *) * a->child_count);

	if (a->child_count != b->child_count)
		return NULL;
	for (int i = 0; i < a->child_count; i++)
	{
		fields[i] = hiveql_common_type(a->children[i], b->children[i]);
		if (fields[i] == NULL || strcmp(a->names[i], b->names[i]) != 0)
			return NULL;
	}
	return hive_type_complex(HIVE_STRUCT, a->child_count, fields, a->names);
}

/* A string's own type, if the other is a number, a date or a timestamp. */
static const HiveType *
absorbing_string(const HiveType *string, const HiveType *other)
{
	return hive_kind_is_string(string->kind) && hiveql_converts_implicitly(other, string) ? string
																						  : NULL;
}

const HiveType *
hiveql_common_type(const HiveType *a, const HiveType *b)
{
	const HiveType *common;

	if (b->kind == HIVE_VOID || hive_type_equals(a, b))
		return a;
	if (a->kind == HIVE_VOID)
		return b;
	if (a->kind == HIVE_STRUCT && b->kind == HIVE_STRUCT)
		return common_struct(a, b);
	common = wider_of_a_family(a, b);
	if (common == NULL)
		common = absorbing_string(a, b);
	return common != NULL ? common : absorbing_string(b, a);
}

const HiveType *
hiveql_common_type_of(const List *exprs, const char *what, int location)
{
	const HiveType *common = HIVEQL_TYPE(VOID);
	ListCell *cell;

	foreach(cell, exprs)
	{
		const HiveType *type = ((SqlExpr *) lfirst(cell))->type;
		const HiveType *wider = hiveql_common_type(common, type);

		if (wider == NULL)
			hiveql_type_error(
				location,
				errmsg("%s mix %s and %s", what, hiveql_type_name(common), hiveql_type_name(type)),
				errhint("Cast them to one type."));
		common = wider;
	}
	return common;
}

const HiveType *
hiveql_union_type(const HiveType *a, const HiveType *b)
{
	if (b->kind == HIVE_VOID || hive_type_equals(a, b))
		return a;
	if (a->kind == HIVE_VOID)
		return b;

	/* An integer takes the decimal's type as it is, and is NULL if it does not fit. */
	if (a->kind != b->kind && hive_kind_is_number(a->kind) && hive_kind_is_number(b->kind))
		return hiveql_converts_implicitly(a, b) ? b : a;
	return wider_of_a_family(a, b);
}

const HiveType *
hiveql_comparison_type(const HiveType *a, const HiveType *b)
{
	const HiveType *common;

	if (hive_type_equals(a, b))
		return a;
	common = wider_of_a_family(a, b);
	if (common != NULL)
		return common;

	/* From here on, a is the one that HiveKind lists first: NULL, number, string, date, timestamp.
	 */
	if (a->kind > b->kind)
		return hiveql_comparison_type(b, a);
	if (a->kind == HIVE_VOID)
		return b->kind == HIVE_DECIMAL			  ? common_decimal(a, b)
			   : hive_kind_is_number(b->kind)	  ? b
			   : hive_kind_is_string(b->kind)	  ? HIVEQL_TYPE(DOUBLE)
			   : hiveql_kind_is_datetime(b->kind) ? HIVEQL_TYPE(STRING)
												  : NULL;
	if (hive_kind_is_string(a->kind) && hiveql_kind_is_datetime(b->kind))
		return b;
	if (hive_kind_is_number(a->kind) && (hive_kind_is_string(b->kind) || b->kind == HIVE_TIMESTAMP))
		return HIVEQL_TYPE(DOUBLE);
	if (hive_kind_is_number(a->kind) && b->kind == HIVE_DATE)
		return HIVEQL_TYPE(STRING);
	return NULL;
}
