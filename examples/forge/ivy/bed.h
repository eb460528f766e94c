/* A garden's vines as they grow on screen. However they were planted, undone or hurried, they end as
 * bough ivy grows them from the saved file. */
#ifndef BOUGH_FORGE_IVY_BED_H
#define BOUGH_FORGE_IVY_BED_H

#include "scenes/garden.h"

/* Starts zeroed. */
typedef struct ivy_bed {
    bough_ivy *ivy;
    bough_ivy_def def;
    bough_array vines; /* bough_vine_params, as last seen */
    double clock;      /* the age to show; INFINITY for the end */
    uint64_t sowings;  /* rises whenever growth starts again */
} ivy_bed;

/* Brings the bed in line with a garden. New vines at the end join those that are growing. Any other change
 * starts the growth again, to catch up with the clock. The host must outlive the bed, or uproot_bed. */
bool tend_bed(ivy_bed *bed, const bough_garden_params *garden, const bough_seed *seed,
              const bough_host_mesh *host, bough_error *error);

/* For another seed or host. The clock stays. */
void uproot_bed(ivy_bed *bed);
void release_bed(ivy_bed *bed);

/* Starts again from bare walls. */
void replay_bed(ivy_bed *bed);

/* Grows a short step towards the clock. A vine that cannot be planted is an error. */
bool step_bed(ivy_bed *bed, bough_error *error);

bool bed_is_grown(const ivy_bed *bed);

/* Whether the ivy has yet to reach the clock. */
bool bed_is_behind(const ivy_bed *bed);

/* Moves the clock on, unless the ivy is behind it or grown. */
void advance_clock(ivy_bed *bed, double seconds);

/* A vine that starts now, where a ray meets the host, or else at the foot of the host nearest to where it
 * meets the ground. Its length is left to the caller. Returns false if the ray meets neither. */
bool aim_vine(const ivy_bed *bed, const bough_host_mesh *host, const float origin[3],
              const float direction[3], bough_vine_params *vine);

#endif
