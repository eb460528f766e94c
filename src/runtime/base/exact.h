/* Trees are the same everywhere only if each operation on floats is rounded as written. Bough's CMake sees to
 * that; this stops any other build that would quietly grow different ones. */
#ifndef BOUGH_BASE_EXACT_H
#define BOUGH_BASE_EXACT_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Compile Bough's own files with -fno-fast-math -ffp-contract=off, or with /fp:precise"
#endif

#if FLT_EVAL_METHOD == 1 || FLT_EVAL_METHOD == 2
#error "Bough needs floats without excess precision; on 32-bit x86, compile with -msse2 -mfpmath=sse"
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#pragma fp_contract(off)
#endif

#endif
