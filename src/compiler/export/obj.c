/* Wavefront OBJ, with an MTL and PNG images named after it. */
#include "compiler/export/scene.h"
#include "compiler/io/file.h"

#include <string.h>

static const struct {
    const char *name;
    const char *statement;
} maps[BOUGH_MAP_COUNT] = {
    [BOUGH_MAP_COLOR] = {"color", "map_Kd"},
    [BOUGH_MAP_NORMAL] = {"normal", "map_Bump"},
    [BOUGH_MAP_ROUGHNESS] = {"roughness", "map_Pr"},
    [BOUGH_MAP_OPACITY] = {"opacity", "map_d"},
};

/* OBJ has no quoting: spaces split a name, # starts a comment, \ joins lines and a first - is an option. */
static void add_word(bough_bytes *text, const char *word, size_t length) {
    for (size_t i = 0; i < length; i++) {
        bool special = (unsigned char)word[i] <= ' ' || strchr(i == 0 ? "#\\-" : "#\\", word[i]);
        bough_bytes_add(text, special ? "_" : &word[i], 1);
    }
}

/* The OBJ's path without its extension, as the start of a file beside it. */
static bough_bytes sibling_of(const char *path) {
    const char *name = bough_file_name(path);
    bough_bytes sibling = {0};
    bough_bytes_add(&sibling, path, (size_t)(name - path));
    add_word(&sibling, name, strlen(name) - strlen(".obj"));
    return sibling;
}

static bool add_material(const bough_part *part, const char *path, bough_bytes *library,
                         bough_exported *exported, bough_error *error) {
    const float *color = part->color_texture ? (const float[]){1, 1, 1} : part->color;
    bough_bytes_print(library, "newmtl %s\nKd %g %g %g\nKs 0.04 0.04 0.04\nNs 10\nillum 2\n", part->material,
                      color[0], color[1], color[2]);
    bool ok = true;
    for (bough_map map = 0; ok && map < BOUGH_MAP_COUNT; map++) {
        if (bough_part_has_map(part, map)) {
            bough_bytes name = sibling_of(path);
            bough_bytes png = {0};
            bough_bytes_print(&name, ".%s-%s.png", part->material, maps[map].name);
            bough_bytes_print(library, "%s %s\n", maps[map].statement,
                              bough_file_name(bough_bytes_text(&name)));
            bough_part_add_png(part, map, &png);
            ok = bough_exported_add(exported, &name, &png, error);
        }
    }
    return ok;
}

/* `before` is how many vertices the file has so far. */
static void add_geometry(const bough_part *part, uint32_t before, bough_bytes *file) {
    for (uint32_t i = 0; i < part->vertex_count; i++) {
        const float *position = part->vertices[i].position;
        const float *normal = part->vertices[i].normal;
        float uv[2];
        bough_part_uv(part, &part->vertices[i], uv);
        /* OBJ's V runs up the image. */
        bough_bytes_print(file, "v %.9g %.9g %.9g\nvt %.6f %.6f\nvn %.5f %.5f %.5f\n", position[0],
                          position[1], position[2], uv[0], 1 - uv[1], normal[0], normal[1], normal[2]);
    }
    bough_bytes_print(file, "usemtl %s\n", part->material);
    for (uint32_t i = 0; i < part->index_count; i += 3) {
        uint32_t shift = before + 1 - part->first_vertex;
        uint32_t a = part->indices[i] + shift, b = part->indices[i + 1] + shift,
                 c = part->indices[i + 2] + shift;
        bough_bytes_print(file, "f %u/%u/%u %u/%u/%u %u/%u/%u\n", a, a, a, b, b, b, c, c, c);
    }
}

bool bough_export_obj(const bough_scene *scenes, uint32_t count, const char *path, bough_bytes *file,
                      bough_exported *exported, bough_error *error) {
    bough_bytes name = sibling_of(path);
    bough_bytes library = {0};
    bough_bytes_print(&name, ".mtl");
    bough_bytes_print(file, "# Bough: metres, Y up\nmtllib %s\n", bough_file_name(bough_bytes_text(&name)));
    bool written[BOUGH_MATERIAL_KINDS] = {false};
    uint32_t vertices = 0;
    bool ok = true;
    for (const bough_scene *scene = scenes; scene < scenes + count; scene++) {
        bough_bytes_print(file, "o ");
        add_word(file, scene->name, strlen(scene->name));
        bough_bytes_print(file, "\ns 1\n");
        for (const bough_part *part = scene->parts; ok && part < scene->parts + scene->part_count; part++) {
            add_geometry(part, vertices, file);
            vertices += part->vertex_count;
            ok = written[bough_material_kind(part)] || add_material(part, path, &library, exported, error);
            written[bough_material_kind(part)] = true;
        }
    }
    return bough_exported_add(exported, &name, &library, error) && ok;
}
