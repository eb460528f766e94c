#include "forge/leaves/easel.h"

#include "forge/leaves/sketch.h"
#include "renderer/fail.h"
#include "renderer/program.h"
#include "runtime/base/vector.h"

#include <stdlib.h>

/* Runs of vertices, as the shader numbers them. Each brush has one. */
enum {
    CANVAS,
    TWIGS,
    LEAVES
};

#define GRID_SQUARES 10 /* along the canvas */

typedef struct easel_vertex {
    vec3s position;
    vec3s normal;
    vec3s tint;
    vec3s place; /* on the brush, then the leaf's index */
} easel_vertex;

static const char vertex_shader[] = "layout(location = 0) in vec3 a_position;\n"
                                    "layout(location = 1) in vec3 a_normal;\n"
                                    "layout(location = 2) in vec3 a_tint;\n"
                                    "layout(location = 3) in vec3 a_place;\n"
                                    "uniform mat4 u_view_projection;\n"
                                    "out vec3 v_normal, v_tint, v_place;\n"
                                    "void main() {\n"
                                    "    v_normal = a_normal; v_tint = a_tint; v_place = a_place;\n"
                                    "    gl_Position = u_view_projection * vec4(a_position, 1.0);\n"
                                    "}\n";

static const char fragment_shader[] =
    "uniform sampler2D u_picture;\n"
    "uniform int u_run, u_chosen;\n"
    "in vec3 v_normal, v_tint, v_place;\n"
    "out vec4 o_color;\n"
    "void main() {\n"
    "    vec4 paint = texture(u_picture, v_place.xy);\n"
    "    paint = u_run < 2 ? vec4(1.0) : vec4(pow(paint.rgb, vec3(2.2)), paint.a);\n"
    "    float light = 0.8 + 1.1 * abs(dot(normalize(v_normal), vec3(-0.4, 0.5, 0.77)));\n"
    "    vec2 line = abs(fract(v_place.xy + 0.5) - 0.5) / fwidth(v_place.xy);\n"
    "    if (u_run == 0) light = mix(0.8, 1.0, clamp(min(line.x, line.y), 0.0, 1.0));\n"
    "    vec3 color = paint.rgb * v_tint * light;\n"
    "    bool chosen = u_run > 1 && int(v_place.z + 0.5) == u_chosen;\n"
    "    o_color = vec4(chosen ? color * 1.5 + 0.015 : color, paint.a);\n"
    "}\n";

/* Clear texels take the colour of the middle, so that edges are not dark. */
static bool load_brush(GLuint *texture, const bough_brush *brush, bough_error *error) {
    uint8_t(*pixels)[4] = bough_allocate(NULL, (size_t)brush->columns * brush->rows, 4, error);
    if (!pixels) {
        return false;
    }
    const bough_brush_texel *middle = bough_brush_at(brush, 0.2f * brush->high[0], 0.6f * brush->high[1]);
    uint8_t clear[4] = {0};
    bough_color_store(clear, middle->color);
    for (uint32_t row = 0; row < brush->rows; row++) {
        for (uint32_t column = 0; column < brush->columns; column++) {
            const bough_brush_texel *texel = &brush->texels[(size_t)row * brush->columns + column];
            uint8_t *pixel =
                memcpy(pixels[(size_t)(brush->rows - 1 - row) * brush->columns + column], clear, 4);
            if (texel->solid) {
                bough_color_store(pixel, texel->color);
                pixel[3] = 255;
            }
        }
    }
    load_picture(texture, pixels, brush->columns, brush->rows);
    free(pixels);
    return true;
}

/* A quad's corners, as two triangles. */
static const int corners[6] = {0, 1, 2, 2, 1, 3};

static easel_vertex *add_canvas(easel_vertex *to, const bough_spray_params *spray) {
    for (int i = 0; i < 6; i++) {
        vec3s at = v3((corners[i] & 1 ? 0.5f : -0.5f) * spray->aspect, corners[i] & 2 ? 1 : 0, 0);
        *to++ = (easel_vertex){glms_vec3_scale(at, spray->length), v3(0, 0, 1), v3(0.27f, 0.285f, 0.3f),
                               glms_vec3_scale(at, GRID_SQUARES)};
    }
    return to;
}

