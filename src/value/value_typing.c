/*
 * value_typing.c
 *		Stating, checking and changing the Hive type of a value.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/one_liner.h"
#include "nodes/nodeFuncs.h"
#include "nodes/supportnodes.h"
#include "value/any_arguments.h"
#include "value/value_text.h"

static bool fits(HiveSlice stored, const HiveType *type);

/* Only a value's own spelling is found by a look-up and sorts where it should. */
static bool
is_own_spelling(HiveSlice spelling, const HiveType *type, bool by_value)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	HiveSlice own;
	Datum value;

	if (type->kind == HIVE_STRING)
		return true;
	if (!hive_unspell(spelling, type, &value))
		return false;
	own = hive_spell(value, type, buffer);
	return by_value ? hive_stored_compare(own, spelling) == 0 : hive_slice_equals(own, spelling);
}

static bool
primitive_fits(HiveSlice stored, const HiveType *type)
{
	if (type->kind == HIVE_FLOAT || type->kind == HIVE_DOUBLE)
		return hive_starts_number(stored.data[0]) ||
			   hive_slice_equals(stored, HIVE_LITERAL("\"NaN\""));
	if (type->kind == HIVE_DECIMAL)
		return hive_starts_number(stored.data[0]) && is_own_spelling(stored, type, true);
	if (hive_stored_is_string(stored) != hive_kind_is_quoted(type->kind))
		return false;
	if ((type->kind == HIVE_INTERVAL_YEAR_MONTH || type->kind == HIVE_INTERVAL_DAY_TIME) &&
		(memchr(stored.data, '.', stored.len) != NULL) != (type->kind == HIVE_INTERVAL_DAY_TIME))
		return false;
	return type->kind == HIVE_STRING || is_own_spelling(hive_stored_spelling(stored), type, false);
}

static bool
member_fits(const HiveValueReader *reader, int position, const HiveType *type)
{
	int tag;

	switch (type->kind)
	{
		case HIVE_MAP:
			return (hive_slice_equals(reader->key, HIVE_STORED_NULL_KEY) ||
					is_own_spelling(hive_stored_key_spelling(reader->key), type->children[0],
									false)) &&
				   fits(reader->value, type->children[1]);
		case HIVE_STRUCT:
			return hive_stored_is_field(reader->key, type, position) &&
				   fits(reader->value, type->children[position]);
		case HIVE_UNION:
			tag = hive_stored_tag(reader->key);
			return tag >= 0 && tag < type->child_count && fits(reader->value, type->children[tag]);
		default:
			return fits(reader->value, type->children[0]);
	}
}

static bool
fits(HiveSlice stored, const HiveType *type)
{
	HiveValueReader reader;
	int count = 0;

	if (hive_stored_is_null(stored))
		return true;
	if (hive_kind_is_primitive(type->kind))
		return primitive_fits(stored, type);
	if (stored.data[0] != (type->kind == HIVE_ARRAY ? '[' : '{'))
		return false;
	for (reader = hive_value_reader(stored); hive_value_next(&reader); count++)
		if (!member_fits(&reader, count, type))
			return false;
	if (type->kind == HIVE_STRUCT)
		return count == type->child_count;
	return type->kind != HIVE_UNION || count == 1;
}

PG_FUNCTION_INFO_V1(hive_is);
Datum
hive_is(PG_FUNCTION_ARGS)
{
	HiveArguments *arguments = hive_arguments(fcinfo);
	const HiveType *stated = hive_stated_type(fcinfo, 1);
	const HiveType *actual = arguments->types[0];
	Datum value = hive_argument(fcinfo, 0);

	if (stated->kind == HIVE_TINYINT && actual->kind == HIVE_SMALLINT)
		PG_RETURN_BOOL(DatumGetInt16(value) == (int8) DatumGetInt16(value));
	if (stated->kind == HIVE_INTERVAL_YEAR_MONTH && actual->kind == HIVE_INTERVAL_DAY_TIME)
		actual = stated; /* an empty interval is either */
	if (hive_type_is_native_array(actual))
	{
		value = PointerGetDatum(DatumGetArrayTypeP(value));
		if (ARR_NDIM(DatumGetArrayTypeP(value)) > 1)
			PG_RETURN_BOOL(false);
	}
	if (arguments->is_cstring[0] && !hive_kind_is_primitive(stated->kind))
		value = hive_value_parse(hive_datum_string(value));
	else
		value = hive_value_from_datum(value, actual);
	PG_RETURN_BOOL(fits(hive_datum_bytes(value), stated));
}

static void
check_marker(const HiveType *actual, Oid oid, const HiveType *stated)
{
	if (actual == NULL || !hive_same_layout(actual, stated))
		ereport(ERROR,
				(errcode(ERRCODE_DATATYPE_MISMATCH),
				 errmsg("type %s does not hold Hive's %s", format_type_be(oid),
						hive_excerpt(hive_slice_from_cstring(hive_type_text(stated)))),
				 errhint("hive_cast only states a type. To convert a value, use hive_convert.")));
}

