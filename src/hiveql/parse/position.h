/*
 * position.h
 *		Errors that point at a place in the statement being compiled.
 */
#ifndef HIVEQL_POSITION_H
#define HIVEQL_POSITION_H

/*
 * For use in ereport(), with a node's location or -1.  The code that runs the script turns it into
 * a file, line and column; an error without one points at the start of its statement.
 */
extern int hiveql_errposition(int location);

/* The location that the error being reported gave, or -1.  Forgets it. */
extern int hiveql_take_error_location(void);

/* Raises "FEATURE is not supported".  The hint may be NULL. */
#define hiveql_unsupported(location, feature, hint)                                                \
	(hiveql_report_unsupported(location, feature, hint), pg_unreachable())
extern void hiveql_report_unsupported(int location, const char *feature, const char *hint);

#endif /* HIVEQL_POSITION_H */
