/* The command line of every program and subcommand: a table of options, and operands. */
#ifndef BOUGH_EXAMPLES_OPTIONS_H
#define BOUGH_EXAMPLES_OPTIONS_H

#include "runtime/base/error.h"
#include "runtime/base/memory.h"

#include <bough/compiler.h>

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2
};

/* Each comment gives what `target` points to. It keeps its value when the option is not given. */
typedef enum cli_option_type {
    OPTION_FLAG,   /* bool */
    OPTION_TEXT,   /* const char * */
    OPTION_WHOLE,  /* uint32_t, from min to max */
    OPTION_REAL,   /* float, from min to max */
    OPTION_CHOICE, /* uint32_t: an index into `value`, which reads "first|second" */
    OPTION_OUTPUT  /* const char *: required, and also -o. A choice such as "OUT.glb|.obj" is enforced. */
} cli_option_type;

typedef struct cli_option {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value; NULL for a flag */
    const char *help;
    void *target;
    cli_option_type type;
    double min;
    double max;
} cli_option;

typedef struct cli_usage {
    const char *program; /* such as "bough info" */
    const char *operand; /* such as "FILE"; in brackets if it is optional, and NULL if there is none */
    const cli_option *options;
    size_t option_count;
} cli_usage;

/* Rows for the limits in a bough_tree_def. */
#define LIMIT_OPTIONS(tree)                                                                                  \
    {"max-parts", "N", "most stems, nodes and leaves in a tree", &(tree).max_parts, OPTION_WHOLE, 1, 1e9}, { \
        "max-triangles", "N", "most triangles in a mesh", &(tree).max_triangles, OPTION_WHOLE, 1, 1e9        \
    }

/* Fills the targets, moves the operands to argv[1] and on, and returns how many there are. An operand such
 * as "FILE..." may be repeated. Exits after --help, --version or bad usage. */
int parse_operands(const cli_usage *usage, int argc, char **argv);

/* The same for a single operand, which it returns, or NULL. */
const char *parse_options(const cli_usage *usage, int argc, char **argv);

/* Whether the command line set this option. */
bool option_was_given(const char *name);

/* For what the table cannot check. Exits with EXIT_BAD_USAGE. */
_Noreturn void fail_usage(const cli_usage *usage, const char *format, ...) BOUGH_PRINTF(2);

/* What main returns. Prints the error unless `ok`, and notices if standard output could not be written. */
int exit_status(bool ok, const bough_error *error);

/* Fails, saying so, if writing `output` would overwrite one of the inputs. */
bool spares_inputs(const char *output, const bough_compiled *source, bough_error *error);

/* Writes the files together, unless one of them is among the inputs of the `sources`. */
bool write_outputs_of(const bough_file *files, size_t count, const bough_compiled *const *sources,
                      size_t source_count, bough_error *error);

static inline bool write_outputs(const bough_file *files, size_t count, const bough_compiled *source,
                                 bough_error *error) {
    return write_outputs_of(files, count, &source, 1, error);
}

#endif
