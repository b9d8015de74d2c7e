/*
 * variables.c
 *		Pastes the values of variables into a statement.
 *
 * As in Hive this is a matter of text: it happens inside strings too, a value may name further
 * variables, and a name without a value stays as written.  Only a procedure's arguments, which may
 * come from someone less trusted than its author, cannot be more than one value.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/run/run.h"

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
#define DIGITS "0123456789"

/* Each level is a pass over the statement. */
#define MAX_SUBSTITUTION_DEPTH 1000

/* The length of the ${name} that starts here, or 0. */
static int
reference_length(const char *text)
{
	size_t length = text[0] == '$' && text[1] == '{' ? strcspn(text + 2, "}$ ") : 0;

	return length > 0 && text[2 + length] == '}' ? (int) length + 3 : 0;
}

static const HiveProperty *
find_argument(List *arguments, const char *name)
{
	ListCell *cell;

	if (strchr(name, ':') &&
		(strncmp(name, "hivevar:", 8) == 0 || strncmp(name, "hiveconf:", 9) == 0))
		name = strchr(name, ':') + 1;
	foreach(cell, arguments)
		if (strcmp(((HiveProperty *) lfirst(cell))->key, name) == 0)
			return lfirst(cell);
	return NULL;
}

static bool
is_made_of(const char *text, const char *characters)
{
	return text[0] != '\0' && text[strspn(text, characters)] == '\0';
}

static const char *
argument_text(const HiveProperty *argument, bool in_string, int location)
{
	const char *value = argument->value;
	StringInfoData text;

	if (!value)
		ereport(ERROR,
				(errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
				 errmsg("argument \"%s\" is NULL", argument->key), hiveql_errposition(location)));

	if (!in_string)
	{
		/* The space keeps 1-${n} from becoming a comment. */
		if (value[0] == '-' && is_made_of(value + 1, DIGITS "."))
			return psprintf(" %s", value);
		if (is_made_of(value, WORD_CHARACTERS) || is_made_of(value, DIGITS "."))
			return value;
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("argument \"%s\" is not a single word or number", argument->key),
						errhint("To use it as a string, put quotes around the variable."),
						hiveql_errposition(location)));
	}

	initStringInfo(&text);
	for (; *value; value++)
		if (strchr("'\"\\${}", *value))
			appendStringInfo(&text, "\\%03o", *value);
		else
			appendStringInfoChar(&text, *value);
	return text.data;
}

static const char *
find_value(HiveSlice utf8_name, List *arguments, bool in_string, int location)
{
	HiveSlice converted = hive_to_server(utf8_name);
	const char *name = pnstrdup(converted.data, converted.len);
	const HiveProperty *argument = find_argument(arguments, name);

	return argument ? argument_text(argument, in_string, location) : hiveql_variable(name);
}

static void
check_size(const HiveExcerpt *statement)
{
	if (statement->text.len > HIVEQL_MAX_STATEMENT_SIZE)
		ereport(ERROR,
				(errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				 errmsg("the statement is longer than %d MB", HIVEQL_MAX_STATEMENT_SIZE >> 20),
				 errhint("Split it, or put its data in a file for LOAD DATA.")));
}

/* One pass.  Tells whether it replaced anything. */
static bool
substitute_once(HiveExcerpt *statement, List *arguments)
{
	const char *text = statement->text.data;
	HiveExcerpt result;
	bool replaced = false;
	bool escaped = false;
	char quote = '\0';

	hiveql_excerpt_init(&result);
	for (int i = 0; text[i];)
	{
		int origin = hiveql_excerpt_origin(statement, i);
		int length = reference_length(text + i);
		const char *value = NULL;

		if (length > 0)
			value = find_value(hive_slice(text + i + 2, length - 3), arguments,
							   quote && quote != '`' && !escaped, i);
		if (value)
		{
			HiveSlice utf8 = hive_from_server(hive_slice_from_cstring(value));

			for (int j = 0; j < utf8.len; j++)
				hiveql_excerpt_add(&result, utf8.data[j], origin);
			check_size(&result);
			replaced = true;
			escaped = false;
			i += length;
			continue;
		}

		if (!escaped && text[i] == quote)
			quote = '\0';
		else if (!escaped && !quote && strchr("'\"`", text[i]))
			quote = text[i];
		escaped = text[i] == '\\' && quote != '`' && !escaped;
		hiveql_excerpt_add(&result, text[i++], origin);
	}

	check_size(&result);
	pfree(statement->text.data);
	pfree(statement->origins.data);
	*statement = result;
	return replaced;
}

void
hiveql_substitute(HiveExcerpt *statement, List *arguments)
{
	int limit = hiveql_setting_integer("hive.variable.substitute.depth");

	check_size(statement);
	if (!hiveql_setting_is_on("hive.variable.substitute"))
		return;

	limit = Min(limit, MAX_SUBSTITUTION_DEPTH);
	for (int depth = 0; strstr(statement->text.data, "${") && substitute_once(statement, arguments);
		 depth++)
		if (depth >= limit)
			ereport(ERROR, (errcode(ERRCODE_STATEMENT_TOO_COMPLEX),
							errmsg("variables refer to each other more than %d levels deep", limit),
							errhint("Look for a variable whose value names itself.")));
}
