/* glTF 2.0 in one binary file: a mesh has a primitive for each part. */
#include "compiler/export/gltf.h"

#include "runtime/base/memory.h"

#include <math.h>
#include <string.h>

enum {
    GLTF_UNSIGNED_INT = 5125,
    GLTF_FLOAT = 5126,
    GLTF_VERTICES = 34962,
    GLTF_INDICES = 34963,
    GLTF_LINEAR = 9729,
    GLTF_TRILINEAR = 9987,
    GLTF_REPEAT = 10497,
    GLTF_CLAMP = 33071
};

static const struct {
    const char *name;
    const char *type;
    size_t offset;
    int width;
} attributes[] = {
    {"POSITION", "VEC3", offsetof(bough_full_vertex, position), 3},
    {"NORMAL", "VEC3", offsetof(bough_full_vertex, normal), 3},
    {"TEXCOORD_0", "VEC2", offsetof(bough_full_vertex, texcoord), 2},
    {"TANGENT", "VEC4", offsetof(bough_full_vertex, tangent), 4},
    {"COLOR_0", "VEC4", offsetof(bough_full_vertex, color), 4},
};

/* Adds an object to the array `key` of `owner`. glTF allows no empty array, so it is made on first use. */
static cJSON *append(cJSON *owner, const char *key) {
    cJSON *array = cJSON_GetObjectItemCaseSensitive(owner, key);
    cJSON *item = cJSON_CreateObject();
    if (!cJSON_AddItemToArray(array ? array : cJSON_AddArrayToObject(owner, key), item)) {
        cJSON_Delete(item);
        return NULL;
    }
    return item;
}

