/* glTF 2.0 in one binary file: a mesh has a primitive for each part. */
#include "compiler/export/gltf.h"

#include "compiler/export/material.h"
#include "compiler/export/wind_uvs.h"
#include "runtime/base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GLTF_UNSIGNED_SHORT = 5123,
    GLTF_UNSIGNED_INT = 5125,
    GLTF_FLOAT = 5126,
    GLTF_VERTICES = 34962,
    GLTF_INDICES = 34963,
    GLTF_LINEAR = 9729,
    GLTF_TRILINEAR = 9987,
    GLTF_REPEAT = 10497,
    GLTF_CLAMP = 33071
};

/* Crowns have bent normals, on which a full highlight shows as a grey film. */
#define LEAF_SPECULAR 0.15
#define SPECULAR "KHR_materials_specular"

#define JSON_START 20

/* cJSON would walk the whole list to count it, so each item keeps its number in the unused `valueint`. */
static int length_of(const cJSON *array) {
    return array && array->child ? array->child->prev->valueint : 0;
}

/* Adds an object to the array `key` of `owner`. glTF allows no empty array, so it is made on first use. */
static cJSON *append(cJSON *owner, const char *key) {
    cJSON *array = cJSON_GetObjectItemCaseSensitive(owner, key);
    int number = length_of(array) + 1;
    cJSON *item = cJSON_CreateObject();
    if (!cJSON_AddItemToArray(array ? array : cJSON_AddArrayToObject(owner, key), item)) {
        cJSON_Delete(item);
        return NULL;
    }
    item->valueint = number;
    return item;
}

static int count_of(const bough_gltf *gltf, const char *key) {
    return length_of(cJSON_GetObjectItemCaseSensitive(gltf->root, key));
}

/* Makes `object[field]` the index of the newest item of the top-level array `key`. */
static void refer(const bough_gltf *gltf, cJSON *object, const char *field, const char *key) {
    cJSON_AddNumberToObject(object, field, count_of(gltf, key) - 1);
}

void bough_gltf_add_floats(cJSON *object, const char *key, const float *values, int count) {
    cJSON *array = cJSON_CreateFloatArray(values, count);
    if (!cJSON_AddItemToObject(object, key, array)) {
        cJSON_Delete(array);
    }
}

/* A view of what was added to the binary since `start`. */
static cJSON *add_view(bough_gltf *gltf, size_t start) {
    cJSON *view = append(gltf->root, "bufferViews");
    cJSON_AddNumberToObject(view, "buffer", 0);
    cJSON_AddNumberToObject(view, "byteOffset", (double)start);
    cJSON_AddNumberToObject(view, "byteLength", (double)(gltf->binary.size - start));
    bough_bytes_pad(&gltf->binary, 4, 0);
    return view;
}

static cJSON *add_accessor(bough_gltf *gltf, size_t start, int component, const char *type, uint32_t count) {
    cJSON_AddNumberToObject(add_view(gltf, start), "target",
                            component == GLTF_FLOAT ? GLTF_VERTICES : GLTF_INDICES);
    cJSON *accessor = append(gltf->root, "accessors");
    refer(gltf, accessor, "bufferView", "bufferViews");
    cJSON_AddNumberToObject(accessor, "componentType", component);
    cJSON_AddStringToObject(accessor, "type", type);
    cJSON_AddNumberToObject(accessor, "count", count);
    return accessor;
}

/* Floats in memory: `width` for each of a part's vertices, `stride` bytes apart. */
typedef struct column {
    const void *first;
    size_t stride;
    int width;
} column;

static cJSON *add_attribute(bough_gltf *gltf, cJSON *attributes, const char *name, column values,
                            uint32_t count) {
    size_t start = gltf->binary.size;
    size_t size = (size_t)values.width * sizeof(float);
    uint8_t *to = bough_bytes_extend(&gltf->binary, count * size);
    for (size_t i = 0; to && i < count; i++) {
        memcpy(to + i * size, (const char *)values.first + i * values.stride, size);
    }
    cJSON *accessor = add_accessor(gltf, start, GLTF_FLOAT,
                                   values.width == 2   ? "VEC2"
                                   : values.width == 3 ? "VEC3"
                                                       : "VEC4",
                                   count);
    refer(gltf, attributes, name, "accessors");
    return accessor;
}

