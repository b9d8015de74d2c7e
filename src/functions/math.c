/*
 * math.c
 *		Roots, powers, logarithms, trigonometry, signs and random numbers.
 */
#include "postgres.h"

#include <float.h>
#include <math.h>

#include "java/random.h"
#include "value/number_arguments.h"

/* The largest whose factorial is a bigint. */
#define MAX_FACTORIAL 20

/* The tests are written so that NaN passes them, and stays NaN. */
#define NULL_IF(outside_domain, value)                                                             \
	((outside_domain) ? hive_null(fcinfo) : Float8GetDatum(value))

/* C gives 1 for pow(1, NaN) and for pow(-1, Infinity). */
static inline double
java_pow(double base, double exponent)
{
	return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}

/*
 * glibc's cbrt misses even perfect cubes, such as 3375.  This one finds a root of 17 bits, whose
 * cube is exact, and corrects it by the binomial series for the cube root of 1 + error.
 */
static double
cube_root(double x)
{
	const double splitter = 0x1p36 + 1;
	double magnitude = fabs(x);
	uint64 bits;
	double root;
	double cube;
	double error;

	if (unlikely(x == 0 || !isfinite(x)))
		return x;
	if (unlikely(magnitude < 0x1p-600 || magnitude > 0x1p600))
		return magnitude < 1 ? cube_root(x * 0x1p600) * 0x1p-200
							 : cube_root(x * 0x1p-600) * 0x1p200;

	/* A third of the exponent is within 6% of the root, and a step of Halley's within 0.02%. */
	memcpy(&bits, &magnitude, sizeof(bits));
	bits = bits / 3 + ((uint64) (DBL_MAX_EXP - 1) * 2 / 3 << (DBL_MANT_DIG - 1));
	memcpy(&root, &bits, sizeof(root));
	cube = root * root * root;
	root *= (cube + 2 * magnitude) / (2 * cube + magnitude);
	root = root * splitter - (root * splitter - root);

	cube = root * root * root;
	error = (magnitude - cube) / cube;
	error *= 1.0 / 3 +
			 error * (-1.0 / 9 + error * (5.0 / 81 + error * (-10.0 / 243 + error * (22.0 / 729))));
	return copysign(root + root * error, x);
}

HIVE_ONE_LINER(hive_e, Float8GetDatum(M_E));
HIVE_ONE_LINER(hive_pi, Float8GetDatum(M_PI));

HIVE_FUNCTION_OF_DOUBLE(hive_sqrt, NULL_IF(x < 0, sqrt(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_cbrt, Float8GetDatum(cube_root(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_exp, Float8GetDatum(exp(x)));
HIVE_FUNCTION_OF_DOUBLES(hive_pow, Float8GetDatum(java_pow(x, y)));

/* Hive divides natural logarithms, so log(10, 1000) is not quite 3. */
HIVE_FUNCTION_OF_DOUBLE(hive_ln, NULL_IF(x <= 0, log(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_log10, NULL_IF(x <= 0, log10(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_log2, NULL_IF(x <= 0, log(x) / M_LN2));
HIVE_FUNCTION_OF_DOUBLES(hive_log, NULL_IF(x <= 1 || y <= 0, log(y) / log(x)));

HIVE_FUNCTION_OF_DOUBLE(hive_sin, Float8GetDatum(sin(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_cos, Float8GetDatum(cos(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_tan, Float8GetDatum(tan(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_asin, NULL_IF(fabs(x) > 1, asin(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_acos, NULL_IF(fabs(x) > 1, acos(x)));
HIVE_FUNCTION_OF_DOUBLE(hive_atan, Float8GetDatum(atan(x)));

/* In Java 8's order, which decides the last digit. */
HIVE_FUNCTION_OF_DOUBLE(hive_degrees, Float8GetDatum(x * 180.0 / M_PI));
HIVE_FUNCTION_OF_DOUBLE(hive_radians, Float8GetDatum(x / 180.0 * M_PI));

/* The smallest integer is its own negation. */
HIVE_ONE_LINER(hive_abs_smallint, Int32GetDatum(abs(PG_GETARG_INT16(0))));
HIVE_ONE_LINER(hive_abs_integer, Int32GetDatum(Max(PG_GETARG_INT32(0), -PG_GETARG_INT32(0))));
HIVE_ONE_LINER(hive_abs_bigint, Int64GetDatum(Max(PG_GETARG_INT64(0), -PG_GETARG_INT64(0))));
HIVE_FUNCTION_OF_DOUBLE(hive_abs, Float8GetDatum(fabs(x)));

/* Hive's UDFSign makes NaN negative. */
HIVE_FUNCTION_OF_DOUBLE(hive_sign, Float8GetDatum((x > 0) - !(x >= 0)));

PG_FUNCTION_INFO_V1(hive_sign_numeric);
Datum
hive_sign_numeric(PG_FUNCTION_ARGS)
{
	HiveDecimal value;

	if (!hive_arg_decimal(fcinfo, 0, &value))
		PG_RETURN_NULL();
	PG_RETURN_INT32(value.negative ? -1 : value.magnitude != 0);
}

PG_FUNCTION_INFO_V1(hive_factorial);
Datum
hive_factorial(PG_FUNCTION_ARGS)
{
	int64 n = PG_GETARG_INT64(0);
	int64 product = 1;

	if (n < 0 || n > MAX_FACTORIAL)
		PG_RETURN_NULL();
	for (; n > 1; n--)
		product *= n;
	PG_RETURN_INT64(product);
}

/* Each process seeds itself on first use, so parallel workers draw different numbers. */
PG_FUNCTION_INFO_V1(hive_rand);
Datum
hive_rand(PG_FUNCTION_ARGS)
{
	static uint64 state;
	static bool seeded;

	if (unlikely(!seeded) && !(seeded = pg_strong_random(&state, sizeof(state))))
		ereport(ERROR, (errcode(ERRCODE_SYSTEM_ERROR), errmsg("could not generate a random seed")));
	PG_RETURN_FLOAT8(hive_random_double(&state));
}

/* As in Hive, each call in a query has its own sequence, and only its first seed counts. */
PG_FUNCTION_INFO_V1(hive_rand_seeded);
Datum
hive_rand_seeded(PG_FUNCTION_ARGS)
{
	uint64 *state = fcinfo->flinfo->fn_extra;

	if (unlikely(state == NULL))
	{
		state = fcinfo->flinfo->fn_extra =
			MemoryContextAlloc(fcinfo->flinfo->fn_mcxt, sizeof(*state));
		*state = hive_random_seed(PG_ARGISNULL(0) ? 0 : PG_GETARG_INT64(0));
	}
	PG_RETURN_FLOAT8(hive_random_double(state));
}
