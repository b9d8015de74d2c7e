/*
 * charset.h
 *		Java's character sets, through ICU's converters.
 */
#ifndef HIVE_CHARSET_H
#define HIVE_CHARSET_H

#include "common/slice.h"

typedef struct HiveCharset HiveCharset;

/* Lasts as long as the current memory context.  An unknown name is an error. */
extern HiveCharset *hive_charset_open(HiveSlice name);

/* To a bytea and to a text datum.  What does not convert is an error that gives its place. */
extern Datum hive_charset_encode(HiveCharset *charset, HiveSlice utf8);
extern Datum hive_charset_decode(HiveCharset *charset, HiveSlice bytes);

#endif /* HIVE_CHARSET_H */
