#include "forge/view/studio.h"

#include "common/clock.h"
#include "forge/document/paths.h"
#include "renderer/fail.h"
#include "renderer/program.h"

#include <math.h>

enum {
    FINE,
    ROUGH
};

static const int shadow_sizes[] = {[FINE] = 2048, [ROUGH] = 384};

/* Seconds. A picture slower than the first is drawn small until it has rested for a while. */
#define FLUENT 0.04
#define REST 0.3
#define LONGEST_REST 1.5

/* The least that the shorter side of a rough picture shrinks to, in pixels. */
#define ROUGH_SIDE 300.0f

static const char wire_vertex[] = "layout(location = 0) in vec3 a_position;\n"
                                  "uniform mat4 u_view_projection;\n"
                                  "out vec3 v_position;\n"
                                  "void main() {\n"
                                  "    v_position = a_position;\n"
                                  "    gl_Position = u_view_projection * vec4(a_position, 1.0);\n"
                                  "}\n";

/* Plain faces, so that each line hides those behind it. */
static const char wire_fragment[] =
    "uniform bool u_lines;\n"
    "in vec3 v_position;\n"
    "out vec4 o_color;\n"
    "void main() {\n"
    "    vec3 face = normalize(cross(dFdx(v_position), dFdy(v_position)));\n"
    "    float light = 0.48 + 0.26 * dot(face, vec3(-0.5, 0.7, 0.5));\n"
    "    o_color = vec4(u_lines ? vec3(0.015, 0.02, 0.03) : vec3(light), 1.0);\n"
    "}\n";

bool make_plain_material(bough_gpu_material *material, const uint32_t *colors, uint32_t count,
                         bough_error *error) {
    const bough_texture strip = {
        .srgb = true, .mip_count = 1, .mips = {{colors, 4 * (size_t)count, count, 1}}};
    if (!bough_gpu_material_create(material, NULL, error)) {
        return false;
    }
    glBindTexture(GL_TEXTURE_2D, material->textures[BOUGH_TEXTURE_BARK_COLOR]);
    return bough_gpu_texture_upload(&strip, false, error);
}

#define FIGURE_NODES 6

/* Tubes, as x, y and radius: a torso, a neck and head, and a leg and an arm to mirror. */
static const float figure_parts[][FIGURE_NODES][3] = {
    {{0, 0.84f, 0.1f},
     {0, 0.95f, 0.16f},
     {0, 1.12f, 0.135f},
     {0, 1.36f, 0.17f},
     {0, 1.47f, 0.15f},
     {0, 1.53f, 0}},
    {{0, 1.48f, 0.05f},
     {0, 1.56f, 0.05f},
     {0, 1.61f, 0.085f},
     {0, 1.7f, 0.1f},
     {0, 1.77f, 0.07f},
     {0, FIGURE_HEIGHT, 0}},
    {{0.12f, 0, 0.06f},
     {0.12f, 0.1f, 0.04f},
     {0.115f, 0.35f, 0.06f},
     {0.11f, 0.5f, 0.055f},
     {0.085f, 0.85f, 0.085f},
     {0.07f, 1, 0}},
    {{0.13f, 1.46f, 0.04f},
     {0.2f, 1.41f, 0.055f},
     {0.245f, 1.14f, 0.042f},
     {0.265f, 0.9f, 0.03f},
     {0.27f, 0.83f, 0.038f},
     {0.265f, 0.74f, 0}},
};

