-- Character types reach a string parameter as they are, but for char's padding.
SELECT 'a '::text::hive_string::text || '|' AS text,
       'a '::varchar::hive_string::text || '|' AS varchar,
       'a'::char(3)::hive_string::text || '|' AS char,
       'a'::name::hive_string::text || '|' AS name;

-- The implicit casts do not change how other SQL resolves.
\set VERBOSITY sqlstate
SELECT 1 || 2;
