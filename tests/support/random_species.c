#include "support/random_species.h"

#include "runtime/base/hash.h"
#include "runtime/tree.h"

static void add_items(const bough_section *section, void *object, const char *name, uint32_t count) {
    for (const bough_child *child = section->children; child < section->children + section->child_count;
         child++) {
        if (strcmp(child->section->name, name) == 0) {
            assert_true(bough_child_create(child, object, count, NULL, NULL));
        }
    }
}

static void add_leaves(const bough_section *section, void *object, void *context) {
    (void)context;
    if (strcmp(section->name, "level") == 0 || strcmp(section->name, "colonize") == 0) {
        add_items(section, object, "leaves", 1);
    }
}

void start_species(bough_species *species) {
    bough_section_init(&bough_species_section, species);
    add_items(&bough_species_section, species, "level", 2);
    static const char *const single[] = {"roots", "envelope", "stem", "edit"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(single); i++) {
        add_items(&bough_species_section, species, single[i], 1);
    }
    visit_sections(&bough_species_section, species, add_leaves, NULL);
    species->mesh.sprites = 3;
}

void start_colonized_species(bough_species *species) {
    bough_section_init(&bough_species_section, species);
    static const char *const single[] = {"colonize", "level", "roots", "edit"};
    for (size_t i = 0; i < BOUGH_COUNT_OF(single); i++) {
        add_items(&bough_species_section, species, single[i], 1);
    }
    visit_sections(&bough_species_section, species, add_leaves, NULL);
    ((bough_colonize_params *)species->colonize.items)->attractors = 80;
    ((bough_level_params *)species->levels.items)->placement.count = 1;
    species->mesh.sprites = 3;
}

void release_species(bough_species *species) {
    bough_section_release(&bough_species_section, species, NULL);
}

void visit_sections(const bough_section *section, void *object, section_visitor *visit, void *context) {
    visit(section, object, context);
    for (size_t i = 0; i < section->child_count; i++) {
        const bough_child *child = &section->children[i];
        for (uint32_t item = 0; item < bough_child_count(child, object); item++) {
            visit_sections(child->section, bough_child_item(child, object, item), visit, context);
        }
    }
}

typedef struct dice {
    uint32_t state;
    bool wild;
} dice;

static double roll(dice *with) {
    return bough_hash_unit(with->state = bough_hash_pair(with->state, 1));
}

/* For a value that is 0 by default. A level of detail moves the bark by about a pixel: a few centimetres. */
static double plausible_most(const bough_param *param) {
    if (strcmp(param->name, "ring_tolerance") == 0 || strcmp(param->name, "least_radius") == 0) {
        return 0.03;
    }
    return fmin(param->max / 8, param->unit[0] == 'd' ? 90 : 1.5);
}

static double draw_value(const bough_param *param, double initial, dice *with) {
    double share = roll(with);
    double value =
        share < 0.2 ? initial : param->min + (param->max - param->min) * pow(roll(with), 6 * share);
    if (!with->wild && param->type != BOUGH_PARAM_KEYWORD && param->type != BOUGH_PARAM_UNSIGNED) {
        value = initial != 0 ? initial * (0.6 + 0.8 * share) : share * plausible_most(param);
    }
    value = fmin(fmax(value, param->min), param->max);
    return bough_param_is_whole(param) ? round(value) : value;
}

static void randomize_param(const bough_param *param, void *object, dice *with) {
    double values[BOUGH_PARAM_MAX_VALUES];
    size_t count = bough_param_get(param, object, values);
    bool curve = param->type == BOUGH_PARAM_CURVE || param->type == BOUGH_PARAM_DENSITY;
    if (curve && count == 2) {
        memcpy(values + 2, (double[]){0.4, values[1], 1, values[1]}, 4 * sizeof *values);
        count = 6;
    }
    for (size_t i = curve; i < count; i += 1 + curve) {
        values[i] = draw_value(param, values[i], with);
    }
    assert_true(count == 0 || bough_param_set(param, object, values, count));
}

/* A change that makes a conflict is taken back. Ids stay, so that placed stems keep their parents. */
static void randomize_section(const bough_section *section, void *object, void *context) {
    for (const bough_param *param = section->params; param < section->params + section->param_count;
         param++) {
        if (roll(context) > 0.35 || strcmp(param->name, "parent") == 0 || strcmp(param->name, "level") == 0) {
            continue;
        }
        double before[BOUGH_PARAM_MAX_VALUES];
        size_t count = bough_param_get(param, object, before);
        randomize_param(param, object, context);
        if (section->conflict && section->conflict(object)) {
            assert_true(bough_param_set(param, object, before, count));
        }
    }
}

void randomize_species(bough_species *species, uint32_t seed, bool wild) {
    visit_sections(&bough_species_section, species, randomize_section, &(dice){seed, wild});
}

static void note_conflict(const bough_section *section, void *object, void *context) {
    *(bool *)context &= !section->conflict || !section->conflict(object);
}

bool species_is_valid(const bough_species *species) {
    bool valid = true;
    visit_sections(&bough_species_section, (void *)species, note_conflict, &valid);
    return valid;
}

bool try_growing(const bough_species *species, uint32_t variant, test_tree *tree, bough_error *error) {
    bough_tree_def def = bough_default_tree_def();
    def.max_parts = 8000;
    def.max_triangles = 30000;
    def.use_avx2 = variant % 2 == 0;
    *tree = (test_tree){.tree = bough_tree_create(&def, NULL), .def = species->mesh, .wood = species->wood};
    bough_layout layout = bough_basic_layout();
    bough_mesh_plan plan;
    if (!bough_tree_grow_species(tree->tree, species, variant, error) ||
        !bough_tree_plan_mesh(tree->tree, &tree->def, &layout, &plan, error)) {
        assert_succeeds(error->status == BOUGH_ERROR_LIMIT, *error);
        release_tree(tree);
        return false;
    }
    tree->skeleton = bough_tree_skeleton(tree->tree);
    return true;
}
