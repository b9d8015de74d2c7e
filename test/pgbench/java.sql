SELECT count(hive_reflect('java.lang.Math', 'abs', id)) FROM lines;
