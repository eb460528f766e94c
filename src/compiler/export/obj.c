/* Wavefront OBJ, with an MTL and PNG images named after it. */
#include "compiler/export/material.h"
#include "compiler/io/file.h"

#include <stdlib.h>
#include <string.h>

static const char *const statements[BOUGH_MAP_COUNT] = {"map_Kd", "map_Bump", "map_Pr", "map_d"};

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

static bool add_material(const bough_part *part, const bough_sheet *sheet, const char *path,
                         bough_bytes *library, bough_exported *exported, bough_error *error) {
    bough_material material;
    bool ok = bough_material_make(&material, part, sheet, true, error);
    const float *color = material.maps[BOUGH_MAP_COLOR].size > 0 ? (const float[]){1, 1, 1} : material.color;
    bough_bytes_print(library, "newmtl %s\nKd %g %g %g\nKs 0.04 0.04 0.04\nNs 10\nillum 2\n", material.name,
                      color[0], color[1], color[2]);
    for (bough_map map = 0; ok && map < BOUGH_MAP_COUNT; map++) {
        if (material.maps[map].size > 0) {
            bough_bytes name = sibling_of(path);
            bough_bytes_print(&name, ".%s-%s.png", material.name, bough_map_name(map));
            bough_bytes_print(library, "%s %s\n", statements[map], bough_file_name(bough_bytes_text(&name)));
            ok = bough_exported_add(exported, &name, &material.maps[map], error);
        }
    }
    bough_material_release(&material);
    return ok;
}

/* `before` is how many vertices the file has so far. */
static void add_geometry(const bough_part *part, const float *uvs, uint32_t before, bough_bytes *file) {
    for (uint32_t i = 0; i < part->vertex_count; i++) {
        const float *position = part->vertices[i].position;
        const float *normal = part->vertices[i].normal;
        const float *uv = uvs + 2 * (size_t)i;
        /* OBJ's V runs up the image. */
        bough_bytes_print(file, "v %.9g %.9g %.9g\nvt %.6f %.6f\nvn %.5f %.5f %.5f\n", position[0],
                          position[1], position[2], uv[0], 1 - uv[1], normal[0], normal[1], normal[2]);
    }
    bough_bytes_print(file, "usemtl %s\n", bough_material_name(part->kind));
    for (uint32_t i = 0; i < part->index_count; i += 3) {
        uint32_t shift = before + 1 - part->first_vertex;
        uint32_t a = part->indices[i] + shift, b = part->indices[i + 1] + shift,
                 c = part->indices[i + 2] + shift;
        bough_bytes_print(file, "f %u/%u/%u %u/%u/%u %u/%u/%u\n", a, a, a, b, b, b, c, c, c);
    }
}

bool bough_export_obj(const bough_scene *scenes, uint32_t count, const bough_sheet *sheet, const char *path,
                      bough_bytes *file, bough_exported *exported, bough_error *error) {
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
            float *uvs = bough_sheet_uvs(sheet, part, error);
            ok = uvs && (written[part->kind] || add_material(part, sheet, path, &library, exported, error));
            if (ok) {
                add_geometry(part, uvs, vertices, file);
            }
            free(uvs);
            vertices += part->vertex_count;
            written[part->kind] = true;
        }
    }
    return bough_exported_add(exported, &name, &library, error) && ok;
}
