#ifndef BOUGH_WIND_POSE_H
#define BOUGH_WIND_POSE_H

#include "runtime/mesh/pack.h"

#include <bough/wind.h>

/* A checked call of bough_wind_pose. */
typedef struct bough_pose_job {
    const bough_wind_block *block;
    const bough_pose_def *def;
    const bough_layout *layout;
    const void *const *streams;
    uint32_t count;
    bough_posed_vertex *posed;
    bough_packer packer;
} bough_pose_job;

void bough_pose_vertices(const bough_pose_job *job);

#endif
