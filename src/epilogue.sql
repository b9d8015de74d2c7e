
-- An overload without a comment of its own shares that of the first function of its name.
DO $$
DECLARE
	routine regprocedure;
	description text;
BEGIN
	FOR routine, description IN
		WITH member AS (
			SELECT p.oid, p.proname, obj_description(p.oid, 'pg_proc') AS comment
			FROM pg_proc p
			JOIN pg_depend d ON d.classid = 'pg_proc'::regclass AND d.objid = p.oid AND d.deptype = 'e'
			JOIN pg_extension e ON e.oid = d.refobjid AND e.extname = 'pg_hive')
		SELECT DISTINCT ON (bare.oid) bare.oid, described.comment
		FROM member bare
		JOIN member described USING (proname)
		WHERE bare.comment IS NULL AND described.comment IS NOT NULL
		ORDER BY bare.oid, described.oid
	LOOP
		EXECUTE format('COMMENT ON ROUTINE %s IS %L', routine, description);
	END LOOP;
END
$$;

-- A support function has the planner load this library; see executor/node.h.
DO $$
DECLARE
	routine regprocedure;
BEGIN
	FOR routine IN
		SELECT p.oid
		FROM pg_proc p
		JOIN pg_depend d ON d.classid = 'pg_proc'::regclass AND d.objid = p.oid AND d.deptype = 'e'
		JOIN pg_extension e ON e.oid = d.refobjid AND e.extname = 'pg_hive'
		WHERE p.probin IS NOT NULL AND p.prosupport = 0 AND p.prokind = 'f'
		  AND 'internal'::regtype <> ALL (p.prorettype || p.proargtypes::oid[])
	LOOP
		EXECUTE format('ALTER FUNCTION %s SUPPORT hive_support', routine);
	END LOOP;
END
$$;
