/* What the stages of space colonization share. They are declared in the order in which they run. */
#ifndef BOUGH_COLONIZE_COLONY_H
#define BOUGH_COLONIZE_COLONY_H

#include "runtime/base/vector.h"
#include "runtime/grow/growth.h"

#define BOUGH_NO_BUD UINT32_MAX

/* One node of the growing graph. Parents come before their children. */
typedef struct bough_bud {
    vec3s position;
    uint32_t parent;
    union {
        struct { /* while it grows */
            vec3s heading;
            vec3s pull;       /* the sum of the directions to its attractors */
            uint32_t pullers; /* how many they are in this round */
            uint32_t last_pullers;
            uint32_t puller; /* one of them */
            uint32_t stalls; /* rounds in a row that took none from it */
        };
        struct { /* afterwards */
            vec3s smoothed;
            float reach; /* the longest way from its parent to a tip */
            float flow;  /* in tips; 0 once shed */
            float radius;
            uint32_t heir;      /* the child that continues its stem */
            uint32_t side;      /* the first of its other children */
            uint32_t next_side; /* of its parent */
        };
    };
} bough_bud;

/* A grid over the attractors. The cells of a row, along X, follow one another in memory. */
typedef struct bough_field {
    vec3s origin;
    vec3s per_cell;
    int32_t size[3];
    uint32_t count; /* of attractors, some of them used up */
    uint32_t used;
} bough_field;

/* One growing crown. Lengths have the variant's scale. */
typedef struct bough_colony {
    const bough_growth *growth;
    const bough_colonize_params *params;
    bough_colony_memory *memory;
    uint32_t key;
    float step;
    float influence;
    float kill;
    float clearance;
    vec3s lean;        /* sideways, for each metre of height */
    float room;        /* the share of the attractors that obstacles leave */
    double work;       /* distances measured so far */
    uint32_t scaffold; /* buds that the trunks gave */
    bough_field field;
} bough_colony;

static inline bough_bud *bough_buds(const bough_colony *colony) {
    return colony->memory->buds.items;
}

static inline bool bough_colony_reserve(const bough_colony *colony, bough_array *array, size_t capacity,
                                        size_t item_size) {
    return bough_array_reserve(array, capacity, item_size, &colony->growth->store->allocator,
                               colony->growth->error);
}

/* Each part from -1 to 1. */
static inline vec3s bough_random_vector(uint32_t hash) {
    vec3s bits = v3((float)(hash & 1023), (float)(hash >> 10 & 1023), (float)(hash >> 20 & 1023));
    return v3_step(v3(-1, -1, -1), bits, 2.0f / 1023);
}

/* attractors.c: fills `points`, and sets `lean` and `room`. */
bool bough_scatter_attractors(bough_colony *colony);

/* field.c: keeps, for each attractor, the nearest bud that was offered. */
bool bough_field_build(bough_colony *colony);
void bough_field_offer(bough_colony *colony, uint32_t bud);
vec3s bough_field_attractor(const bough_colony *colony, uint32_t index);

/* Uses up the attractors that were reached, and lets the rest pull. Lists the pulled buds in `indices`, which
 * has room for every attractor. */
void bough_field_pull(bough_colony *colony);

/* buds.c. Fails if so many more buds, or the work so far, pass the limit. */
bool bough_reserve_buds(bough_colony *colony, double more);
uint32_t bough_add_bud(bough_colony *colony, uint32_t parent, vec3s position, vec3s heading);

/* Grows a child, turning aside from obstacles. Returns it, or BOUGH_NO_BUD if there is no way. */
uint32_t bough_extend_bud(bough_colony *colony, uint32_t parent, vec3s heading, float length);

/* scaffold.c: turns the store's trunks into buds. Their feet are the first, in the same order. */
bool bough_raise_scaffold(bough_colony *colony);

/* spread.c. Clears what bough_field_pull left on the buds. */
void bough_forget_pulls(const bough_colony *colony);

/* Grows until nothing pulls. */
bool bough_spread(bough_colony *colony);

/* pipes.c: sheds stubs, links buds into stems, gives them radii and smooths them. */
void bough_lay_pipes(const bough_colony *colony);

/* stems.c: replaces the store's trunks. */
bool bough_store_colony(const bough_colony *colony);

#endif