static void add_positions(bough_gltf *gltf, cJSON *attributes, const bough_part *part) {
    float low[3] = {INFINITY, INFINITY, INFINITY};
    float high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < part->vertex_count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            float value = part->vertices[i].position[axis];
            low[axis] = value < low[axis] ? value : low[axis];
            high[axis] = value > high[axis] ? value : high[axis];
        }
    }
    column positions = {part->vertices->position, sizeof *part->vertices, 3};
    cJSON *accessor = add_attribute(gltf, attributes, "POSITION", positions, part->vertex_count);
    bough_gltf_add_floats(accessor, "min", low, 3);
    bough_gltf_add_floats(accessor, "max", high, 3);
}

/* What is worked out for a vertex, beside its UV. */
typedef struct extras {
    float color[4];
    float wind[BOUGH_WIND_UV_SETS][2];
} extras;

/* glTF's colour dims the sun as well as the sky, on top of the engine's own shadows: hence the root. */
static void add_extras(bough_gltf *gltf, cJSON *attributes, const bough_part *part) {
    extras *all = bough_allocate(NULL, part->vertex_count, sizeof *all, NULL);
    if (!all) {
        gltf->binary.failed = true;
        return;
    }
    for (uint32_t i = 0; i < part->vertex_count; i++) {
        const bough_full_vertex *vertex = &part->vertices[i];
        float light = sqrtf(fminf(fmaxf(vertex->color[0] * vertex->color[3], 0), 1));
        memcpy(all[i].color, (float[]){light, light, light, 1}, sizeof all->color);
        if (part->model->sways) {
            bough_pack_wind_uvs(vertex, all[i].wind);
        }
    }
    for (int set = 0; part->model->sways && set < BOUGH_WIND_UV_SETS; set++) {
        char name[32];
        snprintf(name, sizeof name, "TEXCOORD_%d", set + 1);
        add_attribute(gltf, attributes, name, (column){all->wind[set], sizeof *all, 2}, part->vertex_count);
    }
    add_attribute(gltf, attributes, "COLOR_0", (column){all->color, sizeof *all, 4}, part->vertex_count);
    free(all);
}

static void add_vertices(bough_gltf *gltf, cJSON *attributes, const bough_part *part,
                         const bough_sheet *sheet) {
    const bough_full_vertex *first = part->vertices;
    add_positions(gltf, attributes, part);
    add_attribute(gltf, attributes, "NORMAL", (column){first->normal, sizeof *first, 3}, part->vertex_count);
    add_attribute(gltf, attributes, "TANGENT", (column){first->tangent, sizeof *first, 4},
                  part->vertex_count);
    float *uvs = bough_sheet_uvs(sheet, part, NULL);
    gltf->binary.failed = gltf->binary.failed || !uvs;
    add_attribute(gltf, attributes, "TEXCOORD_0", (column){uvs, 2 * sizeof *uvs, 2},
                  uvs ? part->vertex_count : 0);
    free(uvs);
    add_extras(gltf, attributes, part);
}

/* glTF keeps the largest 16-bit index back. */
static void add_indices(bough_gltf *gltf, const bough_part *part) {
    size_t start = gltf->binary.size;
    bool narrow = part->vertex_count <= UINT16_MAX;
    for (uint32_t i = 0; i < part->index_count; i++) {
        bough_bytes_add_number(&gltf->binary, part->indices[i] - part->first_vertex, narrow ? 2 : 4);
    }
    add_accessor(gltf, start, narrow ? GLTF_UNSIGNED_SHORT : GLTF_UNSIGNED_INT, "SCALAR", part->index_count);
}

