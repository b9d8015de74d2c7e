/*
 * relation.c
 *		Reads a Postgres table or view as a Hive one.
 */
#include "postgres.h"

#include "access/relation.h"
#include "catalog/namespace.h"
#include "catalog/pg_type.h"
#include "commands/comment.h"
#include "common/arguments.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/notes.h"
#include "miscadmin.h"
#include "parser/parsetree.h"
#include "rewrite/rewriteHandler.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/partcache.h"
#include "utils/rel.h"
#include "utils/ruleutils.h"

static const HiveType *column_type(Relation relation, const HiveMetadata *metadata,
								   AttrNumber number);

static const HiveType *
marked_type(Node *call, const char *function)
{
	const Const *text = hiveql_marker_argument(call, function);

	if (text == NULL || text->consttype != TEXTOID)
		return NULL;
	return hive_type_parse(hive_datum_string(text->constvalue));
}

/* CHECK (hive_is(column, 'type')), or NULL. */
static const ConstrCheck *
type_constraint(Relation relation, AttrNumber number)
{
	const TupleConstr *constraints = RelationGetDescr(relation)->constr;
	char *variable = psprintf(":varattno %d ", number);

	for (int i = 0; constraints != NULL && i < constraints->num_check; i++)
	{
		FuncExpr *call;

		/* A wide table has too many constraints to parse each for every column. */
		if (strstr(constraints->check[i].ccbin, variable) == NULL)
			continue;
		call = stringToNode(constraints->check[i].ccbin);
		if (hiveql_marker_argument((Node *) call, "hive_is") != NULL &&
			IsA(linitial(call->args), Var))
			return &constraints->check[i];
	}
	return NULL;
}

static Query *
defining_query(Relation view)
{
	for (int i = 0; view->rd_rules != NULL && i < view->rd_rules->numLocks; i++)
		if (view->rd_rules->rules[i]->event == CMD_SELECT)
			return linitial(view->rd_rules->rules[i]->actions);
	return NULL;
}

/* From hive_cast(value, 'type'), or from the column that a view's column shows. */
static const HiveType *
selected_type(const Query *query, AttrNumber number)
{
	const TargetEntry *target = get_tle_by_resno(query->targetList, number);
	const HiveType *type = NULL;
	HiveMetadata metadata;
	Relation source;

	if (target == NULL)
		return NULL;
	if (!OidIsValid(target->resorigtbl) || target->resorigcol <= 0)
		return marked_type((Node *) target->expr, "hive_cast");

	check_stack_depth();
	source = relation_open(target->resorigtbl, AccessShareLock);
	hiveql_metadata_from_json(&metadata,
							  hiveql_relation_note(target->resorigtbl, HIVEQL_METADATA_NOTE));
	type = column_type(source, &metadata, target->resorigcol);
	relation_close(source, AccessShareLock);
	return type;
}

static const HiveType *
stated_type(Relation relation, const HiveMetadata *metadata, AttrNumber number)
{
	Form_pg_attribute attribute = TupleDescAttr(RelationGetDescr(relation), number - 1);
	const char *text = hiveql_get_property(
		metadata->column_types, hiveql_whole_name(metadata, NameStr(attribute->attname)));
	const Query *query = defining_query(relation);
	const ConstrCheck *check = type_constraint(relation, number);

	if (text != NULL)
		return hive_type_parse(hive_from_server(hive_slice_from_cstring(text)));
	if (query != NULL)
		return metadata->query == NULL ? selected_type(query, number) : NULL;
	return check == NULL ? NULL : marked_type(stringToNode(check->ccbin), "hive_is");
}

/* NULL if Hive has no such type.  A stated type counts only if the column can hold it. */
static const HiveType *
column_type(Relation relation, const HiveMetadata *metadata, AttrNumber number)
{
	Form_pg_attribute attribute = TupleDescAttr(RelationGetDescr(relation), number - 1);
	const HiveType *plain = hive_type_from_postgres(attribute->atttypid, attribute->atttypmod);
	const HiveType *stated = plain == NULL ? NULL : stated_type(relation, metadata, number);
	int32 typmod;

	if (stated != NULL &&
		hive_type_to_postgres(stated, &typmod) ==
			(plain->kind == HIVE_UNTYPED ? InvalidOid : getBaseType(attribute->atttypid)))
		return stated;
	return plain;
}

