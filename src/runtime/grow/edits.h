/* The species' changes to single stems. */
#ifndef BOUGH_GROW_EDITS_H
#define BOUGH_GROW_EDITS_H

#include "runtime/grow/growth.h"

typedef struct bough_edits {
    wide_bits kept;
    wide length_scale;
    wide radius_scale;
    wide angle; /* turns */
    wide azimuth;
} bough_edits;

/* Call once for a tree, before any look-up. */
bool bough_edits_prepare(const bough_growth *growth);

bough_edits bough_edits_find(const bough_growth *growth, wide_bits ids);

/* The same, without a call where there is nothing to find. */
BOUGH_INLINE bough_edits bough_edits_of(const bough_growth *growth, wide_bits ids) {
    if (growth->species->edits.count > 0) {
        return bough_edits_find(growth, ids);
    }
    return (bough_edits){wb_set(UINT32_MAX), w_set(1), w_set(1), w_set(0), w_set(0)};
}

#endif
