/*
 * break_iterator.h
 *		Where Java 8's BreakIterator ends words and sentences, in every locale but Thai.
 *
 * Each function takes text that is not empty and starts at a boundary, and returns the next one.
 * Punctuation and runs of spaces are "words" too.
 */
#ifndef HIVE_BREAK_ITERATOR_H
#define HIVE_BREAK_ITERATOR_H

#include "common/slice.h"

extern const char *hive_word_end(HiveSlice text);
extern const char *hive_sentence_end(HiveSlice text);

#endif /* HIVE_BREAK_ITERATOR_H */
