DO $$ BEGIN PERFORM FROM transform('TABLE lines', 'sleep 100 & exit 3') AS t(id int); EXCEPTION WHEN external_routine_exception THEN END $$;
DO $$ BEGIN PERFORM hive_rlike('a', '(' || random()); EXCEPTION WHEN data_exception THEN END $$;
DO $$ BEGIN PERFORM hive_xpath_string('<a><b>' || random(), 'a'); EXCEPTION WHEN data_exception THEN END $$;
