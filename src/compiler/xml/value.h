/* The written form of a parameter's value. The caller is in the C locale. */
#ifndef BOUGH_XML_VALUE_H
#define BOUGH_XML_VALUE_H

#include "compiler/io/bytes.h"
#include "runtime/params/table.h"

#define BOUGH_XML_SPACE " \t\r\n"

/* Parses `text`, changing it, and stores the value. Otherwise `fault` gets what is wrong and what is
 * allowed, worded to follow the attribute. */
bool bough_value_read(const bough_param *param, void *object, char *text, bough_bytes *fault);

/* Writes numbers as an attribute holds them. */
void bough_value_print(const bough_param *param, const double *values, size_t count, bough_bytes *text);

/* Says what the row allows, such as "0 to 200 m". */
void bough_value_describe(const bough_param *param, bough_bytes *text);

#endif
