/* The FILE that a subcommand works on, opened and grown. */
#ifndef BOUGH_CLI_SUBJECT_H
#define BOUGH_CLI_SUBJECT_H

#include "common/options.h"

#include <bough/bough.h>

#define ALL_LODS UINT32_MAX

typedef struct cli_subject {
    /* Set before open_subject, mostly by the options. */
    const char *path;
    uint32_t variant;
    float wall;   /* its X; 0 for none */
    uint32_t lod; /* or ALL_LODS; open_subject checks that there is such a level */
    bool fades;   /* into the next level */
    bough_compile_def def;
    /* Set by open_subject. `compiled.inputs` lists what was read, for write_outputs. */
    bough_compiled compiled;
    bough_seed *opened_seed;
    bough_mesh_file *stored; /* for a .mesh, whose `tree` serves only to frame it and to list its stems */
    const bough_seed *seed;
    bough_tree *tree;
    bough_mesh_def mesh_def;
} cli_subject;

/* Rows for a subcommand's option table. */
#define SUBJECT_OPTIONS(subject)                                                                             \
    {"variant", "N",       "which tree of the species; 0 by default", &(subject).variant, OPTION_WHOLE,      \
     0,         UINT32_MAX},                                                                                 \
        LIMIT_OPTIONS((subject).def.tree)

#define WALL_OPTION(subject)                                                                                 \
    {                                                                                                        \
        "wall", "X", "grow beside an unseen wall at this X, in metres", &(subject).wall, OPTION_REAL, -1000, \
            1000                                                                                             \
    }

/* Baking textures takes most of the time that XML takes to compile, so ask only if they are used. */
cli_subject default_subject(bool textures);

/* Opens `path`, which is XML, a seed or a .mesh, and grows the variant. Call close_subject whatever the
 * result. */
bool open_subject(cli_subject *subject, bough_error *error);
void close_subject(cli_subject *subject);

/* Grows any variant of an open subject, beside its wall. */
bool grow_subject(const cli_subject *subject, bough_tree *tree, uint32_t variant, bough_error *error);

/* Fails, saying why, if the subject is a .mesh whose vertices cannot sway. */
bool check_wind(const cli_subject *subject, float speed, bough_error *error);

/* Puts the subject's path before a message of the runtime's, which knows no files. Returns false. */
bool blame_subject(const cli_subject *subject, bough_error *error);

/* Reads the value of --lod, which may be NULL, as a level or ALL_LODS. */
uint32_t parse_lod(const cli_usage *usage, const char *text);

#endif
