\set n random(1, 8)
DO LANGUAGE hiveql $$ from lines insert overwrite table parts partition (p = :n) select id where id <= 50 insert overwrite table whole select id $$;
DO LANGUAGE hiveql $$ set hive.exec.dynamic.partition.mode=nonstrict; from lines insert overwrite table whole select id insert overwrite table parts partition (p) select id, :n where id <= 50 $$;
