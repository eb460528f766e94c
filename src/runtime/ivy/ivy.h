/* What the rest of the runtime sees of the ivy. */
#ifndef BOUGH_IVY_IVY_H
#define BOUGH_IVY_IVY_H

#include <bough/ivy.h>

#include "runtime/params/species.h"
#include "runtime/skeleton/store.h"

/* Starts `*ivy` afresh with a species that has an <ivy>; it is made if it is NULL. `def` is taken as sound.
 */
bool bough_ivy_start(bough_ivy **ivy, const bough_species *species, const bough_ivy_def *def,
                     bough_error *error);

/* Grows the species' sample in `*ivy`, on an endless wall that rises from the X axis and faces +Z, and
 * replaces the store's skeleton with it. */
bool bough_ivy_grow_sample(bough_ivy **ivy, const bough_species *species, uint32_t variant,
                           bough_store *store, bough_error *error);

#endif
