/* The parameter table's machinery. Rows live in .def files, one for each XML element:
 *
 *     ROW(id, TYPE, name, unit, min, max, (default...), help)
 *
 * A .def is included once to declare a struct's fields (ROW = BOUGH_ROW_FIELD) and once to describe them
 * (ROW = BOUGH_ROW_INFO, with OWNER naming the struct). Seeds store values by id, so an id is never reused
 * within its element. */
#ifndef BOUGH_PARAMS_TABLE_H
#define BOUGH_PARAMS_TABLE_H

#include "runtime/base/memory.h"
#include "runtime/params/curve.h"

#define BOUGH_PATH_POINTS 32
#define BOUGH_PARAM_MAX_VALUES (BOUGH_PATH_POINTS * 3)

/* All but the two kinds of text are read and written as lists of numbers. */
typedef enum bough_param_type {
    BOUGH_PARAM_REAL,
    BOUGH_PARAM_INTEGER,
    BOUGH_PARAM_UNSIGNED, /* random seeds and stem ids */
    BOUGH_PARAM_SWITCH,
    BOUGH_PARAM_KEYWORD, /* an index into the row's `unit`, which reads "first|second|third" */
    BOUGH_PARAM_COLOR,   /* sRGB as 0xRRGGBB */
    BOUGH_PARAM_VECTOR,  /* x y z */
    BOUGH_PARAM_CURVE,   /* x y pairs; the range is that of y */
    BOUGH_PARAM_DENSITY, /* a curve, baked by bough_curve_bake_density */
    BOUGH_PARAM_PATH,    /* x y z triples */
    BOUGH_PARAM_TEXT,    /* UTF-8, empty by default; `max` is its greatest length in bytes */
    BOUGH_PARAM_FILE     /* text that names a file, relative to the XML */
} bough_param_type;

typedef struct bough_path {
    uint32_t count;
    float points[BOUGH_PATH_POINTS][3];
} bough_path;

#define BOUGH_FIELD_REAL(name, max) float name
#define BOUGH_FIELD_INTEGER(name, max) int32_t name
#define BOUGH_FIELD_UNSIGNED(name, max) uint32_t name
#define BOUGH_FIELD_SWITCH(name, max) bool name
#define BOUGH_FIELD_KEYWORD(name, max) int32_t name
#define BOUGH_FIELD_COLOR(name, max) uint32_t name
#define BOUGH_FIELD_VECTOR(name, max) float name[3]
#define BOUGH_FIELD_CURVE(name, max) bough_curve name
#define BOUGH_FIELD_DENSITY(name, max) bough_curve name
#define BOUGH_FIELD_PATH(name, max) bough_path name
#define BOUGH_FIELD_TEXT(name, max) char name[(max) + 1]
#define BOUGH_FIELD_FILE(name, max) char name[(max) + 1]

typedef struct bough_param {
    const char *name;
    const char *unit;
    const char *help;
    const double *initial;
    double min;
    double max;
    uint32_t offset;
    uint16_t id;
    uint8_t type; /* a bough_param_type */
    uint8_t initial_count;
} bough_param;

#define BOUGH_UNWRAP(...) __VA_ARGS__
#define BOUGH_NUMBERS(list) ((const double[]){BOUGH_UNWRAP list})
#define BOUGH_ROW_FIELD(id, type, name, unit, min, max, initial, help) BOUGH_FIELD_##type(name, max);
#define BOUGH_ROW_INFO(id, type, name, unit, min, max, initial, help)                                        \
    {#name,                                                                                                  \
     unit,                                                                                                   \
     help,                                                                                                   \
     BOUGH_NUMBERS(initial),                                                                                 \
     min,                                                                                                    \
     max,                                                                                                    \
     offsetof(OWNER, name),                                                                                  \
     id,                                                                                                     \
     BOUGH_PARAM_##type,                                                                                     \
     sizeof BOUGH_NUMBERS(initial) / sizeof(double)},

/* Where an element that may repeat keeps its structs. */
typedef struct bough_list {
    void *items;
    uint32_t count;
} bough_list;

typedef struct bough_section bough_section;

/* An element inside another. */
typedef struct bough_child {
    const bough_section *section;
    uint32_t offset;    /* of its struct, or of its bough_list */
    uint32_t max_count; /* 0: always there, once, in place; otherwise a list of at most this many */
    uint16_t id;
} bough_child;

/* One XML element and the struct that holds it. */
struct bough_section {
    const char *name;
    const char *help;
    size_t size;
    const bough_param *params;
    size_t param_count;
    const bough_child *children;
    size_t child_count;
    /* Optional. Returns what is wrong between values that are each in range, or NULL. */
    const char *(*conflict)(const void *object);
};

#define BOUGH_PARAMS(rows) .params = (rows), .param_count = BOUGH_COUNT_OF(rows)
#define BOUGH_CHILDREN(list) .children = (list), .child_count = BOUGH_COUNT_OF(list)

static inline bool bough_param_is_text(const bough_param *param) {
    return param->type == BOUGH_PARAM_TEXT || param->type == BOUGH_PARAM_FILE;
}

/* Whether its numbers are whole. */
static inline bool bough_param_is_whole(const bough_param *param) {
    return param->type >= BOUGH_PARAM_INTEGER && param->type <= BOUGH_PARAM_COLOR;
}

/* Stores `count` numbers. Returns false, changing nothing, unless the row allows them. */
bool bough_param_set(const bough_param *param, void *object, const double *values, size_t count);

/* Returns how many numbers it wrote. */
size_t bough_param_get(const bough_param *param, const void *object, double values[BOUGH_PARAM_MAX_VALUES]);

/* Returns false, changing nothing, if the text is too long or holds a NUL. */
bool bough_param_set_text(const bough_param *param, void *object, const char *text, size_t length);
const char *bough_param_text(const bough_param *param, const void *object);

/* Gives every value its default and empties every list. */
void bough_section_init(const bough_section *section, void *object);

/* Frees the lists inside `object`, at every depth. */
void bough_section_release(const bough_section *section, void *object, const bough_allocator *allocator);

/* Checks a struct that the host filled in, but not its children. Fails with BOUGH_ERROR_ARGUMENT. */
bool bough_section_check(const bough_section *section, const void *object, bough_error *error);

/* Fills an empty list with `count` default items; the caller has checked `max_count`. */
bool bough_child_create(const bough_child *child, void *parent, uint32_t count,
                        const bough_allocator *allocator, bough_error *error);

/* An element that is always there counts as one item. */
uint32_t bough_child_count(const bough_child *child, const void *parent);
void *bough_child_item(const bough_child *child, const void *parent, uint32_t index);

#endif
