/* Any layout holds the same mesh as the full one. */
#include "runtime/base/hash.h"
#include "runtime/mesh/formats.h"
#include "support/trees.h"

#include <stdlib.h>

#define SMALL                                                                                                \
    "<level count='4'/><level count='3'/><level count='2'><leaves count='2'/></level><mesh "                 \
    "leaf_layout='creased'/>"
#define LARGE                                                                                                \
    "<trunk segments='128'/><level count='40' segments='30'/><level count='20'><leaves "                     \
    "count='25'/></level><mesh min_sides='24' max_sides='40'/>"

static float from_half(uint16_t bits) {
    float size = (bits & 0x7c00) ? ldexpf(1 + (float)(bits & 0x3ff) / 1024, (bits >> 10 & 31) - 15) : 0;
    return bits & 0x8000 ? -size : size;
}

static float stored_value(const char *at, bough_format format) {
    union {
        float real;
        uint16_t u16;
        int16_t s16;
        uint8_t u8;
        int8_t s8;
    } value = {0};
    memcpy(&value, at, bough_format_size(format));
    const float by_format[] = {0,
                               value.real,
                               from_half(value.u16),
                               (float)value.s16 / 32767,
                               (float)value.u16 / 65535,
                               (float)value.s8 / 127,
                               (float)value.u8 / 255};
    return by_format[format];
}

static void check_component(float stored, float expected, bough_attribute attribute, int component,
                            bough_format format) {
    static const float steps[] = {0, 0, 6.2e-5f, 1.0f / 32767, 1.0f / 65535, 1.0f / 127, 1.0f / 255};
    bool normalised = format >= BOUGH_FORMAT_SNORM16;
    int code = (int)lroundf(normalised ? stored * 255 : 0);
    if (normalised && bough_holds_hertz(attribute, component)) {
        assert_near(ldexpf(32 + (float)(code % 32), code / 32 - 8), expected, 0);
    } else if (normalised && bough_holds_whole(attribute, component)) {
        assert_near(code, expected, 0);
    } else {
        assert_near(stored, expected,
                    normalised ? 0.51f * steps[format] : steps[format] * (1 + 8 * fabsf(expected)));
    }
}

static void check_layout(const test_tree *tree, const test_mesh *full, const bough_layout *layout) {
    test_mesh mesh = mesh_in_layout(tree, layout);
    for (size_t vertex = 0; vertex < mesh.plan.vertex_count; vertex++) {
        for (int attribute = 0; attribute < BOUGH_ATTRIBUTE_COUNT; attribute++) {
            bough_element element = layout->elements[attribute];
            const float *expected =
                (const float *)((const char *)&full->vertices[vertex] + bough_attribute_offset(attribute));
            for (int i = 0; element.format != BOUGH_FORMAT_NONE && i < element.components; i++) {
                char *at = (char *)mesh.buffers.streams[element.stream] +
                           vertex * layout->strides[element.stream] + element.offset +
                           (size_t)i * bough_format_size(element.format);
                check_component(stored_value(at, element.format),
                                i < (int)bough_attribute_components(attribute) ? expected[i] : 0, attribute,
                                i, element.format);
                memset(at, 0xCD, bough_format_size(element.format));
            }
        }
    }
    for (int stream = 0; stream < BOUGH_MAX_STREAMS; stream++) {
        for (size_t i = 0; i < mesh.buffers.stream_sizes[stream]; i++) {
            assert_int_equal(((uint8_t *)mesh.buffers.streams[stream])[i], 0xCD);
        }
    }
    assert_memory_equal(mesh.indices, full->indices, full->buffers.indices_size);
    release_mesh(&mesh);
}

/* Attributes in a shuffled order over several streams, unaligned, with gaps. Formats too narrow become
 * floats. */
