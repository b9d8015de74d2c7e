/*
 * jars.h
 *		The jars that this connection has added, and getting a function's jars to the JVM.
 */
#ifndef HIVE_JAVA_JARS_H
#define HIVE_JAVA_JARS_H

#include "jvm/definition.h"
#include "process/added_files.h"

extern HiveFileSet hive_added_jars;

/*
 * Starts the JVM if need be, puts the jars and files that the function may need into its folder,
 * and returns the "class" of protocol.h.
 */
extern HiveSlice hive_java_provide_class(const HiveJavaDefinition *definition);

#endif /* HIVE_JAVA_JARS_H */
