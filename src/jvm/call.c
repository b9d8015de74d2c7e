/*
 * call.c
 *		A Java function at one place in a query.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "common/results.h"
#include "jvm/call.h"
#include "jvm/codec.h"
#include "jvm/host.h"
#include "jvm/jars.h"
#include "libpq/pqformat.h"
#include "mb/pg_wchar.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/tlist.h"
#include "value/any_arguments.h"
#include "value/convert.h"
#include "value/hive_value.h"
#include "value/numeric.h"

#define CONSTANT_PREFIX HIVE_LITERAL("constant ")

/* Hive's choice for a decimal whose size is not known. */
#define SYSTEM_DEFAULT_SCALE 18

HiveJavaJobSettings hive_java_job_settings;

static dlist_head open_calls = DLIST_STATIC_INIT(open_calls);

List *
hive_java_argument_expressions(Node *call, int first)
{
	List *all = NIL;

	if (call != NULL && IsA(call, OpExpr))
		all = ((OpExpr *) call)->args;
	else if (call != NULL && IsA(call, FuncExpr))
		all = ((FuncExpr *) call)->args;
	else if (call != NULL && IsA(call, Aggref))
		all = get_tlist_exprs(((Aggref *) call)->args, false);
	else
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("a Java function cannot be called in this way")));
	all = list_copy_tail(all, first);
	return all != NIL && exprType(llast(all)) == VOIDOID ? list_delete_last(all) : all;
}

List *
hive_java_stated_types(Datum argument_types)
{
	List *types = NIL;
	HiveElements elements;

	hive_elements_begin(&elements, argument_types, hive_type_array(hive_type_simple(HIVE_STRING)));
	while (hive_elements_next(&elements))
	{
		HiveJavaStatedType *stated = palloc(sizeof(HiveJavaStatedType));
		HiveSlice text = elements.isnull ? HIVE_LITERAL("") : hive_datum_string(elements.value);

		stated->is_constant = hive_slice_starts_with(text, CONSTANT_PREFIX);
		if (stated->is_constant)
			text = hive_slice_between(text.data + CONSTANT_PREFIX.len, hive_slice_end(text));
		stated->type = hive_type_parse(text);
		types = lappend(types, stated);
	}
	return types;
}

/* Java needs the sizes that Postgres can leave open.  A decimal constant has its own. */
static const HiveType *
sized_type(const HiveType *type, const NullableDatum *constant)
{
	HiveDecimal decimal;
	int precision = 1;

	if (type->kind == HIVE_UNTYPED)
		ereport(ERROR, (errcode(ERRCODE_INDETERMINATE_DATATYPE),
						errmsg("the Hive type of a hive_value argument is not known"),
						errhint("Call the function from HiveQL, or state the types with "
								"hive_java_call.")));
	if (type->kind == HIVE_CHAR && type->length == 0)
		return hive_type_simple(HIVE_STRING);
	if (!hive_kind_is_primitive(type->kind))
	{
		const HiveType **children = palloc(type->child_count * sizeof(HiveType *));

		for (int i = 0; i < type->child_count; i++)
			children[i] = sized_type(type->children[i], NULL);
		return hive_type_complex(type->kind, type->child_count, children, type->names);
	}
	if (type->kind != HIVE_DECIMAL || type->precision > 0)
		return type;
	if (constant == NULL || constant->isnull || !hive_numeric_to_decimal(constant->value, &decimal))
		return hive_type_decimal(HIVE_TYPE_MAX_PRECISION, SYSTEM_DEFAULT_SCALE);
	hive_decimal_strip(&decimal);
	while (precision < HIVE_DECIMAL_DIGITS && decimal.magnitude >= hive_powers_of_ten[precision])
		precision++;
	return hive_type_decimal(Max(precision, decimal.scale), decimal.scale);
}