static HiveColumn *
read_column(Relation relation, const HiveMetadata *metadata, Form_pg_attribute attribute)
{
	HiveColumn *column = palloc0(sizeof(HiveColumn));
	const ConstrCheck *check = type_constraint(relation, attribute->attnum);

	column->type_constraint = check == NULL ? NULL : pstrdup(check->ccname);
	column->sql_name = pstrdup(NameStr(attribute->attname));
	column->name = hiveql_whole_name(metadata, column->sql_name);
	column->type = column_type(relation, metadata, attribute->attnum);
	column->nullable = !attribute->attnotnull;
	column->collation = attribute->attcollation;
	column->is_generated =
		attribute->attgenerated != '\0' || attribute->attidentity == ATTRIBUTE_IDENTITY_ALWAYS;
	if (column->type == NULL)
	{
		column->type = hiveql_type_for_foreign(attribute->atttypid);
		column->is_foreign_type = true;
		column->foreign_type_sql =
			format_type_with_typemod(attribute->atttypid, attribute->atttypmod);
	}
	if (!column->is_generated && (attribute->atthasdef || attribute->attidentity != '\0'))
	{
		Node *value = build_column_default(relation, attribute->attnum);

		if (value != NULL)
			column->default_sql = deparse_expression(value, NIL, false, false);
	}
	return column;
}

HiveTable *
hiveql_read_table(Oid relid)
{
	Relation relation = relation_open(relid, NoLock);
	TupleDesc descriptor = RelationGetDescr(relation);
	HiveTable *table = palloc0(sizeof(HiveTable));

	table->relid = relid;
	table->relkind = relation->rd_rel->relkind;
	table->is_view = table->relkind == RELKIND_VIEW || table->relkind == RELKIND_MATVIEW;
	table->is_temporary = relation->rd_rel->relpersistence == RELPERSISTENCE_TEMP;
	table->is_visible = RelationIsVisible(relid);
	table->sql_name = pstrdup(RelationGetRelationName(relation));
	table->sql_schema =
		table->is_temporary ? "pg_temp" : get_namespace_name(RelationGetNamespace(relation));
	hiveql_metadata_from_json(&table->metadata, hiveql_relation_note(relid, HIVEQL_METADATA_NOTE));
	table->name = hiveql_whole_name(&table->metadata, table->sql_name);
	table->database = hiveql_hive_name(table->sql_schema);
	for (int i = 0; i < descriptor->natts; i++)
		if (!TupleDescAttr(descriptor, i)->attisdropped)
			table->columns = lappend(table->columns, read_column(relation, &table->metadata,
																 TupleDescAttr(descriptor, i)));
	relation_close(relation, NoLock);
	hiveql_arrange_columns(table);
	return table;
}

void
hiveql_read_comments(HiveTable *table)
{
	ListCell *cell;

	if (!OidIsValid(table->relid))
		return;
	if (table->comment == NULL)
		table->comment = GetComment(table->relid, RelationRelationId, 0);
	foreach(cell, table->columns)
	{
		HiveColumn *column = lfirst(cell);
		AttrNumber number = get_attnum(table->relid, column->sql_name);

		if (column->comment == NULL && number > 0)
			column->comment = GetComment(table->relid, RelationRelationId, number);
	}
}

List *
hiveql_native_partition_key(const HiveTable *table)
{
	List *names = NIL;
	Relation relation;
	PartitionKey key;

	if (table->relkind != RELKIND_PARTITIONED_TABLE)
		return NIL;
	relation = relation_open(table->relid, AccessShareLock);
	key = RelationGetPartitionKey(relation);
	for (int i = 0; key != NULL && i < key->partnatts; i++)
		if (key->partattrs[i] != InvalidAttrNumber)
			names = lappend(names, pstrdup(hiveql_hive_name(
									   get_attname(table->relid, key->partattrs[i], false))));
	relation_close(relation, AccessShareLock);
	return names;
}

const HiveType *
hiveql_type_for_foreign(Oid type)
{
	return hive_type_simple(getBaseType(type) == TIMESTAMPTZOID ? HIVE_TIMESTAMP : HIVE_STRING);
}
