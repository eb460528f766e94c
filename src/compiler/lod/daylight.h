/* What lighting.glsl and daylight.glsl compute, for comparing one level of detail with another. */
#ifndef BOUGH_LOD_DAYLIGHT_H
#define BOUGH_LOD_DAYLIGHT_H

#include <cglm/struct/vec3.h>

typedef struct bough_lit_surface {
    vec3s albedo;
    vec3s normal;
    vec3s face; /* of a card, towards the eye */
    float roughness;
    float translucency;
    float occlusion;
    float overhead; /* the share of open sky */
    bool leaf;
} bough_lit_surface;

/* What a surface gives back: of the sun, if nothing is in the way, and of all else. */
typedef struct bough_light {
    vec3s sun;
    vec3s sky;
} bough_light;

/* `eye` and `sun` are unit vectors towards each. The sun has the colour that it has half way up the sky. */
bough_light bough_surface_light(const bough_lit_surface *surface, vec3s eye, vec3s sun);

/* The film's curve. The result is still linear. */
vec3s bough_tone_map(vec3s light);

#endif
