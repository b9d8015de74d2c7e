/*
 * settings.c
 *		What SET and USE have said.
 *
 * Hive has a thousand settings, nearly all of which tune its engines.  Those are stored, since
 * scripts use them as variables, and otherwise ignored.  The table has the ones that change
 * answers.
 */
#include "postgres.h"

#include "hiveql/catalog/settings.h"
#include "java/number_text.h"
#include "utils/guc.h"
#include "utils/memutils.h"

#define CONF_PREFIX "hiveconf:"
#define VARIABLE_PREFIX "hivevar:"

typedef enum SettingKind
{
	SETTING_BOOLEAN,
	SETTING_INTEGER,
	SETTING_TEXT,
	SETTING_FIXED /* we behave as its default says, and refuse other values */
} SettingKind;

typedef struct KnownSetting
{
	const char *name;
	SettingKind kind;
	const char *default_value;
} KnownSetting;

static const KnownSetting known_settings[] = {
	{"hive.cbo.enable", SETTING_BOOLEAN, "true"},
	{"hive.cli.errors.ignore", SETTING_BOOLEAN, "false"},
	{"hive.cli.print.current.db", SETTING_BOOLEAN, "false"},
	{"hive.cli.print.header", SETTING_BOOLEAN, "false"},
	{"hive.cli.prompt", SETTING_TEXT, "hive"},
	{"hive.default.fileformat", SETTING_TEXT, "TextFile"},
	{"hive.exec.default.partition.name", SETTING_TEXT, "__HIVE_DEFAULT_PARTITION__"},
	{"hive.exec.drop.ignorenonexistent", SETTING_BOOLEAN, "true"},
	{"hive.external.table.purge.default", SETTING_BOOLEAN, "false"},
	{"hive.groupby.orderby.position.alias", SETTING_BOOLEAN, "false"},
	{"hive.groupby.position.alias", SETTING_BOOLEAN, "false"},
	{"hive.metastore.disallow.incompatible.col.type.changes", SETTING_BOOLEAN, "true"},
	{"hive.mapred.mode", SETTING_TEXT, NULL},
	{"hive.orderby.position.alias", SETTING_BOOLEAN, "true"},
	{"hive.resultset.use.unique.column.names", SETTING_BOOLEAN, "true"},
	{"hive.strict.checks.type.safety", SETTING_BOOLEAN, "true"},
	{"hive.support.quoted.identifiers", SETTING_TEXT, "column"},
	{"hive.transform.escape.input", SETTING_BOOLEAN, "false"},
	{"hive.variable.substitute", SETTING_BOOLEAN, "true"},
	{"hive.variable.substitute.depth", SETTING_INTEGER, "40"},

	{"hive.autogen.columnalias.prefix.includefuncname", SETTING_FIXED, "false"},
	{"hive.autogen.columnalias.prefix.label", SETTING_FIXED, "_c"},
	{"hive.cli.print.escape.crlf", SETTING_FIXED, "false"},
	{"hive.compat", SETTING_FIXED, "0.12"},
	{"hive.ddl.output.format", SETTING_FIXED, "text"},
	{"hive.default.nulls.last", SETTING_FIXED, "false"},
	{"hive.default.serde", SETTING_FIXED, "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe"},
	{"hive.display.partition.cols.separately", SETTING_FIXED, "true"},
	{"hive.fetch.output.serde", SETTING_FIXED, "org.apache.hadoop.hive.serde2.DelimitedJSONSerDe"},
	{"hive.int.timestamp.conversion.in.seconds", SETTING_FIXED, "false"},
	{"hive.lazysimple.extended_boolean_literal", SETTING_FIXED, "false"},
	{"hive.script.recordreader", SETTING_FIXED, "org.apache.hadoop.hive.ql.exec.TextRecordReader"},
	{"hive.script.recordwriter", SETTING_FIXED, "org.apache.hadoop.hive.ql.exec.TextRecordWriter"},
	{"hive.script.serde", SETTING_FIXED, "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe"},
	{"hive.test.currenttimestamp", SETTING_FIXED, ""},
	{"hive.test.mode", SETTING_FIXED, "false"},
	{"hive.typecheck.on.insert", SETTING_FIXED, "true"},
	{"textinputformat.record.delimiter", SETTING_FIXED, ""},
};

typedef struct Setting
{
	char *name; /* a variable's has its prefix, a setting's has none */
	char *value;
} Setting;

typedef struct Scope
{
	struct Scope *outer;
	MemoryContext context;
	List *settings; /* of Setting, sorted by name */
	char *database; /* NULL for what pg_hive.database says */
} Scope;

static Scope session_scope;
static Scope *scope = &session_scope;
static char *session_database;

void
hiveql_settings_init(void)
{
	session_scope.context = TopMemoryContext;
	DefineCustomStringVariable("pg_hive.database", "Sets the database that HiveQL's USE chose.",
							   "It is a schema; \"default\" is the current one.", &session_database,
							   "default", PGC_USERSET, 0, NULL, NULL, NULL);
}

