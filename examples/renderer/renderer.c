#include "renderer/renderer.h"

#include "renderer/depth_map.h"
#include "renderer/fail.h"
#include "renderer/program.h"

#include <cglm/cglm.h>
#include <stdlib.h>
#include <string.h>

/* How far leaves hide the sky from those below, as a share of the scene's height. */
#define OVERHEAD_REACH 0.13f

/* The attributes of tree.vert that hold an instance. */
enum {
    PLACE_ATTRIBUTE = BOUGH_ATTRIBUTE_COUNT,
    TURN_ATTRIBUTE
};

enum {
    TREE_PROGRAM,
    DEPTH_PROGRAM,
    IVY_PROGRAM,
    IMPOSTOR_PROGRAM,
    IMPOSTOR_DEPTH_PROGRAM,
    GROUND_PROGRAM,
    AERIAL_PROGRAM,
    SKY_PROGRAM,
    HOST_PROGRAM,
    HOST_DEPTH_PROGRAM,
    PROGRAM_COUNT
};

/* The programs up to here draw meshes. */
#define MESH_PROGRAMS (IVY_PROGRAM + 1)

struct bough_renderer {
    GLuint programs[PROGRAM_COUNT];
    GLuint without_clumps[MESH_PROGRAMS];
    GLuint scene_buffer;
    GLuint wind_buffer;
    GLuint no_vertices;
    bough_depth_map sun;
    bough_depth_map cover;    /* looks up from the ground, to find how much sky each spot has */
    bough_depth_map overhead; /* looks down, to find the same for the trees */
    bough_depth_map contact;  /* looks the camera's way, to find the hollows in ivy */
};

/* The Scene block of scene.glsl. */
typedef struct scene_block {
    float view_projection[16];
    float sun_map[16];
    float cover_map[16];
    float overhead_map[16];
    float window[4];
    float eye_to_world[16];
    float sun[3];
    float sun_texel;
    float samples;
    float overhead_reach;
    float grass_height;
    float exposure;
    float contact_map[16];
    float host_scale[4];
} scene_block;

static bool create_programs(bough_renderer *renderer, bough_error *error) {
    static const char *const stages[PROGRAM_COUNT][2] = {
        [TREE_PROGRAM] = {bough_tree_vert, bough_tree_frag},
        [DEPTH_PROGRAM] = {bough_tree_vert, bough_depth_frag},
        [IMPOSTOR_PROGRAM] = {bough_impostor_vert, bough_impostor_frag},
        [IMPOSTOR_DEPTH_PROGRAM] = {bough_impostor_vert, bough_impostor_depth_frag},
        [GROUND_PROGRAM] = {bough_ground_vert, bough_ground_frag},
        [AERIAL_PROGRAM] = {bough_ground_vert, bough_aerial_frag},
        [SKY_PROGRAM] = {bough_screen_vert, bough_sky_frag},
        [IVY_PROGRAM] = {bough_tree_vert, bough_ivy_frag},
        [HOST_PROGRAM] = {bough_host_vert, bough_host_frag},
        [HOST_DEPTH_PROGRAM] = {bough_host_vert, bough_solid_frag},
    };
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        renderer->programs[i] = bough_program_create(BOUGH_GLSL_330, stages[i][0], stages[i][1], error);
        if (!renderer->programs[i]) {
            return false;
        }
    }
    for (int i = 0; i < MESH_PROGRAMS; i++) {
        renderer->without_clumps[i] =
            bough_program_create(BOUGH_GLSL_330 "#define NO_CLUMPS\n", stages[i][0], stages[i][1], error);
        if (!renderer->without_clumps[i]) {
            return false;
        }
    }
    return true;
}

