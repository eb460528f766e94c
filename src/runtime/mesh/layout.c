/* The preset layouts, and the steps that pack any layout. */
#include "runtime/base/error.h"
#include "runtime/mesh/check.h"
#include "runtime/mesh/formats.h"
#include "runtime/mesh/pack.h"

#define WIDEST_VERTEX 256

static const char *const attribute_names[BOUGH_ATTRIBUTE_COUNT] = {
    "position", "normal", "texcoord", "tangent", "color", "leaf", "wind0",
    "wind1",    "wind2",  "wind3",    "wind4",   "wind5", "wind6"};

static uint32_t size_of(const bough_element *element) {
    return element->components * bough_format_size(element->format);
}

/* Lays the attributes one after another, each filling whole words. */
static bough_layout preset(const uint8_t *formats, int count) {
    bough_layout layout = {.index_size = 4, .space = {{BOUGH_AXIS_X, BOUGH_AXIS_Y, BOUGH_AXIS_Z}, false, 1}};
    for (int attribute = 0; attribute < count; attribute++) {
        uint8_t format = formats ? formats[attribute] : BOUGH_FORMAT_FLOAT;
        uint32_t components = bough_attribute_components(attribute);
        components += components * bough_format_size(format) % 4 != 0;
        layout.elements[attribute] = (bough_element){format, (uint8_t)components, 0, layout.strides[0]};
        layout.strides[0] = (uint16_t)(layout.strides[0] + size_of(&layout.elements[attribute]));
    }
    return layout;
}

bough_layout bough_basic_layout(void) {
    return preset(NULL, BOUGH_TANGENT);
}

bough_layout bough_full_layout(void) {
    return preset(NULL, BOUGH_ATTRIBUTE_COUNT);
}

bough_layout bough_compact_layout(void) {
    static const uint8_t formats[BOUGH_ATTRIBUTE_COUNT] = {
        [BOUGH_POSITION] = BOUGH_FORMAT_FLOAT, [BOUGH_NORMAL] = BOUGH_FORMAT_SNORM8,
        [BOUGH_TEXCOORD] = BOUGH_FORMAT_HALF,  [BOUGH_TANGENT] = BOUGH_FORMAT_SNORM8,
        [BOUGH_COLOR] = BOUGH_FORMAT_UNORM8,   [BOUGH_LEAF] = BOUGH_FORMAT_UNORM8,
        [BOUGH_WIND0] = BOUGH_FORMAT_UNORM8,   [BOUGH_WIND1] = BOUGH_FORMAT_HALF,
        [BOUGH_WIND2] = BOUGH_FORMAT_UNORM8,   [BOUGH_WIND3] = BOUGH_FORMAT_UNORM8,
        [BOUGH_WIND4] = BOUGH_FORMAT_SNORM8,   [BOUGH_WIND5] = BOUGH_FORMAT_SNORM8,
        [BOUGH_WIND6] = BOUGH_FORMAT_UNORM8};
    return preset(formats, BOUGH_ATTRIBUTE_COUNT);
}

/* Clamping such values would ruin the mesh without a word. */
static const char *range_fault(bough_attribute attribute, bough_format format) {
    bool unbounded = attribute == BOUGH_POSITION || attribute == BOUGH_TEXCOORD || attribute == BOUGH_WIND1;
    bool has_sign = attribute == BOUGH_NORMAL || attribute == BOUGH_TANGENT || attribute == BOUGH_WIND4 ||
                    attribute == BOUGH_WIND5;
    if (unbounded && format >= BOUGH_FORMAT_SNORM16) {
        return "has values beyond 1, so it needs FLOAT or HALF";
    }
    if (has_sign && (format == BOUGH_FORMAT_UNORM16 || format == BOUGH_FORMAT_UNORM8)) {
        return "has negative values, so it needs FLOAT, HALF or an SNORM format";
    }
    bool counts = bough_holds_hertz(attribute, 3) || bough_holds_whole(attribute, 3);
    return counts && format == BOUGH_FORMAT_SNORM8 ? "has 256 steps, which SNORM8 cannot hold" : NULL;
}

static const char *element_fault(const bough_layout *layout, int attribute) {
    const bough_element *element = &layout->elements[attribute];
    if (element->format > BOUGH_FORMAT_UNORM8 || element->components < 1 || element->components > 4 ||
        element->stream >= BOUGH_MAX_STREAMS) {
        return "needs a known format, 1 to 4 components and a stream from 0 to 3";
    }
    if (element->offset + size_of(element) > layout->strides[element->stream]) {
        return "ends past its stream's stride";
    }
    for (const bough_element *other = layout->elements; other < element; other++) {
        if (other->format != BOUGH_FORMAT_NONE && other->stream == element->stream &&
            other->offset < element->offset + size_of(element) &&
            element->offset < other->offset + size_of(other)) {
            return "overlaps another attribute";
        }
    }
    return range_fault(attribute, element->format);
}

