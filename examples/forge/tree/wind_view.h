/* The Wind tab's picture: the tree in weather and through the year. */
#ifndef BOUGH_FORGE_WIND_VIEW_H
#define BOUGH_FORGE_WIND_VIEW_H

#include "forge/tree/tree_view.h"

typedef struct wind_view {
    view eye;
    uint64_t framed;
    canvas paper;
    float speed;   /* m/s */
    float heading; /* degrees from +X towards -Z */
    float gustiness;
    float season;
    bool paused;
    bool year_passes;
    bool by_frequency;
    bough_wind wind;
    double clock;
    double stirred_until; /* when the tree will have come to rest */
} wind_view;

void open_wind_view(wind_view *tab);

/* A blow from beside the tree. */
void set_off_blast(wind_view *tab);

GLuint show_wind(wind_view *tab, specimen *plant, studio *room, const pointer *mouse);

#endif