static bool make_figure(studio *room, bough_error *error) {
    enum {
        PARTS = BOUGH_COUNT_OF(figure_parts),
        STEMS = PARTS + 2
    };
    bough_stem stems[STEMS];
    bough_node nodes[STEMS * FIGURE_NODES];
    for (uint32_t i = 0; i < STEMS; i++) {
        stems[i] =
            (bough_stem){i + 1, BOUGH_NO_PARENT, i * FIGURE_NODES, FIGURE_NODES, 0, 0, BOUGH_STEM_BRANCH};
        for (uint32_t node = 0; node < FIGURE_NODES; node++) {
            const float *point = figure_parts[i < PARTS ? i : i - 2][node];
            nodes[i * FIGURE_NODES + node] =
                (bough_node){.position = {i < PARTS ? point[0] : -point[0], point[1], 0}, .radius = point[2]};
        }
    }
    bough_mesh_def def = bough_default_mesh_def();
    def.min_sides = 10;
    def.lobe_depth = def.bark_noise = def.root_flare = def.occlusion = 0;
    bough_layout layout = bough_basic_layout(); /* which no wind moves */
    const bough_skeleton body = {stems, nodes, NULL, STEMS, STEMS * FIGURE_NODES, 0};
    bough_tree *tree = bough_tree_create(NULL, error);
    bool ok = tree && bough_tree_set_skeleton(tree, &body, NULL, error) &&
              bough_gpu_model_create(&room->figure, tree, &def, &layout, error);
    bough_tree_destroy(tree);
    return ok && make_plain_material(&room->figure_material, &(const uint32_t){0xff2858c0}, 1, error);
}

float figure_offset(const bough_measures *tree) {
    return fmaxf(0.45f * tree->crown_width, tree->dbh) + 0.7f;
}

bough_instance figure_beside(const studio *room, const bough_measures *tree) {
    return (bough_instance){.model = &room->figure,
                            .material = &room->figure_material,
                            .season = bough_seed_season(NULL, BOUGH_MIDSUMMER),
                            .position = {figure_offset(tree), 0, 0},
                            .scale = 1};
}

bool open_studio(studio *room, notice *board, bough_error *error) {
    *room = (studio){.board = board,
                     .wire_program = bough_program_create(BOUGH_GLSL_330, wire_vertex, wire_fragment, error)};
    return room->wire_program && make_figure(room, error);
}

void close_studio(studio *room) {
    bough_renderer_destroy(room->renderers[FINE]);
    bough_renderer_destroy(room->renderers[ROUGH]);
    glDeleteProgram(room->wire_program);
    bough_gpu_model_destroy(&room->figure);
    bough_gpu_material_destroy(&room->figure_material);
    bough_array_release(&room->marks, NULL);
}

void load_picture(GLuint *texture, const void *rgba, uint32_t width, uint32_t height) {
    if (!*texture) {
        glGenTextures(1, texture);
    }
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)width, (GLsizei)height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 rgba);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, rgba ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (rgba) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

static void release_plate(plate *sheet) {
    bough_offscreen_destroy(&sheet->offscreen);
    glDeleteFramebuffers(1, &sheet->framebuffer);
    glDeleteTextures(1, &sheet->texture);
    *sheet = (plate){0};
}

static bool fit_plate(plate *sheet, int width, int height, bough_error *error) {
    if (sheet->offscreen.target.width == width && sheet->offscreen.target.height == height) {
        return true;
    }
    release_plate(sheet);
    load_picture(&sheet->texture, NULL, (uint32_t)width, (uint32_t)height);
    glGenFramebuffers(1, &sheet->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, sheet->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, sheet->texture, 0);
    return bough_offscreen_create(&sheet->offscreen, width, height, 1, error);
}

bool is_fluent(const canvas *paper) {
    return paper->cost > 0 && paper->cost < FLUENT;
}

/* Of a fine picture's width. */
static float rough_share(const canvas *paper, const float size[2]) {
    float affordable = paper->cost > 0 ? floorf(4 * sqrtf((float)(FLUENT / paper->cost))) / 4 : 0;
    return fminf(fmaxf(ROUGH_SIDE / fminf(size[0], size[1]), affordable), 0.75f);
}

