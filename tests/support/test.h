/* cmocka, after the headers that it needs. */
#ifndef BOUGH_TESTS_TEST_H
#define BOUGH_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
