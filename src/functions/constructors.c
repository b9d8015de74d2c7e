/*
 * constructors.c
 *		Making maps, structs, unions and arrays of complex values.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "common/results.h"
#include "java/regex.h"
#include "miscadmin.h"
#include "value/any_arguments.h"
#include "value/value_text.h"

static inline void
add_argument(HiveValueBuilder *builder, FunctionCallInfo fcinfo, int argument)
{
	hive_value_add(builder, hive_argument(fcinfo, argument), PG_ARGISNULL(argument),
				   hive_arguments(fcinfo)->types[argument]);
}

static void
require_pairs(FunctionCallInfo fcinfo, const char *function, const char *first)
{
	if (PG_NARGS() % 2 != 0)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("%s needs an even number of arguments", function),
						errhint("Give a %s, then its value, and so on.", first)));
}

PG_FUNCTION_INFO_V1(hive_array_of_arrays);
Datum
hive_array_of_arrays(PG_FUNCTION_ARGS)
{
	const HiveType **types = hive_arguments(fcinfo)->types;
	HiveValueBuilder builder;

	hive_value_init(&builder);
	hive_value_begin_array(&builder);
	for (int i = 0; i < PG_NARGS(); i++)
	{
		if (types[i]->kind != HIVE_VOID && !hive_same_layout(types[0], types[i]))
			ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
							errmsg("an array cannot hold both %s and %s", hive_type_text(types[0]),
								   hive_type_text(types[i]))));
		add_argument(&builder, fcinfo, i);
	}
	hive_value_end_array(&builder);
	return hive_value_finish(&builder);
}

PG_FUNCTION_INFO_V1(hive_array_of_values);
Datum
hive_array_of_values(PG_FUNCTION_ARGS)
{
	HiveArrayCursor values = hive_array_cursor(hive_flat_array(PG_GETARG_DATUM(0)));
	NullableDatum value;
	HiveValueBuilder builder;

	hive_value_init(&builder);
	hive_value_begin_array(&builder);
	while (hive_array_next(&values, &value))
	{
		CHECK_FOR_INTERRUPTS();
		hive_value_add(&builder, value.value, value.isnull, hive_type_simple(HIVE_UNTYPED));
	}
	hive_value_end_array(&builder);
	return hive_value_finish(&builder);
}

/* Decimal lies between bigint and float. */
static int
number_rank(HiveKind kind)
{
	return kind == HIVE_DECIMAL ? 2 * HIVE_BIGINT + 1 : 2 * (int) kind;
}

static bool
is_moment(HiveKind kind)
{
	return kind == HIVE_DATE || kind == HIVE_TIMESTAMP;
}

/* FunctionRegistry.getCommonClass, without the sizes, which do not show in the values. */
static const HiveType *
common_type(const HiveType *a, const HiveType *b)
{
	if (a->kind == HIVE_VOID || b->kind == HIVE_VOID)
		return a->kind == HIVE_VOID ? b : a;
	if (!hive_kind_is_primitive(a->kind) && !hive_kind_is_primitive(b->kind) &&
		(a->kind != b->kind || hive_same_layout(a, b)))
		return a;
	if (hive_kind_is_primitive(a->kind) && a->kind == b->kind)
		return a;
	if (hive_kind_is_number(a->kind) && hive_kind_is_number(b->kind))
		return hive_type_simple(number_rank(a->kind) > number_rank(b->kind) ? a->kind : b->kind);
	if (is_moment(a->kind) && is_moment(b->kind))
		return hive_type_simple(HIVE_TIMESTAMP);
	if (hive_kind_is_string(a->kind) || hive_kind_is_string(b->kind))
	{
		HiveKind other = hive_kind_is_string(a->kind) ? b->kind : a->kind;

		if (hive_kind_is_string(other) || hive_kind_is_number(other) || is_moment(other))
			return hive_type_simple(HIVE_STRING);
	}
	ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
					errmsg("a map cannot mix %s with %s", hive_type_text(a), hive_type_text(b)),
					errhint("Cast all keys to one type, and all values to one type.")));
	pg_unreachable();
}

