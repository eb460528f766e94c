/* The shaders of data/shaders, built in, and the programs made from them. */
#ifndef BOUGH_RENDERER_PROGRAM_H
#define BOUGH_RENDERER_PROGRAM_H

#include <bough/texture.h>
#include <epoxy/gl.h>

extern const char bough_tree_vert[], bough_tree_frag[], bough_depth_frag[], bough_ground_vert[],
    bough_ground_frag[], bough_screen_vert[], bough_sky_frag[], bough_finish_frag[];
extern const char bough_aerial_frag[];
extern const char bough_ivy_frag[], bough_host_vert[], bough_host_frag[], bough_solid_frag[];
extern const char bough_impostor_vert[], bough_impostor_frag[], bough_impostor_depth_frag[];

/* A model's textures take the units numbered by bough_texture_role, and these follow. */
enum {
    BOUGH_UNIT_SUN_DEPTH = BOUGH_TEXTURE_COUNT,
    BOUGH_UNIT_COVER_DEPTH,
    BOUGH_UNIT_OVERHEAD_DEPTH,
    BOUGH_UNIT_CONTACT_DEPTH,
    BOUGH_UNIT_PICTURE,
    BOUGH_UNIT_COUNT
};

/* Uniform blocks. */
enum {
    BOUGH_SCENE_BINDING,
    BOUGH_WIND_BINDING
};

/* What goes before a shader's text. */
#define BOUGH_GLSL_330 "#version 330 core\n"
#define BOUGH_GLSL_ES_300                                                                                    \
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2DShadow;\n"

/* Links a program with its samplers on their units. Returns 0 with the driver's log. */
GLuint bough_program_create(const char *prelude, const char *vertex, const char *fragment,
                            bough_error *error);

#endif
