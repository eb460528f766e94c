/* Follows a spray's rules to one sprite's twigs and leaves, at rest. Metres from the canvas' bottom centre:
 * x right, y up, z towards the viewer. */
#ifndef BOUGH_PAINTER_LAYOUT_H
#define BOUGH_PAINTER_LAYOUT_H

#include "compiler/painter/brush.h"
#include "runtime/base/hash.h"

#define BOUGH_TWIG_SEGMENTS 16
#define BOUGH_SPRIG_BINS 64

typedef struct bough_laid_twig {
    vec3s points[BOUGH_TWIG_SEGMENTS + 1];
    vec3s color;
    float length;
    float radius; /* at its foot */
    uint32_t key;
    uint32_t level;
} bough_laid_twig;

typedef struct bough_laid_leaf {
    const bough_brush *brush;
    const bough_pose_params *pose; /* of the <place> or <scatter> that it came from */
    vec3s foot;
    vec3s axis;
    vec3s face;
    vec3s tint;
    float scale;
    float curl; /* these three in radians */
    float fold;
    float twist;
    uint32_t key;
    uint32_t next_in_bin;
} bough_laid_leaf;

typedef struct bough_sprig {
    const bough_spray_params *spray;
    const bough_brush *brushes;
    bough_array twigs;   /* of bough_laid_twig */
    bough_array leaves;  /* of bough_laid_leaf */
    size_t scattered;    /* the first so many leaves */
    uint32_t taken_away; /* scattered leaves that gave way to a <place> */
    uint32_t attempts;   /* leaves asked for, with or without room */
    float paint;         /* the leaves' area over the canvas' */
    /* Scattered leaves by where their middles lie, as chains of numbers from 1, so that each meets only its
     * neighbours. */
    uint16_t bins[BOUGH_SPRIG_BINS][BOUGH_SPRIG_BINS];
    float longest_leaf;
} bough_sprig;

/* `sprig` comes zeroed but for `spray` and `brushes`. Release it even after a failure. */
bool bough_sprig_lay_out(bough_sprig *sprig, uint32_t sprite, bough_error *error);
void bough_sprig_release(bough_sprig *sprig);

/* The leaves' half of the job. */
bool bough_sprig_scatter(bough_sprig *sprig, const bough_laid_twig *twig, const bough_scatter_params *rule,
                         uint32_t key, bough_error *error);
bool bough_sprig_place(bough_sprig *sprig, const bough_place_params *place, uint32_t key, bough_error *error);

/* The point and direction at a share of a twig's length. */
vec3s bough_twig_point(const bough_laid_twig *twig, float along, vec3s *direction);

/* Applies an XML `rotation`. */
vec3s bough_turned(vec3s vector, const float degrees[3]);

/* -1 to 1. */
static inline float bough_stray(uint32_t key, uint32_t purpose) {
    return bough_hash_unit(bough_hash_pair(key, purpose)) * 2 - 1;
}

#endif