static bough_layout odd_layout(const test_tree *tree, uint32_t random) {
    bough_layout layout = {.index_size = 4, .space = bough_basic_layout().space};
    uint32_t step = 1 + random % (BOUGH_ATTRIBUTE_COUNT - 1);
    for (uint32_t i = 0; i < BOUGH_ATTRIBUTE_COUNT; i++) {
        random = bough_hash_pair(random, i);
        uint8_t stream = (random >> 8) % 3;
        bough_element *element = &layout.elements[i * step % BOUGH_ATTRIBUTE_COUNT];
        *element = (bough_element){random % 7, 1 + (random >> 12) % 4, stream,
                                   (uint16_t)(layout.strides[stream] + (random >> 16) % 5 / 3 * 3)};
        layout.strides[stream] = (uint16_t)(element->offset + 16);
        bough_mesh_plan plan;
        if (!bough_tree_plan_mesh(tree->tree, &tree->def, &layout, &plan, NULL)) {
            element->format = BOUGH_FORMAT_FLOAT;
        }
        layout.strides[stream] =
            (uint16_t)(element->offset + element->components * bough_format_size(element->format));
    }
    return layout;
}

static void presets_and_odd_layouts_hold_the_same_values(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SMALL, 0);
    tree.def.sprites = 200;
    test_mesh full = full_mesh(&tree);
    const bough_layout presets[] = {bough_basic_layout(), bough_compact_layout(), bough_full_layout()};
    static const int sizes[] = {sizeof(bough_basic_vertex), 64, sizeof(bough_full_vertex)};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(presets[i].strides[0], sizes[i]);
        check_layout(&tree, &full, &presets[i]);
    }
    for (uint32_t seed = 0; seed < 30; seed++) {
        bough_layout layout = odd_layout(&tree, seed);
        check_layout(&tree, &full, &layout);
    }
    release_mesh(&full);
    release_tree(&tree);
}

static void a_large_tree_has_the_same_triangles_in_chunks(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(LARGE, 0);
    test_mesh whole = full_mesh(&tree);
    bough_layout layout = bough_basic_layout();
    layout.index_size = 2;
    test_mesh chunked = mesh_in_layout(&tree, &layout);
    assert_between(whole.plan.bark_vertex_count, 70000, whole.plan.vertex_count - 70000);
    uint32_t index = 0;
    for (const bough_chunk *chunk = chunked.plan.chunks;
         chunk < chunked.plan.chunks + chunked.plan.chunk_count; chunk++) {
        assert_int_equal(chunk->first_index, index);
        assert_true(chunk->vertex_count <= 65535 && chunk->index_count % 3 == 0);
        for (; index < chunk->first_index + chunk->index_count; index++) {
            uint16_t local = ((const uint16_t *)chunked.buffers.indices)[index];
            assert_true(local < chunk->vertex_count && chunk->first_vertex + local == whole.indices[index]);
        }
    }
    assert_int_equal(index, whole.plan.index_count);
    for (uint32_t i = 0; i < whole.plan.vertex_count; i++) {
        assert_memory_equal((bough_basic_vertex *)chunked.buffers.streams[0] + i, &whole.vertices[i],
                            sizeof(bough_basic_vertex));
    }
    release_mesh(&whole);
    release_mesh(&chunked);
    release_tree(&tree);
}

static void assert_z_up_mirrored(const float *theirs, const float *ours, float scale) {
    assert_near(distance_between(theirs, (vec3){ours[0] * scale, ours[2] * scale, ours[1] * scale}), 0, 0);
}

static void another_space_moves_every_vector(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SMALL, 0);
    test_mesh ours = full_mesh(&tree);
    bough_layout layout = bough_full_layout();
    layout.space = (bough_space){{BOUGH_AXIS_X, BOUGH_AXIS_Z, BOUGH_AXIS_Y}, true, 100};
    test_mesh theirs = mesh_in_layout(&tree, &layout);
    for (uint32_t i = 0; i < ours.plan.vertex_count; i++) {
        const bough_full_vertex *a = &theirs.vertices[i];
        const bough_full_vertex *b = &ours.vertices[i];
        assert_z_up_mirrored(a->position, b->position, 100);
        assert_z_up_mirrored(a->normal, b->normal, 1);
        assert_z_up_mirrored(a->tangent, b->tangent, 1);
        assert_z_up_mirrored(a->wind[1], b->wind[1], 100);
        assert_z_up_mirrored(a->wind[4], b->wind[4], 1);
        assert_z_up_mirrored(a->wind[5], b->wind[5], 1);
        assert_near(a->tangent[3], -b->tangent[3], 0);
        assert_near(a->wind[1][3] * 100, b->wind[1][3], 1e-5);
        assert_memory_equal(a->texcoord, b->texcoord, sizeof a->texcoord);
    }
    assert_z_up_mirrored(theirs.bounds.max, ours.bounds.max, 100);
    for (uint32_t i = 0; i < ours.plan.index_count; i += 3) {
        assert_true(theirs.indices[i + 1] == ours.indices[i + 2] &&
                    theirs.indices[i + 2] == ours.indices[i + 1]);
    }
    release_mesh(&ours);
    release_mesh(&theirs);
    release_tree(&tree);
}