static easel_vertex *add_quad(easel_vertex *to, const spray_sketch *sketch,
                              const bough_sprig_mesh_quad *quad) {
    const bough_sprig_mesh_vertex *vertices = sketch->mesh.vertices.items;
    const bough_laid_leaf *leaf = quad->leaf;
    for (int i = 0; i < 6; i++, to++) {
        const bough_sprig_mesh_vertex *from = &vertices[quad->first + corners[i]];
        *to =
            (easel_vertex){from->position, from->normal, leaf ? leaf->tint : quad->twig->color, v3(0, 0, 0)};
        if (leaf) {
            const bough_brush *brush = leaf->brush;
            to->place = v3(glm_percent(brush->low[0], brush->high[0], from->at[0]),
                           glm_percent(brush->high[1], brush->low[1], from->at[1]),
                           (float)(leaf - (const bough_laid_leaf *)sketch->sprig.leaves.items));
        }
    }
    return to;
}

static bool load_vertices(leaf_easel *easel, const spray_sketch *sketch, bough_error *error) {
    const bough_sprig_mesh_quad *quads = sketch->mesh.quads.items;
    easel_vertex *vertices =
        bough_allocate(NULL, 6 * (sketch->mesh.quads.count + 1), sizeof *vertices, error);
    if (!vertices) {
        return false;
    }
    easel_vertex *end = add_canvas(vertices, sketch->spray);
    for (int run = CANVAS; run < LEAVES + BOUGH_MAX_BRUSHES; run++) {
        for (size_t i = 0; i < sketch->mesh.quads.count; i++) {
            if (run == (quads[i].leaf ? LEAVES + quads[i].leaf->brush - sketch->brushes : TWIGS)) {
                end = add_quad(end, sketch, &quads[i]);
            }
        }
        easel->ends[run] = (GLsizei)(end - vertices);
    }
    glBindVertexArray(easel->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, easel->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)(end - vertices) * sizeof *end), vertices,
                 GL_DYNAMIC_DRAW);
    for (GLuint i = 0; i < 4; i++) {
        glEnableVertexAttribArray(i);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers. */
        glVertexAttribPointer(i, 3, GL_FLOAT, GL_FALSE, sizeof *end, (const void *)(i * sizeof(vec3s)));
    }
    free(vertices);
    return true;
}

bool load_easel(leaf_easel *easel, const spray_sketch *sketch, bough_error *error) {
    if (!easel->vertex_array) {
        glGenVertexArrays(1, &easel->vertex_array);
        glGenBuffers(1, &easel->buffer);
        easel->program = bough_program_create(BOUGH_GLSL_330, vertex_shader, fragment_shader, error);
    }
    bool ok = easel->program && load_vertices(easel, sketch, error);
    for (uint32_t i = 0; ok && i < sketch->spray->brushes.count; i++) {
        if (sketch->brush_keys[i] && sketch->brush_keys[i] != easel->brush_keys[i]) {
            const bough_brush *brush = &sketch->brushes[i];
            ok = load_brush(&easel->brushes[i], brush, error);
            easel->brush_keys[i] = sketch->brush_keys[i];
            easel->aspects[i] = (brush->high[0] - brush->low[0]) / (brush->high[1] - brush->low[1]);
        }
    }
    return ok && bough_render_check("hold the leaves", error);
}

void release_easel(leaf_easel *easel) {
    glDeleteProgram(easel->program);
    glDeleteVertexArrays(1, &easel->vertex_array);
    glDeleteBuffers(1, &easel->buffer);
    glDeleteTextures(BOUGH_MAX_BRUSHES, easel->brushes);
    *easel = (leaf_easel){0};
}

void draw_easel(const leaf_easel *easel, const view *eye, int chosen, bough_target target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(0, 0, target.width, target.height);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glDepthFunc(GL_LEQUAL);
    glClearColor(0.028f, 0.031f, 0.036f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(easel->program);
    glUniformMatrix4fv(glGetUniformLocation(easel->program, "u_view_projection"), 1, GL_FALSE,
                       eye->view_projection);
    glUniform1i(glGetUniformLocation(easel->program, "u_chosen"), chosen);
    glBindVertexArray(easel->vertex_array);
    glActiveTexture(GL_TEXTURE0 + BOUGH_UNIT_PICTURE);
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glEnable(GL_SAMPLE_ALPHA_TO_ONE);
    glDisable(GL_DEPTH_TEST); /* the canvas hides no leaf that curls through it */
    for (int run = CANVAS; run < LEAVES + BOUGH_MAX_BRUSHES; run++) {
        GLsizei first = run == CANVAS ? 0 : easel->ends[run - 1];
        glUniform1i(glGetUniformLocation(easel->program, "u_run"), run);
        glBindTexture(GL_TEXTURE_2D, easel->brushes[run < LEAVES ? 0 : run - LEAVES]);
        glDrawArrays(GL_TRIANGLES, first, easel->ends[run] - first);
        glEnable(GL_DEPTH_TEST);
    }
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glDisable(GL_SAMPLE_ALPHA_TO_ONE);
}