static int count_of(const bough_gltf *gltf, const char *key) {
    return cJSON_GetArraySize(cJSON_GetObjectItemCaseSensitive(gltf->root, key));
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

static void add_attribute(bough_gltf *gltf, const bough_part *part, size_t index) {
    size_t start = gltf->binary.size;
    size_t offset = attributes[index].offset;
    float low[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    float high[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (uint32_t v = 0; v < part->vertex_count; v++) {
        const float *values = (const float *)((const char *)&part->vertices[v] + offset);
        float changed[4] = {0};
        if (offset == offsetof(bough_full_vertex, texcoord)) {
            bough_part_uv(part, &part->vertices[v], changed);
            values = changed;
        } else if (offset == offsetof(bough_full_vertex, color)) {
            /* glTF would take the cards' light for their opacity. */
            float light = values[0] * values[3];
            values = memcpy(changed, (float[]){light, light, light, 1}, sizeof changed);
        }
        for (int i = 0; i < attributes[index].width; i++) {
            bough_bytes_add_float(&gltf->binary, values[i]);
            low[i] = values[i] < low[i] ? values[i] : low[i];
            high[i] = values[i] > high[i] ? values[i] : high[i];
        }
    }
    cJSON *accessor = add_accessor(gltf, start, GLTF_FLOAT, attributes[index].type, part->vertex_count);
    bough_gltf_add_floats(accessor, "min", low, attributes[index].width);
    bough_gltf_add_floats(accessor, "max", high, attributes[index].width);
}

static void add_sampler(bough_gltf *gltf, const bough_part *part) {
    int wrap = part->is_leaves && !part->tiled ? GLTF_CLAMP : GLTF_REPEAT;
    cJSON *sampler = append(gltf->root, "samplers");
    cJSON_AddNumberToObject(sampler, "magFilter", GLTF_LINEAR);
    cJSON_AddNumberToObject(sampler, "minFilter", GLTF_TRILINEAR);
    cJSON_AddNumberToObject(sampler, "wrapS", wrap);
    cJSON_AddNumberToObject(sampler, "wrapT", wrap);
}

/* Returns whether the part has that map. */
static bool add_texture(bough_gltf *gltf, const bough_part *part, bough_map map, cJSON *owner,
                        const char *slot) {
    if (!bough_part_has_map(part, map)) {
        return false;
    }
    size_t start = gltf->binary.size;
    bough_part_add_png(part, map, &gltf->binary);
    add_view(gltf, start);
    cJSON *image = append(gltf->root, "images");
    refer(gltf, image, "bufferView", "bufferViews");
    cJSON_AddStringToObject(image, "mimeType", "image/png");
    add_sampler(gltf, part);
    cJSON *texture = append(gltf->root, "textures");
    refer(gltf, texture, "source", "images");
    refer(gltf, texture, "sampler", "samplers");
    refer(gltf, cJSON_AddObjectToObject(owner, slot), "index", "textures");
    return true;
}

static void add_material(bough_gltf *gltf, const bough_part *part) {
    cJSON *material = append(gltf->root, "materials");
    cJSON_AddStringToObject(material, "name", part->material);
    cJSON *pbr = cJSON_AddObjectToObject(material, "pbrMetallicRoughness");
    /* This also cancels the blue of the grey roughness image, which glTF reads as metal. */
    cJSON_AddNumberToObject(pbr, "metallicFactor", 0);
    if (!add_texture(gltf, part, BOUGH_MAP_COLOR, pbr, "baseColorTexture")) {
        bough_gltf_add_floats(pbr, "baseColorFactor",
                              (const float[]){part->color[0], part->color[1], part->color[2], 1}, 4);
    }
    if (!add_texture(gltf, part, BOUGH_MAP_ROUGHNESS, pbr, "metallicRoughnessTexture")) {
        cJSON_AddNumberToObject(pbr, "roughnessFactor", part->roughness);
    }
    add_texture(gltf, part, BOUGH_MAP_NORMAL, material, "normalTexture");
    if (part->is_leaves) {
        cJSON_AddStringToObject(material, "alphaMode", "MASK");
        cJSON_AddNumberToObject(material, "alphaCutoff", 0.5);
        cJSON_AddTrueToObject(material, "doubleSided");
    }
}

static void add_primitive(bough_gltf *gltf, cJSON *mesh, const bough_part *part,
                          bough_gltf_materials *materials) {
    cJSON *primitive = append(mesh, "primitives");
    cJSON *names = cJSON_AddObjectToObject(primitive, "attributes");
    for (size_t i = 0; i < BOUGH_COUNT_OF(attributes); i++) {
        add_attribute(gltf, part, i);
        refer(gltf, names, attributes[i].name, "accessors");
    }
    size_t start = gltf->binary.size;
    for (uint32_t i = 0; i < part->index_count; i++) {
        bough_bytes_add_number(&gltf->binary, part->indices[i] - part->first_vertex, 4);
    }
    add_accessor(gltf, start, GLTF_UNSIGNED_INT, "SCALAR", part->index_count);
    refer(gltf, primitive, "indices", "accessors");
    int *number = &materials->numbers[bough_material_kind(part)];
    if (*number == 0) {
        add_material(gltf, part);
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

int bough_gltf_add_mesh(bough_gltf *gltf, const bough_scene *scene, bough_gltf_materials *materials) {
    cJSON *mesh = append(gltf->root, "meshes");
    cJSON_AddStringToObject(mesh, "name", scene->name);
    for (size_t i = 0; i < scene->part_count; i++) {
        add_primitive(gltf, mesh, &scene->parts[i], materials);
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

static void add_chunk(bough_bytes *file, const char type[4], const bough_bytes *content) {
    if (content->size > 0) {
        bough_bytes_add_number(file, content->size, 4);
        bough_bytes_add(file, type, 4);
        bough_bytes_add(file, content->data, content->size);
    }
    file->failed = file->failed || content->failed;
}

bool bough_gltf_end(bough_gltf *gltf, bough_bytes *file, bough_error *error) {
    add_scene(gltf);
    char *text = cJSON_PrintUnformatted(gltf->root);
    bough_bytes json = {.failed = !text};
    bough_bytes_print(&json, "%s", text ? text : "");
    bough_bytes_pad(&json, 4, ' ');
    uint64_t size = (uint64_t)20 + json.size + (gltf->binary.size > 0 ? 8 + gltf->binary.size : 0);
    bool fits = size <= UINT32_MAX;
    if (fits) {
        bough_bytes_add(file, "glTF", 4);
        bough_bytes_add_number(file, 2, 4);
        bough_bytes_add_number(file, size, 4);
        add_chunk(file, "JSON", &json);
        add_chunk(file, "BIN", &gltf->binary);
    }
    cJSON_free(text);
    cJSON_Delete(gltf->root);
    bough_bytes_release(&json);
    bough_bytes_release(&gltf->binary);
    return fits || BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "it is too large for a GLB, which holds 4 GB");
}

bool bough_export_glb(const bough_scene *scenes, uint32_t count, bough_bytes *file, bough_error *error) {
    bough_gltf gltf = bough_gltf_begin();
    bough_gltf_materials materials = {0};
    for (uint32_t i = 0; i < count; i++) {
        bough_gltf_add_node(&gltf, scenes[i].name, bough_gltf_add_mesh(&gltf, &scenes[i], &materials));
    }
    return bough_gltf_end(&gltf, file, error);
}
