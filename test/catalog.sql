-- One line for each object of the extension, with all that defines it and no OID.
SET search_path = '';
SELECT pg_describe_object(classid, objid, 0) || ': ' || md5(concat_ws(' ',
	obj_description(objid, classid::regclass::name),
	CASE classid
	WHEN 'pg_proc'::regclass THEN (
		SELECT concat_ws(' ', proacl, CASE prokind WHEN 'a'
			THEN ROW(pg_get_function_arguments(oid), proparallel, (
				SELECT to_jsonb(a) - '{aggsortop,aggtranstype,aggmtranstype}'::text[]
					|| to_jsonb(ROW(aggsortop::regoperator, aggtranstype::regtype, aggmtranstype::regtype))
				FROM pg_aggregate a WHERE aggfnoid = objid))::text
			ELSE pg_get_functiondef(oid) END)
		FROM pg_proc WHERE oid = objid)
	WHEN 'pg_type'::regclass THEN (
		SELECT ROW(typlen, typbyval, typtype, typcategory, typispreferred, typinput, typoutput,
			typreceive, typsend, typsubscript, typalign, typstorage, typbasetype::regtype, typcollation)
		FROM pg_type WHERE oid = objid)::text
	WHEN 'pg_cast'::regclass THEN (
		SELECT ROW(castfunc::regprocedure, castcontext, castmethod) FROM pg_cast WHERE oid = objid)::text
	WHEN 'pg_operator'::regclass THEN (
		SELECT ROW(oprcode, oprcom::regoperator, oprnegate::regoperator, oprrest, oprjoin,
			oprcanmerge, oprcanhash)
		FROM pg_operator WHERE oid = objid)::text
	WHEN 'pg_opclass'::regclass THEN (
		SELECT ROW(opcintype::regtype, opcdefault) FROM pg_opclass WHERE oid = objid)::text
	WHEN 'pg_opfamily'::regclass THEN ROW(
		ARRAY(SELECT (amopstrategy, amopopr::regoperator)::text FROM pg_amop
			WHERE amopfamily = objid ORDER BY 1),
		ARRAY(SELECT (amprocnum, amproc::regprocedure)::text FROM pg_amproc
			WHERE amprocfamily = objid ORDER BY 1))::text
	WHEN 'pg_language'::regclass THEN (
		SELECT ROW(lanpltrusted, lanplcallfoid::regproc, laninline::regproc, lanvalidator::regproc, lanacl)
		FROM pg_language WHERE oid = objid)::text
	-- An error that names a catalog which is missing above.
	ELSE classid::regclass::text::integer::text
	END))
FROM pg_depend
WHERE deptype = 'e' AND refobjid = (SELECT oid FROM pg_extension WHERE extname = 'pg_hive')
ORDER BY 1;
