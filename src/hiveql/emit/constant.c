/*
 * constant.c
 *		Constants, spelled so that no setting of the session that runs them changes their value.
 */
#include "postgres.h"

#include "common/shortest_dec.h"
#include "hiveql/emit/layout.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"
#include "value/convert.h"

char *
hiveql_literal_sql(const char *string)
{
	StringInfoData literal;
	bool has_escapes = false;

	initStringInfo(&literal);
	appendStringInfoString(&literal, "E'");
	for (const char *p = string; *p != '\0'; p++)
	{
		has_escapes |= *p == '\\' || (uint8) *p < ' ';
		if (*p == '\n' || *p == '\t' || *p == '\r')
			appendStringInfo(&literal, "\\%c", *p == '\n' ? 'n' : *p == '\t' ? 't' : 'r');
		else if ((uint8) *p < ' ')
			appendStringInfo(&literal, "\\%03o", *p);
		else
		{
			if (*p == '\\' || *p == '\'')
				appendStringInfoCharMacro(&literal, *p);
			appendStringInfoCharMacro(&literal, *p);
		}
	}
	appendStringInfoChar(&literal, '\'');
	return has_escapes ? literal.data : pstrdup(literal.data + 1);
}

static char *
postgres_text(const SqlExpr *constant)
{
	int nesting = NewGUCNestLevel();
	int32 typmod;
	Oid output;
	bool is_varlena;
	char *text;

	/* The styles that every setting reads back alike. */
	(void) set_config_option("datestyle", "ISO", PGC_USERSET, PGC_S_SESSION, GUC_ACTION_SAVE, true,
							 0, false);
	(void) set_config_option("intervalstyle", "postgres", PGC_USERSET, PGC_S_SESSION,
							 GUC_ACTION_SAVE, true, 0, false);
	getTypeOutputInfo(hive_type_to_postgres(constant->type, &typmod), &output, &is_varlena);
	text = OidOutputFunctionCall(output, constant->value);
	AtEOXact_GUC(true, nesting);
	return text;
}

static char *
value_text(const SqlExpr *constant)
{
	HiveKind kind = constant->type->kind;

	if (hive_kind_is_integer(kind))
		return psprintf(INT64_FORMAT, hive_integer_value(kind, constant->value));
	if (hive_kind_is_string(kind))
		return TextDatumGetCString(constant->value);
	if (kind == HIVE_DOUBLE)
		return double_to_shortest_decimal(DatumGetFloat8(constant->value));
	if (kind == HIVE_FLOAT)
		return float_to_shortest_decimal(DatumGetFloat4(constant->value));
	if (kind == HIVE_DECIMAL)
		return DatumGetCString(DirectFunctionCall1(numeric_out, constant->value));
	return postgres_text(constant);
}

/* Whether Postgres gives a bare number the type that we want. */
static bool
needs_no_cast(const SqlExpr *number, const char *text)
{
	switch (number->type->kind)
	{
		case HIVE_INT:
			return true;
		case HIVE_BIGINT:
			return DatumGetInt64(number->value) != (int32) DatumGetInt64(number->value);
		case HIVE_DECIMAL:
			return strchr(text, '.') != NULL;
		default:
			return false;
	}
}

SqlPrecedence
hiveql_constant_precedence(const SqlExpr *constant)
{
	if (!constant->isnull && hive_kind_is_number(constant->type->kind) &&
		value_text(constant)[0] == '-')
		return SQL_BINDS_SIGN;
	return hive_kind_is_primitive(constant->type->kind) ? SQL_BINDS_ALL : SQL_BINDS_CAST;
}

void
hiveql_print_constant(SqlPrinter *printer, const SqlExpr *constant)
{
	HiveKind kind = constant->type->kind;
	const char *text;
	bool is_typed;

	if (constant->isnull)
	{
		text = "NULL";
		is_typed = kind == HIVE_VOID;
	}
	else if (kind == HIVE_BOOLEAN)
	{
		text = DatumGetBool(constant->value) ? "true" : "false";
		is_typed = true;
	}
	else
	{
		text = value_text(constant);
		is_typed = kind == HIVE_STRING || needs_no_cast(constant, text);

		/* Quotes also keep a sign with its number when a cast follows. */
		if (!hive_kind_is_number(kind) || (!is_typed && !hive_is_digit(text[0])))
			text = hiveql_literal_sql(text);
	}
	hiveql_print_text(printer, text);
	if (!is_typed)
		appendStringInfo(&printer->text, "::%s", hiveql_type_sql(constant->type, false));
}