/* Joins a copy to the step before it where both its ends follow on. */
static void add_step(bough_pack_steps *list, bough_pack_step step) {
    bough_pack_step *last = list->count > 0 ? &list->steps[list->count - 1] : NULL;
    if (last && last->copies && step.copies && last->stream == step.stream &&
        last->from + last->size == step.from && last->to + last->size == step.to) {
        last->size = (uint16_t)(last->size + step.size);
    } else {
        list->steps[list->count++] = step;
    }
}

/* Whether an element is the staged one, or its first components. */
static bool is_part_of(const bough_element *element, const bough_element *staged) {
    return element->format == staged->format && element->components <= staged->components;
}

static void add_element(bough_packer *packer, int attribute, const bough_element *element,
                        const bough_element *staged) {
    bough_pack_step step = {(uint8_t)attribute,          element->format, element->stream,
                            is_part_of(element, staged), staged->offset,  element->offset,
                            (uint16_t)size_of(element)};
    packer->formats[attribute] = element->format;
    if (attribute < BOUGH_COLOR) {
        add_step(&packer->vertex, step);
        return;
    }
    uint16_t packed_at = (uint16_t)(4 * packer->group_words);
    add_step(&packer->spread,
             (bough_pack_step){
                 .stream = step.stream, .copies = true, .from = packed_at, .to = step.to, .size = step.size});
    step.to = packed_at;
    packer->group.steps[packer->group.count++] = step;
    packer->group_words += (step.size + 3U) / 4;
    packer->has_groups = true;
    packer->has_wind |= attribute >= BOUGH_WIND0;
}

static bool take_space(bough_packer *packer, const bough_space *space, bough_error *error) {
    const uint8_t *axes = space->axes;
    if (axes[0] > 5 || axes[1] > 5 || axes[2] > 5 ||
        (1 << axes[0] % 3 | 1 << axes[1] % 3 | 1 << axes[2] % 3) != 7) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "layout: the space's axes must name X, Y and Z once each");
    }
    if (!(space->units_per_metre >= 1e-6f && space->units_per_metre <= 1e6f)) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "layout: units_per_metre must be from 0.000001 to 1,000,000");
    }
    packer->units = space->units_per_metre;
    packer->handedness = (axes[0] + 1) % 3 == axes[1] % 3 ? 1 : -1;
    packer->changes_space = packer->units != 1;
    for (int axis = 0; axis < 3; axis++) {
        float sign = axes[axis] < BOUGH_AXIS_MINUS_X ? 1 : -1;
        packer->axes[axes[axis] % 3][axis] = sign;
        packer->handedness *= sign;
        packer->changes_space |= axes[axis] != axis;
    }
    return true;
}

static bool has_vertex_of(const bough_layout *layout, bough_layout preset) {
    bool same = layout->strides[0] == preset.strides[0];
    for (int attribute = 0; same && attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
        bough_element own = layout->elements[attribute];
        bough_element other = preset.elements[attribute];
        same = own.format == other.format &&
               (own.format == BOUGH_FORMAT_NONE ||
                (own.components == other.components && own.stream == 0 && own.offset == other.offset));
    }
    return same;
}

/* Returns the preset that starts with the chosen head. The compact one holds only its own formats. */
static bough_layout choose_head(bough_packer *packer, const bough_layout *layout) {
    bough_layout compact = bough_compact_layout();
    bool is_compact = layout->elements[BOUGH_NORMAL].format != BOUGH_FORMAT_NONE;
    for (int attribute = BOUGH_NORMAL; attribute < BOUGH_COLOR; attribute++) {
        const bough_element *element = &layout->elements[attribute];
        is_compact &=
            element->format == BOUGH_FORMAT_NONE || is_part_of(element, &compact.elements[attribute]);
    }
    bool has_tangent = layout->elements[BOUGH_TANGENT].format != BOUGH_FORMAT_NONE;
    packer->head = is_compact ? BOUGH_HEAD_COMPACT : has_tangent ? BOUGH_HEAD_TANGENTS : BOUGH_HEAD_BASIC;
    return is_compact ? compact : has_tangent ? bough_full_layout() : bough_basic_layout();
}

bool bough_packer_make(bough_packer *packer, const bough_layout *layout, bough_error *error) {
    *packer = (bough_packer){0};
    if (layout->index_size != 2 && layout->index_size != 4) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "layout: index_size is %d, allowed is 2 or 4",
                          layout->index_size);
    }
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        packer->strides[stream] = layout->strides[stream];
        if (layout->strides[stream] > WIDEST_VERTEX) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "layout: stream %d has a stride above %d", stream,
                              WIDEST_VERTEX);
        }
    }
    bough_layout staged = choose_head(packer, layout);
    packer->is_whole = has_vertex_of(layout, staged);
    for (int attribute = 0; attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
        if (layout->elements[attribute].format == BOUGH_FORMAT_NONE) {
            continue;
        }
        const char *fault = element_fault(layout, attribute);
        if (fault) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "layout: %s %s", attribute_names[attribute],
                              fault);
        }
        add_element(packer, attribute, &layout->elements[attribute], &staged.elements[attribute]);
    }
    return take_space(packer, &layout->space, error);
}

bool bough_layout_check(const bough_layout *layout, bough_error *error) {
    bough_packer packer;
    return bough_packer_make(&packer, layout, error);
}
