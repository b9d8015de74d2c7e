DO LANGUAGE hiveql $$ select assert_true(count(*) = 50) from parts group by p $$;
DO LANGUAGE hiveql $$ select assert_true(count(*) = 200) from whole $$;
