/* The Ivy tab's picture: a mesh, and the vines that grow on it. */
#ifndef BOUGH_FORGE_IVY_VIEW_H
#define BOUGH_FORGE_IVY_VIEW_H

#include "forge/ivy/bed.h"
#include "forge/tree/specimen.h"

typedef struct ivy_view {
    view eye;
    canvas paper;
    job loading;
    bough_host_mesh loaded;
    bough_host_mesh host; /* it has no `bvh` until one has been loaded */
    uint64_t host_key;
    uint64_t framed;
    bough_gpu_host gpu_host;
    ivy_bed bed;
    uint64_t revision; /* these three are what the bed was last tended for */
    uint64_t species_key;
    uint64_t sowings;
    bool stalled; /* by a vine that cannot be planted */
    bough_tree *scratch;
    bough_array pieces; /* bough_gpu_model */
    bough_array instances;
    uint64_t pieces_key;
    uint32_t sprites;
    float vine_length; /* of the next vine; 0 until it has been suited to the host */
    float pace;        /* seconds of growth to each that passes */
    bool paused;
    int chosen; /* a vine's index, or -1 */
} ivy_view;

bool open_ivy_view(ivy_view *tab, bough_error *error);
void close_ivy_view(ivy_view *tab);

/* Starts or collects the loading of the mesh. Returns whether one has arrived. */
bool tend_host(ivy_view *tab, const document *doc);

/* 0 until there is a mesh. */
GLuint show_ivy(ivy_view *tab, specimen *plant, studio *room, const pointer *mouse);

#endif
