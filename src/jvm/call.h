/*
 * call.h
 *		A Java function at one place in a query.
 *
 * The place has one instance of the class, which is initialized with the types of the arguments and
 * the values of those that are constant.  It is closed when the call's memory context goes.
 */
#ifndef HIVE_JAVA_CALL_H
#define HIVE_JAVA_CALL_H

#include "common/hive_type.h"
#include "fmgr.h"
#include "jvm/definition.h"
#include "jvm/protocol.h"
#include "lib/ilist.h"
#include "lib/stringinfo.h"

/* Where the arguments come from. */
typedef struct HiveJavaArguments
{
	List *expressions;
	const NullableDatum *values; /* of one row, or at least those that are constant */
	List *stated;				 /* of HiveJavaStatedType, or NIL to go by the expressions */
	bool windowed;
} HiveJavaArguments;

/* An element of the SQL parameter argument_types: a Hive type, which may follow "constant". */
typedef struct HiveJavaStatedType
{
	const HiveType *type;
	bool is_constant;
} HiveJavaStatedType;

typedef struct HiveJavaTraits
{
	HiveJavaKind kind;
	bool deterministic;
	bool stateful;
} HiveJavaTraits;

typedef struct HiveJavaCall
{
	const HiveJavaDefinition *definition;
	HiveJavaTraits traits;
	int column_count; /* 1 but for a table function */
	const char **column_names;
	const HiveType **column_types;
	bool has_only_constants;
	int32 id;
	void *state; /* for the code of its kind */

	MemoryContext context;
	FunctionCallInfo arguments; /* lets any_arguments.h read them */
	HiveJavaStatedType *types;
	StringInfoData signature;
	uint64 generation; /* of the JVM that has the instance */
	dlist_node link;
	MemoryContextCallback release;
} HiveJavaCall;

/* Where the job's configuration comes from.  The compiler keeps it, so _PG_init fills this in. */
typedef struct HiveJavaJobSettings
{
	List *(*names)(void);
	const char *(*value)(const char *name);
} HiveJavaJobSettings;

extern HiveJavaJobSettings hive_java_job_settings;

/* Also gives the type that the class always returns, or NULL. */
extern HiveJavaTraits hive_java_inspect(const HiveJavaDefinition *definition,
										const HiveType **result_type);

/* The expressions of the function's arguments from the "first" on, without a default of void. */
extern List *hive_java_argument_expressions(Node *call, int first);

/* Of HiveJavaStatedType. */
extern List *hive_java_stated_types(Datum argument_types);

/* In the current memory context.  "function" is the SQL function that messages name. */
extern HiveJavaCall *hive_java_open(Oid function, const HiveJavaDefinition *definition,
									const HiveJavaArguments *arguments);

/* NULL if it has been closed. */
extern HiveJavaCall *hive_java_find_call(int32 id);

extern void hive_java_require_kind(const HiveJavaCall *call, HiveJavaKind kind);

/* "values" has all the arguments. */
extern void hive_java_write_row(HiveJavaCall *call, const NullableDatum *values, StringInfo out);

/* Begins a RUN request.  If the JVM has been lost, a call without state is opened again. */
extern StringInfo hive_java_begin_run(HiveJavaCall *call, bool has_state);

/* hive_java_receive, with the class named in the context of an error. */
extern bool hive_java_receive_for(const HiveJavaCall *call, StringInfo frame);

/* Raises an error unless Java's values can be given this type. */
extern const HiveType *hive_java_declared_type(Oid type, int32 typmod);

/* Reads a value of the call's column, as a Datum of the type that SQL has declared for it. */
extern Datum hive_java_read_column(const HiveJavaCall *call, int column, const HiveType *declared,
								   StringInfo frame, bool *isnull);

/* For the handler of the language, in scalar.c: table.c and aggregate.c. */
extern Datum hive_java_run_table(FunctionCallInfo fcinfo);
extern Datum hive_java_run_aggregate(FunctionCallInfo fcinfo);

/* What an aggregate gives for no rows. */
extern Datum hive_java_empty_result(HiveJavaCall *call, const HiveType *declared, bool *isnull);

#endif /* HIVE_JAVA_CALL_H */
