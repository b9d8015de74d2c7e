/*
 * notes.c
 *		Reads notes out of the expressions that hold them, which are never evaluated here.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "access/table.h"
#include "access/xact.h"
#include "catalog/indexing.h"
#include "catalog/pg_constraint.h"
#include "catalog/pg_inherits.h"
#include "catalog/pg_rewrite.h"
#include "catalog/pg_type.h"
#include "common/one_liner.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/notes.h"
#include "utils/builtins.h"
#include "utils/inval.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"
#include "utils/syscache.h"

HIVE_ONE_LINER(hive_properties, BoolGetDatum(PG_NARGS() == 1));

Const *
hiveql_marker_argument(Node *node, const char *function)
{
	const FuncExpr *call = (const FuncExpr *) node;
	const char *name;
	Const *argument;

	if (node == NULL || !IsA(node, FuncExpr) || call->args == NIL || !IsA(llast(call->args), Const))
		return NULL;
	name = get_func_name(call->funcid);
	if (name == NULL || strcmp(name, function) != 0 ||
		get_func_namespace(call->funcid) != hiveql_extension_schema())
		return NULL;
	argument = llast(call->args);
	return argument->constisnull ? NULL : argument;
}

static Const *
note_constant(Node *expression)
{
	Const *argument = hiveql_marker_argument(expression, "hive_properties");

	return argument != NULL && argument->consttype == JSONBOID ? argument : NULL;
}

static Node *
stored_expression(int cache, HeapTuple tuple, AttrNumber attribute)
{
	bool isnull;
	Datum stored = SysCacheGetAttr(cache, tuple, attribute, &isnull);

	return isnull ? NULL : stringToNode(TextDatumGetCString(stored));
}

/* Releases the tuple, which may be invalid. */
static Jsonb *
note_in(int cache, HeapTuple tuple, AttrNumber attribute)
{
	Const *note;

	if (!HeapTupleIsValid(tuple))
		return NULL;
	note = note_constant(stored_expression(cache, tuple, attribute));
	ReleaseSysCache(tuple);
	return note == NULL ? NULL : DatumGetJsonbP(note->constvalue);
}

static Jsonb *
constraint_note(Oid constraint)
{
	return note_in(CONSTROID, SearchSysCache1(CONSTROID, ObjectIdGetDatum(constraint)),
				   Anum_pg_constraint_conbin);
}

Jsonb *
hiveql_relation_note(Oid relid, const char *name)
{
	if (get_rel_relkind(relid) != RELKIND_VIEW)
		return constraint_note(get_relation_constraint_oid(relid, name, true));
	return note_in(RULERELNAME,
				   SearchSysCache2(RULERELNAME, ObjectIdGetDatum(relid), CStringGetDatum(name)),
				   Anum_pg_rewrite_ev_qual);
}

Jsonb *
hiveql_schema_note(Oid schema, const char *name)
{
	Oid domain = GetSysCacheOid2(TYPENAMENSP, Anum_pg_type_oid, CStringGetDatum(name),
								 ObjectIdGetDatum(schema));

	return OidIsValid(domain) ? constraint_note(get_domain_constraint_oid(domain, name, true))
							  : NULL;
}

static void
store_expression(HeapTuple tuple, Node *expression)
{
	Relation constraints = table_open(ConstraintRelationId, RowExclusiveLock);
	int attribute = Anum_pg_constraint_conbin;
	Datum text = CStringGetTextDatum(nodeToString(expression));
	bool isnull = false;

	tuple = heap_modify_tuple_by_cols(tuple, RelationGetDescr(constraints), 1, &attribute, &text,
									  &isnull);
	CatalogTupleUpdate(constraints, &tuple->t_self, tuple);
	table_close(constraints, RowExclusiveLock);
}

/*
 * ALTER TABLE would take an exclusive lock, for which two inserting jobs would deadlock.  No row
 * can fail the constraint and its dependencies stay the same, so only its constant has to change.
 */
bool
hiveql_rewrite_note(Oid relid, const char *name, Jsonb *note)
{
	Oid constraint = get_relation_constraint_oid(relid, name, true);
	HeapTuple tuple = SearchSysCacheCopy1(CONSTROID, ObjectIdGetDatum(constraint));
	Node *expression;
	Const *constant;

	if (!HeapTupleIsValid(tuple) || has_subclass(relid) || has_superclass(relid))
		return false;
	expression = stored_expression(CONSTROID, tuple, Anum_pg_constraint_conbin);
	constant = note_constant(expression);
	if (constant == NULL)
		return false;
	constant->constvalue = JsonbPGetDatum(note);
	store_expression(tuple, expression);
	CacheInvalidateRelcacheByRelid(relid);
	CommandCounterIncrement();
	return true;
}
