/*
 * transform.h
 *		What the module's entry point needs of transform.
 */
#ifndef HIVE_TRANSFORM_H
#define HIVE_TRANSFORM_H

extern void hive_transform_define_settings(void);

#endif /* HIVE_TRANSFORM_H */
