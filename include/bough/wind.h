/* Wind for a whole world. Trees keep no state: all of it is here, in plain data that may be copied. Places
 * are in metres with Y up. docs/wind.md has the shader side. */
#ifndef BOUGH_WIND_H
#define BOUGH_WIND_H

#include <bough/mesh.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_MAX_ROTORS 2
#define BOUGH_MAX_BLASTS 6
#define BOUGH_WIND_ROWS (4 + 2 * (BOUGH_MAX_ROTORS + BOUGH_MAX_BLASTS))

typedef struct bough_weather {
    float speed;        /* m/s, 0 to 200 */
    float direction[2]; /* where it blows to, as X and Z; any length but 0 */
    float gustiness;    /* 0 to 1 */
} bough_weather;

/* Air that flows outwards along the ground. */
typedef struct bough_wind_source {
    float position[3];
    float radius; /* metres, above 0; a tree whose foot is further away feels nothing */
    float speed;  /* m/s near the middle, 0 to 200 */
} bough_wind_source;

/* All that a shader needs: upload it once a frame as a uniform block. */
typedef struct bough_wind_block {
    float now[BOUGH_WIND_ROWS][4];
    float before[BOUGH_WIND_ROWS][4]; /* what `now` was one update ago */
} bough_wind_block;

/* Read `block`; the rest is private. */
typedef struct bough_wind {
    bough_wind_block block;
    double time;
    double gust_phases[4];
    float weather[3][4];                  /* wanted, half eased and felt */
    float rotors[BOUGH_MAX_ROTORS][3][5]; /* likewise */
    struct bough_blast {
        bough_wind_source source;
        double start;
        double end;
    } blasts[BOUGH_MAX_BLASTS];
} bough_wind;

/* A calm day, with a gustiness of 0.5 and the direction +X. */
bough_weather bough_default_weather(void);

/* Starts with this weather already blowing, at `time` seconds. This and the next three fail with
 * BOUGH_ERROR_ARGUMENT for a value out of range, and then change nothing. */
bool bough_wind_start(bough_wind *wind, const bough_weather *weather, double time, bough_error *error);

/* The wind eases to the new weather over about two seconds. */
bool bough_wind_set_weather(bough_wind *wind, const bough_weather *weather, bough_error *error);

/* Sets or moves a steady source, `index` from 0. It eases in, and out again when its speed is set to 0. */
bool bough_wind_set_rotor(bough_wind *wind, uint32_t index, const bough_wind_source *source,
                          bough_error *error);

/* One blow at the time of the last update, whose front travels at 40 m/s and leaves trees ringing. To make
 * room the oldest fades out early; a burst that outruns that fails with BOUGH_ERROR_LIMIT. */
bool bough_wind_add_blast(bough_wind *wind, const bough_wind_source *source, bough_error *error);

/* Moves to `time` seconds. Call it once a frame. A time that is not finite counts as no time passing. */
void bough_wind_update(bough_wind *wind, double time);

typedef enum bough_wind_quality {
    BOUGH_WIND_TRUNK,
    BOUGH_WIND_LIMBS,
    BOUGH_WIND_BRANCHES,
    BOUGH_WIND_LEAVES
} bough_wind_quality;

/* Which tree to pose, and how. */
typedef struct bough_pose_def {
    float position[3]; /* of the tree's foot */
    float turn;        /* radians about Y */
    bough_wind_quality quality;
    bool before;   /* poses the previous frame */
    bool use_avx2; /* as in bough_tree_def */
} bough_pose_def;

typedef struct bough_posed_vertex {
    float position[3];
    float normal[3];
    float tangent[3];
    float flipbook; /* where a card is in its loop of frames, -0.5 to 0.5; 0 at rest */
} bough_posed_vertex;

/* At the origin, at full quality, now. */
bough_pose_def bough_default_pose_def(void);

/* Poses `count` vertices on the CPU as the shader does, in the layout's space and relative to the tree. The
 * layout must hold position, normal, tangent and all of wind0 to wind6, or it fails with
 * BOUGH_ERROR_ARGUMENT. It allocates nothing, and threads may share a mesh by offsetting the streams. */
bool bough_wind_pose(const bough_wind_block *block, const bough_pose_def *def, const bough_layout *layout,
                     const void *const streams[BOUGH_MAX_STREAMS], uint32_t count, bough_posed_vertex *posed,
                     bough_error *error);

/* Metres by which to widen the bounds of a mesh made with `def`, so that they hold it in any wind. Fails with
 * BOUGH_ERROR_MEMORY. */
bool bough_tree_sway_margin(bough_tree *tree, const bough_mesh_def *def, float *margin, bough_error *error);

#ifdef __cplusplus
}
#endif

#endif
