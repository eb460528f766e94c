#include "common/options.h"

#include "compiler/io/file.h"

#include <getopt.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MAX_OPTIONS 32

/* What getopt_long returns; a row of the table is FIRST_ROW plus its index. */
enum {
    OPERAND = 1,
    VERSION = 256,
    FIRST_ROW
};

/* The names of the options that were set, by row. */
static const char *given[MAX_OPTIONS];

static void print_synopsis(FILE *stream, const cli_usage *usage) {
    fprintf(stream, "usage: %s%s%s", usage->program, usage->operand ? " " : "",
            usage->operand ? usage->operand : "");
    for (size_t i = 0; i < usage->option_count; i++) {
        if (usage->options[i].type == OPTION_OUTPUT) {
            fprintf(stream, " -o %s", usage->options[i].value);
        }
    }
    fprintf(stream, "%s\n", usage->option_count > 0 ? " [options]" : "");
}

static void print_help(const cli_usage *usage) {
    print_synopsis(stdout, usage);
    for (size_t i = 0; i < usage->option_count; i++) {
        const cli_option *option = &usage->options[i];
        int width = printf("  %s--%s %s", option->type == OPTION_OUTPUT ? "-o, " : "", option->name,
                           option->value ? option->value : "");
        printf("%*s %s\n", width < 32 ? 32 - width : 0, "", option->help);
    }
}

void fail_usage(const cli_usage *usage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", usage->program);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    print_synopsis(stderr, usage);
    fprintf(stderr, "'%s --help' lists the options.\n", usage->program);
    exit(EXIT_BAD_USAGE);
}

static double parse_number(const cli_usage *usage, const cli_option *option, const char *text) {
    bool whole = option->type == OPTION_WHOLE;
    char *end = NULL;
    double value = strtod(text, &end);
    bool allowed = end != text && !*end && value >= option->min && value <= option->max;
    if (!allowed || (whole && strspn(text, "0123456789") != strlen(text))) {
        fail_usage(usage, "--%s is \"%s\"; allowed is a %snumber from %.10g to %.10g", option->name, text,
                   whole ? "whole " : "", option->min, option->max);
    }
    return value;
}

/* Finds `word` among `choices`, which read "first|second". */
static uint32_t parse_choice(const cli_usage *usage, const cli_option *option, const char *choices,
                             const char *word, const char *text) {
    for (uint32_t index = 0; word && *choices; index++) {
        size_t length = strcspn(choices, "|");
        if (strlen(word) == length && strncasecmp(choices, word, length) == 0) {
            return index;
        }
        choices += length + (choices[length] == '|');
    }
    fail_usage(usage, "--%s is \"%s\"; allowed is %s", option->name, text, option->value);
}

static void set_option(const cli_usage *usage, const cli_option *option, const char *text) {
    if (option->type == OPTION_FLAG) {
        *(bool *)option->target = true;
    } else if (option->type == OPTION_WHOLE) {
        *(uint32_t *)option->target = (uint32_t)parse_number(usage, option, text);
    } else if (option->type == OPTION_REAL) {
        *(float *)option->target = (float)parse_number(usage, option, text);
    } else if (option->type == OPTION_CHOICE) {
        *(uint32_t *)option->target = parse_choice(usage, option, option->value, text, text);
    } else {
        *(const char **)option->target = text;
    }
}

static const cli_option *output_option(const cli_usage *usage) {
    for (size_t i = 0; i < usage->option_count; i++) {
        if (usage->options[i].type == OPTION_OUTPUT) {
            return &usage->options[i];
        }
    }
    return NULL;
}

static void check_required(const cli_usage *usage, int operands) {
    if (operands == 0 && usage->operand && usage->operand[0] != '[') {
        const char *dots = strstr(usage->operand, "...");
        fail_usage(usage, "%.*s is missing", dots ? (int)(dots - usage->operand) : INT_MAX, usage->operand);
    }
    const cli_option *output = output_option(usage);
    const char *path = output ? *(const char **)output->target : NULL;
    if (output && !path) {
        fail_usage(usage, "-o %s is missing", output->value);
    }
    const char *extensions = output && strchr(output->value, '|') ? strchr(output->value, '.') : NULL;
    if (extensions) {
        parse_choice(usage, output, extensions, strrchr(path, '.'), path);
    }
}

/* It overwrites only words that getopt_long has passed. */
static void take_operand(const cli_usage *usage, char *text, char **argv, int *count) {
    if (!usage->operand || (*count > 0 && !strstr(usage->operand, "..."))) {
        fail_usage(usage, "\"%s\" is one argument too many", text);
    }
    argv[++*count] = text;
}

static void take_option(const cli_usage *usage, int code, const char *argument) {
    if (code == 'h') {
        print_help(usage);
        exit(EXIT_SUCCESS);
    }
    if (code == VERSION) {
        puts("Bough " BOUGH_VERSION);
        exit(EXIT_SUCCESS);
    }
    const cli_option *option = code == 'o' ? output_option(usage) : NULL;
    option = code >= FIRST_ROW ? &usage->options[code - FIRST_ROW] : option;
    if (!option) {
        fail_usage(usage, code == ':' ? "%s needs a value" : "%s is not an option", argument);
    }
    set_option(usage, option, optarg);
    given[option - usage->options] = option->name;
}

bool option_was_given(const char *name) {
    for (size_t i = 0; i < MAX_OPTIONS; i++) {
        if (given[i] && strcmp(given[i], name) == 0) {
            return true;
        }
    }
    return false;
}

int parse_operands(const cli_usage *usage, int argc, char **argv) {
    struct option table[MAX_OPTIONS + 3] = {{"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, VERSION}};
    for (size_t i = 0; i < usage->option_count && i < MAX_OPTIONS; i++) {
        int argument = usage->options[i].type == OPTION_FLAG ? no_argument : required_argument;
        table[i + 2] = (struct option){usage->options[i].name, argument, NULL, FIRST_ROW + (int)i};
    }
    int count = 0;
    for (int code, at = optind; (code = getopt_long(argc, argv, "-:ho:", table, NULL)) != -1; at = optind) {
        if (code == OPERAND) {
            take_operand(usage, optarg, argv, &count);
        } else {
            take_option(usage, code, argv[at]);
        }
    }
    for (int i = optind; i < argc; i++) {
        take_operand(usage, argv[i], argv, &count);
    }
    check_required(usage, count);
    return count;
}

const char *parse_options(const cli_usage *usage, int argc, char **argv) {
    return parse_operands(usage, argc, argv) > 0 ? argv[1] : NULL;
}

int exit_status(bool ok, const bough_error *error) {
    if (!ok) {
        fprintf(stderr, "%s\n", error->message);
        return EXIT_BAD_INPUT;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write to standard output");
        return EXIT_BAD_INPUT;
    }
    return EXIT_SUCCESS;
}

bool spares_inputs(const char *output, const bough_compiled *source, bough_error *error) {
    for (size_t i = 0; i < source->input_count; i++) {
        if (bough_same_file(output, source->inputs[i])) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                              "%s: writing it would overwrite the input %s; choose another output", output,
                              source->inputs[i]);
        }
    }
    return true;
}

bool write_outputs_of(const bough_file *files, size_t count, const bough_compiled *const *sources,
                      size_t source_count, bough_error *error) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < source_count; j++) {
            if (!spares_inputs(files[i].path, sources[j], error)) {
                return false;
            }
        }
    }
    return bough_write_files(files, count, error);
}