/* The type of the keys, then that of the values. */
static const HiveType **
map_types(FunctionCallInfo fcinfo)
{
	HiveArguments *arguments = hive_arguments(fcinfo);

	if (unlikely(arguments->state == NULL))
	{
		const HiveType **common =
			MemoryContextAlloc(fcinfo->flinfo->fn_mcxt, 2 * sizeof(HiveType *));

		require_pairs(fcinfo, "hive_map", "key");
		common[0] = common[1] = hive_type_simple(HIVE_VOID);
		for (int i = 0; i < PG_NARGS(); i++)
			common[i % 2] = common_type(common[i % 2], arguments->types[i]);
		if (!hive_kind_is_primitive(common[0]->kind))
			ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
							errmsg("a map's key must have a primitive type")));
		arguments->state = common;
	}
	return arguments->state;
}

PG_FUNCTION_INFO_V1(hive_map);
Datum
hive_map(PG_FUNCTION_ARGS)
{
	const HiveType **common = map_types(fcinfo);
	HiveValueBuilder builder;
	int start;

	hive_value_init(&builder);
	start = hive_value_begin_object(&builder);
	for (int i = 0; i < PG_NARGS(); i++)
	{
		const HiveType *type = hive_arguments(fcinfo)->types[i];
		Datum value = hive_argument(fcinfo, i);
		bool isnull = PG_ARGISNULL(i);

		if (!isnull && hive_kind_is_primitive(type->kind) && type->kind != common[i % 2]->kind)
		{
			isnull = !hive_cast_primitive(type, value, common[i % 2], &value);
			type = common[i % 2];
		}
		if (i % 2 == 0)
			hive_value_add_key(&builder, value, isnull, type);
		else
			hive_value_add(&builder, value, isnull, type);
	}
	hive_value_end_map(&builder, start, HIVE_KEEP_LAST_VALUE);
	return hive_value_finish(&builder);
}

static HiveSlice
stored_name(HiveSlice name)
{
	HiveValueBuilder builder;

	hive_value_init(&builder);
	hive_value_add_name(&builder, name);
	return hive_slice(builder.text.data + VARHDRSZ, builder.text.len - VARHDRSZ - 1);
}

/* Each "stride" arguments end with a field's value. */
static Datum
make_struct(FunctionCallInfo fcinfo, const HiveSlice *keys, int stride)
{
	HiveValueBuilder builder;

	hive_value_init(&builder);
	(void) hive_value_begin_object(&builder);
	for (int i = stride - 1; i < PG_NARGS(); i += stride)
	{
		hive_value_add_stored_key(&builder, *keys++);
		add_argument(&builder, fcinfo, i);
	}
	hive_value_end_object(&builder);
	return hive_value_finish(&builder);
}

PG_FUNCTION_INFO_V1(hive_struct);
Datum
hive_struct(PG_FUNCTION_ARGS)
{
	HiveArguments *arguments = hive_arguments(fcinfo);

	if (unlikely(arguments->state == NULL))
	{
		MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
		HiveSlice *keys = palloc(PG_NARGS() * sizeof(HiveSlice));

		for (int i = 0; i < PG_NARGS(); i++)
			keys[i] = hive_slice_from_cstring(psprintf("\"col%d\"", i + 1));
		arguments->state = keys;
		MemoryContextSwitchTo(caller);
	}
	return make_struct(fcinfo, arguments->state, 1);
}

static HiveSlice *
field_keys(FunctionCallInfo fcinfo)
{
	HiveSlice *keys = palloc(PG_NARGS() / 2 * sizeof(HiveSlice));

	require_pairs(fcinfo, "hive_named_struct", "name");
	for (int i = 0; i < PG_NARGS() / 2; i++)
	{
		const HiveType *type = hive_arguments(fcinfo)->types[2 * i];
		char buffer[HIVE_TEXT_BUFFER_SIZE];
		HiveSlice name;

		if (PG_ARGISNULL(2 * i) || !hive_kind_is_primitive(type->kind))
			ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
							errmsg("argument %d of hive_named_struct is not a name", 2 * i + 1)));
		name = hive_spell(hive_argument(fcinfo, 2 * i), type, buffer);
		keys[i] = stored_name(hive_field_name(name));
		for (int earlier = 0; earlier < i; earlier++)
			if (hive_slice_equals(keys[earlier], keys[i]))
				ereport(ERROR, (errcode(ERRCODE_DUPLICATE_COLUMN),
								errmsg("a struct cannot have two fields named %s",
									   hive_excerpt(keys[i]))));
	}
	return keys;
}