bool begin_canvas(studio *room, canvas *paper, const float size[2], uint64_t key) {
    double now = seconds_on(CLOCK_MONOTONIC);
    key = mix_stamps(key, (uint64_t)size[0] << 32 | (uint64_t)size[1] << 1 | room->always_rough);
    bool changed = key != paper->key;
    if (!changed && (!paper->rough || room->always_rough)) {
        return false;
    }
    /* The longer a fine picture holds the window up, the surer we must be that nobody is using it. */
    double still_since = paper->cost > REST ? fmax(paper->changed, room->touched) : paper->changed;
    if (room->behind ||
        (!changed && (room->hands_on || now < still_since + fmin(REST + paper->cost, LONGEST_REST)))) {
        room->unfinished = true;
        return false;
    }
    paper->rough = changed && (room->always_rough || !is_fluent(paper));
    paper->key = key;
    room->unfinished = room->unfinished || (paper->rough && !room->always_rough);
    float shrink = paper->rough ? rough_share(paper, size) : 1;
    bough_error error;
    bool ready = fit_plate(&paper->plates[paper->rough], (int)fmaxf(size[0] * shrink, 1),
                           (int)fmaxf(size[1] * shrink, 1), &error);
    paper->changed = seconds_on(CLOCK_MONOTONIC);
    return ready || tell_failure(room->board, "%s", error.message);
}

bough_target canvas_target(const canvas *paper) {
    return paper->plates[paper->rough].offscreen.target;
}

void draw_scene(studio *room, const canvas *paper, const bough_render_scene *scene) {
    /* Small pictures need no finer shadows. */
    int quality = paper->rough || (float)canvas_target(paper).height < ROUGH_SIDE ? ROUGH : FINE;
    bough_error error;
    if (!room->renderers[quality]) {
        room->renderers[quality] = bough_renderer_create(shadow_sizes[quality], &error);
    }
    if (room->renderers[quality]) {
        bough_renderer_draw(room->renderers[quality], scene, canvas_target(paper));
    } else {
        tell_failure(room->board, "%s", error.message);
    }
}

void draw_wires(const studio *room, const view *eye, const bough_gpu_model *model) {
    glUseProgram(room->wire_program);
    glUniformMatrix4fv(glGetUniformLocation(room->wire_program, "u_view_projection"), 1, GL_FALSE,
                       eye->view_projection);
    for (int lines = 0; lines < 2; lines++) {
        GLenum offset = lines ? GL_POLYGON_OFFSET_LINE : GL_POLYGON_OFFSET_FILL;
        glUniform1i(glGetUniformLocation(room->wire_program, "u_lines"), lines);
        glPolygonMode(GL_FRONT_AND_BACK, lines ? GL_LINE : GL_FILL);
        glPolygonOffset(lines ? -1.2f : -0.2f, lines ? -16 : -8);
        glEnable(offset);
        bough_gpu_model_draw(model, room->wire_program);
        glDisable(offset);
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void end_canvas(canvas *paper) {
    const plate *sheet = &paper->plates[paper->rough];
    bough_target drawn = sheet->offscreen.target;
    bough_offscreen_resolve(&sheet->offscreen);
    glDisable(GL_FRAMEBUFFER_SRGB); /* widgets are drawn in sRGB's own numbers */
    glBindFramebuffer(GL_READ_FRAMEBUFFER, sheet->offscreen.resolved);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, sheet->framebuffer);
    glBlitFramebuffer(0, 0, drawn.width, drawn.height, 0, 0, drawn.width, drawn.height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glFinish();
    double now = seconds_on(CLOCK_MONOTONIC);
    paper->cost = paper->rough ? paper->cost : now - paper->changed;
    paper->changed = now;
}

GLuint canvas_texture(const canvas *paper) {
    return paper->plates[paper->rough].texture;
}

void release_canvas(canvas *paper) {
    release_plate(&paper->plates[FINE]);
    release_plate(&paper->plates[ROUGH]);
}

bough_render_scene daylight_scene(const view *eye, const bough_instance *instances, size_t count) {
    return (bough_render_scene){
        .instances = instances, .instance_count = count, .camera = eye->camera, .sun = {-0.5f, 0.72f, 0.55f}};
}
