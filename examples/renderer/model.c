#include "renderer/model.h"

#include "renderer/fail.h"

#include <cglm/util.h>
#include <stdlib.h>
#include <string.h>

#define INDICES BOUGH_MAX_STREAMS

static const struct {
    GLenum type;
    GLboolean normalised;
} formats[] = {
    [BOUGH_FORMAT_FLOAT] = {GL_FLOAT, GL_FALSE},  [BOUGH_FORMAT_HALF] = {GL_HALF_FLOAT, GL_FALSE},
    [BOUGH_FORMAT_SNORM16] = {GL_SHORT, GL_TRUE}, [BOUGH_FORMAT_UNORM16] = {GL_UNSIGNED_SHORT, GL_TRUE},
    [BOUGH_FORMAT_SNORM8] = {GL_BYTE, GL_TRUE},   [BOUGH_FORMAT_UNORM8] = {GL_UNSIGNED_BYTE, GL_TRUE},
};

/* What the shader reads for an attribute that the layout leaves out. */
static const float absent_values[BOUGH_ATTRIBUTE_COUNT][4] = {
    [BOUGH_NORMAL] = {0, 1, 0, 0}, [BOUGH_TANGENT] = {1, 0, 0, 1}, [BOUGH_COLOR] = {1, 1, 1, 1}};

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets as pointers
}

static void *map_new(GLuint buffer, size_t size) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, NULL, GL_STATIC_DRAW);
    return size ? glMapBufferRange(GL_ARRAY_BUFFER, 0, (GLsizeiptr)size, GL_MAP_WRITE_BIT) : NULL;
}

static void unmap(GLuint buffer, const void *mapped) {
    if (mapped) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glUnmapBuffer(GL_ARRAY_BUFFER);
    }
}

static bool write_buffers(bough_gpu_model *model, bough_tree *tree, const bough_mesh_plan *plan,
                          bough_error *error) {
    bough_mesh_buffers mapped = bough_mesh_buffers_for(plan, &model->layout);
    mapped.indices = map_new(model->buffers[INDICES], mapped.indices_size);
    for (int i = 0; i < BOUGH_MAX_STREAMS; i++) {
        mapped.streams[i] = map_new(model->buffers[i], mapped.stream_sizes[i]);
    }
    bool written =
        bough_render_check("hold the mesh", error) && bough_tree_write_mesh(tree, &mapped, NULL, error);
    unmap(model->buffers[INDICES], mapped.indices);
    for (int i = 0; i < BOUGH_MAX_STREAMS; i++) {
        unmap(model->buffers[i], mapped.streams[i]);
    }
    return written;
}

static void bind_attributes(const bough_gpu_model *model) {
    glBindVertexArray(model->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, model->buffers[INDICES]);
    for (GLuint attribute = 0; attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
        bough_element element = model->layout.elements[attribute];
        if (element.format != BOUGH_FORMAT_NONE) {
            glBindBuffer(GL_ARRAY_BUFFER, model->buffers[element.stream]);
            glEnableVertexAttribArray(attribute);
            glVertexAttribPointer(attribute, element.components, formats[element.format].type,
                                  formats[element.format].normalised, model->layout.strides[element.stream],
                                  buffer_offset(element.offset));
        }
    }
}

/* Everything but the buffers' contents. */
static bool prepare(bough_gpu_model *model, const bough_mesh_def *def, const bough_mesh_plan *plan,
                    bough_error *error) {
    model->def = *def;
    model->bark_index_count = plan->bark_index_count;
    model->chunks = bough_render_allocate(plan->chunk_count * sizeof *plan->chunks, error);
    if (!model->chunks) {
        return false;
    }
    for (; model->chunk_count < plan->chunk_count; model->chunk_count++) {
        model->chunks[model->chunk_count] = plan->chunks[model->chunk_count];
    }
    glGenVertexArrays(1, &model->vertex_array);
    glGenBuffers(INDICES + 1, model->buffers);
    bind_attributes(model);
    return true;
}

bool bough_gpu_model_create(bough_gpu_model *model, bough_tree *tree, const bough_mesh_def *def,
                            const bough_layout *layout, bough_error *error) {
    *model = (bough_gpu_model){.layout = *layout, .bounds = bough_tree_measure(tree).bounds};
    bough_mesh_plan plan;
    return bough_tree_plan_mesh(tree, def, layout, &plan, error) && prepare(model, def, &plan, error) &&
           write_buffers(model, tree, &plan, error);
}

static void fill(GLuint buffer, const void *bytes, size_t size) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, bytes, GL_STATIC_DRAW);
}

bool bough_gpu_model_load(bough_gpu_model *model, const bough_mesh_file *file, uint32_t lod,
                          bough_error *error) {
    *model = (bough_gpu_model){.layout = bough_seed_layout(bough_mesh_file_seed(file)),
                               .bounds = bough_mesh_file_tree(file)->measures.bounds};
    const bough_stored_mesh *mesh = bough_mesh_file_lod(file, lod);
    if (!mesh) {
        return bough_render_fail(error, BOUGH_ERROR_ARGUMENT, "the file has no mesh at level %u", lod);
    }
    bough_mesh_def def = bough_seed_lod_def(bough_mesh_file_seed(file), lod);
    if (!prepare(model, &def, &mesh->plan, error)) {
        return false;
    }
    fill(model->buffers[INDICES], mesh->indices, mesh->indices_size);
    for (int i = 0; i < BOUGH_MAX_STREAMS; i++) {
        fill(model->buffers[i], mesh->streams[i], mesh->stream_sizes[i]);
    }
    return bough_render_check("hold the mesh", error);
}