PG_FUNCTION_INFO_V1(hive_named_struct);
Datum
hive_named_struct(PG_FUNCTION_ARGS)
{
	HiveArguments *arguments = hive_arguments(fcinfo);

	if (unlikely(arguments->state == NULL))
	{
		MemoryContext caller;

		for (int i = 0; i < PG_NARGS(); i += 2)
			if (!hive_argument_is_constant(fcinfo, i))
				return make_struct(fcinfo, field_keys(fcinfo), 2);
		caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
		arguments->state = field_keys(fcinfo);
		MemoryContextSwitchTo(caller);
	}
	return make_struct(fcinfo, arguments->state, 2);
}

PG_FUNCTION_INFO_V1(hive_create_union);
Datum
hive_create_union(PG_FUNCTION_ARGS)
{
	int64 tag = PG_ARGISNULL(0) ? -1 : PG_GETARG_INT64(0);
	HiveValueBuilder builder;

	if (tag < 0 || tag >= PG_NARGS() - 1)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the tag of this union must be from 0 to %d", PG_NARGS() - 2)));
	hive_value_init(&builder);
	(void) hive_value_begin_object(&builder);
	hive_value_add_tag(&builder, (int) tag);
	add_argument(&builder, fcinfo, (int) tag + 1);
	hive_value_end_object(&builder);
	return hive_value_finish(&builder);
}

static HiveRegex *
delimiter(FunctionCallInfo fcinfo, int argument, HiveSlice usual)
{
	FmgrInfo *function = fcinfo->flinfo;
	HiveSlice pattern = PG_ARGISNULL(argument) ? usual : hive_arg_string(fcinfo, argument);
	HiveCache **caches = function->fn_extra;

	/* One cache each, as a regex holds the pieces of its latest split. */
	if (unlikely(caches == NULL))
	{
		caches = MemoryContextAlloc(function->fn_mcxt, 2 * sizeof(HiveCache *));
		caches[0] = hive_cache_create(function->fn_mcxt);
		caches[1] = hive_cache_create(function->fn_mcxt);
		function->fn_extra = caches;
	}
	return hive_cache_lookup(caches[argument - 1], &pattern, 1, hive_regex_compiler);
}

PG_FUNCTION_INFO_V1(hive_str_to_map);
Datum
hive_str_to_map(PG_FUNCTION_ARGS)
{
	const HiveSlice *pairs = NULL;
	int count = PG_ARGISNULL(0) ? 0
								: hive_regex_split(delimiter(fcinfo, 1, HIVE_LITERAL(",")),
												   hive_arg_string(fcinfo, 0), 0, &pairs);
	HiveRegex *colon = count > 0 ? delimiter(fcinfo, 2, HIVE_LITERAL(":")) : NULL;
	HiveValueBuilder builder;
	int start;

	hive_value_init(&builder);
	start = hive_value_begin_object(&builder);
	for (int i = 0; i < count; i++)
	{
		const HiveSlice *parts;
		bool has_value = hive_regex_split(colon, pairs[i], 2, &parts) == 2;

		CHECK_FOR_INTERRUPTS();
		hive_value_add_name(&builder, has_value ? parts[0] : pairs[i]);
		if (has_value)
			hive_value_add_string(&builder, parts[1]);
		else
			hive_value_add_null(&builder);
	}
	hive_value_end_map(&builder, start, HIVE_KEEP_LAST_VALUE);
	return hive_value_finish(&builder);
}

PG_FUNCTION_INFO_V1(hive_merge);
Datum
hive_merge(PG_FUNCTION_ARGS)
{
	HiveArrayCursor objects = hive_array_cursor(PG_GETARG_ARRAYTYPE_P(0));
	NullableDatum object;
	HiveValueBuilder builder;
	int start;

	hive_value_init(&builder);
	start = hive_value_begin_object(&builder);
	while (hive_array_next(&objects, &object))
	{
		HiveValueReader reader;

		if (object.isnull)
			continue;
		reader = hive_value_reader(hive_object_argument(object.value));
		while (hive_value_next(&reader))
		{
			hive_value_add_stored_key(&builder, reader.key);
			hive_value_add_stored(&builder, reader.value);
		}
	}
	hive_value_end_map(&builder, start, HIVE_KEEP_LAST_VALUE);
	return hive_value_finish(&builder);
}