PG_FUNCTION_INFO_V1(hive_cast);
Datum
hive_cast(PG_FUNCTION_ARGS)
{
	check_marker(hive_arguments(fcinfo)->types[0], get_fn_expr_argtype(fcinfo->flinfo, 0),
				 hive_stated_type(fcinfo, 1));
	PG_RETURN_DATUM(PG_GETARG_DATUM(0));
}

/* The marker leaves the plan, so it costs nothing and hides no column from an index. */
PG_FUNCTION_INFO_V1(hive_cast_support);
Datum
hive_cast_support(PG_FUNCTION_ARGS)
{
	Node *request = (Node *) PG_GETARG_POINTER(0);
	List *arguments;
	Node *value;
	Const *type;

	if (!IsA(request, SupportRequestSimplify))
		PG_RETURN_POINTER(NULL);
	arguments = ((SupportRequestSimplify *) request)->fcall->args;
	value = linitial(arguments);
	type = lsecond(arguments);
	if (!IsA(type, Const) || type->constisnull)
		PG_RETURN_POINTER(NULL);
	check_marker(hive_type_from_postgres(exprType(value), exprTypmod(value)), exprType(value),
				 hive_type_parse(hive_datum_string(type->constvalue)));
	PG_RETURN_POINTER(value);
}

HIVE_ONE_LINER(hive_to_value,
			   hive_value_from_datum(hive_argument(fcinfo, 0), hive_arguments(fcinfo)->types[0]));
HIVE_ONE_LINER(hive_from_value,
			   PG_ARGISNULL(0) ? hive_null(fcinfo)
							   : hive_stored_datum(hive_arg_bytes(fcinfo, 0),
												   hive_witness_type(fcinfo), &fcinfo->isnull));

static void
refuse_conversion(const HiveType *from, const HiveType *to)
{
	ereport(ERROR, (errcode(ERRCODE_CANNOT_COERCE),
					errmsg("Hive cannot convert %s to %s",
						   hive_excerpt(hive_slice_from_cstring(hive_type_text(from))),
						   hive_excerpt(hive_slice_from_cstring(hive_type_text(to))))));
}

static void add_converted(HiveValueBuilder *builder, Datum value, bool isnull, const HiveType *from,
						  const HiveType *to);

/* Fields are matched by position; those that the source lacks are NULL. */
static void
add_converted_struct(HiveValueBuilder *builder, HiveElements *fields, const HiveType *to)
{
	for (int i = 0; i < to->child_count; i++)
	{
		hive_value_add_name(builder, hive_slice_from_cstring(to->names[i]));
		if (i < fields->parent->child_count && hive_elements_next(fields))
			add_converted(builder, fields->value, fields->isnull, fields->type, to->children[i]);
		else
			hive_value_add_null(builder);
	}
}

static void
add_converted_members(HiveValueBuilder *builder, HiveElements *members, const HiveType *to)
{
	while (hive_elements_next(members))
	{
		int child = to->kind == HIVE_UNION ? members->position : to->child_count - 1;

		if (to->kind == HIVE_MAP)
		{
			Datum key = (Datum) 0;
			bool isnull =
				members->key_isnull || !hive_cast_primitive(members->parent->children[0],
															members->key, to->children[0], &key);

			hive_value_add_key(builder, key, isnull, to->children[0]);
		}
		else if (to->kind == HIVE_UNION)
			hive_value_add_tag(builder, child);
		add_converted(builder, members->value, members->isnull, members->type, to->children[child]);
	}
}

static void
add_converted(HiveValueBuilder *builder, Datum value, bool isnull, const HiveType *from,
			  const HiveType *to)
{
	HiveElements elements;
	int start;

	if (isnull || (hive_kind_is_primitive(from->kind) && hive_kind_is_primitive(to->kind)))
	{
		isnull = isnull || !hive_cast_primitive(from, value, to, &value);
		hive_value_add(builder, value, isnull, to);
		return;
	}
	if (from->kind != to->kind || (to->kind == HIVE_UNION && from->child_count > to->child_count))
		refuse_conversion(from, to);

	hive_elements_begin(&elements, value, from);
	if (to->kind == HIVE_ARRAY)
	{
		hive_value_begin_array(builder);
		add_converted_members(builder, &elements, to);
		hive_value_end_array(builder);
		return;
	}
	start = hive_value_begin_object(builder);
	if (to->kind == HIVE_STRUCT)
		add_converted_struct(builder, &elements, to);
	else
		add_converted_members(builder, &elements, to);
	hive_value_end_map(builder, start, HIVE_KEEP_LAST_VALUE);
}

static void *
compile_conversion(const HiveSlice *sources)
{
	const HiveType **types = palloc(2 * sizeof(HiveType *));

	types[0] = hive_type_parse(sources[0]);
	types[1] = hive_type_parse(sources[1]);
	return types;
}

PG_FUNCTION_INFO_V1(hive_convert);
Datum
hive_convert(PG_FUNCTION_ARGS)
{
	const HiveType **types = hive_compiled_types(fcinfo, 1, 2, compile_conversion);
	HiveValueBuilder builder;

	hive_value_init(&builder);
	add_converted(&builder, hive_argument_as(fcinfo, 0, types[0]), false, types[0], types[1]);
	return hive_value_result(fcinfo, &builder);
}
