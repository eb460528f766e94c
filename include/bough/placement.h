/* Decides where trees stand, from a mask. X and Z are metres right of and down from the mask's top-left
 * corner. The same inputs give the same bytes on every platform. */
#ifndef BOUGH_PLACEMENT_H
#define BOUGH_PLACEMENT_H

#include <bough/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Trunks stand on multiples of 1/32 m, which a float holds exactly this many metres from the origin. */
#define BOUGH_WORLD_LIMIT 500000.0f
#define BOUGH_MAX_FOREST_SPECIES 256

typedef struct bough_tree_instance {
    float position[3]; /* of its foot */
    float scale;
    float turn;       /* radians about Y, from 0 to 2 pi */
    uint32_t species; /* an index into the mix */
    uint32_t variant; /* for bough_tree_grow; no two trees within 2 km share one */
} bough_tree_instance;

/* The <placement> element of a forest; docs/parameters.md gives each range. */
typedef struct bough_placement_rules {
    uint32_t seed;
    float spacing;            /* of the grid */
    float jitter_range;       /* metres that a tree may stray from its grid point */
    float cluster_ratio;      /* share of the grid's trees that head a cluster */
    float cluster_radius;     /* metres from its head */
    int32_t rejection_number; /* a cluster stops growing at this many rejected candidates */
    float cluster_kinship;    /* share of a cluster that draws its species with its head */
    float min_distance;       /* between any two trunks */
    float fill_distance;      /* the pattern keeps this far from detected centres */
    float max_crown;          /* the widest room that a tree is given */
    float crown_overlap;      /* 1 lets neighbours' crowns just meet */
    float scale_variation;
    float size_preference; /* how far a species is passed over where the room is outside its scales */
} bough_placement_rules;

typedef struct bough_mix_entry {
    float weight;
    float crown_width; /* at scale 1, leaves included */
    float min_scale;
    float max_scale;
} bough_mix_entry;

/* Where a grid of pixels lies. Pixel (0, 0) of the world starts at the origin, so a piece cut from a larger
 * map keeps its place by `left` and `top`. */
typedef struct bough_map_frame {
    uint32_t width;
    uint32_t height;
    int32_t left;
    int32_t top;
    float metres_per_pixel;
} bough_map_frame;

/* Rows from the top down, one byte a pixel; 128 and above is set. Beyond its edges nothing is. */
typedef struct bough_mask {
    const uint8_t *pixels;
    bough_map_frame frame;
} bough_mask;

/* Metres at the middle of each pixel, blended between them and level beyond the edges. */
typedef struct bough_height_map {
    const float *heights;
    bough_map_frame frame;
} bough_height_map;

typedef struct bough_tree_centre {
    float x;     /* metres right of the image's top-left corner */
    float z;     /* metres down from it */
    float score; /* 0 to 1; higher is surer */
} bough_tree_centre;

/* The masks and the height map are not copied: they must last, unchanged, as long as the placer. */
typedef struct bough_placer_def {
    bough_placement_rules rules;
    uint32_t species_count;
    const bough_mix_entry *mix; /* NULL for one species, 10 m wide */
    bough_mask mask;            /* the tree area; without pixels, everywhere */
    bough_mask exclusion; /* no trunk stands here, though crowns may reach over it; may have no pixels */
    float (*ground)(void *user, float x, float z); /* if NULL, `height_map`; without that, 0 */
    void *ground_user;
    bough_height_map height_map;
    const bough_tree_centre *centres;
    size_t centre_count;
    bool detected;          /* trees stand at `centres`, and the pattern only fills closed canopy between */
    uint32_t max_instances; /* from one call; 20,000,000 by default */
    bough_allocator allocator;
} bough_placer_def;

/* Holds its lower edges and not its upper ones, so that neighbours share no tree. */
typedef struct bough_rectangle {
    float min[2]; /* X and Z */
    float max[2];
} bough_rectangle;

typedef struct bough_placed {
    bough_tree_instance *instances;
    size_t count;
} bough_placed;

/* One thread at a time may use it. Once it has held the largest result, it allocates nothing. */
typedef struct bough_placer bough_placer;

bough_placer_def bough_default_placer_def(void);

/* Fails with BOUGH_ERROR_ARGUMENT, naming the value, or BOUGH_ERROR_MEMORY. */
bough_placer *bough_placer_create(const bough_placer_def *def, bough_error *error);

/* Accepts NULL. */
void bough_placer_destroy(bough_placer *placer);

/* The trees in `area`, or in the whole mask if that is NULL. They are exactly those that any larger area has
 * there, in the same order. The array is the placer's until its next call, and may be changed. Fails with
 * BOUGH_ERROR_ARGUMENT, BOUGH_ERROR_LIMIT or BOUGH_ERROR_MEMORY, leaving `placed` empty. */
bool bough_placer_place(bough_placer *placer, const bough_rectangle *area, bough_placed *placed,
                        bough_error *error);

/* Centres and whole pixels further than this many metres outside an area, and one pixel more, make no
 * difference to it. */
float bough_placement_reach(const bough_placement_rules *rules);

/* Makes the trees of each species share variants 0 to `pool` - 1. A `pool` of 0 changes nothing. */
void bough_share_variants(bough_tree_instance *instances, size_t count, uint32_t pool);

/* Moves capsules that bough_tree_capsules made at scale 1 to where the instance has them. */
void bough_instance_capsules(const bough_tree_instance *instance, bough_capsule *capsules, size_t count);

#ifdef __cplusplus
}
#endif

#endif
