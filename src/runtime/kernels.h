/* The stages that take the time. On x86-64 their files are compiled a second time for AVX2, under the names
 * in avx2_names.h, and each tree picks one set when it is made. */
#ifndef BOUGH_RUNTIME_KERNELS_H
#define BOUGH_RUNTIME_KERNELS_H

#include "runtime/grow/grow.h"
#include "runtime/mesh/mesher.h"
#include "runtime/wind/pose.h"

typedef struct bough_kernels {
    bool (*grow)(bough_store *, bough_grow_memory *, const bough_species *, uint32_t,
                 const bough_surroundings *, bough_error *);
    bool (*solve)(bough_dynamics *, const bough_store *, const bough_wood *, bough_error *);
    bool (*plan)(bough_mesher *, const bough_store *, const bough_mesh_def *, const bough_layout *, uint32_t,
                 bough_error *);
    void (*write)(bough_mesher *, const bough_skeleton *, const bough_wood *, const bough_dynamics *,
                  const bough_mesh_buffers *, bough_bounds *);
    void (*pose)(const bough_pose_job *);
} bough_kernels;

extern const bough_kernels bough_plain_kernels;
extern const bough_kernels bough_avx2_kernels;

static inline const bough_kernels *bough_kernels_for(bool use_avx2) {
#ifdef BOUGH_HAS_AVX2_KERNELS
    if (use_avx2 && __builtin_cpu_supports("avx2")) {
        return &bough_avx2_kernels;
    }
#endif
    (void)use_avx2;
    return &bough_plain_kernels;
}

#endif