/* A call of the SQL function with just the arguments that go to Java. */
static FunctionCallInfo
make_view(Oid function, const HiveJavaArguments *arguments)
{
	int count = list_length(arguments->expressions);
	FunctionCallInfo view = palloc0(SizeForFunctionCallInfo(count));

	view->flinfo = palloc0(sizeof(FmgrInfo));
	view->flinfo->fn_oid = function;
	view->flinfo->fn_mcxt = CurrentMemoryContext;
	view->flinfo->fn_expr = (Node *) makeFuncExpr(function, VOIDOID, arguments->expressions,
												  InvalidOid, InvalidOid, COERCE_EXPLICIT_CALL);
	view->nargs = (short) count;
	for (int i = 0; i < count; i++)
		view->args[i] = arguments->values[i];
	return view;
}

static void
write_argument(HiveJavaCall *call, int argument, StringInfo out)
{
	const HiveType *type = call->types[argument].type;
	bool isnull = call->arguments->args[argument].isnull;

	hive_java_write_value(out, isnull ? 0 : hive_argument_as(call->arguments, argument, type),
						  isnull, type);
}

static void
describe_arguments(HiveJavaCall *call, const HiveJavaArguments *arguments)
{
	FunctionCallInfo view = call->arguments;
	const HiveType **given = hive_arguments(view)->types;

	if (arguments->stated != NIL && list_length(arguments->stated) != view->nargs)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("argument_types has %d types for %d arguments",
							   list_length(arguments->stated), view->nargs)));
	call->types = palloc(view->nargs * sizeof(HiveJavaStatedType));
	call->has_only_constants = true;
	initStringInfo(&call->signature);
	pq_sendint8(&call->signature, arguments->windowed);
	pq_sendint32(&call->signature, view->nargs);
	for (int i = 0; i < view->nargs; i++)
	{
		HiveJavaStatedType *type = &call->types[i];

		if (arguments->stated != NIL)
			*type = *(HiveJavaStatedType *) list_nth(arguments->stated, i);
		else
			*type = (HiveJavaStatedType){given[i], hive_argument_is_constant(view, i)};
		type->type = sized_type(type->type, type->is_constant && type->type == given[i] &&
													given[i]->kind == HIVE_DECIMAL
												? &view->args[i]
												: NULL);
		hive_java_write_type(&call->signature, type->type);
		pq_sendint8(&call->signature, type->is_constant);
		if (type->is_constant)
			write_argument(call, i, &call->signature);
		else
			call->has_only_constants = false;
	}
}

static void
name_class(void *definition)
{
	errcontext("Java class %s", ((HiveJavaDefinition *) definition)->class_name);
}

static bool
receive(const HiveJavaDefinition *definition, StringInfo frame)
{
	ErrorContextCallback context = {error_context_stack, name_class,
									unconstify(HiveJavaDefinition *, definition)};
	bool more;

	error_context_stack = &context;
	more = hive_java_receive(frame);
	error_context_stack = context.previous;
	return more;
}

bool
hive_java_receive_for(const HiveJavaCall *call, StringInfo frame)
{
	return receive(call->definition, frame);
}

static HiveJavaTraits
read_traits(StringInfo frame)
{
	HiveJavaTraits traits;

	traits.kind = pq_getmsgbyte(frame);
	traits.deterministic = pq_getmsgbyte(frame);
	traits.stateful = pq_getmsgbyte(frame);
	return traits;
}

HiveJavaTraits
hive_java_inspect(const HiveJavaDefinition *definition, const HiveType **result_type)
{
	HiveSlice class = hive_java_provide_class(definition);
	StringInfoData frame;
	HiveJavaTraits traits;
	HiveSlice type;

	hive_append(hive_java_begin_request(HIVE_JAVA_INSPECT), class);
	receive(definition, &frame);
	traits = read_traits(&frame);
	type = hive_java_read_string(&frame);
	*result_type = type.len > 0 ? hive_type_parse(type) : NULL;
	return traits;
}

