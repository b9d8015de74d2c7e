/*
 * row_format.c
 *		The settings and the columns of a delimited row.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "executor/executor.h"
#include "optimizer/optimizer.h"
#include "parser/parse_coerce.h"
#include "parser/parse_collate.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "value/row_format.h"

HiveRowFormat
hive_row_format_default(void)
{
	/* The control characters, but for tab, line feed, form feed, carriage return and escape. */
	return (HiveRowFormat){.delimiters = {1,  2,  3,  4,  5,  6,  7,  8,  11, 14, 15, 16,
										  17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 28, 29},
						   .null_marker = HIVE_LITERAL("\\N")};
}

/* NULL if the value needs no change. */
static ExprState *
compile_cast(const char *column, Oid from, int32 from_typmod, Oid to, int32 to_typmod)
{
	CaseTestExpr *input = makeNode(CaseTestExpr);
	Node *cast;

	input->typeId = from;
	input->typeMod = from_typmod;
	input->collation = get_typcollation(from);
	cast = coerce_to_target_type(NULL, (Node *) input, from, to, to_typmod, COERCION_EXPLICIT,
								 COERCE_EXPLICIT_CAST, -1);
	if (cast == NULL)
		ereport(ERROR, (errcode(ERRCODE_CANNOT_COERCE),
						errmsg("cannot cast type %s to %s in column \"%s\"", format_type_be(from),
							   format_type_be(to), column)));
	if (cast == (Node *) input)
		return NULL;
	assign_expr_collations(NULL, cast);
	return ExecInitExpr(expression_planner((Expr *) cast), NULL);
}

static HiveRowColumn
describe_column(Form_pg_attribute attribute, const HiveType *stated, HiveRowDirection direction)
{
	const HiveType *natural = hive_type_from_postgres(attribute->atttypid, attribute->atttypmod);
	HiveRowColumn column = {.name = pstrdup(NameStr(attribute->attname))};
	Oid base = getBaseType(attribute->atttypid);
	int32 typmod = -1;
	Oid holder;

	if (base == UNKNOWNOID)
		ereport(ERROR, (errcode(ERRCODE_INDETERMINATE_DATATYPE),
						errmsg("the type of column \"%s\" is not known", column.name),
						errhint("Cast it.")));
	if (natural == NULL)
		natural = hive_type_simple(
			base == TIMESTAMPTZOID && direction == HIVE_ROW_WRITE ? HIVE_TIMESTAMP : HIVE_STRING);
	column.type = stated != NULL ? stated : natural;

	holder = hive_type_to_postgres(column.type, &typmod);
	if (!OidIsValid(holder))
	{
		if (natural->kind != HIVE_UNTYPED)
			ereport(ERROR,
					(errcode(ERRCODE_DATATYPE_MISMATCH),
					 errmsg("column \"%s\" of type %s cannot hold a Hive %s", column.name,
							format_type_be(attribute->atttypid), hive_kind_name(column.type->kind)),
					 errhint("Make it a hive_value.")));
		holder = base;
	}

	if (direction == HIVE_ROW_READ)
		column.cast =
			compile_cast(column.name, holder, typmod, attribute->atttypid, attribute->atttypmod);
	else
		column.cast =
			compile_cast(column.name, attribute->atttypid, attribute->atttypmod, holder, typmod);
	return column;
}

HiveRowColumns
hive_row_columns(TupleDesc descriptor, const HiveType *const *stated, HiveRowDirection direction)
{
	HiveRowColumns columns = {.count = descriptor->natts,
							  .items = palloc(descriptor->natts * sizeof(HiveRowColumn)),
							  .cast_context = CreateStandaloneExprContext()};

	for (int i = 0; i < columns.count; i++)
		columns.items[i] =
			describe_column(TupleDescAttr(descriptor, i), stated ? stated[i] : NULL, direction);
	return columns;
}

Datum
hive_row_cast(const HiveRowColumns *columns, const HiveRowColumn *column, Datum value, bool *isnull)
{
	columns->cast_context->caseValue_datum = value;
	columns->cast_context->caseValue_isNull = *isnull;
	return ExecEvalExpr(column->cast, columns->cast_context, isnull);
}

static int
levels_of(const HiveType *type)
{
	int deepest = 0;

	if (hive_kind_is_primitive(type->kind))
		return 0;
	for (int i = 0; i < type->child_count; i++)
	{
		int levels = levels_of(type->children[i]);

		deepest = Max(deepest, levels);
	}
	return deepest + (type->kind == HIVE_MAP ? 2 : 1);
}

void
hive_row_check_nesting(const HiveRowColumns *columns, const char *hint)
{
	for (int i = 0; i < columns->count; i++)
	{
		const HiveRowColumn *column = &columns->items[i];

		if (column->type->kind == HIVE_UNTYPED)
			ereport(ERROR, (errcode(ERRCODE_INDETERMINATE_DATATYPE),
							errmsg("the Hive type of column \"%s\" is not known", column->name),
							errhint("%s", hint)));
		if (levels_of(column->type) >= HIVE_ROW_LEVELS)
			ereport(ERROR,
					(errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
					 errmsg("column \"%s\" is nested too deeply for a delimited row", column->name),
					 errdetail("The limit is %d levels, of which a map takes two.",
							   HIVE_ROW_LEVELS - 1)));
	}
}