static void assert_refused(const test_tree *tree, const bough_layout *layout, const char *cause) {
    bough_mesh_plan plan;
    bough_error error;
    assert_false(bough_tree_plan_mesh(tree->tree, &tree->def, layout, &plan, &error));
    assert_int_equal(error.status, BOUGH_ERROR_ARGUMENT);
    assert_contains(error.message, cause);
}

static void bad_layouts_options_and_buffers_are_named(void **state) {
    (void)state;
    test_tree tree = tree_from_xml(SMALL, 0);
    bough_layout layouts[5];
    for (int i = 0; i < 5; i++) {
        layouts[i] = bough_basic_layout();
    }
    layouts[0].elements[BOUGH_NORMAL].offset = 8;
    layouts[1].strides[0] = 31;
    layouts[2].elements[BOUGH_POSITION].format = BOUGH_FORMAT_SNORM16;
    layouts[3].space.axes[0] = BOUGH_AXIS_MINUS_Y;
    assert_refused(&tree, &layouts[0], "normal overlaps");
    assert_refused(&tree, &layouts[1], "texcoord ends past");
    assert_refused(&tree, &layouts[2], "position has values beyond 1");
    assert_refused(&tree, &layouts[3], "axes");
    bough_error error;
    assert_false(bough_tree_write_mesh(tree.tree, &(bough_mesh_buffers){0}, NULL, &error));
    assert_contains(error.message, "no mesh plan");
    test_mesh mesh = mesh_in_layout(&tree, &layouts[4]);
    mesh.buffers.indices_size--;
    assert_false(bough_tree_write_mesh(tree.tree, &mesh.buffers, NULL, &error));
    assert_contains(error.message, "index buffer");
    tree.def.edge_length = NAN;
    assert_refused(&tree, &layouts[4], "edge_length");
    release_mesh(&mesh);
    release_tree(&tree);
}

static bough_status status_of_writing(const char *xml, const bough_layout *layout) {
    test_tree tree = tree_from_xml(xml, 0);
    bough_error error = {0};
    test_mesh mesh;
    try_meshing(&tree, layout, &mesh, &error);
    release_mesh(&mesh);
    release_tree(&tree);
    return error.status;
}

static void a_tree_too_large_for_halves_is_refused(void **state) {
    (void)state;
    const char *stiff_giant = "<trunk length='80' radius='3'/><wood drag='0'/>";
    const char *soft = "<trunk length='62' length_variation='0' radius='0.1'/><wood drag='10'/>";
    bough_layout layout = bough_compact_layout();
    layout.space.units_per_metre = 100;
    assert_int_equal(status_of_writing(stiff_giant, &layout), BOUGH_OK);
    assert_int_equal(status_of_writing(soft, &layout), BOUGH_OK);
    layout.space.units_per_metre = 1000;
    assert_int_equal(status_of_writing(stiff_giant, &layout), BOUGH_ERROR_LIMIT);
    assert_int_equal(status_of_writing(soft, &layout), BOUGH_ERROR_LIMIT);
    assert_int_equal(status_of_writing(SMALL, &layout), BOUGH_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presets_and_odd_layouts_hold_the_same_values),
        cmocka_unit_test(a_large_tree_has_the_same_triangles_in_chunks),
        cmocka_unit_test(another_space_moves_every_vector),
        cmocka_unit_test(a_tree_too_large_for_halves_is_refused),
        cmocka_unit_test(bad_layouts_options_and_buffers_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