static void add_sampler(bough_gltf *gltf, int wrap) {
    cJSON *sampler = append(gltf->root, "samplers");
    cJSON_AddNumberToObject(sampler, "magFilter", GLTF_LINEAR);
    cJSON_AddNumberToObject(sampler, "minFilter", GLTF_TRILINEAR);
    cJSON_AddNumberToObject(sampler, "wrapS", wrap);
    cJSON_AddNumberToObject(sampler, "wrapT", wrap);
}

/* Returns whether the material has that map. Importers name the files that they unpack after the images, so
 * those have none of the user's text. */
static bool add_texture(bough_gltf *gltf, const bough_material *material, bough_map map, cJSON *owner,
                        const char *slot) {
    if (material->maps[map].size == 0) {
        return false;
    }
    size_t start = gltf->binary.size;
    bough_bytes_add(&gltf->binary, material->maps[map].data, material->maps[map].size);
    add_view(gltf, start);
    char name[64];
    snprintf(name, sizeof name, "%s-%s-%d", material->name, bough_map_name(map),
             count_of(gltf, "materials") - 1);
    cJSON *image = append(gltf->root, "images");
    cJSON_AddStringToObject(image, "name", name);
    refer(gltf, image, "bufferView", "bufferViews");
    cJSON_AddStringToObject(image, "mimeType", "image/png");
    add_sampler(gltf, material->cut_out ? GLTF_CLAMP : GLTF_REPEAT);
    cJSON *texture = append(gltf->root, "textures");
    refer(gltf, texture, "source", "images");
    refer(gltf, texture, "sampler", "samplers");
    refer(gltf, cJSON_AddObjectToObject(owner, slot), "index", "textures");
    return true;
}

static void add_material(bough_gltf *gltf, const bough_material *material) {
    cJSON *object = append(gltf->root, "materials");
    cJSON_AddStringToObject(object, "name", material->name);
    cJSON *pbr = cJSON_AddObjectToObject(object, "pbrMetallicRoughness");
    /* This also cancels the blue of the grey roughness image, which glTF reads as metal. */
    cJSON_AddNumberToObject(pbr, "metallicFactor", 0);
    if (!add_texture(gltf, material, BOUGH_MAP_COLOR, pbr, "baseColorTexture")) {
        const float *color = material->color;
        bough_gltf_add_floats(pbr, "baseColorFactor", (const float[]){color[0], color[1], color[2], 1}, 4);
    }
    if (!add_texture(gltf, material, BOUGH_MAP_ROUGHNESS, pbr, "metallicRoughnessTexture")) {
        cJSON_AddNumberToObject(pbr, "roughnessFactor", material->roughness);
    }
    add_texture(gltf, material, BOUGH_MAP_NORMAL, object, "normalTexture");
    if (material->cut_out) {
        cJSON_AddStringToObject(object, "alphaMode", "MASK");
        cJSON_AddNumberToObject(object, "alphaCutoff", material->cutoff);
        cJSON_AddTrueToObject(object, "doubleSided");
        cJSON *specular = cJSON_AddObjectToObject(cJSON_AddObjectToObject(object, "extensions"), SPECULAR);
        cJSON_AddNumberToObject(specular, "specularFactor", LEAF_SPECULAR);
        gltf->uses_specular = true;
    }
}

static void add_primitive(bough_gltf *gltf, cJSON *mesh, const bough_part *part, const bough_sheet *sheet,
                          bough_gltf_materials *materials) {
    cJSON *primitive = append(mesh, "primitives");
    add_vertices(gltf, cJSON_AddObjectToObject(primitive, "attributes"), part, sheet);
    add_indices(gltf, part);
    refer(gltf, primitive, "indices", "accessors");
    int *number = &materials->numbers[part->kind];
    if (*number == 0) {
        bough_material material;
        gltf->binary.failed |= !bough_material_make(&material, part, sheet, false, NULL);
        add_material(gltf, &material);
        bough_material_release(&material);
        *number = count_of(gltf, "materials");
    }
    cJSON_AddNumberToObject(primitive, "material", *number - 1);
}

