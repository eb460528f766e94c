#include "runtime/kernels.h"

const bough_kernels bough_plain_kernels = {bough_grow, bough_dynamics_solve, bough_mesher_plan,
                                           bough_mesher_write, bough_pose_vertices};