bough_renderer *bough_renderer_create(int shadow_size, bough_error *error) {
    bough_renderer *renderer = bough_render_allocate(sizeof *renderer, error);
    if (!renderer) {
        return NULL;
    }
    glGenBuffers(1, &renderer->scene_buffer);
    glGenBuffers(1, &renderer->wind_buffer);
    glGenVertexArrays(1, &renderer->no_vertices);
    renderer->sun = bough_depth_map_create(shadow_size);
    renderer->cover = bough_depth_map_create(shadow_size / 3);
    renderer->overhead = bough_depth_map_create(shadow_size / 4);
    renderer->contact = bough_depth_map_create(shadow_size / 2);
    if (!create_programs(renderer, error) || !bough_render_check("make the shadow maps", error)) {
        bough_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void bough_renderer_destroy(bough_renderer *renderer) {
    if (!renderer) {
        return;
    }
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(renderer->programs[i]);
        glDeleteProgram(i < MESH_PROGRAMS ? renderer->without_clumps[i] : 0);
    }
    glDeleteBuffers(1, &renderer->scene_buffer);
    glDeleteBuffers(1, &renderer->wind_buffer);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    bough_depth_map_destroy(&renderer->sun);
    bough_depth_map_destroy(&renderer->cover);
    bough_depth_map_destroy(&renderer->overhead);
    bough_depth_map_destroy(&renderer->contact);
    free(renderer);
}

/* A box round the instances and the host, from the ground up. */
static void scene_box(const bough_render_scene *scene, vec3 box[2]) {
    glm_aabb_invalidate(box);
    for (size_t i = 0; i < scene->instance_count; i++) {
        bough_instance instance = scene->instances[i];
        mat4 transform;
        vec3 own[2];
        vec3 placed[2];
        glm_translate_make(transform, instance.position);
        glm_rotate_y(transform, instance.turn, transform);
        glm_scale_uni(transform, instance.scale);
        bough_bounds bounds = instance.model ? instance.model->bounds
                                             : bough_gpu_impostor_bounds(instance.impostor, &instance.fit);
        memcpy(own, &bounds, sizeof own);
        glm_aabb_transform(own, transform, placed);
        glm_aabb_merge(box, placed, box);
    }
    if (scene->casters) {
        memcpy(box, &scene->casters->box, sizeof scene->casters->box);
    } else if (scene->host) {
        bough_gpu_host host = *scene->host;
        vec3 placed[2];
        glm_vec3_add(host.shaded.min, host.position, placed[0]);
        glm_vec3_add(host.shaded.max, host.position, placed[1]);
        glm_aabb_merge(box, placed, box);
    } else if (scene->instance_count == 0) {
        memset(box, 0, 2 * sizeof *box);
    }
    float slack = scene->casters ? 0.01f : 0.01f * glm_aabb_size(box) + 0.01f;
    glm_vec3_subs(box[0], slack, box[0]);
    glm_vec3_adds(box[1], slack, box[1]);
    box[0][1] = 0;
}

static void upload_block(const bough_renderer *renderer, const scene_block *block) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BOUGH_SCENE_BINDING, renderer->scene_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *block, block, GL_STREAM_DRAW);
}

static void upload_wind(const bough_renderer *renderer, const bough_wind_block *wind) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BOUGH_WIND_BINDING, renderer->wind_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *wind, wind, GL_STREAM_DRAW);
}

/* Widens a box round the trees at rest by the most that any of them sways. */
static void allow_for_wind(const bough_render_scene *scene, vec3 box[2]) {
    float sway = 0;
    for (size_t i = 0; scene->wind && i < scene->instance_count; i++) {
        sway = fmaxf(sway, scene->instances[i].sway * scene->instances[i].scale);
    }
    glm_vec3_sub(box[0], (vec3){sway, 0, sway}, box[0]);
    glm_vec3_adds(box[1], sway, box[1]);
}

static void bind_instance(const bough_instance *instance, GLuint program) {
    const float *position = instance->position;
    bough_gpu_material_bind(instance->material, program);
    glUniform4fv(glGetUniformLocation(program, "u_season"), BOUGH_SEASON_VECTORS,
                 (const float *)&instance->season);
    glVertexAttrib4f(PLACE_ATTRIBUTE, position[0], position[1], position[2], instance->scale);
    glVertexAttrib3f(TURN_ATTRIBUTE, cosf(instance->turn), sinf(instance->turn), instance->fade);
}