/* A name with a prefix such as "hivevar:" is a variable's, which a job does not see. */
static void
write_job_settings(StringInfo out)
{
	List *names = hive_java_job_settings.names();
	List *texts = NIL;
	ListCell *cell;

	foreach(cell, names)
		if (strchr(lfirst(cell), ':') == NULL)
			texts = lappend(lappend(texts, lfirst(cell)),
							unconstify(char *, hive_java_job_settings.value(lfirst(cell))));
	pq_sendint32(out, list_length(texts));
	foreach(cell, texts)
		hive_java_write_string(out, hive_from_server(hive_slice_from_cstring(lfirst(cell))));
}

/* Returns the rest of the reply, which describes the columns. */
static StringInfoData
create_instance(HiveJavaCall *call)
{
	HiveSlice class = hive_java_provide_class(call->definition);
	StringInfo request = hive_java_begin_request(HIVE_JAVA_OPEN);
	StringInfoData frame;

	pq_sendint32(request, call->id);
	hive_append(request, class);
	write_job_settings(request);
	hive_append(request, hive_slice(call->signature.data, call->signature.len));
	receive(call->definition, &frame);
	call->generation = hive_java_generation();
	call->traits = read_traits(&frame);
	return frame;
}

static void
read_columns(HiveJavaCall *call, StringInfo frame)
{
	call->column_count = hive_java_read_count(frame);
	if (call->column_count != 1 && call->traits.kind != HIVE_JAVA_TABLE)
		ereport(ERROR, (errcode(ERRCODE_PROTOCOL_VIOLATION),
						errmsg("Java described %d results of one function", call->column_count)));
	call->column_names = palloc(call->column_count * sizeof(char *));
	call->column_types = palloc(call->column_count * sizeof(HiveType *));
	for (int i = 0; i < call->column_count; i++)
	{
		HiveSlice name = hive_java_read_string(frame);

		call->column_names[i] = pnstrdup(name.data, name.len);
		call->column_types[i] = hive_type_parse(hive_java_read_string(frame));
	}
}

static bool
has_instance(const HiveJavaCall *call)
{
	return call->generation != 0 && call->generation == hive_java_generation();
}

static void
release_call(void *argument)
{
	HiveJavaCall *call = argument;

	dlist_delete(&call->link);
	if (has_instance(call))
		hive_java_close_later(call->id);
}

HiveJavaCall *
hive_java_open(Oid function, const HiveJavaDefinition *definition,
			   const HiveJavaArguments *arguments)
{
	static uint32 call_count = 0;
	HiveJavaCall *call = palloc0(sizeof(HiveJavaCall));
	StringInfoData frame;

	call->definition = definition;
	call->id = (int32) ++call_count;
	call->context = CurrentMemoryContext;
	call->arguments = make_view(function, arguments);
	describe_arguments(call, arguments);

	call->release = (MemoryContextCallback){.func = release_call, .arg = call};
	dlist_push_head(&open_calls, &call->link);
	MemoryContextRegisterResetCallback(call->context, &call->release);
	frame = create_instance(call);
	read_columns(call, &frame);
	return call;
}

HiveJavaCall *
hive_java_find_call(int32 id)
{
	dlist_iter iterator;

	dlist_foreach(iterator, &open_calls)
	{
		HiveJavaCall *call = dlist_container(HiveJavaCall, link, iterator.cur);

		if (call->id == id)
			return call;
	}
	return NULL;
}

static const char *
kind_name(HiveJavaKind kind)
{
	return kind == HIVE_JAVA_SCALAR	 ? "a scalar function"
		   : kind == HIVE_JAVA_TABLE ? "a table function"
									 : "an aggregate";
}

void
hive_java_require_kind(const HiveJavaCall *call, HiveJavaKind kind)
{
	if (call->traits.kind != kind)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("class \"%s\" is %s, not %s", call->definition->class_name,
							   kind_name(call->traits.kind), kind_name(kind))));
}

