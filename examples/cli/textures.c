/* bough textures: the first mip of each texture as a PNG. */
#include "cli/commands.h"
#include "cli/subject.h"
#include "compiler/io/file.h"
#include "compiler/texture/look.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const suffixes[BOUGH_TEXTURE_COUNT] = {"bark-color", "bark-normal", "leaf-color",
                                                          "leaf-normal", "leaf-season"};

static bool write_pictures(const bough_texture *textures, const char *output, const bough_compiled *inputs,
                           bough_error *error) {
    bough_bytes paths[BOUGH_TEXTURE_COUNT] = {0};
    bough_file files[BOUGH_TEXTURE_COUNT] = {0};
    size_t count = 0;
    bool ok = true;
    for (int role = 0; ok && role < BOUGH_TEXTURE_COUNT; role++) {
        const bough_mip *mip = &textures[role].mips[0];
        if (mip->bytes) {
            bough_bytes *path = &paths[count];
            bough_file *file = &files[count++];
            bough_bytes_print(path, "%.*s-%s.png", (int)(strlen(output) - strlen(".png")), output,
                              suffixes[role]);
            file->path = bough_bytes_text(path);
            uint8_t *texels = bough_texture_decode(&textures[role], 0, error);
            file->bytes = texels
                              ? bough_image_encode_png(texels, mip->width, mip->height, 4, &file->size, error)
                              : NULL;
            free(texels);
            ok = file->bytes && bough_bytes_check(path, error);
        }
    }
    ok = ok && write_outputs(files, count, inputs, error);
    for (size_t i = 0; i < count; i++) {
        if (ok) {
            puts(files[i].path);
        }
        free((void *)files[i].bytes);
        bough_bytes_release(&paths[i]);
    }
    return ok;
}

static bool write_document(bough_xml *xml, const char *output, bough_error *error) {
    bough_texture_set set = {0};
    bough_compiled read = {0};
    bool ok = bough_look_bake_document(xml, &set, error);
    read.inputs = bough_xml_take_inputs(xml, &read.input_count);
    ok = ok && write_pictures(set.textures, output, &read, error);
    bough_compiled_release(&read);
    bough_texture_set_release(&set);
    return ok;
}

static bool write_species(const char *path, const char *output, bough_error *error) {
    cli_subject subject = default_subject(true);
    subject.path = path;
    bough_texture textures[BOUGH_TEXTURE_COUNT] = {0};
    bool ok = open_subject(&subject, error);
    for (bough_texture_role role = 0; ok && role < BOUGH_TEXTURE_COUNT; role++) {
        const bough_texture *texture = bough_seed_texture(subject.seed, role);
        ok = texture || BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "%s: it was compiled without textures", path);
        textures[role] = ok ? *texture : textures[role];
    }
    ok = ok && write_pictures(textures, output, &subject.compiled, error);
    close_subject(&subject);
    return ok;
}

int run_textures(int argc, char **argv) {
    const char *output = NULL;
    const cli_option options[] = {
        {"output", "OUT.png", "writes OUT-bark-color.png, OUT-leaf-color.png and so on", &output,
         OPTION_OUTPUT, 0, 0},
    };
    const char *path =
        parse_options(&(cli_usage){"bough textures", "FILE", options, BOUGH_COUNT_OF(options)}, argc, argv);
    /* Whatever is not a sound spray or bark is opened as a species, which says what is wrong with it. */
    bough_xml *xml = bough_has_extension(path, ".xml") ? bough_xml_load(path, NULL) : NULL;
    bough_error error;
    bool ok = xml && bough_look_document_kind(xml) ? write_document(xml, output, &error)
                                                   : write_species(path, output, &error);
    bough_xml_close(xml);
    return exit_status(ok, &error);
}
