/* bough: looks at, exports, draws and times trees. */
#include "cli/commands.h"
#include "common/options.h"
#include "compiler/xml/nearest.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *help;
} commands[] = {
    {"info", run_info, "measure a tree"},
    {"export", run_export, "write a tree as GLB or OBJ"},
    {"render", run_render, "draw trees to a PNG"},
    {"ivy", run_ivy, "grow ivy on a mesh, and export or draw it"},
    {"textures", run_textures, "write the textures of a species, spray or bark as PNGs"},
    {"canopy", run_canopy, "find the trees in an aerial image"},
    {"forest", run_forest, "place trees by an aerial image or a mask"},
    {"import", run_import, "turn an Arbaro species into Bough XML"},
    {"retouch", run_retouch, "match a species' levels of detail to LOD 0 by drawing them"},
    {"bench", run_bench, "time growing and meshing"},
    {"parameters", run_parameters, "list every XML element and attribute"},
};

static void print_commands(FILE *stream) {
    fprintf(stream, "usage: bough COMMAND [FILE] [options]\n");
    for (size_t i = 0; i < BOUGH_COUNT_OF(commands); i++) {
        fprintf(stream, "  %-12s %s\n", commands[i].name, commands[i].help);
    }
    fprintf(stream,
            "FILE is a species' .xml, .seed or .mesh. 'bough COMMAND --help' lists a command's options.\n");
}

int main(int argc, char **argv) {
    const char *name = argc > 1 ? argv[1] : "";
    bough_nearest nearest = {.word = name};
    for (size_t i = 0; i < BOUGH_COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return commands[i].run(argc - 1, argv + 1);
        }
        bough_nearest_offer(&nearest, commands[i].name, strlen(commands[i].name));
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_commands(stdout);
        return 0;
    }
    if (strcmp(name, "--version") == 0) {
        puts("Bough " BOUGH_VERSION);
        return 0;
    }
    if (nearest.name) {
        fprintf(stderr, "bough: \"%s\" is not a command; did you mean %s?\n", name, nearest.name);
    } else if (argc > 1) {
        fprintf(stderr, "bough: \"%s\" is not a command\n", name);
    }
    print_commands(stderr);
    return EXIT_BAD_USAGE;
}