static const KnownSetting *
find_known(const char *name)
{
	for (size_t i = 0; i < lengthof(known_settings); i++)
		if (strcmp(known_settings[i].name, name) == 0)
			return &known_settings[i];
	return NULL;
}

/* The setting of that name, or NULL; "position" gets the place where it is or belongs. */
static Setting *
find_setting(const char *name, int *position)
{
	int high = list_length(scope->settings);

	for (*position = 0; *position < high;)
	{
		int middle = (*position + high) / 2;
		Setting *setting = list_nth(scope->settings, middle);
		int order = strcmp(name, setting->name);

		if (order == 0)
		{
			*position = middle;
			return setting;
		}
		if (order < 0)
			high = middle;
		else
			*position = middle + 1;
	}
	return NULL;
}

static void
store(const char *name, const char *value)
{
	MemoryContext caller = MemoryContextSwitchTo(scope->context);
	char *copy = pstrdup(value);
	int position;
	Setting *setting = find_setting(name, &position);

	if (setting)
		pfree(setting->value);
	else
	{
		setting = palloc(sizeof(Setting));
		setting->name = pstrdup(name);
		scope->settings = list_insert_nth(scope->settings, position, setting);
	}
	setting->value = copy;
	MemoryContextSwitchTo(caller);
}

static const char *
without_conf_prefix(const char *name)
{
	return strncmp(name, CONF_PREFIX, strlen(CONF_PREFIX)) == 0 ? name + strlen(CONF_PREFIX) : name;
}

const char *
hiveql_setting(const char *name)
{
	int position;
	const Setting *setting = find_setting(name, &position);
	const KnownSetting *known = setting ? NULL : find_known(name);

	return setting ? setting->value : known ? known->default_value : NULL;
}

bool
hiveql_setting_is_on(const char *name)
{
	const char *value = hiveql_setting(name);

	return value && pg_strcasecmp(value, "true") == 0;
}

int
hiveql_setting_integer(const char *name)
{
	return (int) strtol(hiveql_setting(name), NULL, 10);
}

/* A bare name is a variable, never a setting. */
const char *
hiveql_variable(const char *name)
{
	return hiveql_setting(strchr(name, ':') ? without_conf_prefix(name)
											: psprintf(VARIABLE_PREFIX "%s", name));
}

static void
check_value(const KnownSetting *known, const char *value)
{
	int64 number;

	if (known->kind == SETTING_FIXED && pg_strcasecmp(value, known->default_value) != 0)
		ereport(ERROR,
				(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				 errmsg("changing the setting %s is not supported", known->name),
				 errdetail("It would change answers, which are those for its default, \"%s\".",
						   known->default_value)));

	if (known->kind == SETTING_BOOLEAN && pg_strcasecmp(value, "true") != 0 &&
		pg_strcasecmp(value, "false") != 0)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the setting %s must be true or false", known->name)));

	if (known->kind == SETTING_INTEGER &&
		(!hive_parse_integer(hive_slice_from_cstring(value), &number) || number != (int32) number))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the setting %s must be an integer", known->name)));
}

void
hiveql_set(const char *name, const char *value)
{
	const KnownSetting *known = find_known(without_conf_prefix(name));

	if (known)
		check_value(known, value);
	store(without_conf_prefix(name), value);
}

void
hiveql_reset(const char *name)
{
	ListCell *cell;

	foreach(cell, scope->settings)
	{
		Setting *setting = lfirst(cell);

		if (name ? strcmp(setting->name, name) != 0 : strchr(setting->name, ':') != NULL)
			continue;
		scope->settings = foreach_delete_current(scope->settings, cell);
		pfree(setting->name);
		pfree(setting->value);
		pfree(setting);
	}
}

List *
hiveql_setting_names(void)
{
	List *names = NIL;
	ListCell *cell;

	foreach(cell, scope->settings)
		names = lappend(names, ((Setting *) lfirst(cell))->name);
	return names;
}

const char *
hiveql_current_database(void)
{
	if (scope->database)
		return scope->database;
	return *session_database ? session_database : "default";
}

/* The session's own database changes when the step that USE compiles to is run. */
void
hiveql_use_database(const char *name)
{
	if (scope->outer)
		scope->database = MemoryContextStrdup(scope->context, name);
}

void
hiveql_settings_push(bool inherit)
{
	MemoryContext context =
		AllocSetContextCreate(TopMemoryContext, "HiveQL settings", ALLOCSET_SMALL_SIZES);
	Scope *outer = scope;
	ListCell *cell;

	scope = MemoryContextAllocZero(context, sizeof(Scope));
	scope->outer = outer;
	scope->context = context;
	if (!inherit)
		return;

	if (outer->database)
		hiveql_use_database(outer->database);
	foreach(cell, outer->settings)
		store(((Setting *) lfirst(cell))->name, ((Setting *) lfirst(cell))->value);
}

void
hiveql_settings_pop(void)
{
	MemoryContext context = scope->context;

	scope = scope->outer;
	MemoryContextDelete(context);
}
