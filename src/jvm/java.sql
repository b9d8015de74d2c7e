
-- # Java
--
-- These functions need Java on the server. Adding jars, creating functions and reflection need the
-- role `pg_execute_server_program`. [Java functions](../java-functions.md) has the set-up, the types,
-- the security model and the limits.

CREATE FUNCTION hive_java_handler() RETURNS language_handler
	AS 'MODULE_PATHNAME' LANGUAGE C;
CREATE FUNCTION hive_java_validator(function oid) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
CREATE TRUSTED LANGUAGE hive_java HANDLER hive_java_handler VALIDATOR hive_java_validator;
COMMENT ON LANGUAGE hive_java IS 'Hive''s Java functions. The body is the name of a class.';

CREATE FUNCTION hive_reflect(class text, method text, VARIADIC arguments "any" DEFAULT NULL::void)
	RETURNS text AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFReflect
restricted' LANGUAGE hive_java VOLATILE PARALLEL RESTRICTED COST 100;
COMMENT ON FUNCTION hive_reflect(text, text, "any") IS
$$Calls a static Java method, or a method of a new instance of the class, and returns the result as text. As in Hive, it is NULL if the method throws.
Example: hive_reflect('java.net.URLDecoder', 'decode', 'green+tea%21', 'UTF-8') => green tea!
Example: hive_reflect('java.lang.Math', 'max', 2, 3) => 3$$;

CREATE FUNCTION hive_java_method(class text, method text, VARIADIC arguments "any" DEFAULT NULL::void)
	RETURNS text AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFReflect
restricted' LANGUAGE hive_java VOLATILE PARALLEL RESTRICTED COST 100;
COMMENT ON FUNCTION hive_java_method(text, text, "any") IS
$$The same as hive_reflect.
Example: hive_java_method('java.lang.Integer', 'toBinaryString', 5) => 101$$;

CREATE FUNCTION hive_reflect2(value "any", method text, VARIADIC arguments "any" DEFAULT NULL::void)
	RETURNS text AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFReflect2
restricted' LANGUAGE hive_java STABLE PARALLEL RESTRICTED COST 100;
COMMENT ON FUNCTION hive_reflect2("any", text, "any") IS
$$Calls a method, whose name is a constant, on a primitive value. In SQL the result is text; in HiveQL it has the method's type.
Example: hive_reflect2('pg_hive', 'substring', 3) => hive$$;

CREATE FUNCTION hive_add_jar(name text, content bytea) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL UNSAFE;
CREATE FUNCTION hive_add_jar(path text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_add_jar(text, bytea) IS
$$Makes a jar's classes available to this connection, and returns its base name. Without content it copies the jar from a path on the server, which needs the role pg_read_server_files.
Example: hive_add_jar('lib/empty.jar', '\x504b0506000000000000000000000000000000000000') => empty.jar$$;

CREATE FUNCTION hive_delete_jar(name text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE STRICT PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_delete_jar(text) IS
$$Takes an added jar away from this connection, and tells whether there was one of that name. Permanent functions keep their own copies.
Example: hive_delete_jar('never_added.jar') => false$$;

CREATE FUNCTION hive_list_jars() RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_list_jars() IS
$$The names of this connection's added jars, oldest first.
Example: 'never_added.jar' = ANY (hive_list_jars()) => false$$;

CREATE FUNCTION hive_create_function(name text, class text, result_type text DEFAULT NULL,
	jars text[] DEFAULT NULL, files text[] DEFAULT NULL) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_create_function(text, text, text, text[], text[]) IS
$$Makes a Postgres function, table function or aggregate of a Hive class, which only its owner may call until it is granted. The added jars, or those named, and the named added files are stored with it, unless its schema is pg_temp. result_type is the Hive type that it returns to SQL.
Example: hive_create_function('pg_temp.ascii_of', 'org.apache.hadoop.hive.ql.udf.UDFAscii') => ''$$;

CREATE FUNCTION hive_drop_function(name text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE STRICT PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_drop_function(text) IS
$$Drops a Java function and the stored jars that no other uses, and tells whether there was one of that name.
Example: hive_drop_function('never_created') => false$$;

CREATE FUNCTION hive_java_call(function text, argument_types text[], result_type anyelement,
	VARIADIC arguments "any" DEFAULT NULL::void) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE PARALLEL RESTRICTED COST 100;
COMMENT ON FUNCTION hive_java_call(text, text[], anyelement, "any") IS
$$Calls a Java function with the Hive types of its arguments stated, as complex values and tinyint need. Write "constant" before the type of a value that the class is to see when it is initialized. The result has the type of the third argument; of an aggregate, it is the result for no rows.
Example: hive_java_call('hive_reflect2', ARRAY['string', 'constant string'], NULL::int, 'tea', 'length') => 3$$;

-- For a class that is not deterministic.
CREATE FUNCTION hive_java_call_volatile(function text, argument_types text[], result_type anyelement,
	VARIADIC arguments "any" DEFAULT NULL::void) RETURNS anyelement
	AS 'MODULE_PATHNAME', 'hive_java_call' LANGUAGE C VOLATILE PARALLEL RESTRICTED COST 100;

CREATE FUNCTION hive_java_result_type(function text, argument_types text[],
	VARIADIC arguments "any" DEFAULT NULL::void) RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE PARALLEL RESTRICTED COST 100;
COMMENT ON FUNCTION hive_java_result_type(text, text[], "any") IS
$$The Hive type that a Java function returns for such arguments; of a table function, the name and type of each column in turn. Only the values of constants matter.
Example: hive_java_result_type('hive_reflect2', ARRAY['string', 'constant string'], NULL, 'isEmpty') => {boolean}$$;

CREATE FUNCTION hive_java_rows(function text, query text, argument_types text[] DEFAULT NULL,
	is_outer boolean DEFAULT false, VARIADIC constants "any" DEFAULT NULL::void) RETURNS SETOF record
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL RESTRICTED;
COMMENT ON FUNCTION hive_java_rows(text, text, text[], boolean, "any") IS
'Gives all the rows of a query to one instance of a Java table function.';

CREATE FUNCTION hive_java_aggregate_step(bigint, text, text[], anyelement, VARIADIC "any") RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE PARALLEL RESTRICTED COST 100;
CREATE FUNCTION hive_java_aggregate_final(bigint, text, text[], anyelement, VARIADIC "any") RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE PARALLEL RESTRICTED COST 100;
CREATE AGGREGATE hive_java_aggregate(function text, argument_types text[], result_type anyelement,
	VARIADIC arguments "any") (STYPE = bigint, SFUNC = hive_java_aggregate_step,
	FINALFUNC = hive_java_aggregate_final, FINALFUNC_EXTRA, PARALLEL = RESTRICTED);
COMMENT ON AGGREGATE hive_java_aggregate(text, text[], anyelement, "any") IS
'A Java aggregate, with the arguments of hive_java_call.';
