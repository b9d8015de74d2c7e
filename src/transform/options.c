/*
 * options.c
 *		The arguments of transform.  An option that is NULL has its default.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "java/number_text.h"
#include "transform/options.h"
#include "utils/array.h"
#include "utils/builtins.h"

/* The options that each side has, in the order of transform.sql. */
enum
{
	SIDE_DELIMITER,
	SIDE_COLLECTION_DELIMITER,
	SIDE_MAP_KEY_DELIMITER,
	SIDE_ESCAPE,
	SIDE_NULL,
	SIDE_TYPES,
	SIDE_OPTION_COUNT
};

enum
{
	ARG_QUERY,
	ARG_COMMAND,
	ARG_ESCAPE,
	ARG_INPUT,
	ARG_OUTPUT = ARG_INPUT + SIDE_OPTION_COUNT,
	ARG_INPUT_JSON = ARG_OUTPUT + SIDE_OPTION_COUNT,
	ARG_LAST_COLUMN_TAKES_REST,
	ARG_ENVIRONMENT
};

static const char *const byte_options[] = {"delimiter", "collection_delimiter", "map_key_delimiter",
										   "escape"};

static bool
flag(FunctionCallInfo fcinfo, int argument, bool fallback)
{
	return PG_ARGISNULL(argument) ? fallback : PG_GETARG_BOOL(argument);
}

/*
 * Hive's rule (ScriptOperator.splitArgs), which is not a shell's: only a space splits, a quote
 * also ends a word, empty words vanish, and a backslash means nothing.
 */
static List *
split_command(HiveSlice command)
{
	List *words = NIL;
	char quote = '\0';
	int start = 0;

	for (int i = 0; i <= command.len; i++)
	{
		if (i < command.len)
		{
			char byte = command.data[i];

			if (quote != '\0' ? byte != quote : byte != ' ' && byte != '\'' && byte != '"')
				continue;
			quote = quote != '\0' || byte == ' ' ? '\0' : byte;
		}
		if (i > start)
			words = lappend(words, pnstrdup(command.data + start, i - start));
		start = i + 1;
	}
	if (words == NIL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE), errmsg("the command is empty")));
	return words;
}

/* As in Hive, a number stands for that byte.  Hive cuts other text to a byte; we refuse it. */
static char
byte_option(HiveSlice text, const char *side, const char *option)
{
	int64 byte;

	if (text.len == 1 && !isdigit((uint8) text.data[0]))
		byte = (uint8) text.data[0];
	else if (memchr(text.data, '.', text.len) != NULL || !hive_parse_integer(text, &byte))
		byte = PG_INT64_MAX;
	if (byte != (int8) byte || byte == '\n' || byte == '\r')
		ereport(
			ERROR,
			(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			 errmsg("invalid value for %s_%s: \"%s\"", side, option, hive_excerpt(text)),
			 errdetail("It must be one byte, and not a line break."),
			 errhint(
				 "Give an ASCII character, such as ',' or E'\\t', or a number from -128 to 127.")));
	return (char) byte;
}

static int
text_array(FunctionCallInfo fcinfo, int argument, Datum **values, bool **nulls)
{
	int count;

	deconstruct_array(PG_GETARG_ARRAYTYPE_P(argument), TEXTOID, -1, false, TYPALIGN_INT, values,
					  nulls, &count);
	return count;
}

static void
read_types(HiveTransformSide *side, FunctionCallInfo fcinfo, int argument)
{
	Datum *texts;
	bool *nulls;

	side->type_count = text_array(fcinfo, argument, &texts, &nulls);
	side->types = palloc0(side->type_count * sizeof(HiveType *));
	for (int i = 0; i < side->type_count; i++)
		if (!nulls[i])
			side->types[i] = hive_type_parse(hive_datum_string(texts[i]));
}

