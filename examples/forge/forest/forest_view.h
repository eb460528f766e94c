/* The Forest tab's pictures: the map with its brush, and the flight through the result. */
#ifndef BOUGH_FORGE_FOREST_VIEW_H
#define BOUGH_FORGE_FOREST_VIEW_H

#include "forge/forest/grove.h"
#include "forge/view/studio.h"
#include "renderer/woods.h"

typedef enum forest_tool {
    MOVE_MAP,
    PAINT_TREES,
    ERASE_TREES,
    FLY_THROUGH
} forest_tool;

typedef struct forest_view {
    grove wood;
    forest_tool tool;
    float brush; /* its radius in metres */
    float veil;  /* how strongly the tree area shows */
    bool shows_trees;
    /* The map. */
    uint64_t land_key; /* what the textures hold */
    uint64_t tint_key;
    uint64_t map_framed;
    GLuint picture;
    GLuint tint;
    float corner[2];    /* of the image, in the picture */
    float zoom;         /* the picture's pixels to one of the image's */
    bough_array stroke; /* the points of the one being painted */
    /* The flight. */
    view eye;
    uint64_t framed;
    canvas paper;
    job dressing;
    bough_planting dressed; /* with textures; the job's while that runs */
    uint64_t dressed_key;
    uint64_t files_stamp;
    bool impostors;
    bough_gpu_aerial aerial;
    uint64_t aerial_key;
    bough_bytes file;
    bough_forest *forest;
    bough_gpu_forest *woods;
    uint64_t woods_key;
} forest_view;

void open_forest_view(forest_view *tab);
void close_forest_view(forest_view *tab);

/* Starts or collects work. Returns whether any has arrived. */
bool tend_forest(forest_view *tab, const document *doc);

/* Whether there is a surveyed site to show. */
bool has_map(const forest_view *tab, const document *doc);

/* Acts on the pointer, and leaves `picture` and `tint` to be drawn at `corner`. */
void show_map(forest_view *tab, document *doc, studio *room, const pointer *mouse);
GLuint show_flight(forest_view *tab, studio *room, const pointer *mouse);

/* 0xAABBGGRR. */
uint32_t species_color(uint32_t index);

#endif
