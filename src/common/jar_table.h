/*
 * jar_table.h
 *		The names of the tables that hold the jars of Java functions; see jvm/stored_files.h.
 */
#ifndef HIVE_JAR_TABLE_H
#define HIVE_JAR_TABLE_H

#define HIVE_JAR_TABLE_PREFIX "hive_jar_"
#define HIVE_JAR_TABLE_DIGITS 32

static inline bool
hive_is_jar_table(const char *name)
{
	size_t prefix = strlen(HIVE_JAR_TABLE_PREFIX);

	return strncmp(name, HIVE_JAR_TABLE_PREFIX, prefix) == 0 &&
		   strspn(name + prefix, "0123456789abcdef") == HIVE_JAR_TABLE_DIGITS &&
		   name[prefix + HIVE_JAR_TABLE_DIGITS] == '\0';
}

#endif /* HIVE_JAR_TABLE_H */