void
hive_java_write_row(HiveJavaCall *call, const NullableDatum *values, StringInfo out)
{
	for (int i = 0; i < call->arguments->nargs; i++)
		if (!call->types[i].is_constant)
		{
			call->arguments->args[i] = values[i];
			write_argument(call, i, out);
		}
}

/* An added jar may have been replaced since, so the columns are compared. */
static bool
reopen(HiveJavaCall *call)
{
	HiveJavaKind kind = call->traits.kind;
	StringInfoData frame = create_instance(call);
	HiveJavaCall fresh = {.traits = call->traits};
	bool same;

	read_columns(&fresh, &frame);
	same = call->traits.kind == kind && fresh.column_count == call->column_count;
	for (int i = 0; same && i < call->column_count; i++)
		same = hive_type_equals(fresh.column_types[i], call->column_types[i]);
	if (!same)
	{
		hive_java_close_later(call->id);
		call->generation = 0;
		call->traits.kind = kind;
	}
	return same;
}

StringInfo
hive_java_begin_run(HiveJavaCall *call, bool has_state)
{
	StringInfo request;

	if (unlikely(!has_instance(call)) && (has_state || !reopen(call)))
		ereport(ERROR, (errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION),
						errmsg("the state of class \"%s\" was lost", call->definition->class_name),
						errdetail("The JVM was stopped while this query was using it."),
						errhint("Run the query again.")));
	request = hive_java_begin_request(HIVE_JAVA_RUN);
	pq_sendint32(request, call->id);
	return request;
}

const HiveType *
hive_java_declared_type(Oid type, int32 typmod)
{
	if (type == VARCHARARRAYOID && typmod < 0)
		return hive_type_array(hive_type_sized(HIVE_VARCHAR, HIVE_TYPE_MAX_VARCHAR));
	return hive_result_type(type, typmod);
}

static bool
has_size(const HiveType *type)
{
	if (hive_type_is_native_array(type))
		type = type->children[0];
	return type->precision > 0 || type->length > 0;
}

static bool
serves_as(const HiveType *type, const HiveType *declared)
{
	int32 typmod;

	/* An array records the type of its elements. */
	if (hive_type_is_native_array(type) &&
		hive_type_to_postgres(type, &typmod) != hive_type_to_postgres(declared, &typmod))
		return false;
	if (has_size(declared) || type->kind == HIVE_CHAR)
		return hive_type_equals(type, declared) ||
			   (declared->kind == HIVE_CHAR && declared->length == 0);
	return hive_same_layout(type, declared);
}

/* As text, any value is what Hive's command line prints. */
static Datum
convert(Datum value, const HiveType *type, const HiveType *declared, bool *isnull)
{
	if (hive_kind_is_string(declared->kind) && type->kind != HIVE_BINARY &&
		!hive_kind_is_string(type->kind))
	{
		StringInfoData text;

		initStringInfo(&text);
		hive_append_display(&text, value, type);
		pg_verify_mbstr(PG_UTF8, text.data, text.len, false);
		*isnull = !hive_cast_from_text(declared, hive_slice(text.data, text.len), &value);
	}
	else if (hive_kind_is_primitive(type->kind) && hive_kind_is_primitive(declared->kind))
		*isnull = !hive_cast_primitive(type, value, declared, &value);
	else
		value = hive_stored_datum(hive_datum_bytes(hive_value_from_datum(value, type)), declared,
								  isnull);
	return value;
}

Datum
hive_java_read_column(const HiveJavaCall *call, int column, const HiveType *declared,
					  StringInfo frame, bool *isnull)
{
	const HiveType *type = call->column_types[column];
	Datum value = hive_java_read_value(frame, type, isnull);

	if (*isnull || type == declared || serves_as(type, declared))
		return value;
	return convert(value, type, declared, isnull);
}
