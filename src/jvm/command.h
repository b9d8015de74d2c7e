/*
 * command.h
 *		How Java is started, by the server and by the hiveql program.  Needs no server header.
 */
#ifndef HIVE_JAVA_COMMAND_H
#define HIVE_JAVA_COMMAND_H

/* What "make install" puts under the server's sharedir.  Each %s is that sharedir. */
#define HIVE_JAVA_FOLDER "%s/pg_hive"
#define HIVE_JAVA_HOST_JAR HIVE_JAVA_FOLDER "/host.jar"

/* hive-exec comes first, as in Hive's launcher: it bundles classes that other jars also have. */
#define HIVE_JAVA_INSTALLED_JARS HIVE_JAVA_FOLDER "/hive-exec.jar:" HIVE_JAVA_FOLDER "/lib/*"

/*
 * Java 8 passes over --add-opens, without which later versions refuse the reflection that Hive and
 * functions of its day rely on.  Hive's own log4j would run what a logged value tells it to.
 */
#define HIVE_JAVA_OPTIONS                                                                          \
	"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:-UsePerfData",                    \
		"-XX:-OmitStackTraceInFastThrow", "-Xms64m", "-Xshare:auto",                               \
		"--add-opens=java.base/java.io=ALL-UNNAMED",                                               \
		"--add-opens=java.base/java.lang=ALL-UNNAMED",                                             \
		"--add-opens=java.base/java.math=ALL-UNNAMED",                                             \
		"--add-opens=java.base/java.net=ALL-UNNAMED",                                              \
		"--add-opens=java.base/java.nio=ALL-UNNAMED",                                              \
		"--add-opens=java.base/java.util=ALL-UNNAMED", "-Djava.awt.headless=true",                 \
		"-Dfile.encoding=UTF-8", "-Duser.timezone=UTC", "-Duser.language=en", "-Duser.country=US", \
		"-Djava.locale.providers=COMPAT,JRE,SPI", "-Dlog4j2.formatMsgNoLookups=true",              \
		"-Dorg.apache.commons.logging.Log=org.apache.commons.logging.impl.NoOpLog"

#endif /* HIVE_JAVA_COMMAND_H */
