/* Finds the places along parents where stems or leaves start. */
#ifndef BOUGH_GROW_SITES_H
#define BOUGH_GROW_SITES_H

#include "runtime/grow/growth.h"

/* A place in each lane, of which the first `count` are wanted; the rest are valid repeats. */
typedef struct bough_sites {
    uint32_t count;
    wide_bits id;
    wide_bits parent;
    wide_bits spare_random; /* a hash whose fourth draw is unused */
    wide along;             /* in the parent's segments */
    wide between;           /* the share of the way through that segment */
    wide place;             /* 0 at the placement's start, 1 at its end */
    wide azimuth;           /* turns round the parent, from its normal */
    wide angle;             /* turns from its direction */
    wide3 position;
    wide radius;        /* the parent's, here */
    wide parent_length; /* and its base radius, as in bough_sprout */
    wide parent_radius;
    wide3 axis;   /* the parent's direction */
    wide3 normal; /* and normal */
} bough_sites;

/* Sites are worked out many batches at a time, one short step after another. A processor overlaps short
 * loops, but would wait on one long chain of roots, divisions and look-ups. */
#define BOUGH_SITE_QUEUE 128
#define BOUGH_SITE_BATCHES (BOUGH_SITE_QUEUE / LANES)

typedef struct bough_planter {
    const bough_growth *growth;
    const bough_placement *placement;
    bough_tier parents; /* without params, the ground */
    float lead;         /* 0.5 centres each in its share of the range; 1 puts the last at the end */
    uint32_t salt;      /* sets these children's ids apart from others of the same parents */
    double total;       /* how many sites there are */

    bool dealing;  /* each stem's children are dealt out among it and its forks */
    float carried; /* the fraction of a child that earlier parents left over, plus a half */
    uint32_t key;
    uint32_t members; /* sites at each place */
    uint32_t next_brood;
    uint32_t next_index;

    uint32_t queue_brood[BOUGH_SITE_QUEUE + 2 * LANES];
    uint32_t queue_index[BOUGH_SITE_QUEUE + 2 * LANES];
    uint32_t queue_node[BOUGH_SITE_QUEUE];
    bough_sites sites[BOUGH_SITE_BATCHES];
} bough_planter;

/* Counts the sites into `total`. The caller checks that against the limit before it takes any. */
bool bough_planter_start(bough_planter *planter, const bough_growth *growth, const bough_placement *placement,
                         bough_tier parents, float lead, uint32_t salt);

/* Fills `sites` anew, and returns how many batches it holds: 0 when none are left. */
uint32_t bough_planter_next(bough_planter *planter);

/* The site at a share `at` of one stem's length, in every lane. Its id and angles are not set. */
void bough_site_on(const bough_growth *growth, bough_tier parents, uint32_t stem, float at,
                   bough_sites *site);

/* The way out from the parent's axis at the sites' azimuth. */
BOUGH_INLINE wide3 bough_sites_outward(const bough_sites *sites, wide_angle azimuth) {
    return w3_turn(sites->normal, w3_cross(sites->axis, sites->normal), azimuth);
}

#endif