static void draw_trees(const bough_renderer *renderer, const bough_render_scene *scene, int pass) {
    for (size_t i = 0; i < scene->instance_count; i++) {
        const bough_instance *instance = &scene->instances[i];
        if (!instance->model) {
            continue;
        }
        GLuint program =
            instance->model->def.leaf_single ? renderer->programs[pass] : renderer->without_clumps[pass];
        glUseProgram(program);
        bind_instance(instance, program);
        bool sways = scene->wind && instance->model->layout.elements[BOUGH_WIND6].format != BOUGH_FORMAT_NONE;
        glUniform1i(glGetUniformLocation(program, "u_wind_quality"),
                    sways ? (int)instance->wind_quality : -1);
        bough_gpu_model_draw_copies(instance->model, instance->copies, program);
        if (scene->paced && i % 8 == 7) {
            glFinish();
        }
    }
}

static void draw_impostors(const bough_render_scene *scene, GLuint program) {
    for (size_t i = 0; i < scene->instance_count; i++) {
        const bough_instance *instance = &scene->instances[i];
        if (instance->impostor) {
            glUseProgram(program);
            bind_instance(instance, program);
            bough_gpu_impostor_draw(instance->impostor, &instance->fit, instance->copies, program);
        }
    }
}

/* Draws one depth map, and writes the matrix that finds a point in it. Returns a texel's size. */
static float draw_depth(const bough_renderer *renderer, const bough_render_scene *scene,
                        const bough_depth_map *map, vec3 direction, vec3 box[2], float lookup[16]) {
    bough_depth_view view = bough_depth_map_view(map, direction, box);
    memcpy(lookup, view.lookup, sizeof view.lookup);
    if (scene->same_shadows && map != &renderer->contact) {
        return view.texel;
    }
    scene_block block = {.samples = 1};
    memcpy(block.view_projection, view.view_projection, sizeof block.view_projection);
    upload_block(renderer, &block);
    bough_depth_map_begin(map);
    bough_render_scene casting = *scene;
    if (scene->casters) {
        casting.instances = scene->casters->instances;
        casting.instance_count = scene->casters->instance_count;
    }
    draw_trees(renderer, &casting, DEPTH_PROGRAM);
    draw_impostors(&casting, renderer->programs[IMPOSTOR_DEPTH_PROGRAM]);
    glEnable(GL_DEPTH_CLAMP); /* a large host casts shadows from outside the box */
    bough_gpu_host_draw(scene->host, renderer->programs[HOST_DEPTH_PROGRAM]);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_SCISSOR_TEST);
    return view.texel;
}

