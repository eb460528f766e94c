#include "support/textures.h"

#include "compiler/texture/look.h"
#include "support/test.h"

#include <bough/compiler.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool bake(const char *text, bough_texture_set *set, bough_error *error) {
    bough_xml *xml = bough_xml_parse(text, strlen(text), "test.xml", error);
    bool done = xml && bough_look_bake_document(xml, set, error);
    bough_xml_close(xml);
    return done;
}

bough_texture_set bake_xml(const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    bough_texture_set set = {0};
    bough_error error;
    if (!bake(text, &set, &error)) {
        fail_msg("%s\n%s", error.message, text);
    }
    return set;
}

bough_error refusal_to_bake(const char *xml) {
    bough_texture_set set = {0};
    bough_error error = {0};
    assert_false(bake(xml, &set, &error));
    bough_texture_set_release(&set);
    return error;
}

bough_image copy_cell(const bough_texture_set *set, bough_texture_role role, uint32_t level, uint32_t cell) {
    bough_image whole = bough_mips_level(&set->textures[role], level);
    bough_image part;
    assert_int_equal(whole.width % set->atlas.columns, 0);
    assert_int_equal(whole.height % set->atlas.rows, 0);
    assert_true(
        bough_image_create(&part, whole.width / set->atlas.columns, whole.height / set->atlas.rows, NULL));
    for (uint32_t y = 0; y < part.height; y++) {
        memcpy(bough_image_at(&part, 0, y),
               bough_image_at(&whole, cell % set->atlas.columns * part.width,
                              cell / set->atlas.columns * part.height + y),
               (size_t)part.width * 4);
    }
    return part;
}

double coverage_of(const bough_image *image) {
    size_t count = (size_t)image->width * image->height;
    size_t passing = 0;
    for (size_t i = 0; i < count; i++) {
        passing += image->pixels[i * 4 + 3] >= 128;
    }
    return (double)passing / (double)count;
}

bool same_texture(const bough_texture *first, const bough_texture *second) {
    bool same = first->mip_count == second->mip_count && first->mip_count > 0;
    for (uint32_t level = 0; same && level < first->mip_count; level++) {
        same = first->mips[level].size == second->mips[level].size &&
               memcmp(first->mips[level].bytes, second->mips[level].bytes, first->mips[level].size) == 0;
    }
    return same;
}

void save_png(const char *path, const bough_image *image) {
    size_t size = 0;
    uint8_t *bytes = bough_image_encode_png(image->pixels, image->width, image->height, 4, &size, NULL);
    assert_true(bough_write_file(path, bytes, size, NULL));
    free(bytes);
}

void need_sample_textures(void) {
    if (access(SAMPLE_TEXTURES, R_OK) != 0) {
        skip();
    }
}