void bough_gpu_model_destroy(bough_gpu_model *model) {
    glDeleteVertexArrays(1, &model->vertex_array);
    glDeleteBuffers(INDICES + 1, model->buffers);
    free(model->chunks);
    *model = (bough_gpu_model){0};
}

static void describe_layout(const bough_layout *layout, GLuint program) {
    float space[3][3] = {{0}};
    for (int i = 0; i < 3; i++) {
        int axis = layout->space.axes[i];
        space[i][axis % 3] = (axis < BOUGH_AXIS_MINUS_X ? 1.0f : -1.0f) / layout->space.units_per_metre;
    }
    glUniformMatrix3fv(glGetUniformLocation(program, "u_space"), 1, GL_FALSE, space[0]);
    glUniform1f(glGetUniformLocation(program, "u_leaf_scale"),
                formats[layout->elements[BOUGH_LEAF].format].normalised ? 255 : 1);
    glUniform1i(glGetUniformLocation(program, "u_coded_hertz"),
                formats[layout->elements[BOUGH_WIND3].format].normalised);
    glFrontFace(layout->space.clockwise ? GL_CW : GL_CCW);
    for (GLuint attribute = BOUGH_NORMAL; attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
        glVertexAttrib4fv(attribute, absent_values[attribute]);
    }
}

/* A clump turns about its pivot, so it stays as it lies in a layout that has none. */
static void describe_foliage(const bough_gpu_model *model, GLuint program) {
    const bough_mesh_def *def = &model->def;
    bool turns = model->layout.elements[BOUGH_WIND1].components >= 3 &&
                 model->layout.elements[BOUGH_WIND1].format != BOUGH_FORMAT_NONE;
    glUniform4f(glGetUniformLocation(program, "u_foliage"), def->leaf_light[0] - 1, def->leaf_light[1] - 1,
                def->leaf_light[2] - 1, def->leaf_depth);
    glUniform4f(glGetUniformLocation(program, "u_clump"), turns ? def->clump_density : 0, def->clump_spread,
                def->clump_flatness, def->leaf_normal_card);
    glUniform3f(glGetUniformLocation(program, "u_clump_sprite"), def->leaf_tile, def->clump_aspect,
                glm_rad(def->clump_tilt));
}

/* A bough_drawn_tree is the two attributes that follow the mesh's own. */
void bough_gpu_copies_bind(bough_gpu_copies copies) {
    glBindBuffer(GL_ARRAY_BUFFER, copies.buffer);
    for (GLuint half = 0; half < 2; half++) {
        GLuint attribute = BOUGH_ATTRIBUTE_COUNT + half;
        if (copies.count == 0) {
            glDisableVertexAttribArray(attribute);
            continue;
        }
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
        glVertexAttribPointer(attribute, half ? 3 : 4, GL_FLOAT, GL_FALSE, sizeof(bough_drawn_tree),
                              buffer_offset(copies.first * sizeof(bough_drawn_tree) +
                                            half * offsetof(bough_drawn_tree, cos_turn)));
    }
}

/* Draws the indices from `first` up to `end`, chunk by chunk. */
static void draw_range(const bough_gpu_model *model, uint32_t first, uint32_t end, GLsizei copies) {
    size_t index_size = model->layout.index_size;
    for (const bough_chunk *chunk = model->chunks; chunk < model->chunks + model->chunk_count; chunk++) {
        uint32_t from = chunk->first_index > first ? chunk->first_index : first;
        uint32_t to =
            chunk->first_index + chunk->index_count < end ? chunk->first_index + chunk->index_count : end;
        if (from < to) {
            glDrawElementsInstancedBaseVertex(
                GL_TRIANGLES, (GLsizei)(to - from), index_size == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                buffer_offset(from * index_size), copies, (GLint)chunk->first_vertex);
        }
    }
}

void bough_gpu_model_draw_copies(const bough_gpu_model *model, bough_gpu_copies copies, GLuint program) {
    describe_layout(&model->layout, program);
    describe_foliage(model, program);
    glBindVertexArray(model->vertex_array);
    bough_gpu_copies_bind(copies);
    GLsizei count = copies.count ? (GLsizei)copies.count : 1;
    if (model->layout.elements[BOUGH_LEAF].format != BOUGH_FORMAT_NONE) {
        draw_range(model, 0, UINT32_MAX, count);
        return;
    }
    draw_range(model, 0, model->bark_index_count, count);
    glVertexAttrib4f(BOUGH_LEAF, 0.5f, 1, 0, 0);
    draw_range(model, model->bark_index_count, UINT32_MAX, count);
}

void bough_gpu_model_draw(const bough_gpu_model *model, GLuint program) {
    bough_gpu_model_draw_copies(model, (bough_gpu_copies){0}, program);
}
