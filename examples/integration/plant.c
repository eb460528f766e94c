#include "plant.h"

#include <math.h>
#include <stdlib.h>

static GLuint upload_texture(const bough_texture *texture, GLint wrap) {
    /* On the desktop platform, colours are sRGB in BC1 or BC3. */
    GLenum format = texture->format == BOUGH_TEXTURE_BC1 ? GL_COMPRESSED_SRGB_S3TC_DXT1_EXT
                                                         : GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT;
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    for (GLint level = 0; level < (GLint)texture->mip_count; level++) {
        const bough_mip *mip = &texture->mips[level];
        glCompressedTexImage2D(GL_TEXTURE_2D, level, format, (GLsizei)mip->width, (GLsizei)mip->height, 0,
                               (GLsizei)mip->size, mip->bytes);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, (GLint)texture->mip_count - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return name;
}

static void upload_buffer(GLenum target, const void *bytes, size_t size) {
    GLuint name;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    glBufferData(target, (GLsizeiptr)size, bytes, GL_STATIC_DRAW);
}

/* Each attribute's location is its bough_attribute. */
static void describe_vertices(const bough_layout *layout) {
    static const GLenum types[] = {
        [BOUGH_FORMAT_FLOAT] = GL_FLOAT,   [BOUGH_FORMAT_HALF] = GL_HALF_FLOAT,
        [BOUGH_FORMAT_SNORM16] = GL_SHORT, [BOUGH_FORMAT_UNORM16] = GL_UNSIGNED_SHORT,
        [BOUGH_FORMAT_SNORM8] = GL_BYTE,   [BOUGH_FORMAT_UNORM8] = GL_UNSIGNED_BYTE};
    for (GLuint i = 0; i < BOUGH_ATTRIBUTE_COUNT; i++) {
        bough_element element = layout->elements[i];
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, element.components, types[element.format], GL_TRUE, layout->strides[0],
                              (const void *)(size_t)element.offset); // NOLINT(performance-no-int-to-ptr)
    }
}

static bool upload_level(plant_level *level, bough_tree *tree, const bough_seed *seed, uint32_t lod,
                         bough_error *error) {
    bough_layout layout = bough_seed_layout(seed);
    bough_mesh_def def;
    bough_mesh_plan plan;
    if (!bough_tree_fit_lod(tree, seed, lod, &def, error) ||
        !bough_tree_plan_mesh(tree, &def, &layout, &plan, error)) {
        return false;
    }
    bough_mesh_buffers buffers = bough_mesh_buffers_for(&plan, &layout);
    buffers.streams[0] = malloc(buffers.stream_sizes[0]);
    buffers.indices = malloc(buffers.indices_size);
    bool ok = bough_tree_write_mesh(tree, &buffers, NULL, error);
    if (ok) {
        level->index_count = (GLsizei)plan.index_count;
        glGenVertexArrays(1, &level->vertex_array);
        glBindVertexArray(level->vertex_array);
        upload_buffer(GL_ARRAY_BUFFER, buffers.streams[0], buffers.stream_sizes[0]);
        upload_buffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices, buffers.indices_size);
        describe_vertices(&layout);
    }
    free(buffers.streams[0]);
    free(buffers.indices);
    return ok;
}

static bool upload_plant(plant *loaded, bough_tree *tree, const bough_seed *seed, bough_error *error) {
    if (!bough_seed_texture(seed, BOUGH_TEXTURE_BARK_COLOR)) {
        *error = (bough_error){BOUGH_ERROR_ARGUMENT, "the seed has no textures"};
        return false;
    }
    *loaded = (plant){.ladder = bough_seed_ladder(seed),
                      .atlas = bough_seed_atlas(seed),
                      .height = bough_tree_measure(tree).height};
    loaded->ladder.count = loaded->ladder.mesh_count; /* this engine draws no impostors */
    loaded->bark = upload_texture(bough_seed_texture(seed, BOUGH_TEXTURE_BARK_COLOR), GL_REPEAT);
    loaded->leaves = upload_texture(bough_seed_texture(seed, BOUGH_TEXTURE_LEAF_COLOR), GL_CLAMP_TO_EDGE);
    bool ok = true;
    for (uint32_t lod = 0; ok && lod < loaded->ladder.mesh_count; lod++) {
        ok = upload_level(&loaded->levels[lod], tree, seed, lod, error);
    }
    return ok;
}

bool load_plant(plant *loaded, const char *seed_path, uint32_t variant, bough_error *error) {
    bough_seed *seed = bough_seed_load_for(seed_path, "desktop", NULL, error);
    bough_tree *tree = seed ? bough_tree_create(NULL, error) : NULL;
    bool ok = tree && bough_tree_grow(tree, seed, variant, error) && upload_plant(loaded, tree, seed, error);
    bough_tree_destroy(tree);
    bough_seed_close(seed);
    return ok;
}

static void draw_level(const plant_level *level, GLuint program, float fade) {
    glUniform1f(glGetUniformLocation(program, "u_fade"), fade);
    glBindVertexArray(level->vertex_array);
    glDrawElements(GL_TRIANGLES, level->index_count, GL_UNSIGNED_INT, NULL);
}

void draw_plant(const plant *drawn, GLuint program, const float place[3], float turn, float distance,
                float focal_pixels) {
    const bough_atlas *atlas = &drawn->atlas;
    glUniform3f(glGetUniformLocation(program, "u_atlas"), (float)atlas->columns, (float)atlas->rows,
                (float)atlas->frames);
    glUniform2fv(glGetUniformLocation(program, "u_margin"), 1, atlas->margin);
    glUniform3fv(glGetUniformLocation(program, "u_place"), 1, place);
    glUniform2f(glGetUniformLocation(program, "u_turn"), cosf(turn), sinf(turn));
    glUniform1i(glGetUniformLocation(program, "u_bark"), 1);
    glUniform1i(glGetUniformLocation(program, "u_leaves"), 2);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, drawn->bark);
    glActiveTexture(GL_TEXTURE2);
    glBindTexture(GL_TEXTURE_2D, drawn->leaves);

    float pixels = bough_screen_size(drawn->height, distance, focal_pixels);
    bough_lod_choice choice = bough_pick_lod(&drawn->ladder, pixels);
    draw_level(&drawn->levels[choice.lod], program, choice.blend);
    if (choice.blend > 0) {
        draw_level(&drawn->levels[choice.lod + 1], program, -choice.blend);
    }
}