static void bind_depth(GLenum unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

static void draw_shadows(const bough_renderer *renderer, const bough_render_scene *scene,
                         scene_block *block) {
    vec3 box[2];
    vec3 rays;
    scene_box(scene, box);
    block->overhead_reach = OVERHEAD_REACH * box[1][1];
    block->grass_height = scene->transparent || scene->host ? 0 : fminf(0.05f, 0.01f * box[1][1]);
    allow_for_wind(scene, box);
    glm_vec3_negate_to(block->sun, rays);
    bind_depth(BOUGH_UNIT_OVERHEAD_DEPTH, 0); /* tree.vert must not read the map that it is drawing */
    block->sun_texel = draw_depth(renderer, scene, &renderer->sun, rays, box, block->sun_map);
    draw_depth(renderer, scene, &renderer->overhead, (vec3){0, -1, 0}, box, block->overhead_map);
    if (!scene->transparent) {
        draw_depth(renderer, scene, &renderer->cover, GLM_YUP, box, block->cover_map);
    }
    if (scene->host) {
        float eye[16];
        bough_camera_to_world(&scene->camera, eye);
        draw_depth(renderer, scene, &renderer->contact, (vec3){-eye[8], -eye[9], -eye[10]}, box,
                   block->contact_map);
        block->host_scale[0] = scene->host->scale;
    }
    bind_depth(BOUGH_UNIT_CONTACT_DEPTH, renderer->contact.texture);
    bind_depth(BOUGH_UNIT_SUN_DEPTH, renderer->sun.texture);
    bind_depth(BOUGH_UNIT_COVER_DEPTH, renderer->cover.texture);
    bind_depth(BOUGH_UNIT_OVERHEAD_DEPTH, renderer->overhead.texture);
}

/* Unseen, the ground still hides what is buried in it. */
static void draw_backdrop(const bough_renderer *renderer, const bough_gpu_aerial *aerial, bool transparent) {
    glBindVertexArray(renderer->no_vertices);
    if (!transparent) {
        glUseProgram(renderer->programs[SKY_PROGRAM]);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    glColorMask(!transparent, !transparent, !transparent, !transparent);
    glUseProgram(renderer->programs[GROUND_PROGRAM]);
    if (aerial) {
        bough_gpu_aerial_bind(aerial, renderer->programs[AERIAL_PROGRAM]);
    }
    glDrawArrays(GL_TRIANGLE_FAN, 0, 6);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

/* Mesa's llvmpipe ignores alpha-to-one in a shader that writes depth, which would leave each sample as faint
 * as its pixel. So the backdrop's alpha stays, and without a backdrop a second draw sets it. */
static void draw_lit_impostors(const bough_render_scene *scene, GLuint program) {
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    draw_impostors(scene, program);
    if (scene->transparent) {
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
        glDisable(GL_FRAMEBUFFER_SRGB); /* or there are no logic operations */
        glEnable(GL_COLOR_LOGIC_OP);
        glLogicOp(GL_SET);
        draw_impostors(scene, program);
        glDisable(GL_COLOR_LOGIC_OP);
        glEnable(GL_FRAMEBUFFER_SRGB);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void draw_lit_trees(const bough_renderer *renderer, const bough_render_scene *scene) {
    if (scene->cull) {
        glEnable(GL_CULL_FACE);
    }
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glEnable(GL_SAMPLE_ALPHA_TO_ONE);
    draw_trees(renderer, scene, scene->host ? IVY_PROGRAM : TREE_PROGRAM);
    glDisable(GL_CULL_FACE);
    glDisable(GL_SAMPLE_ALPHA_TO_ONE);
    draw_lit_impostors(scene, renderer->programs[IMPOSTOR_PROGRAM]);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

/* Leaves lie many deep on a wall. With their depth drawn first, only those in front are lit. */
static void draw_depth_first(const bough_renderer *renderer, const bough_render_scene *scene) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    bough_gpu_host_draw(scene->host, renderer->programs[HOST_DEPTH_PROGRAM]);
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    draw_trees(renderer, scene, DEPTH_PROGRAM);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void bough_renderer_draw(const bough_renderer *renderer, const bough_render_scene *scene,
                         bough_target target) {
    scene_block block = {.sun = {scene->sun[0], scene->sun[1], scene->sun[2]},
                         .exposure = exp2f(scene->exposure)};
    glm_vec3_normalize(block.sun);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_FRAMEBUFFER_SRGB);
    upload_wind(renderer, scene->wind);
    draw_shadows(renderer, scene, &block);

    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(0, 0, target.width, target.height);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glGetFloatv(GL_SAMPLES, &block.samples);
    block.samples = fmaxf(block.samples, 1);
    bough_camera_view_projection(&scene->camera, block.view_projection);
    bough_camera_to_world(&scene->camera, block.eye_to_world);
    memcpy(block.window, scene->camera.window, sizeof block.window);
    upload_block(renderer, &block);
    if (scene->host) {
        draw_depth_first(renderer, scene);
    }
    draw_backdrop(renderer, scene->aerial, scene->transparent);
    draw_lit_trees(renderer, scene);
    bough_gpu_host_draw(scene->host, renderer->programs[HOST_PROGRAM]);
}
