%code top {
/*
 * grammar.y
 *		The grammar of Hive 3.1.2.  Actions only build the tree.
 */
#include "postgres.h"
}

%code requires {
#include "hiveql/parse/tokens.h"
}

%code {
#include "hiveql/parse/nodes.h"
#include "miscadmin.h"

#define YYMALLOC palloc
#define YYFREE pfree

/* No level of nesting needs more than a dozen entries. */
#define YYMAXDEPTH (12 * HIVEQL_MAX_NESTING)

/* A rule's span starts at its first symbol that is not empty. */
#define YYLLOC_DEFAULT(span, symbols, count) ((span) = join_spans(&YYRHSLOC(symbols, 1), count))

#define hiveql_yyerror(span, parser, message) hiveql_syntax_error(parser, message)

#define AT(span) hiveql_location(parser, (span).start)
#define WRITTEN(span) pnstrdup(parser->text + (span).start, (span).end - (span).start)

#define NEW(type, span, ...) HIVEQL_NEW(type, .location = AT(span), __VA_ARGS__)
#define STATEMENT(type, kind, span, ...) \
	(&HIVEQL_NEW(type, .head = {HIVE_STMT_##kind, AT(span)}, __VA_ARGS__)->head)
#define ALTER(what, span, ...) \
	HIVEQL_NEW(HiveAlterTable, .action = HIVE_ALTER_##what, .action_location = AT(span), \
			   __VA_ARGS__)
#define HOUSEKEEPING(span) ALTER(HOUSEKEEPING, span, .name = NULL)
#define SHOW(kind, span, ...) STATEMENT(HiveShow, SHOW, span, .what = HIVE_##kind, __VA_ARGS__)
#define PROPERTY(span, name, text) NEW(HiveProperty, span, .key = (name), .value = (text))
#define CONSTRAINT(what, span, ...) \
	NEW(HiveConstraint, span, .kind = HIVE_CONSTRAINT_##what, __VA_ARGS__)
#define LITERAL(kind, text, span) hiveql_make_literal(hive_type_simple(kind), text, AT(span))
#define UNARY(op, a, span) hiveql_make_operator(op, list_make1(a), AT(span))
#define BINARY(op, a, b, span) hiveql_make_operator(op, list_make2(a, b), AT(span))
#define REFUSE_LOCAL_TIME_ZONE(span) \
	hiveql_unsupported(AT(span), "the type TIMESTAMP WITH LOCAL TIME ZONE", "Use TIMESTAMP.")
#define NEGATE_IF(negated, expr, span) ((negated) ? UNARY(HIVE_OP_NOT, expr, span) : (expr))

static HiveSpan join_spans(const HiveSpan *symbols, int count);
static int yylex(YYSTYPE *value, HiveSpan *span, HiveParser *parser);
static HiveStatement *alter(HiveAlterTable *statement, HiveTableName *table, int location);
static HiveStatement *insert(List *ctes, HiveSource *from, List *branches, int location);
static HiveConstraint *with_options(HiveConstraint *constraint, const char *name,
									const HiveConstraint *options);
static HiveQuery *with_filters(HiveQuery *query, const HiveQuery *filters);
static HiveQuery *feed_script(List *arguments, HiveTransformClause *script, int location);
}

%require "3.0"
%define api.pure full
%define api.prefix {hiveql_yy}
%define api.token.prefix {TOK_}
%define api.location.type {HiveSpan}
%define parse.error verbose
%define parse.lac full
%locations
%param {HiveParser *parser}
%initial-action { @$ = (HiveSpan){0, 0}; }
%expect 0

%union
{
	bool flag;
	int integer;
	const char *text;
	List *list;
	const HiveType *type;
	HiveExpr *expr;
	HiveSortKey *sort_key;
	HiveWindow *window;
	HiveFrameBound bound;
	HiveName *name;
	HiveTableName *table;
	HiveProperty *property;
	HiveColumnDef *column;
	HiveRowFormatClause *row_format;
	HiveFileFormatClause *file_format;
	HiveTransformClause *transform;
	HiveSample *sample;
	HiveSource *source;
	HiveGroupBy *group_by;
	HiveQuery *query;
	HivePath *path;
	HiveConstraint *constraint;
	HiveBuckets *buckets;
	HiveInsertBranch *branch;
	HiveCreateTable *create;
	HiveAlterTable *alter;
	HiveExplain *explain;
	HiveStatement *statement;
	void *node; /* only ever an element of a list */
}

%token END_OF_TEXT 0 "the end of the statement"
%token GOAL_STATEMENT GOAL_QUERY GOAL_EXPRESSION
%token <text> IDENTIFIER "a name" STRING_LITERAL "a string" NUL_LITERAL "'\\0'"
%token <text> INTEGER_LITERAL "an integer" NUMBER_LITERAL "a number"
%token NULL_SAFE_EQUAL "<=>" NOT_EQUAL "<>" LESS_EQUAL "<=" GREATER_EQUAL ">=" BARS "||"

/* Made by lookahead.c. */
%token SORT_CLAUSE "SORT BY" CLUSTER_CLAUSE "CLUSTER BY" DISTRIBUTE_CLAUSE "DISTRIBUTE BY"
%token LIMIT_CLAUSE "LIMIT n" MAP_CLAUSE "MAP ... USING" MAP_DELIMITER "MAP KEYS"
%token IS_COMPARING "IS DISTINCT FROM" STORED_SKEWED "STORED AS DIRECTORIES"
%token FORMATTED_OPTION "FORMATTED ..." LATERAL_COMMA ", LATERAL"
%token NOT_OPTION "NOT ENFORCED" LIST_PARENTHESIS "(keys)" INTERVAL_PARENTHESIS "(n) DAYS"

/* Reserved words; keywords.c spells them. */
%token <text> UNUSED_KEYWORD ALL ALTER AND ANY ARRAY AS BETWEEN BIGINT BINARY BOOLEAN BY CASE CAST
	CHAR COLUMN CONSTRAINT CREATE CROSS CUBE CURRENT CURRENT_DATE CURRENT_TIMESTAMP
	DATABASE DATE DECIMAL DELETE DESCRIBE DISTINCT DIV DOUBLE DROP ELSE END EXCEPT
	EXCHANGE EXISTS EXTENDED EXTERNAL EXTRACT FALSE FLOAT FLOOR FOLLOWING FOR FOREIGN
	FROM FULL FUNCTION GROUP GROUPING HAVING IF IN INNER INSERT INT INTERSECT INTERVAL
	INTO IS JOIN LATERAL LEFT LIKE LOCAL MACRO MAP MERGE MINUS NOT NULL OF ON ONLY OR
	ORDER OUT OUTER OVER PARTITION PERCENT PRECEDING PRECISION PRESERVE PRIMARY RANGE REDUCE
	REFERENCES RIGHT RLIKE ROLLUP ROW ROWS SELECT SET SMALLINT SYNC TABLE TABLESAMPLE
	THEN TIME TIMESTAMP TIMESTAMPLOCALTZ TO TRANSFORM TRUE TRUNCATE UNBOUNDED UNION
	UNIQUE UNIQUEJOIN UPDATE USER USING VALUES VARCHAR WHEN WHERE WINDOW WITH

/* Words that are also names. */
%token <text> ADD AFTER ANALYZE ARCHIVE ASC BUCKET BUCKETS CACHE CASCADE CHANGE CHECK CLUSTER
	CLUSTERED COLLECTION COLUMNS COMMENT COMPACT COMPUTE CONCATENATE DATA DATABASES
	DATETIME DAY DAYOFWEEK DBPROPERTIES DEFAULT DEFINED DELIMITED DESC DETAIL
	DIRECTORIES DIRECTORY DISABLE DISTRIBUTE ENABLE ENFORCED ESCAPED EXPLAIN EXPRESSION
	FIELDS FILE FILEFORMAT FIRST FORMAT FORMATTED FUNCTIONS HOUR INPATH INPUTDRIVER
	INPUTFORMAT ITEMS JAR KEY KEYS LAST LIMIT LINES LOAD LOCATION LOGICAL MATCHED
	METADATA MINUTE MONTH MSCK NORELY NOSCAN NOVALIDATE NULLS OFFSET OPERATOR
	OUTPUTDRIVER OUTPUTFORMAT OVERWRITE OWNER PARTITIONED PARTITIONS PURGE QUARTER
	RECORDREADER RECORDWRITER RELOAD RELY RENAME REOPTIMIZATION REPAIR REPLACE RESTRICT
	ROLE SCHEMA SCHEMAS SECOND SEMI SERDE SERDEPROPERTIES SETS SHOW SKEWED SORT SORTED
	STATISTICS STORED STRING STRUCT SUMMARY TABLES TBLPROPERTIES TEMPORARY TERMINATED
	TINYINT TOUCH UNARCHIVE UNIONTYPE UNSET USE VALIDATE VECTORIZATION VIEW VIEWS WAIT
	WEEK YEAR ZONE

%type <flag> opt_not opt_distinct opt_all opt_outer opt_local opt_overwrite opt_temporary
	opt_external opt_or_replace opt_if_exists opt_if_not_exists opt_cascade opt_extended
	opt_descending opt_repair opt_rely opt_validate opt_preserve
%type <integer> integer comparison equality is_test join_kind frame_kind set_kind
	partition_comparison msck_action grouping list_operator simple_type
%type <text> word name string delimiter function_keyword interval_unit floor_unit
	extract_unit opt_alias alias opt_comment opt_record_writer opt_record_reader pattern
	opt_pattern described_function principal opt_base resource_kind number plain_unit
	calendar_unit
%type <list> exprs opt_arguments arguments keys whens names name_list sort_keys select_items
	select_aliases script_columns script_column_list plain_columns typed_columns opt_windows
	windows grouping_sets grouping_set with ctes opt_with values rows row lateral_columns
	properties property_list opt_properties opt_serde_properties opt_db_properties opt_fields
	opt_escape opt_collection opt_map_keys opt_lines opt_null_format fields members partition
	opt_partition partition_keys partition_filters added_partitions dropped_partitions
	insert_branches assignments merge_clauses table_columns opt_partitioned_by opt_sorted_by
	bucket_keys opt_view_columns view_columns opt_partitioned_on opt_parameters opt_resources
	resources opt_column_path column_path analysis opt_truncated_columns opt_sample_keys
	opt_names window_partition window_sort order_by cluster_by distribute_by sort_by
	unique_join_members
%type <type> type primitive_type
%type <expr> expr comparing predicate value primary constant plain_constant call call_tail
	argument opt_expr opt_else opt_where opt_having opt_and default_value star lateral_call
%type <sort_key> sort_key direction
%type <window> opt_over window window_order framed_window
%type <bound> frame_bound
%type <name> located_name opt_in_database
%type <table> table_name
%type <property> property
%type <column> typed_column table_column
%type <row_format> opt_row_format
%type <file_format> opt_file_format input_output_format altered_file_format opt_input_format
%type <transform> script
%type <sample> opt_sample
%type <source> sources source plain_source table_source lateral_view opt_lateral_view join
	opt_from nested_sources from plain_table
%type <group_by> opt_group_by
%type <query> query bare_query select_query bare_select_query select_set select_operand
	simple_select parenthesized_query select_clause body_select_clause filters body from_select
	from_query set_operator ordering opt_as_query inserted values_query opt_ordering no_ordering
	after_order from_cluster after_cluster from_distribute after_distribute from_sort after_sort
	limit
%type <path> path opt_location
%type <constraint> table_constraint named_table_constraint key_constraint
	opt_column_constraint column_constraint constraint_options check
%type <buckets> buckets opt_buckets
%type <branch> destination into overwrite single_insert
%type <create> create_table_head table_elements table_element_list
%type <alter> table_action partition_action view_action shared_action change_column
%type <explain> explained
%type <statement> statement insert_statement database_statement create_table create_view
	alter_statement table_statement routine_statement show_statement describe_statement
%type <node> select_item cte window_definition partition_key partition_filter insert_branch
	assignment merge_clause field bucket_key view_column resource member unique_join_member

/* Loosest first.  Where a rule could end or go on, Hive goes on, which ENDS_HERE lets it do. */
%precedence ENDS_HERE
%precedence ',' ')' TO YEAR MONTH DAY HOUR MINUTE SECOND
%left OR
%left AND
%precedence NOT
%left '|'
%left '&'
%left BARS
%left '+' '-'
%left '*' '/' '%' DIV
%left '^'
%precedence IS
%precedence '~'

%%

goal:
	  GOAL_STATEMENT statement					{ parser->result = $2; }
	| GOAL_STATEMENT EXPLAIN explained
		{
			$3->head = (HiveStatement){HIVE_STMT_EXPLAIN, AT(@2)};
			parser->result = $3;
		}
	| GOAL_QUERY query							{ parser->result = $2; }
	| GOAL_EXPRESSION expr						{ parser->result = $2; }
	;

explained:
	  statement									{ $$ = HIVEQL_NEW(HiveExplain, .statement = $1); }
	| ANALYZE explained							{ $$ = $2; $$->analyze = true; }
	| EXTENDED explained						{ $$ = $2; $$->extended = true; }
	| FORMATTED explained						{ $$ = $2; $$->formatted = true; }
	| ignored_explain_option explained			{ $$ = $2; }
	;

ignored_explain_option:
	LOGICAL | REOPTIMIZATION | VECTORIZATION | ONLY | SUMMARY | OPERATOR | EXPRESSION | DETAIL ;

statement:
	  query					{ $$ = STATEMENT(HiveQueryStatement, QUERY, @$, .query = $1); }
	| insert_statement
	| database_statement
	| create_table
	| create_view
	| alter_statement
	| table_statement
	| routine_statement
	| show_statement
	| describe_statement
	| UPDATE table_name SET assignments opt_where
		{ $$ = STATEMENT(HiveModify, UPDATE, @$, .table = $2, .assignments = $4, .where = $5); }
	| DELETE FROM table_name opt_where
		{ $$ = STATEMENT(HiveModify, DELETE, @$, .table = $3, .where = $4); }
	| MERGE INTO table_source USING source ON expr merge_clauses
		{
			$$ = STATEMENT(HiveMerge, MERGE, @$, .target = $3, .source = $5, .condition = $7,
						   .clauses = $8);
		}
	| LOAD DATA opt_local INPATH path opt_overwrite INTO TABLE table_name opt_partition
	  opt_input_format
		{
			$$ = STATEMENT(HiveLoad, LOAD, @$, .local = $3, .path = $5, .overwrite = $6,
						   .table = $9, .partition = $10, .file_format = $11);
		}
	;


/*
 * Writes
 */

insert_statement:
	  opt_with single_insert					{ $$ = insert($1, NULL, list_make1($2), AT(@$)); }
	| from insert_branches						{ $$ = insert(NIL, $1, $2, AT(@$)); }
	| with from insert_branches					{ $$ = insert($1, $2, $3, AT(@$)); }
	;

/* Spelled out, as "(" after INTO may start the columns or the query. */
single_insert:
	  into inserted								{ $$ = $1; $$->query = $2; }
	| into names inserted						{ $$ = $1; $$->columns = $2; $$->query = $3; }
	| overwrite inserted						{ $$ = $1; $$->query = $2; }
	;

inserted: select_query | values_query ;

insert_branches:
	  insert_branch								{ $$ = list_make1($1); }
	| insert_branches insert_branch				{ $$ = lappend($1, $2); }
	;

insert_branch: destination body					{ $1->query = $2; $$ = $1; } ;

into:
	INSERT INTO opt_table table_name opt_partition
		{ $$ = NEW(HiveInsertBranch, @$, .table = $4, .partition = $5); }
	;

destination:
	  into
	| into names								{ $$ = $1; $$->columns = $2; }
	| overwrite
	;

overwrite:
	  INSERT OVERWRITE TABLE table_name opt_partition opt_if_not_exists
		{
			$$ = NEW(HiveInsertBranch, @$, .overwrite = true, .table = $4, .partition = $5,
					 .if_not_exists = $6);
		}
	| INSERT OVERWRITE opt_local DIRECTORY path opt_row_format opt_file_format
		{
			$$ = NEW(HiveInsertBranch, @$, .overwrite = true, .local = $3, .directory = $5,
					 .row_format = $6, .file_format = $7);
		}
	;

assignments:
	  assignment								{ $$ = list_make1($1); }
	| assignments ',' assignment				{ $$ = lappend($1, $3); }
	;

assignment: name '=' expr		{ $$ = NEW(HiveAssignment, @$, .column = $1, .value = $3); } ;

merge_clauses:
	  merge_clause								{ $$ = list_make1($1); }
	| merge_clauses merge_clause				{ $$ = lappend($1, $2); }
	;

merge_clause:
	  WHEN MATCHED opt_and THEN UPDATE SET assignments
		{
			$$ = NEW(HiveMergeClause, @$, .action = HIVE_MERGE_UPDATE, .condition = $3,
					 .assignments = $7);
		}
	| WHEN MATCHED opt_and THEN DELETE
		{ $$ = NEW(HiveMergeClause, @$, .action = HIVE_MERGE_DELETE, .condition = $3); }
	| WHEN NOT MATCHED opt_and THEN INSERT VALUES row
		{
			$$ = NEW(HiveMergeClause, @$, .action = HIVE_MERGE_INSERT, .condition = $4,
					 .values = $8);
		}
	;

opt_and: AND expr { $$ = $2; } | %empty { $$ = NULL; } ;

opt_input_format:
	  INPUTFORMAT string SERDE string
		{ $$ = NEW(HiveFileFormatClause, @$, .input_format = $2, .serde = $4); }
	| %empty									{ $$ = NULL; }
	;

partition: PARTITION '(' partition_keys ')'		{ $$ = $3; } ;

opt_partition: partition | %empty				{ $$ = NIL; } ;

partition_keys:
	  partition_key								{ $$ = list_make1($1); }
	| partition_keys ',' partition_key			{ $$ = lappend($1, $3); }
	;

partition_key:
	  name					{ $$ = NEW(HivePartitionKey, @$, .name = $1, .op = HIVE_OP_EQUAL); }
	| name '=' constant
		{ $$ = NEW(HivePartitionKey, @$, .name = $1, .op = HIVE_OP_EQUAL, .value = $3); }
	;


/*
 * Databases
 */

database_statement:
	  USE located_name		{ $$ = STATEMENT(HiveDatabaseStatement, USE, @$, .name = $2); }
	| CREATE database opt_if_not_exists located_name opt_comment opt_location opt_db_properties
		{
			$$ = STATEMENT(HiveDatabaseStatement, CREATE_DATABASE, @$, .if_exists = $3, .name = $4,
						   .comment = $5, .directory = $6, .properties = $7);
		}
	| ALTER database located_name SET DBPROPERTIES properties
		{ $$ = STATEMENT(HiveDatabaseStatement, ALTER_DATABASE, @$, .name = $3, .properties = $6); }
	| ALTER database located_name SET OWNER principal
		{ $$ = STATEMENT(HiveDatabaseStatement, ALTER_DATABASE, @$, .name = $3, .owner = $6); }
	| ALTER database located_name SET LOCATION path
		{ $$ = STATEMENT(HiveDatabaseStatement, ALTER_DATABASE, @$, .name = $3, .directory = $6); }
	| DROP database opt_if_exists located_name opt_cascade
		{
			$$ = STATEMENT(HiveDatabaseStatement, DROP_DATABASE, @$, .if_exists = $3, .name = $4,
						   .cascade = $5);
		}
	;

database: DATABASE | SCHEMA ;

opt_db_properties: WITH DBPROPERTIES properties { $$ = $3; } | %empty { $$ = NIL; } ;

principal: USER word { $$ = $2; } | GROUP word { $$ = $2; } | ROLE name { $$ = $2; } ;


/*
 * Tables and views
 */

create_table:
	  create_table_head LIKE table_name opt_row_format opt_file_format opt_location opt_properties
		{
			$1->like = $3;
			$1->row_format = $4;
			$1->file_format = $5;
			$1->directory = $6;
			$1->properties = $7;
			$$ = &$1->head;
		}
	| create_table_head table_elements opt_comment opt_partitioned_by opt_buckets opt_skew
	  opt_row_format opt_file_format opt_location opt_properties opt_as_query
		{
			$1->columns = $2->columns;
			$1->constraints = $2->constraints;
			$1->comment = $3;
			$1->partition_columns = $4;
			$1->buckets = $5;
			$1->row_format = $7;
			$1->file_format = $8;
			$1->directory = $9;
			$1->properties = $10;
			$1->query = $11;
			$$ = &$1->head;
		}
	;

create_table_head:
	CREATE opt_temporary opt_external TABLE opt_if_not_exists table_name
		{
			$$ = (HiveCreateTable *) STATEMENT(HiveCreateTable, CREATE_TABLE, @$, .temporary = $2,
											   .external = $3, .if_not_exists = $5, .table = $6);
		}
	;

opt_as_query: AS query { $$ = $2; } | %empty { $$ = NULL; } ;

table_elements:
	  '(' table_element_list ')'				{ $$ = $2; }
	| %empty					{ $$ = HIVEQL_NEW(HiveCreateTable, .columns = NIL); }
	;

table_element_list:
	  table_column				{ $$ = HIVEQL_NEW(HiveCreateTable, .columns = list_make1($1)); }
	| table_constraint			{ $$ = HIVEQL_NEW(HiveCreateTable, .constraints = list_make1($1)); }
	| table_element_list ',' table_column		{ $$ = $1; $$->columns = lappend($$->columns, $3); }
	| table_element_list ',' table_constraint
		{ $$ = $1; $$->constraints = lappend($$->constraints, $3); }
	;

table_column:
	name type opt_column_constraint opt_comment
		{ $$ = NEW(HiveColumnDef, @$, .name = $1, .type = $2, .constraint = $3, .comment = $4); }
	;

table_columns:
	  table_column								{ $$ = list_make1($1); }
	| table_columns ',' table_column			{ $$ = lappend($1, $3); }
	;

typed_column:
	name type opt_comment	{ $$ = NEW(HiveColumnDef, @$, .name = $1, .type = $2, .comment = $3); }
	;

typed_columns:
	  typed_column								{ $$ = list_make1($1); }
	| typed_columns ',' typed_column			{ $$ = lappend($1, $3); }
	;

table_constraint:
	  named_table_constraint
	| key_constraint constraint_options			{ $$ = with_options($1, NULL, $2); }
	| CHECK '(' expr ')' constraint_options
		{ $$ = with_options(CONSTRAINT(CHECK, @$, .expr = $3, .text = WRITTEN(@3)), NULL, $5); }
	;

named_table_constraint:
	  CONSTRAINT name key_constraint constraint_options	{ $$ = with_options($3, $2, $4); }
	| CONSTRAINT name check constraint_options			{ $$ = with_options($3, $2, $4); }
	;

check: CHECK expr			{ $$ = CONSTRAINT(CHECK, @$, .expr = $2, .text = WRITTEN(@2)); } ;

key_constraint:
	  PRIMARY KEY names							{ $$ = CONSTRAINT(PRIMARY_KEY, @$, .columns = $3); }
	| UNIQUE names								{ $$ = CONSTRAINT(UNIQUE, @$, .columns = $2); }
	| FOREIGN KEY names REFERENCES table_name names
		{
			$$ = CONSTRAINT(FOREIGN_KEY, @$, .columns = $3, .referenced_table = $5,
							.referenced_columns = $6);
		}
	;

opt_column_constraint:
	  column_constraint constraint_options					{ $$ = with_options($1, NULL, $2); }
	| CONSTRAINT name column_constraint constraint_options	{ $$ = with_options($3, $2, $4); }
	| %empty												{ $$ = NULL; }
	;

column_constraint:
	  NOT NULL									{ $$ = CONSTRAINT(NOT_NULL, @$, .columns = NIL); }
	| PRIMARY KEY
		{ $$ = CONSTRAINT(PRIMARY_KEY, @$, .columns = NIL); }
	| UNIQUE									{ $$ = CONSTRAINT(UNIQUE, @$, .columns = NIL); }
	| DEFAULT default_value		{ $$ = CONSTRAINT(DEFAULT, @$, .expr = $2, .text = WRITTEN(@2)); }
	| REFERENCES table_name names
		{ $$ = CONSTRAINT(FOREIGN_KEY, @$, .referenced_table = $2, .referenced_columns = $3); }
	| check
	;

default_value: primary | '-' primary			{ $$ = UNARY(HIVE_OP_NEGATIVE, $2, @1); } ;

constraint_options:
	  ENABLE opt_validate opt_rely
		{ $$ = NEW(HiveConstraint, @$, .validate = $2, .rely = $3); }
	| DISABLE opt_validate opt_rely
		{ $$ = NEW(HiveConstraint, @$, .disabled = true, .validate = $2, .rely = $3); }
	| ENFORCED opt_rely					{ $$ = NEW(HiveConstraint, @$, .rely = $2); }
	| NOT_OPTION ENFORCED opt_rely
		{ $$ = NEW(HiveConstraint, @$, .disabled = true, .rely = $3); }
	| %empty							{ $$ = NEW(HiveConstraint, @$, .disabled = false); }
	;

opt_validate: VALIDATE { $$ = true; } | NOVALIDATE { $$ = false; } | %empty { $$ = false; } ;

opt_rely: RELY { $$ = true; } | NORELY { $$ = false; } | %empty { $$ = false; } ;

opt_partitioned_by: PARTITIONED BY '(' table_columns ')' { $$ = $4; } | %empty { $$ = NIL; } ;

buckets:
	CLUSTERED BY names opt_sorted_by INTO integer BUCKETS
		{ $$ = NEW(HiveBuckets, @$, .columns = $3, .sorted_by = $4, .count = $6); }
	;

opt_buckets: buckets | %empty					{ $$ = NULL; } ;

opt_sorted_by: SORTED BY '(' bucket_keys ')' { $$ = $4; } | %empty { $$ = NIL; } ;

bucket_keys:
	  bucket_key								{ $$ = list_make1($1); }
	| bucket_keys ',' bucket_key				{ $$ = lappend($1, $3); }
	;

bucket_key: word direction		{ $2->expr = hiveql_make_name(NULL, $1, AT(@1)); $$ = $2; } ;

skew: SKEWED BY names ON '(' exprs ')' | SKEWED BY names ON '(' exprs ')' as_directories ;

as_directories: STORED_SKEWED AS DIRECTORIES ;

opt_skew: skew | %empty ;

opt_row_format:
	  ROW FORMAT SERDE string opt_serde_properties
		{ $$ = NEW(HiveRowFormatClause, @$, .serde = $4, .properties = $5); }
	| ROW FORMAT DELIMITED opt_fields opt_collection opt_map_keys opt_lines opt_null_format
		{
			List *delimiters = list_concat(list_concat($4, $5), list_concat($6, $7));

			$$ = NEW(HiveRowFormatClause, @$, .properties = list_concat(delimiters, $8));
		}
	| %empty									{ $$ = NULL; }
	;

opt_fields:
	  FIELDS TERMINATED BY delimiter opt_escape
		{
			$$ = list_concat(list_make2(PROPERTY(@4, "field.delim", $4),
										PROPERTY(@4, "serialization.format", $4)), $5);
		}
	| %empty									{ $$ = NIL; }
	;

opt_escape:
	  ESCAPED BY delimiter					{ $$ = list_make1(PROPERTY(@3, "escape.delim", $3)); }
	| %empty								{ $$ = NIL; }
	;

opt_collection:
	  COLLECTION ITEMS TERMINATED BY delimiter
		{ $$ = list_make1(PROPERTY(@5, "collection.delim", $5)); }
	| %empty								{ $$ = NIL; }
	;

opt_map_keys:
	  MAP_DELIMITER KEYS TERMINATED BY delimiter
		{ $$ = list_make1(PROPERTY(@5, "mapkey.delim", $5)); }
	| %empty								{ $$ = NIL; }
	;

opt_lines:
	  LINES TERMINATED BY delimiter			{ $$ = list_make1(PROPERTY(@4, "line.delim", $4)); }
	| %empty								{ $$ = NIL; }
	;

opt_null_format:
	  NULL DEFINED AS string	{ $$ = list_make1(PROPERTY(@4, "serialization.null.format", $4)); }
	| %empty								{ $$ = NIL; }
	;

delimiter: STRING_LITERAL | NUL_LITERAL			{ $$ = "0"; } ;

opt_serde_properties: WITH SERDEPROPERTIES properties { $$ = $3; } | %empty { $$ = NIL; } ;

opt_file_format:
	  STORED AS name							{ $$ = NEW(HiveFileFormatClause, @3, .name = $3); }
	| STORED AS input_output_format opt_drivers	{ $$ = $3; }
	| STORED BY string opt_serde_properties
		{ $$ = NEW(HiveFileFormatClause, @$, .storage_handler = $3, .serde_properties = $4); }
	| %empty									{ $$ = NULL; }
	;

input_output_format:
	INPUTFORMAT string OUTPUTFORMAT string
		{ $$ = NEW(HiveFileFormatClause, @$, .input_format = $2, .output_format = $4); }
	;

opt_drivers: INPUTDRIVER string OUTPUTDRIVER string | %empty ;

opt_location: LOCATION path { $$ = $2; } | %empty { $$ = NULL; } ;

path: string									{ $$ = NEW(HivePath, @$, .path = $1); } ;

opt_properties: TBLPROPERTIES properties { $$ = $2; } | %empty { $$ = NIL; } ;

properties: '(' property_list ')'				{ $$ = $2; } ;

property_list:
	  property									{ $$ = list_make1($1); }
	| property_list ',' property				{ $$ = lappend($1, $3); }
	;

property:
	  string									{ $$ = PROPERTY(@$, $1, NULL); }
	| string '=' STRING_LITERAL					{ $$ = PROPERTY(@$, $1, $3); }
	| string '=' NUL_LITERAL
		{
			if (!strstr($1, ".delim") && strcmp($1, "serialization.format") != 0)
				hiveql_refuse_nul(AT(@3));
			$$ = PROPERTY(@$, $1, "0");
		}
	;

create_view:
	  CREATE opt_or_replace VIEW opt_if_not_exists table_name opt_view_columns opt_comment
	  opt_partitioned_on opt_properties AS query
		{
			$$ = STATEMENT(HiveCreateView, CREATE_VIEW, @$, .or_replace = $2, .if_not_exists = $4,
						   .view = $5, .columns = $6, .comment = $7, .partitioned_on = $8,
						   .properties = $9, .query = $11, .text = WRITTEN(@11));
		}
	| ALTER VIEW table_name opt_as query
		{
			$$ = STATEMENT(HiveCreateView, CREATE_VIEW, @$, .or_replace = true, .must_exist = true,
						   .view = $3, .query = $5, .text = WRITTEN(@5));
		}
	;

opt_view_columns: '(' view_columns ')' { $$ = $2; } | %empty { $$ = NIL; } ;

view_columns:
	  view_column								{ $$ = list_make1($1); }
	| view_columns ',' view_column				{ $$ = lappend($1, $3); }
	;

view_column: name opt_comment		{ $$ = NEW(HiveColumnDef, @$, .name = $1, .comment = $2); } ;

opt_partitioned_on: PARTITIONED ON names { $$ = $3; } | %empty { $$ = NIL; } ;

table_statement:
	  DROP TABLE opt_if_exists table_name opt_purge
		{ $$ = STATEMENT(HiveTableStatement, DROP_TABLE, @$, .if_exists = $3, .table = $4); }
	| DROP VIEW opt_if_exists table_name
		{ $$ = STATEMENT(HiveTableStatement, DROP_VIEW, @$, .if_exists = $3, .table = $4); }
	| TRUNCATE TABLE table_name opt_partition opt_truncated_columns
		{
			$$ = STATEMENT(HiveTableStatement, TRUNCATE, @$, .table = $3, .partition = $4,
						   .columns = $5);
		}
	| ANALYZE TABLE table_name opt_partition analysis
		{
			$$ = STATEMENT(HiveTableStatement, ANALYZE, @$, .table = $3, .partition = $4,
						   .columns = $5);
		}
	| MSCK opt_repair TABLE table_name msck_action
		{
			$$ = STATEMENT(HiveMsck, MSCK, @$, .repair = $2, .table = $4,
						   .add_partitions = $5 != TOK_DROP, .drop_partitions = $5 != TOK_ADD);
		}
	;

opt_truncated_columns: COLUMNS names { $$ = $2; } | %empty { $$ = NIL; } ;

analysis:
	  COMPUTE STATISTICS						{ $$ = NIL; }
	| COMPUTE STATISTICS NOSCAN					{ $$ = NIL; }
	| COMPUTE STATISTICS FOR COLUMNS			{ $$ = NIL; }
	| COMPUTE STATISTICS FOR COLUMNS name_list	{ $$ = $5; }
	| CACHE METADATA							{ $$ = NIL; }
	;

msck_action:
	  ADD PARTITIONS							{ $$ = TOK_ADD; }
	| DROP PARTITIONS							{ $$ = TOK_DROP; }
	| SYNC PARTITIONS							{ $$ = TOK_SYNC; }
	| %empty									{ $$ = TOK_ADD; }
	;


/*
 * ALTER TABLE and ALTER VIEW
 */

alter_statement:
	  ALTER TABLE table_name table_action		{ $$ = alter($4, $3, AT(@$)); }
	| ALTER TABLE table_name partition partition_action
		{ $5->partition = $4; $$ = alter($5, $3, AT(@$)); }
	| ALTER VIEW table_name opt_as view_action	{ $5->is_view = true; $$ = alter($5, $3, AT(@$)); }
	;

view_action:
	  RENAME TO table_name						{ $$ = ALTER(RENAME, @$, .other_table = $3); }
	| SET TBLPROPERTIES properties
		{ $$ = ALTER(SET_PROPERTIES, @$, .properties = $3); }
	| UNSET TBLPROPERTIES opt_if_exists properties
		{ $$ = ALTER(UNSET_PROPERTIES, @$, .if_exists = $3, .properties = $4); }
	| ADD opt_if_not_exists added_partitions
		{ $$ = ALTER(ADD_PARTITIONS, @$, .if_exists = $2, .partitions = $3); }
	| DROP opt_if_exists dropped_partitions opt_purge
		{ $$ = ALTER(DROP_PARTITIONS, @$, .if_exists = $2, .partitions = $3); }
	;

table_action:
	  view_action
	| shared_action
	| PARTITION COLUMN '(' typed_column ')'
		{ $$ = ALTER(PARTITION_COLUMN, @$, .columns = list_make1($4)); }
	| EXCHANGE partition WITH TABLE table_name
		{
			$$ = ALTER(EXCHANGE_PARTITION, @$, .other_table = $5,
					   .partitions = list_make1(NEW(HivePartitionClause, @2, .keys = $2)));
		}
	| ADD named_table_constraint
		{ $$ = ALTER(ADD_CONSTRAINT, @$, .constraint = $2); }
	| DROP CONSTRAINT located_name				{ $$ = ALTER(DROP_CONSTRAINT, @$, .name = $3); }
	| SET OWNER principal
		{ $$ = ALTER(SET_OWNER, @$, .name = NEW(HiveName, @3, .name = $3)); }
	| table_housekeeping						{ $$ = HOUSEKEEPING(@$); }
	;

partition_action:
	  shared_action
	| RENAME TO partition
		{
			$$ = ALTER(RENAME_PARTITION, @$,
					   .partitions = list_make1(NEW(HivePartitionClause, @3, .keys = $3)));
		}
	;

/* What can be done to a table or to one partition. */
shared_action:
	  ADD COLUMNS '(' typed_columns ')' opt_cascade
		{ $$ = ALTER(ADD_COLUMNS, @$, .columns = $4, .cascade = $6); }
	| REPLACE COLUMNS '(' typed_columns ')' opt_cascade
		{ $$ = ALTER(REPLACE_COLUMNS, @$, .columns = $4, .cascade = $6); }
	| change_column opt_cascade					{ $$ = $1; $$->cascade = $2; }
	| change_column FIRST opt_cascade			{ $$ = $1; $$->first = true; $$->cascade = $3; }
	| change_column AFTER located_name opt_cascade	{ $$ = $1; $$->after = $3; $$->cascade = $4; }
	| SET SERDE string opt_serde_properties
		{ $$ = ALTER(SET_SERDE, @$, .serde = $3, .properties = $4); }
	| SET SERDEPROPERTIES properties	{ $$ = ALTER(SET_SERDE_PROPERTIES, @$, .properties = $3); }
	| SET FILEFORMAT altered_file_format	{ $$ = ALTER(SET_FILE_FORMAT, @$, .file_format = $3); }
	| SET LOCATION path							{ $$ = ALTER(SET_LOCATION, @$, .directory = $3); }
	| buckets									{ $$ = ALTER(SET_BUCKETS, @$, .buckets = $1); }
	| INTO integer BUCKETS
		{ $$ = ALTER(SET_BUCKETS, @$, .buckets = NEW(HiveBuckets, @$, .count = $2)); }
	| NOT CLUSTERED								{ $$ = ALTER(SET_BUCKETS, @$, .buckets = NULL); }
	| NOT SORTED								{ $$ = ALTER(NOT_SORTED, @$, .buckets = NULL); }
	| shared_housekeeping						{ $$ = HOUSEKEEPING(@$); }
	;

change_column:
	CHANGE opt_column located_name table_column
		{ $$ = ALTER(CHANGE_COLUMN, @$, .name = $3, .columns = list_make1($4)); }
	;

altered_file_format:
	  name										{ $$ = NEW(HiveFileFormatClause, @$, .name = $1); }
	| input_output_format SERDE string opt_drivers	{ $$ = $1; $$->serde = $3; }
	;

table_housekeeping:
	  TOUCH ignored_partitions
	| ARCHIVE ignored_partitions
	| UNARCHIVE ignored_partitions
	| skew
	| NOT SKEWED
	| NOT as_directories
	;

ignored_partitions: ignored_partitions partition | %empty ;

shared_housekeeping:
	  CONCATENATE
	| COMPACT string opt_wait
	| COMPACT string opt_wait WITH OVERWRITE TBLPROPERTIES properties
	| SET SKEWED LOCATION '(' exprs ')'
	| UPDATE STATISTICS SET properties
	| UPDATE STATISTICS FOR opt_column name SET properties opt_comment
	| UPDATE COLUMNS opt_cascade
	;

opt_wait: AND WAIT | %empty ;

added_partitions:
	  partition opt_location
		{ $$ = list_make1(NEW(HivePartitionClause, @1, .keys = $1, .directory = $2)); }
	| added_partitions partition opt_location
		{ $$ = lappend($1, NEW(HivePartitionClause, @2, .keys = $2, .directory = $3)); }
	;

dropped_partitions:
	  PARTITION '(' partition_filters ')'
		{ $$ = list_make1(NEW(HivePartitionClause, @1, .keys = $3)); }
	| dropped_partitions ',' PARTITION '(' partition_filters ')'
		{ $$ = lappend($1, NEW(HivePartitionClause, @3, .keys = $5)); }
	;

partition_filters:
	  partition_filter							{ $$ = list_make1($1); }
	| partition_filters ',' partition_filter	{ $$ = lappend($1, $3); }
	;

partition_filter:
	name partition_comparison constant
		{ $$ = NEW(HivePartitionKey, @$, .name = $1, .op = $2, .value = $3); }
	;

partition_comparison:
	  comparison
	| '='										{ $$ = HIVE_OP_EQUAL; }
	| NOT_EQUAL									{ $$ = HIVE_OP_NOT_EQUAL; }
	;


/*
 * Macros and functions
 */

routine_statement:
	  CREATE TEMPORARY MACRO located_name '(' opt_parameters ')' expr
		{
			$$ = STATEMENT(HiveMacroStatement, CREATE_MACRO, @$, .name = $4, .parameters = $6,
						   .body = $8, .text = WRITTEN(@8));
		}
	| DROP TEMPORARY MACRO opt_if_exists located_name
		{ $$ = STATEMENT(HiveMacroStatement, DROP_MACRO, @$, .if_exists = $4, .name = $5); }
	| CREATE opt_temporary FUNCTION table_name AS string opt_resources
		{
			$$ = STATEMENT(HiveFunctionStatement, CREATE_FUNCTION, @$, .temporary = $2, .name = $4,
						   .class_name = $6, .resources = $7);
		}
	| DROP opt_temporary FUNCTION opt_if_exists table_name
		{
			$$ = STATEMENT(HiveFunctionStatement, DROP_FUNCTION, @$, .temporary = $2,
						   .if_exists = $4, .name = $5);
		}
	| RELOAD FUNCTION			{ $$ = NEW(HiveStatement, @$, .kind = HIVE_STMT_RELOAD_FUNCTION); }
	;

opt_parameters: typed_columns | %empty			{ $$ = NIL; } ;

opt_resources: USING resources { $$ = $2; } | %empty { $$ = NIL; } ;

resources:
	  resource									{ $$ = list_make1($1); }
	| resources ',' resource					{ $$ = lappend($1, $3); }
	;

resource: resource_kind string		{ $$ = PROPERTY(@2, hiveql_fold_name($1), $2); } ;

resource_kind: JAR | FILE | ARCHIVE ;


/*
 * SHOW and DESCRIBE
 */

show_statement:
	  SHOW DATABASES opt_pattern				{ $$ = SHOW(SHOW_DATABASES, @$, .pattern = $3); }
	| SHOW SCHEMAS opt_pattern					{ $$ = SHOW(SHOW_DATABASES, @$, .pattern = $3); }
	| SHOW TABLES opt_in_database opt_pattern
		{ $$ = SHOW(SHOW_TABLES, @$, .database = $3, .pattern = $4); }
	| SHOW VIEWS opt_in_database opt_pattern
		{ $$ = SHOW(SHOW_VIEWS, @$, .database = $3, .pattern = $4); }
	| SHOW COLUMNS from_or_in table_name opt_in_database opt_pattern
		{
			if ($5)
				$4->database = $5->name;
			$$ = SHOW(SHOW_COLUMNS, @$, .table = $4, .pattern = $6);
		}
	| SHOW FUNCTIONS opt_pattern				{ $$ = SHOW(SHOW_FUNCTIONS, @$, .pattern = $3); }
	| SHOW PARTITIONS table_name opt_partition
		{ $$ = SHOW(SHOW_PARTITIONS, @$, .table = $3, .partition = $4); }
	| SHOW CREATE database located_name		{ $$ = SHOW(SHOW_CREATE_DATABASE, @$, .database = $4); }
	| SHOW CREATE TABLE table_name				{ $$ = SHOW(SHOW_CREATE_TABLE, @$, .table = $4); }
	| SHOW TABLE EXTENDED opt_in_database LIKE pattern opt_partition
		{ $$ = SHOW(SHOW_TABLE_EXTENDED, @$, .database = $4, .pattern = $6, .partition = $7); }
	| SHOW TBLPROPERTIES table_name				{ $$ = SHOW(SHOW_PROPERTIES, @$, .table = $3); }
	| SHOW TBLPROPERTIES table_name '(' string ')'
		{ $$ = SHOW(SHOW_PROPERTIES, @$, .table = $3, .pattern = $5); }
	;

from_or_in: FROM | IN ;

opt_in_database: from_or_in located_name { $$ = $2; } | %empty { $$ = NULL; } ;

pattern: string | name | name '.' name			{ $$ = psprintf("%s.%s", $1, $3); } ;

opt_pattern: LIKE pattern { $$ = $2; } | pattern | %empty { $$ = NULL; } ;

describe_statement:
	  describe DATABASE opt_extended located_name
		{ $$ = SHOW(DESCRIBE_DATABASE, @$, .extended = $3, .database = $4); }
	| describe FUNCTION opt_extended described_function
		{ $$ = SHOW(DESCRIBE_FUNCTION, @$, .extended = $3, .pattern = $4); }
	| describe opt_extended table_name opt_partition opt_column_path
		{
			$$ = SHOW(DESCRIBE_TABLE, @$, .extended = $2, .table = $3, .partition = $4,
					  .column = $5);
		}
	| describe FORMATTED_OPTION table_name opt_partition opt_column_path
		{
			$$ = SHOW(DESCRIBE_TABLE, @$, .formatted = true, .table = $3, .partition = $4,
					  .column = $5);
		}
	;

describe: DESCRIBE | DESC ;

described_function:
	  pattern
	| function_keyword							{ $$ = hiveql_fold_name($1); }
	| operator_word								{ $$ = hiveql_fold_name(WRITTEN(@1)); }
	;

operator_word:
	  AND | OR | NOT | LIKE | RLIKE | IN | BETWEEN | CASE | WHEN | FLOOR | DIV
	| '=' | NULL_SAFE_EQUAL | NOT_EQUAL | comparison | '+' | '-' | '*' | '/' | '%'
	| '&' | '|' | '^' | '~'
	;

opt_column_path: column_path | %empty			{ $$ = NIL; } ;

column_path:
	  located_name								{ $$ = list_make1($1); }
	| column_path '.' located_name				{ $$ = lappend($1, $3); }
	;


/*
 * Queries.  A "bare" one is not in parentheses as a whole, so that those have one reading.
 */

query: bare_query | parenthesized_query ;

parenthesized_query:
	  '(' bare_query ')'						{ $$ = $2; }
	| '(' parenthesized_query ')'				{ $$ = $2; }
	;

bare_query:
	  bare_select_query
	| from_query
	| with select_query							{ $$ = hiveql_add_ctes($2, $1); }
	| with from_query							{ $$ = hiveql_add_ctes($2, $1); }
	;

with: WITH ctes									{ $$ = $2; } ;

opt_with: with | %empty							{ $$ = NIL; } ;

ctes:
	  cte										{ $$ = list_make1($1); }
	| ctes ',' cte								{ $$ = lappend($1, $3); }
	;

cte: name AS parenthesized_query		{ $$ = NEW(HiveCte, @$, .name = $1, .query = $3); } ;

select_query: bare_select_query | parenthesized_query ;

bare_select_query:
	  simple_select opt_ordering				{ $$ = hiveql_add_ordering($1, $2); }
	| select_set opt_ordering					{ $$ = hiveql_add_ordering($1, $2); }
	| parenthesized_query ordering				{ $$ = hiveql_add_ordering($1, $2); }
	;

select_set:
	  select_operand set_operator select_operand	{ $$ = hiveql_make_set_operation($2, $1, $3); }
	| select_set set_operator select_operand		{ $$ = hiveql_make_set_operation($2, $1, $3); }
	;

select_operand: simple_select | parenthesized_query ;

set_operator: set_kind opt_all		{ $$ = hiveql_make_query($1, AT(@1)); $$->all = $2; } ;

set_kind:
	  UNION										{ $$ = HIVE_QUERY_UNION; }
	| INTERSECT									{ $$ = HIVE_QUERY_INTERSECT; }
	| EXCEPT									{ $$ = HIVE_QUERY_EXCEPT; }
	| MINUS										{ $$ = HIVE_QUERY_EXCEPT; }
	;

simple_select:
	select_clause opt_from filters
		{ $$ = with_filters($1, $3); if ($2) hiveql_add_source($$, $2); }
	;

opt_from: from | %empty							{ $$ = NULL; } ;

from_query:
	  from_select
	| from_query set_operator from_select		{ $$ = hiveql_make_set_operation($2, $1, $3); }
	;

from_select: from body							{ $$ = hiveql_add_source($2, $1); } ;

body:
	body_select_clause opt_lateral_view filters opt_ordering
		{ $1->from = $2; $$ = hiveql_add_ordering(with_filters($1, $3), $4); }
	;

opt_lateral_view: lateral_view | %empty			{ $$ = NULL; } ;

filters:
	opt_where opt_group_by opt_having opt_windows
		{ $$ = NEW(HiveQuery, @$, .where = $1, .group_by = $2, .having = $3, .windows = $4); }
	;

select_clause:
	  SELECT opt_distinct select_items
		{ $$ = hiveql_make_query(HIVE_QUERY_SELECT, AT(@$)); $$->distinct = $2; $$->items = $3; }
	| SELECT TRANSFORM '(' arguments ')' script	{ $$ = feed_script($4, $6, AT(@2)); }
	| MAP_CLAUSE arguments script				{ $$ = feed_script($2, $3, AT(@1)); }
	| REDUCE arguments script					{ $$ = feed_script($2, $3, AT(@1)); }
	;

/* Only here can MAP ( not start a call. */
body_select_clause:
	  select_clause
	| MAP arguments script						{ $$ = feed_script($2, $3, AT(@1)); }
	;

select_items:
	  select_item								{ $$ = list_make1($1); }
	| select_items ',' select_item				{ $$ = lappend($1, $3); }
	;

select_item:
	  expr select_aliases			{ $$ = HIVEQL_NEW(HiveSelectItem, .expr = $1, .aliases = $2); }
	| star										{ $$ = HIVEQL_NEW(HiveSelectItem, .expr = $1); }
	;

select_aliases:
	  opt_as located_name						{ $$ = list_make1($2); }
	| AS names									{ $$ = $2; }
	| %empty									{ $$ = NIL; }
	;

star:
	  '*'										{ $$ = hiveql_make_star(NULL, AT(@$)); }
	| primary '.' '*'							{ $$ = hiveql_make_star($1, AT(@$)); }
	;

script:
	opt_row_format opt_record_writer USING string script_columns opt_row_format opt_record_reader
		{
			$$ = NEW(HiveTransformClause, @4, .input_format = $1, .record_writer = $2,
					 .command = $4, .columns = $5, .output_format = $6, .record_reader = $7);
		}
	;

script_columns:
	  AS script_column_list						{ $$ = $2; }
	| AS '(' script_column_list ')'				{ $$ = $3; }
	| %empty									{ $$ = NIL; }
	;

script_column_list: plain_columns | typed_columns ;

plain_columns:
	  name							{ $$ = list_make1(NEW(HiveColumnDef, @1, .name = $1)); }
	| plain_columns ',' name		{ $$ = lappend($1, NEW(HiveColumnDef, @3, .name = $3)); }
	;

opt_record_writer: RECORDWRITER string { $$ = $2; } | %empty { $$ = NULL; } ;

opt_record_reader: RECORDREADER string { $$ = $2; } | %empty { $$ = NULL; } ;

sources:
	  source
	| nested_sources
	| sources ',' source
		{
			$$ = NEW(HiveSource, @2, .kind = HIVE_SOURCE_JOIN, .right = $3);
			hiveql_stack_source($1, $$);
		}
	| sources join								{ $$ = hiveql_stack_source($1, $2); }
	| sources join ON expr				{ $2->condition = $4; $$ = hiveql_stack_source($1, $2); }
	| sources join USING names			{ $2->columns = $4; $$ = hiveql_stack_source($1, $2); }
	;

from:
	  FROM sources								{ $$ = $2; }
	| FROM UNIQUEJOIN unique_join_members		{ $$ = hiveql_make_unique_join($3); }
	;

unique_join_members:
	  unique_join_member ',' unique_join_member		{ $$ = list_make2($1, $3); }
	| unique_join_members ',' unique_join_member	{ $$ = lappend($1, $3); }
	;

unique_join_member:
	opt_preserve plain_table row
		{ $$ = HIVEQL_NEW(HiveUniqueJoinMember, .preserved = $1, .table = $2, .keys = $3); }
	;

nested_sources: '(' sources ')'					{ $$ = $2; } ;

join:
	  join_kind JOIN source
		{ $$ = NEW(HiveSource, @$, .kind = HIVE_SOURCE_JOIN, .join = $1, .right = $3); }
	;

join_kind:
	  %empty									{ $$ = HIVE_JOIN_INNER; }
	| INNER										{ $$ = HIVE_JOIN_INNER; }
	| CROSS										{ $$ = HIVE_JOIN_INNER; }
	| LEFT opt_outer							{ $$ = HIVE_JOIN_LEFT; }
	| RIGHT opt_outer							{ $$ = HIVE_JOIN_RIGHT; }
	| FULL opt_outer							{ $$ = HIVE_JOIN_FULL; }
	| LEFT SEMI									{ $$ = HIVE_JOIN_LEFT_SEMI; }
	;

source:
	  plain_source
	| source lateral_view						{ $$ = hiveql_stack_source($1, $2); }
	;

plain_source:
	  table_source
	| parenthesized_query alias
		{
			$$ = NEW(HiveSource, @$, .kind = HIVE_SOURCE_SUBQUERY, .query = $1, .alias = $2,
					 .depth = $1->depth);
		}
	| TABLE '(' values_query ')' alias names
		{
			$$ = NEW(HiveSource, @$, .kind = HIVE_SOURCE_SUBQUERY, .query = $3, .alias = $5,
					 .columns = $6);
		}
	| table_name '(' ON
		{
			hiveql_unsupported(AT(@1), psprintf("the partitioned table function %s", $1->name),
							   "Use window functions or TRANSFORM.");
		}
	;

plain_table:
	table_name opt_sample opt_alias
		{ $$ = NEW(HiveSource, @$, .table = $1, .sample = $2, .alias = $3); }
	;

table_source:
	  plain_table
	| table_name properties opt_sample opt_alias
		{ $$ = NEW(HiveSource, @$, .table = $1, .properties = $2, .sample = $3, .alias = $4); }
	;

alias: opt_as name								{ $$ = $2; } ;

opt_alias: alias | %empty						{ $$ = NULL; } ;

opt_sample:
	  TABLESAMPLE '(' BUCKET integer OUT OF integer opt_sample_keys ')'
		{
			$$ = NEW(HiveSample, @$, .kind = HIVE_SAMPLE_BUCKET, .bucket = $4, .bucket_count = $7,
					 .keys = $8);
		}
	| TABLESAMPLE '(' number PERCENT ')'
		{ $$ = NEW(HiveSample, @$, .kind = HIVE_SAMPLE_PERCENT, .amount = strtod($3, NULL)); }
	| TABLESAMPLE '(' integer ROWS ')'
		{ $$ = NEW(HiveSample, @$, .kind = HIVE_SAMPLE_ROWS, .amount = $3); }
	| TABLESAMPLE '(' IDENTIFIER ')'
		{
			$$ = NEW(HiveSample, @$, .kind = HIVE_SAMPLE_BYTES,
					 .amount = hiveql_byte_count($3, AT(@3)));
		}
	| %empty									{ $$ = NULL; }
	;

opt_sample_keys: ON exprs { $$ = $2; } | %empty { $$ = NIL; } ;

lateral_view:
	  lateral VIEW opt_outer lateral_call name lateral_columns
		{
			$$ = NEW(HiveSource, @$, .kind = HIVE_SOURCE_LATERAL_VIEW, .outer = $3, .call = $4,
					 .alias = $5, .columns = $6);
		}
	| lateral TABLE '(' values ')' alias opt_names
		{
			$$ = NEW(HiveSource, @$, .kind = HIVE_SOURCE_LATERAL_VIEW, .alias = $6, .columns = $7,
					 .call = hiveql_make_inline($4, AT(@4)));
		}
	;

lateral: LATERAL | LATERAL_COMMA LATERAL ;

lateral_call:
	  call
	| word '.' call			{ $$ = hiveql_qualify_call(hiveql_make_name(NULL, $1, AT(@1)), $3); }
	;

lateral_columns: AS name_list %prec ENDS_HERE { $$ = $2; } | %empty { $$ = NIL; } ;

values_query: values	{ $$ = hiveql_make_query(HIVE_QUERY_VALUES, AT(@1)); $$->rows = $1; } ;

values: VALUES rows								{ $$ = $2; } ;

rows:
	  row										{ $$ = list_make1($1); }
	| rows ',' row								{ $$ = lappend($1, $3); }
	;

row: '(' exprs ')'								{ $$ = $2; } ;

opt_where: WHERE expr { $$ = $2; } | %empty { $$ = NULL; } ;

opt_group_by:
	  GROUP BY keys								{ $$ = NEW(HiveGroupBy, @$, .keys = $3); }
	| GROUP BY '(' ')'							{ $$ = NEW(HiveGroupBy, @$, .keys = NIL); }
	| GROUP BY keys WITH grouping
		{ $$ = NEW(HiveGroupBy, @$, .kind = $5, .keys = $3); }
	| GROUP BY grouping row
		{ $$ = NEW(HiveGroupBy, @$, .kind = $3, .keys = $4); }
	| GROUP BY keys GROUPING SETS '(' grouping_sets ')'
		{ $$ = NEW(HiveGroupBy, @$, .kind = HIVE_GROUP_SETS, .keys = $3, .sets = $7); }
	| %empty									{ $$ = NULL; }
	;

grouping: ROLLUP { $$ = HIVE_GROUP_ROLLUP; } | CUBE { $$ = HIVE_GROUP_CUBE; } ;

grouping_sets:
	  grouping_set								{ $$ = list_make1($1); }
	| grouping_sets ',' grouping_set			{ $$ = lappend($1, $3); }
	;

grouping_set:
	  expr										{ $$ = hiveql_unwrap_keys(list_make1($1)); }
	| '(' ')'									{ $$ = NIL; }
	;

keys: exprs										{ $$ = hiveql_unwrap_keys($1); } ;

opt_having: HAVING expr { $$ = $2; } | %empty { $$ = NULL; } ;

opt_windows: WINDOW windows { $$ = $2; } | %empty { $$ = NIL; } ;

windows:
	  window_definition							{ $$ = list_make1($1); }
	| windows ',' window_definition				{ $$ = lappend($1, $3); }
	;

window_definition: name AS window		{ $3->name = $1; $3->location = AT(@1); $$ = $3; } ;

window:
	  name										{ $$ = NEW(HiveWindow, @$, .base = $1); }
	| '(' opt_base framed_window ')'			{ $$ = $3; $$->base = $2; $$->location = AT(@$); }
	;

opt_base: name | %empty							{ $$ = NULL; } ;

framed_window:
	  window_order
	| window_order frame_kind frame_bound
		{ $$ = $1; $$->frame = $2; $$->start = $3; $$->end.kind = HIVE_BOUND_CURRENT_ROW; }
	| window_order frame_kind BETWEEN frame_bound AND frame_bound
		{ $$ = $1; $$->frame = $2; $$->start = $4; $$->end = $6; }
	;

window_order:
	  %empty									{ $$ = NEW(HiveWindow, @$, .order_by = NIL); }
	| window_sort								{ $$ = NEW(HiveWindow, @$, .order_by = $1); }
	| window_partition							{ $$ = NEW(HiveWindow, @$, .partition_by = $1); }
	| window_partition window_sort
		{ $$ = NEW(HiveWindow, @$, .partition_by = $1, .order_by = $2); }
	| cluster_by
		{ $$ = NEW(HiveWindow, @$, .partition_by = $1, .order_by = hiveql_ascending($1)); }
	;

window_partition: PARTITION BY keys { $$ = $3; } | distribute_by ;

window_sort: order_by | sort_by ;

frame_kind: ROWS { $$ = HIVE_FRAME_ROWS; } | RANGE { $$ = HIVE_FRAME_RANGE; } ;

frame_bound:
	  UNBOUNDED PRECEDING		{ $$ = (HiveFrameBound){HIVE_BOUND_UNBOUNDED_PRECEDING, 0}; }
	| integer PRECEDING			{ $$ = (HiveFrameBound){HIVE_BOUND_PRECEDING, $1}; }
	| CURRENT ROW				{ $$ = (HiveFrameBound){HIVE_BOUND_CURRENT_ROW, 0}; }
	| integer FOLLOWING			{ $$ = (HiveFrameBound){HIVE_BOUND_FOLLOWING, $1}; }
	| UNBOUNDED FOLLOWING		{ $$ = (HiveFrameBound){HIVE_BOUND_UNBOUNDED_FOLLOWING, 0}; }
	;

/* Any of these five clauses, in this order. */
ordering:
	  order_by after_order
		{ $$ = $2; $$->order_by = $1; $$->location = AT(@$); }
	| from_cluster
	;

after_order: from_cluster | no_ordering ;

from_cluster:
	  cluster_by after_cluster
		{ $$ = $2; $$->cluster_by = $1; $$->location = AT(@$); }
	| from_distribute
	;

after_cluster: from_distribute | no_ordering ;

from_distribute:
	  distribute_by after_distribute
		{ $$ = $2; $$->distribute_by = $1; $$->location = AT(@$); }
	| from_sort
	;

after_distribute: from_sort | no_ordering ;

from_sort:
	  sort_by after_sort
		{ $$ = $2; $$->sort_by = $1; $$->location = AT(@$); }
	| limit
	;

after_sort: limit | no_ordering ;

no_ordering: %empty								{ $$ = NEW(HiveQuery, @$, .limit = -1); } ;

opt_ordering: ordering | no_ordering ;

order_by: ORDER BY sort_keys					{ $$ = $3; } ;

cluster_by: CLUSTER_CLAUSE BY keys				{ $$ = $3; } ;

distribute_by: DISTRIBUTE_CLAUSE BY keys		{ $$ = $3; } ;

sort_by:
	  SORT_CLAUSE BY sort_keys							{ $$ = $3; }
	| SORT_CLAUSE BY LIST_PARENTHESIS sort_keys ')'		{ $$ = $4; }
	;

limit:
	  LIMIT_CLAUSE integer					{ $$ = NEW(HiveQuery, @$, .limit = $2); }
	| LIMIT_CLAUSE integer ',' integer		{ $$ = NEW(HiveQuery, @$, .offset = $2, .limit = $4); }
	| LIMIT_CLAUSE integer OFFSET integer	{ $$ = NEW(HiveQuery, @$, .limit = $2, .offset = $4); }
	;

sort_keys:
	  sort_key									{ $$ = list_make1($1); }
	| sort_keys ',' sort_key					{ $$ = lappend($1, $3); }
	;

sort_key: expr direction						{ $$ = $2; $$->expr = $1; } ;

direction:
	  opt_descending		{ $$ = HIVEQL_NEW(HiveSortKey, .descending = $1, .nulls_first = !$1); }
	| opt_descending NULLS FIRST
		{ $$ = HIVEQL_NEW(HiveSortKey, .descending = $1, .nulls_first = true); }
	| opt_descending NULLS LAST					{ $$ = HIVEQL_NEW(HiveSortKey, .descending = $1); }
	;

opt_descending: DESC { $$ = true; } | ASC { $$ = false; } | %empty { $$ = false; } ;


/*
 * Expressions.  Unlike in SQL, IS NULL binds tighter than arithmetic, and < tighter than =.
 */

expr:
	  comparing
	| expr OR expr						{ $$ = hiveql_make_chain(HIVE_OP_OR, $1, $3, AT(@2)); }
	| expr AND expr						{ $$ = hiveql_make_chain(HIVE_OP_AND, $1, $3, AT(@2)); }
	| NOT expr							{ $$ = UNARY(HIVE_OP_NOT, $2, @1); }
	| NOT_OPTION expr %prec NOT			{ $$ = UNARY(HIVE_OP_NOT, $2, @1); }
	;

comparing:
	  predicate
	| comparing equality predicate				{ $$ = BINARY($2, $1, $3, @2); }
	| comparing IS_COMPARING opt_not DISTINCT FROM predicate
		{ $$ = NEGATE_IF(!$3, BINARY(HIVE_OP_NULL_SAFE_EQUAL, $1, $6, @2), @2); }
	;

equality:
	  '='										{ $$ = HIVE_OP_EQUAL; }
	| NOT_EQUAL									{ $$ = HIVE_OP_NOT_EQUAL; }
	| NULL_SAFE_EQUAL							{ $$ = HIVE_OP_NULL_SAFE_EQUAL; }
	;

predicate:
	  value
	| value comparison value					{ $$ = BINARY($2, $1, $3, @2); }
	| value opt_not LIKE value
		{ $$ = NEGATE_IF($2, BINARY(HIVE_OP_LIKE, $1, $4, @3), @3); }
	| value opt_not RLIKE value
		{ $$ = NEGATE_IF($2, BINARY(HIVE_OP_RLIKE, $1, $4, @3), @3); }
	| value opt_not list_operator row
		{ $$ = NEGATE_IF($2, hiveql_make_operator($3, lcons($1, $4), AT(@3)), @3); }
	| value opt_not IN row
		{ $$ = NEGATE_IF($2, hiveql_make_operator(HIVE_OP_IN, lcons($1, $4), AT(@3)), @3); }
	| value opt_not IN parenthesized_query
		{
			$$ = hiveql_make_subquery(HIVE_EXPR_IN_SUBQUERY, list_make1($1), $4, AT(@3));
			$$ = NEGATE_IF($2, $$, @3);
		}
	| value opt_not BETWEEN value AND value
		{
			$$ = hiveql_make_operator(HIVE_OP_BETWEEN, list_make3($1, $4, $6), AT(@3));
			$$ = NEGATE_IF($2, $$, @3);
		}
	| EXISTS parenthesized_query
		{ $$ = hiveql_make_subquery(HIVE_EXPR_EXISTS, NIL, $2, AT(@1)); }
	;

comparison:
	  '<'										{ $$ = HIVE_OP_LESS; }
	| LESS_EQUAL								{ $$ = HIVE_OP_LESS_EQUAL; }
	| '>'										{ $$ = HIVE_OP_GREATER; }
	| GREATER_EQUAL								{ $$ = HIVE_OP_GREATER_EQUAL; }
	;

list_operator: LIKE ANY { $$ = HIVE_OP_LIKE_ANY; } | LIKE ALL { $$ = HIVE_OP_LIKE_ALL; } ;

value:
	  primary
	| value '|' value							{ $$ = BINARY(HIVE_OP_BIT_OR, $1, $3, @2); }
	| value '&' value							{ $$ = BINARY(HIVE_OP_BIT_AND, $1, $3, @2); }
	| value BARS value							{ $$ = hiveql_make_concat($1, $3, AT(@2)); }
	| value '+' value							{ $$ = BINARY(HIVE_OP_ADD, $1, $3, @2); }
	| value '-' value							{ $$ = BINARY(HIVE_OP_SUBTRACT, $1, $3, @2); }
	| value '*' value							{ $$ = BINARY(HIVE_OP_MULTIPLY, $1, $3, @2); }
	| value '/' value							{ $$ = BINARY(HIVE_OP_DIVIDE, $1, $3, @2); }
	| value '%' value							{ $$ = BINARY(HIVE_OP_MOD, $1, $3, @2); }
	| value DIV value							{ $$ = BINARY(HIVE_OP_DIV, $1, $3, @2); }
	| value '^' value							{ $$ = BINARY(HIVE_OP_BIT_XOR, $1, $3, @2); }
	| value IS is_test							{ $$ = UNARY($3, $1, @2); }
	| '+' value %prec '~'						{ $$ = UNARY(HIVE_OP_POSITIVE, $2, @1); }
	| '-' value %prec '~'						{ $$ = UNARY(HIVE_OP_NEGATIVE, $2, @1); }
	| '~' value									{ $$ = UNARY(HIVE_OP_BIT_NOT, $2, @1); }
	;

is_test:
	  opt_not NULL						{ $$ = $1 ? HIVE_OP_IS_NOT_NULL : HIVE_OP_IS_NULL; }
	| opt_not TRUE						{ $$ = $1 ? HIVE_OP_IS_NOT_TRUE : HIVE_OP_IS_TRUE; }
	| opt_not FALSE						{ $$ = $1 ? HIVE_OP_IS_NOT_FALSE : HIVE_OP_IS_FALSE; }
	;

primary:
	  constant
	| call
	| word										{ $$ = hiveql_make_name(NULL, $1, AT(@1)); }
	| primary '.' word							{ $$ = hiveql_make_name($1, $3, AT(@3)); }
	| primary '.' call							{ $$ = hiveql_qualify_call($1, $3); }
	| primary '[' expr ']'
		{ $$ = hiveql_make_expr(HIVE_EXPR_SUBSCRIPT, list_make2($1, $3), AT(@2)); }
	| row
		{
			$$ = list_length($1) == 1 ? linitial($1) : hiveql_make_call("struct", $1, AT(@1));
			$$->parenthesized |= list_length($1) > 1;
		}
	| parenthesized_query %prec ENDS_HERE
		{ $$ = hiveql_make_subquery(HIVE_EXPR_SUBQUERY, NIL, $1, AT(@1)); }
	| CAST '(' expr AS primitive_type ')'		{ $$ = hiveql_make_cast($3, $5, AT(@1)); }
	| CASE opt_expr whens opt_else END			{ $$ = hiveql_make_case($2, $3, $4, AT(@1)); }
	| EXTRACT '(' extract_unit FROM expr ')'
		{ $$ = hiveql_make_call($3, list_make1($5), AT(@1)); }
	| FLOOR '(' expr ')'				{ $$ = hiveql_make_call("floor", list_make1($3), AT(@1)); }
	| FLOOR '(' expr TO floor_unit ')'
		{ $$ = hiveql_make_call(psprintf("floor_%s", $5), list_make1($3), AT(@1)); }
	| INTERVAL plain_constant interval_unit		{ $$ = hiveql_make_interval($2, $3, AT(@1)); }
	| INTERVAL '(' expr ')' interval_unit		{ $$ = hiveql_make_interval($3, $5, AT(@1)); }
	| INTERVAL_PARENTHESIS plain_constant ')' interval_unit
		{ $$ = hiveql_make_interval($2, $4, AT(@1)); }
	;

call:
	  word call_tail
		{ $$ = $2; $$->name = hiveql_fold_name($1); $$->location = AT(@1); }
	| function_keyword call_tail
		{ $$ = $2; $$->name = hiveql_fold_name($1); $$->location = AT(@1); }
	;

call_tail:
	'(' opt_distinct opt_arguments ')' opt_over
		{ $$ = hiveql_make_call(NULL, $3, AT(@1)); $$->distinct = $2; $$->window = $5; }
	;

function_keyword:
	  IF | ARRAY | MAP | BIGINT | BINARY | BOOLEAN | CURRENT_DATE | CURRENT_TIMESTAMP | DATE
	| DOUBLE | FLOAT | GROUPING | INT | SMALLINT | TIMESTAMP
	;

opt_over: OVER window { $$ = $2; } | %empty { $$ = NULL; } ;

opt_arguments: arguments | %empty				{ $$ = NIL; } ;

arguments:
	  argument									{ $$ = list_make1($1); }
	| arguments ',' argument					{ $$ = lappend($1, $3); }
	;

argument: expr | star ;

exprs:
	  expr										{ $$ = list_make1($1); }
	| exprs ',' expr							{ $$ = lappend($1, $3); }
	;

opt_expr: expr | %empty							{ $$ = NULL; } ;

whens:
	  WHEN expr THEN expr						{ $$ = list_make2($2, $4); }
	| whens WHEN expr THEN expr					{ $$ = lappend(lappend($1, $3), $5); }
	;

opt_else: ELSE expr { $$ = $2; } | %empty { $$ = NULL; } ;

constant:
	  plain_constant %prec ENDS_HERE
	| plain_constant interval_unit				{ $$ = hiveql_make_interval($1, $2, AT(@1)); }
	| NULL										{ $$ = LITERAL(HIVE_VOID, NULL, @1); }
	| TRUE										{ $$ = LITERAL(HIVE_BOOLEAN, "true", @1); }
	| FALSE										{ $$ = LITERAL(HIVE_BOOLEAN, "false", @1); }
	| DATE string								{ $$ = LITERAL(HIVE_DATE, $2, @1); }
	| TIMESTAMP string							{ $$ = LITERAL(HIVE_TIMESTAMP, $2, @1); }
	| CURRENT_DATE						{ $$ = hiveql_make_call("current_date", NIL, AT(@1)); }
	| CURRENT_TIMESTAMP					{ $$ = hiveql_make_call("current_timestamp", NIL, AT(@1)); }
	| TIMESTAMPLOCALTZ string					{ REFUSE_LOCAL_TIME_ZONE(@1); }
	;

plain_constant:
	  number									{ $$ = hiveql_number($1, AT(@1)); }
	| string									{ $$ = LITERAL(HIVE_STRING, $1, @1); }
	;

interval_unit:
	  YEAR %prec ENDS_HERE						{ $$ = "year"; }
	| YEAR TO MONTH								{ $$ = "year to month"; }
	| DAY %prec ENDS_HERE						{ $$ = "day"; }
	| DAY TO SECOND								{ $$ = "day to second"; }
	| plain_unit
	;

plain_unit:
	  MONTH										{ $$ = "month"; }
	| HOUR										{ $$ = "hour"; }
	| MINUTE									{ $$ = "minute"; }
	| SECOND									{ $$ = "second"; }
	;

calendar_unit:
	  plain_unit
	| YEAR										{ $$ = "year"; }
	| QUARTER									{ $$ = "quarter"; }
	| DAY										{ $$ = "day"; }
	;

floor_unit: calendar_unit | WEEK				{ $$ = "week"; } ;

extract_unit: calendar_unit | WEEK { $$ = "weekofyear"; } | DAYOFWEEK { $$ = "dayofweek"; } ;


/*
 * Types
 */

type:
	  primitive_type
	| ARRAY '<' member '>'
		{ $$ = hiveql_make_complex(HIVE_ARRAY, list_make1($3), AT(@1)); }
	| MAP '<' primitive_type ',' member '>'
		{
			$$ = hiveql_make_complex(HIVE_MAP, list_make2(NEW(HiveColumnDef, @3, .type = $3), $5),
									 AT(@1));
		}
	| STRUCT '<' fields '>'
		{ $$ = hiveql_make_complex(HIVE_STRUCT, $3, AT(@1)); }
	| UNIONTYPE '<' members '>'
		{ $$ = hiveql_make_complex(HIVE_UNION, $3, AT(@1)); }
	;

member: type									{ $$ = NEW(HiveColumnDef, @$, .type = $1); } ;

members:
	  member									{ $$ = list_make1($1); }
	| members ',' member						{ $$ = lappend($1, $3); }
	;

field: name ':' type opt_comment		{ $$ = NEW(HiveColumnDef, @$, .name = $1, .type = $3); } ;

fields:
	  field										{ $$ = list_make1($1); }
	| fields ',' field							{ $$ = lappend($1, $3); }
	;

primitive_type:
	  simple_type								{ $$ = hive_type_simple($1); }
	| DECIMAL									{ $$ = hive_type_decimal(10, 0); }
	| DECIMAL '(' integer ')'					{ $$ = hiveql_make_decimal($3, 0, AT(@1)); }
	| DECIMAL '(' integer ',' integer ')'		{ $$ = hiveql_make_decimal($3, $5, AT(@1)); }
	| VARCHAR '(' integer ')'
		{ $$ = hiveql_make_sized(HIVE_VARCHAR, $3, AT(@1)); }
	| CHAR '(' integer ')'						{ $$ = hiveql_make_sized(HIVE_CHAR, $3, AT(@1)); }
	| DATETIME				{ hiveql_unsupported(AT(@1), "the type DATETIME", "Use TIMESTAMP."); }
	| TIMESTAMPLOCALTZ							{ REFUSE_LOCAL_TIME_ZONE(@1); }
	| TIMESTAMP WITH LOCAL TIME ZONE			{ REFUSE_LOCAL_TIME_ZONE(@1); }
	;

simple_type:
	  BOOLEAN									{ $$ = HIVE_BOOLEAN; }
	| TINYINT									{ $$ = HIVE_TINYINT; }
	| SMALLINT									{ $$ = HIVE_SMALLINT; }
	| INT										{ $$ = HIVE_INT; }
	| BIGINT									{ $$ = HIVE_BIGINT; }
	| FLOAT										{ $$ = HIVE_FLOAT; }
	| DOUBLE									{ $$ = HIVE_DOUBLE; }
	| DOUBLE PRECISION							{ $$ = HIVE_DOUBLE; }
	| STRING									{ $$ = HIVE_STRING; }
	| BINARY									{ $$ = HIVE_BINARY; }
	| DATE										{ $$ = HIVE_DATE; }
	| TIMESTAMP									{ $$ = HIVE_TIMESTAMP; }
	;


/*
 * Names, literals and optional words
 */

table_name:
	  name							{ $$ = hiveql_make_table_name($1, @$.start); }
	| name '.' name					{ $$ = NEW(HiveTableName, @$, .database = $1, .name = $3); }
	;

names: '(' name_list ')'						{ $$ = $2; } ;

opt_names: names | %empty						{ $$ = NIL; } ;

name_list:
	  located_name								{ $$ = list_make1($1); }
	| name_list ',' located_name				{ $$ = lappend($1, $3); }
	;

located_name: name								{ $$ = NEW(HiveName, @$, .name = $1); } ;

name: word										{ $$ = hiveql_fold_name($1); } ;

word:
	  IDENTIFIER
	| ADD | AFTER | ANALYZE | ARCHIVE | ASC | BUCKET | BUCKETS | CACHE | CASCADE | CHANGE
	| CHECK | CLUSTER | CLUSTERED | COLLECTION | COLUMNS | COMMENT | COMPACT | COMPUTE
	| CONCATENATE | DATA | DATABASES | DATETIME | DAY | DAYOFWEEK | DBPROPERTIES | DEFAULT
	| DEFINED | DELIMITED | DESC | DETAIL | DIRECTORIES | DIRECTORY | DISABLE | DISTRIBUTE
	| ENABLE | ENFORCED | ESCAPED | EXPLAIN | EXPRESSION | FIELDS | FILE | FILEFORMAT | FIRST
	| FORMAT | FORMATTED | FUNCTIONS | HOUR | INPATH | INPUTDRIVER | INPUTFORMAT | ITEMS | JAR
	| KEY | KEYS | LAST | LIMIT | LINES | LOAD | LOCATION | LOGICAL | MATCHED | METADATA
	| MINUTE | MONTH | MSCK | NORELY | NOSCAN | NOVALIDATE | NULLS | OFFSET | OPERATOR
	| OUTPUTDRIVER | OUTPUTFORMAT | OVERWRITE | OWNER | PARTITIONED | PARTITIONS | PURGE
	| QUARTER | RECORDREADER | RECORDWRITER | RELOAD | RELY | RENAME | REOPTIMIZATION | REPAIR
	| REPLACE | RESTRICT | ROLE | SCHEMA | SCHEMAS | SECOND | SEMI | SERDE | SERDEPROPERTIES
	| SETS | SHOW | SKEWED | SORT | SORTED | STATISTICS | STORED | STRING | STRUCT | SUMMARY
	| TABLES | TBLPROPERTIES | TEMPORARY | TERMINATED | TINYINT | TOUCH | UNARCHIVE | UNIONTYPE
	| UNSET | USE | VALIDATE | VECTORIZATION | VIEW | VIEWS | WAIT | WEEK | YEAR | ZONE
	;

string: STRING_LITERAL | NUL_LITERAL			{ hiveql_refuse_nul(AT(@1)); $$ = NULL; } ;

number: INTEGER_LITERAL | NUMBER_LITERAL ;

integer: INTEGER_LITERAL						{ $$ = hiveql_integer($1, AT(@1)); } ;

opt_comment: COMMENT string { $$ = $2; } | %empty { $$ = NULL; } ;
opt_all: ALL { $$ = true; } | DISTINCT { $$ = false; } | %empty { $$ = false; } ;
opt_cascade: CASCADE { $$ = true; } | RESTRICT { $$ = false; } | %empty { $$ = false; } ;
opt_distinct: DISTINCT { $$ = true; } | ALL { $$ = false; } | %empty { $$ = false; } ;
opt_extended: EXTENDED { $$ = true; } | %empty { $$ = false; } ;
opt_external: EXTERNAL { $$ = true; } | %empty { $$ = false; } ;
opt_if_exists: IF EXISTS { $$ = true; } | %empty { $$ = false; } ;
opt_if_not_exists: IF NOT EXISTS { $$ = true; } | %empty { $$ = false; } ;
opt_local: LOCAL { $$ = true; } | %empty { $$ = false; } ;
opt_not: NOT { $$ = true; } | %empty { $$ = false; } ;
opt_or_replace: OR REPLACE { $$ = true; } | %empty { $$ = false; } ;
opt_outer: OUTER { $$ = true; } | %empty { $$ = false; } ;
opt_overwrite: OVERWRITE { $$ = true; } | %empty { $$ = false; } ;
opt_preserve: PRESERVE { $$ = true; } | %empty { $$ = false; } ;
opt_repair: REPAIR { $$ = true; } | %empty { $$ = false; } ;
opt_temporary: TEMPORARY { $$ = true; } | %empty { $$ = false; } ;
opt_as: AS | %empty ;
opt_column: COLUMN | %empty ;
opt_purge: PURGE | %empty ;
opt_table: TABLE | %empty ;

%%

/* An empty rule sits at the end of the symbol before it. */
static HiveSpan
join_spans(const HiveSpan *symbols, int count)
{
	int first = 0;
	int end = symbols[count - 1].end;

	while (first < count && symbols[first].start == symbols[first].end)
		first++;
	return (HiveSpan){first < count ? symbols[first].start : end, end};
}

static int
yylex(YYSTYPE *value, HiveSpan *span, HiveParser *parser)
{
	const HiveToken *token = &parser->tokens[parser->next];
	int goal = parser->goal;

	CHECK_FOR_INTERRUPTS();
	parser->goal = 0;
	if (goal != 0)
		return goal;

	parser->next++;
	value->text = token->value;
	*span = token->span;
	return token->kind;
}

static HiveStatement *
alter(HiveAlterTable *statement, HiveTableName *table, int location)
{
	statement->head = (HiveStatement){HIVE_STMT_ALTER_TABLE, location};
	statement->table = table;
	return &statement->head;
}

static HiveStatement *
insert(List *ctes, HiveSource *from, List *branches, int location)
{
	ListCell *cell;

	foreach(cell, branches)
	{
		HiveInsertBranch *branch = lfirst(cell);

		hiveql_add_ctes(branch->query, ctes);
		if (from)
			hiveql_add_source(branch->query, from);
	}
	return &HIVEQL_NEW(HiveInsert, .head = {HIVE_STMT_INSERT, location}, .from = from,
					   .branches = branches)->head;
}

static HiveConstraint *
with_options(HiveConstraint *constraint, const char *name, const HiveConstraint *options)
{
	constraint->name = name;
	constraint->disabled = options->disabled;
	constraint->validate = options->validate;
	constraint->rely = options->rely;
	return constraint;
}

static HiveQuery *
with_filters(HiveQuery *query, const HiveQuery *filters)
{
	query->where = filters->where;
	query->group_by = filters->group_by;
	query->having = filters->having;
	query->windows = filters->windows;
	return query;
}

static HiveQuery *
feed_script(List *arguments, HiveTransformClause *script, int location)
{
	HiveQuery *query = hiveql_make_query(HIVE_QUERY_SELECT, location);
	ListCell *cell;

	query->transform = script;
	foreach(cell, arguments)
		query->items = lappend(query->items, HIVEQL_NEW(HiveSelectItem, .expr = lfirst(cell)));
	return query;
}
