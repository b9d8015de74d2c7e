/*
 * histogram.h
 *		The streaming histogram of Ben-Haim and Tom-Tov, as Hive's NumericHistogram keeps it.
 */
#ifndef HIVE_HISTOGRAM_H
#define HIVE_HISTOGRAM_H

typedef struct HiveBin
{
	double x; /* the centre */
	double y; /* the number of values */
} HiveBin;

typedef struct HiveHistogram HiveHistogram;

extern HiveHistogram *hive_histogram_create(MemoryContext context, int max_bins);
extern void hive_histogram_add(HiveHistogram *histogram, double value);
extern void hive_histogram_merge(HiveHistogram *histogram, const HiveBin *bins, int count);

/* A copy of the bins, from left to right. */
extern HiveBin *hive_histogram_bins(const HiveHistogram *histogram, int *count);

#endif /* HIVE_HISTOGRAM_H */
