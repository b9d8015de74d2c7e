/*
 * url.h
 *		The parts of a URL, as java.net.URL finds them.
 */
#ifndef HIVE_URL_H
#define HIVE_URL_H

#include "common/slice.h"

/* Nothing is decoded.  The data of a missing part is NULL. */
typedef struct HiveUrl
{
	HiveSlice protocol; /* in lower case */
	HiveSlice authority;
	HiveSlice user_info;
	HiveSlice host;
	HiveSlice file; /* the path and the query */
	HiveSlice path;
	HiveSlice query;
	HiveSlice ref;
} HiveUrl;

/* Nothing after the authority can make a URL invalid, so that need not be read. */
typedef enum HiveUrlExtent
{
	HIVE_URL_TO_AUTHORITY,
	HIVE_URL_WHOLE
} HiveUrlExtent;

/* False where Java finds the URL malformed, or has no handler for its protocol. */
extern bool hive_parse_url_text(HiveSlice text, HiveUrlExtent extent, HiveUrl *url);

#endif /* HIVE_URL_H */
