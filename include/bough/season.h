/* The year, as a few shader uniforms. No season needs a new mesh. */
#ifndef BOUGH_SEASON_H
#define BOUGH_SEASON_H

#include <bough/seed.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_MIDSUMMER 0.5f
#define BOUGH_SEASON_VECTORS 6

/* Six vec4s, which data/shaders/season.glsl reads. Each stage runs from 0, before it begins, to 1, when the
 * last leaf is through it. Colours are linear RGB and 1. */
typedef struct bough_season_state {
    float budded;
    float turned;
    float fallen;
    float fresh; /* how much of the spring colour the leaves have */
    float blossom_opened;
    float blossom_fallen;
    float foliage; /* share of the summer's leaf area; it fades the crown's occlusion */
    float unused;
    float spring_color[4];
    float autumn_colors[3][4];
} bough_season_state;

/* `season` is 0 and 1 at midwinter and 0.5 at midsummer. Other years wrap round, and a value that is not
 * finite counts as midsummer. A NULL `seed` stands for a species with default timings and colours. */
bough_season_state bough_seed_season(const bough_seed *seed, float season);

#ifdef __cplusplus
}
#endif

#endif