bough_gltf bough_gltf_begin(void) {
    bough_gltf gltf = {.root = cJSON_CreateObject()};
    cJSON *asset = cJSON_AddObjectToObject(gltf.root, "asset");
    cJSON_AddStringToObject(asset, "version", "2.0");
    cJSON_AddStringToObject(asset, "generator", "Bough");
    return gltf;
}

int bough_gltf_add_mesh(bough_gltf *gltf, const bough_scene *scene, const bough_sheet *sheet,
                        bough_gltf_materials *materials) {
    cJSON *mesh = append(gltf->root, "meshes");
    cJSON_AddStringToObject(mesh, "name", scene->name);
    for (size_t i = 0; i < scene->part_count; i++) {
        add_primitive(gltf, mesh, &scene->parts[i], sheet, materials);
    }
    return count_of(gltf, "meshes") - 1;
}

cJSON *bough_gltf_add_node(bough_gltf *gltf, const char *name, int mesh) {
    cJSON *node = append(gltf->root, "nodes");
    cJSON_AddStringToObject(node, "name", name);
    cJSON_AddNumberToObject(node, "mesh", mesh);
    gltf->node_count++;
    return node;
}

static void add_scene(bough_gltf *gltf) {
    cJSON *scene = append(gltf->root, "scenes");
    refer(gltf, gltf->root, "scene", "scenes");
    if (gltf->node_count == 0) {
        return;
    }
    cJSON *nodes = cJSON_AddArrayToObject(scene, "nodes");
    for (int i = 0; nodes && i < gltf->node_count; i++) {
        cJSON_AddItemToArray(nodes, cJSON_CreateNumber(i));
    }
    cJSON_AddNumberToObject(append(gltf->root, "buffers"), "byteLength", (double)gltf->binary.size);
}

/* The header, the JSON, and the start of the binary chunk if there is one. */
static bough_bytes head_of(const bough_gltf *gltf) {
    char *text = cJSON_PrintUnformatted(gltf->root);
    bough_bytes head = {.failed = !text};
    bough_bytes_add(&head, "glTF\2\0\0\0sizesizeJSON", JSON_START);
    bough_bytes_print(&head, "%s", text ? text : "");
    bough_bytes_pad(&head, 4, ' ');
    bough_bytes_set_number(&head, 12, head.size - JSON_START, 4);
    if (gltf->binary.size > 0) {
        bough_bytes_add_number(&head, gltf->binary.size, 4);
        bough_bytes_add(&head, "BIN", 4);
    }
    bough_bytes_set_number(&head, 8, head.size + gltf->binary.size, 4);
    cJSON_free(text);
    return head;
}

bool bough_gltf_end(bough_gltf *gltf, bough_bytes *file, bough_error *error) {
    add_scene(gltf);
    if (gltf->uses_specular) {
        cJSON_AddItemToArray(cJSON_AddArrayToObject(gltf->root, "extensionsUsed"),
                             cJSON_CreateString(SPECULAR));
    }
    bough_bytes head = head_of(gltf);
    size_t size = gltf->binary.size;
    bool fits = (uint64_t)head.size + size <= UINT32_MAX;
    /* The binary becomes the file, which spares a second copy of it. */
    *file = gltf->binary;
    file->failed = file->failed || head.failed;
    if (fits && !file->failed && bough_bytes_extend(file, head.size)) {
        memmove(file->data + head.size, file->data, size);
        memcpy(file->data, head.data, head.size);
    }
    cJSON_Delete(gltf->root);
    bough_bytes_release(&head);
    return fits || BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "it is too large for a GLB, which holds 4 GB");
}

bool bough_export_glb(const bough_scene *scenes, uint32_t count, const bough_sheet *sheet, bough_bytes *file,
                      bough_error *error) {
    bough_gltf gltf = bough_gltf_begin();
    bough_gltf_materials materials = {0};
    for (uint32_t i = 0; i < count; i++) {
        bough_gltf_add_node(&gltf, scenes[i].name, bough_gltf_add_mesh(&gltf, &scenes[i], sheet, &materials));
    }
    return bough_gltf_end(&gltf, file, error);
}
