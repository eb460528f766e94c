#include "compiler/platform/vertex.h"

#include "runtime/mesh/check.h"
#include "runtime/mesh/formats.h"

#define WORD 4U

#define ROW BOUGH_ROW_FIELD
typedef struct attribute_params {
#include "compiler/platform/attribute.def"
} attribute_params;

typedef struct stream_params {
#include "compiler/platform/stream.def"
} stream_params;
#undef ROW

#define ROW BOUGH_ROW_INFO
static const bough_param attribute_rows[] = {
#define OWNER attribute_params
#include "compiler/platform/attribute.def"
#undef OWNER
};

static const bough_param stream_rows[] = {
#define OWNER stream_params
#include "compiler/platform/stream.def"
#undef OWNER
};

const bough_section bough_attribute_section = {
    .name = "attribute",
    .help = "One attribute of the vertex. Those that are not listed are left out.",
    .size = sizeof(attribute_params),
    BOUGH_PARAMS(attribute_rows),
};

const bough_section bough_stream_section = {
    .name = "stream",
    .help = "One vertex buffer, counting from stream 0. It is needed only to pad a vertex.",
    .size = sizeof(stream_params),
    BOUGH_PARAMS(stream_rows),
};

static uint32_t in_whole_words(uint32_t bytes) {
    return (bytes + WORD - 1) / WORD * WORD;
}

static void add_attribute(bough_layout *layout, const attribute_params *params) {
    bough_format format = BOUGH_FORMAT_FLOAT + params->format;
    uint32_t size = bough_format_size(format);
    uint32_t components = params->components
                              ? (uint32_t)params->components
                              : in_whole_words(bough_attribute_components(params->name) * size) / size;
    uint16_t *stride = &layout->strides[params->stream];
    uint16_t offset = params->offset < 0 ? *stride : (uint16_t)params->offset;
    layout->elements[params->name] =
        (bough_element){(uint8_t)format, (uint8_t)components, (uint8_t)params->stream, offset};
    uint16_t end = (uint16_t)in_whole_words(offset + components * size);
    *stride = end > *stride ? end : *stride;
}

/* The compact layout, with finer normals and texture coordinates for close views. */
static bough_layout precise_layout(void) {
    bough_layout compact = bough_compact_layout();
    compact.elements[BOUGH_NORMAL].format = BOUGH_FORMAT_SNORM16;
    compact.elements[BOUGH_TEXCOORD].format = BOUGH_FORMAT_FLOAT;
    bough_layout layout = {0};
    for (int name = 0; name < BOUGH_ATTRIBUTE_COUNT; name++) {
        int format = compact.elements[name].format - BOUGH_FORMAT_FLOAT;
        add_attribute(&layout, &(attribute_params){.name = name, .format = format, .offset = -1});
    }
    return layout;
}

static void set_space(bough_layout *layout, const bough_platform *platform) {
    static const uint8_t axes[2][2][3] = {
        {{BOUGH_AXIS_X, BOUGH_AXIS_Y, BOUGH_AXIS_Z}, {BOUGH_AXIS_X, BOUGH_AXIS_Y, BOUGH_AXIS_MINUS_Z}},
        {{BOUGH_AXIS_X, BOUGH_AXIS_MINUS_Z, BOUGH_AXIS_Y}, {BOUGH_AXIS_X, BOUGH_AXIS_Z, BOUGH_AXIS_Y}}};
    memcpy(layout->space.axes, axes[platform->up][platform->handedness], sizeof layout->space.axes);
    layout->space.clockwise = platform->winding != 0;
    layout->space.units_per_metre = platform->units_per_metre;
    layout->index_size = platform->index_bits == 0 ? 4 : 2;
}

/* Checked after each step, so that a fault is blamed on the element that brought it. */
static bool check_step(const bough_layout *layout, const bough_xml *xml, const void *element,
                       bough_error *error) {
    bough_error cause;
    return bough_layout_check(layout, &cause) ||
           BOUGH_XML_FAIL(xml, bough_xml_element_line(xml, element), error, "%s", cause.message);
}

static bool add_attributes(bough_platform *platform, const bough_xml *xml, bough_error *error) {
    bough_layout *layout = &platform->layout;
    const attribute_params *items = platform->attributes.items;
    for (uint32_t i = 0; i < platform->attributes.count; i++) {
        if (!bough_xml_has(xml, &items[i].name) || layout->elements[items[i].name].components > 0) {
            return BOUGH_XML_FAIL(xml, bough_xml_element_line(xml, &items[i]), error,
                                  "<attribute> needs a name that no other <attribute> has");
        }
        add_attribute(layout, &items[i]);
        if (!check_step(layout, xml, &items[i], error)) {
            return false;
        }
    }
    return layout->elements[BOUGH_POSITION].components >= 3 ||
           BOUGH_XML_FAIL(
               xml, bough_xml_element_line(xml, platform), error,
               "the vertex has no position; add <attribute name=\"position\"/>, with 3 or 4 components");
}

static bool pad_streams(bough_platform *platform, const bough_xml *xml, bough_error *error) {
    const stream_params *items = platform->streams.items;
    bool ok = true;
    for (uint32_t i = 0; ok && i < platform->streams.count; i++) {
        if (items[i].stride > 0) {
            platform->layout.strides[i] = (uint16_t)items[i].stride;
            ok = check_step(&platform->layout, xml, &items[i], error);
        }
    }
    return ok;
}

bool bough_platform_lay_out(bough_platform *platform, const bough_xml *xml, bough_error *error) {
    static bough_layout (*const presets[])(void) = {precise_layout, bough_compact_layout, bough_basic_layout,
                                                    bough_full_layout};
    if (platform->attributes.count > 0 && bough_xml_has(xml, &platform->vertex)) {
        return BOUGH_XML_FAIL(xml, bough_xml_line(xml, &platform->vertex), error,
                              "vertex and <attribute> are both given; allowed is one of the two");
    }
    platform->layout = platform->attributes.count > 0 ? (bough_layout){0} : presets[platform->vertex]();
    set_space(&platform->layout, platform);
    return add_attributes(platform, xml, error) && pad_streams(platform, xml, error);
}
