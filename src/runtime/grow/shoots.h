/* Stems on their way into the skeleton: how they start, the course they take, and how they are stored. */
#ifndef BOUGH_GROW_SHOOTS_H
#define BOUGH_GROW_SHOOTS_H

#include "runtime/grow/sites.h"

/* What all stems of a level share at one segment, and at the node that starts it. */
typedef struct bough_step {
    float at;     /* share of the length before the node */
    float length; /* share of the length in the segment */
    float radius; /* at the node, over the base's */
    float pull;
    float helix; /* turns */
    float drift; /* the most turns towards each side */
    uint32_t first_knot;
    float knot_weights[4];
    float forks; /* expected up to and including the node */
    uint32_t base_forks;
} bough_step;

typedef struct bough_trace bough_trace;

/* One level being grown. */
typedef struct bough_course {
    const bough_growth *growth;
    const bough_level_params *params;
    uint16_t level;
    bough_stem_kind kind;
    bough_trace *trace; /* scratch */
    bool forking;
    float helix_slope;
    uint32_t shape_key;
    uint32_t noise_key;
    uint32_t fork_key;
    uint32_t drift_key;
    uint32_t waiting_forks[BOUGH_MAX_SEGMENTS]; /* by node: the head of a list in the memory's forks */
    bough_step steps[BOUGH_MAX_SEGMENTS + 1];
} bough_course;

/* A batch of stems about to be traced, all from the same step. */
typedef struct bough_shoots {
    uint32_t first_step;
    wide_bits alive;
    wide_bits id;
    wide_bits parent;
    wide along;
    wide3 position;
    wide3 heading;
    wide3 bend_side; /* at right angles to the heading */
    wide length;     /* these four as in bough_sprout */
    wide radius;
    wide place;
    wide generation;
    wide recoil; /* turns over a whole length by which sweeping forks have bent it back */
    wide cut;    /* the share of its length that the envelope took */
} bough_shoots;

/* Which way a batch of stems is going. */
typedef struct bough_bearing {
    wide3 heading;
    wide3 side; /* that it bends to */
    wide recoil;
} bough_bearing;

BOUGH_INLINE void bough_bend(wide3 *heading, wide3 *side, wide turns) {
    wide_angle turn = w_angle(turns);
    wide3 bent = w3_turn(*heading, *side, turn);
    *side = w3_sub(w3_mul(*side, turn.cos), w3_mul(*heading, turn.sin));
    *heading = bent;
}

/* Where a batch of stems splits at one node. */
typedef struct bough_split {
    wide count; /* of forks, beside the stem itself */
    wide azimuth;
    wide3 heading; /* before the split */
    wide3 bend_side;
    wide lean;   /* turns by which sweeping forks lean out */
    wide recoil; /* after the split */
} bough_split;

/* The traced stems' nodes, by step. */
struct bough_trace {
    wide3 offsets[BOUGH_MAX_SEGMENTS + 1]; /* from the stem's start */
    wide girths[BOUGH_MAX_SEGMENTS + 1];   /* what forks have left of the radius */
    bough_split splits[BOUGH_MAX_SEGMENTS];
};

#define BOUGH_NO_FORK UINT32_MAX

void bough_course_start(bough_course *course, const bough_growth *growth, const bough_level_params *params,
                        uint32_t level, bough_stem_kind kind);

/* Starts stems at sites, with the lengths and radii that the level gives them. */
void bough_shoots_at(const bough_course *course, const bough_sites *sites, bough_shoots *shoots);

/* The radius that the level gives stems of this length at these sites. */
wide bough_shoot_radius(const bough_course *course, const bough_sites *sites, wide length);

/* Follows the level's bend, pulls, noise and helix. */
void bough_trace_shoots(const bough_course *course, const bough_shoots *shoots, bough_trace *trace);

/* Shortens or drops stems that leave the envelope. */
void bough_prune_shoots(const bough_course *course, bough_shoots *shoots, bough_trace *trace);

/* Appends the living stems to the store, where the caller has made room. */
void bough_store_shoots(const bough_course *course, const bough_shoots *shoots, const bough_trace *trace);

/* Traces, prunes and stores stems, and notes their forks. */
bool bough_grow_shoots(bough_course *course, bough_shoots *shoots);

/* Names the level's parameters in a message about limits. */
const char *bough_course_name(const bough_course *course);

/* Makes room for stems from this step on. */
bool bough_reserve_stems(const bough_course *course, double count, uint32_t first_step);

#endif
