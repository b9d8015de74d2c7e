/*
 * hex.h
 *		Bytes as hexadecimal text.
 */
#ifndef HIVE_HEX_H
#define HIVE_HEX_H

#include "common/slice.h"

/* A text datum with two digits for each byte; "ten" is 'a' or 'A'. */
extern Datum hive_result_hex(HiveSlice bytes, char ten);

#endif /* HIVE_HEX_H */
