/* Space colonization, after Runions, Lane and Prusinkiewicz: shoots grow towards points that fill the crown.
 */
#ifndef BOUGH_COLONIZE_COLONIZE_H
#define BOUGH_COLONIZE_COLONIZE_H

#include "runtime/grow/growth.h"

/* Grows a crown from the trunks in the store, and replaces them with the whole of the wood. Trunks come
 * first.
 */
bool bough_colonize(const bough_growth *growth);

/* Offers the last `length` metres of each of the first `count` stems to children and leaves. */
void bough_offer_stems(const bough_growth *growth, uint32_t count, float length);

#endif