static HiveTransformSide
read_side(FunctionCallInfo fcinfo, int first, const char *name, bool escape)
{
	HiveTransformSide side = {.name = name, .format = hive_row_format_default()};
	HiveRowFormat *format = &side.format;
	char *bytes[] = {&format->delimiters[0], &format->delimiters[1], &format->delimiters[2],
					 &format->escape};

	/* With escape, fields are joined by byte 1, which turns into a tab on the way; see escape.c. */
	if (!escape)
		format->delimiters[0] = '\t';
	format->line_breaks_allowed = escape;

	for (int option = SIDE_DELIMITER; option <= SIDE_ESCAPE; option++)
		if (!PG_ARGISNULL(first + option))
			*bytes[option] =
				byte_option(hive_arg_string(fcinfo, first + option), name, byte_options[option]);
	format->has_escape = !PG_ARGISNULL(first + SIDE_ESCAPE);
	if (!PG_ARGISNULL(first + SIDE_NULL))
		format->null_marker = hive_arg_string(fcinfo, first + SIDE_NULL);
	if (!PG_ARGISNULL(first + SIDE_TYPES))
		read_types(&side, fcinfo, first + SIDE_TYPES);
	return side;
}

/* As Hive passes its settings on, "my.var=1" becomes my_var. */
static char *
read_variable(HiveSlice setting)
{
	const char *equals = memchr(setting.data, '=', setting.len);
	char *variable = pnstrdup(setting.data, setting.len);

	if (equals == NULL || equals == setting.data)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("invalid entry in environment: \"%s\"", hive_excerpt(setting)),
						errhint("Write each entry as NAME=value.")));
	for (char *byte = variable; *byte != '='; byte++)
		if (IS_HIGHBIT_SET(*byte) || !isalnum((uint8) *byte))
			*byte = '_';
	return variable;
}

static List *
read_variables(FunctionCallInfo fcinfo)
{
	static uint32 run_count; /* scripts name their side files by the id, so no two may share it */
	List *variables = list_make1(psprintf("HIVE_SCRIPT_OPERATOR_ID=SCR_%u", ++run_count));
	Datum *settings = NULL;
	bool *nulls = NULL;
	int count =
		PG_ARGISNULL(ARG_ENVIRONMENT) ? 0 : text_array(fcinfo, ARG_ENVIRONMENT, &settings, &nulls);

	for (int i = 0; i < count; i++)
		if (!nulls[i])
			variables = lappend(variables, read_variable(hive_datum_string(settings[i])));
	return variables;
}

HiveTransformOptions
hive_transform_options(FunctionCallInfo fcinfo)
{
	HiveTransformOptions options;

	if (PG_ARGISNULL(ARG_QUERY) || PG_ARGISNULL(ARG_COMMAND))
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("the query and the command of a transform must not be null")));
	options.query = text_to_cstring(PG_GETARG_TEXT_PP(ARG_QUERY));
	options.arguments = split_command(hive_arg_string(fcinfo, ARG_COMMAND));
	options.variables = read_variables(fcinfo);
	options.escape = flag(fcinfo, ARG_ESCAPE, false);
	options.input = read_side(fcinfo, ARG_INPUT, "input", options.escape);
	options.input.format.complex_as_json = flag(fcinfo, ARG_INPUT_JSON, true);
	options.output = read_side(fcinfo, ARG_OUTPUT, "output", options.escape);
	options.output.format.last_column_takes_rest = flag(fcinfo, ARG_LAST_COLUMN_TAKES_REST, false);
	return options;
}

HiveRowColumns
hive_transform_columns(const HiveTransformSide *side, TupleDesc descriptor,
					   HiveRowDirection direction)
{
	HiveRowColumns columns;

	if (side->types != NULL && side->type_count != descriptor->natts)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("%s_types has %d entries for %d columns", side->name,
							   side->type_count, descriptor->natts),
						errhint("Give NULL for a column whose PostgreSQL type says enough.")));
	columns = hive_row_columns(descriptor, side->types, direction);
	hive_row_check_nesting(
		&columns,
		psprintf("State it, as in %s_types => ARRAY[NULL, 'map<string,int>'].", side->name));
	return columns;
}
