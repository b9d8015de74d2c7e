/*
 * stand_ins.h
 *		What programs and files hold while the fuzzer runs.
 */
#ifndef HIVE_STAND_INS_H
#define HIVE_STAND_INS_H

#include "common/slice.h"

/* From now on every program prints these bytes, and every path lists that entry, which has them. */
extern void hive_stand_in(HiveSlice listing_entry, HiveSlice bytes);

#endif /* HIVE_STAND_INS_H */
