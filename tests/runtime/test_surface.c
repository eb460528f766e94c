#include "support/seeds.h"
#include "support/test.h"

#include "runtime/base/hash.h"

#include <math.h>

enum {
    SOUP = 300
};

static float draw(uint32_t *state) {
    return bough_hash_unit(bough_hash(++*state)) * 2 - 1;
}

static bough_bvh *bvh_of(const float *positions, uint32_t triangles) {
    bough_triangle_list list = {positions, 0, NULL, triangles * 3, triangles};
    bough_bvh *bvh = bough_bvh_create(&list, NULL, NULL);
    assert_non_null(bvh);
    return bvh;
}

static float distance_between(const float a[3], const float b[3]) {
    return hypotf(hypotf(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

static void fill_soup(float soup[SOUP][9], uint32_t *state) {
    for (int t = 0; t < SOUP; t++) {
        for (int i = 0; i < 9; i++) {
            soup[t][i] = i < 3 ? draw(state) * 2 : soup[t][i % 3] + draw(state) * 0.6f;
        }
    }
}

static void closest_points_beat_every_sample_of_a_triangle(void **unused) {
    (void)unused;
    uint32_t state = 1;
    static float soup[SOUP][9];
    fill_soup(soup, &state);
    for (int t = 0; t < SOUP; t++) {
        const float *c = soup[t];
        bough_bvh *bvh = bvh_of(c, 1);
        float point[3] = {c[0] + draw(&state) / 2, c[1] + draw(&state) / 2, c[2] + draw(&state) / 2};
        bough_bvh_hit found;
        assert_true(bough_bvh_closest_point(bvh, point, INFINITY, &found));
        assert_float_equal(found.hit.distance, distance_between(point, found.hit.position), 1e-5);
        assert_true(found.u >= 0 && found.v >= 0 && found.u + found.v <= 1.00001f);
        for (int u = 0; u <= 10; u++) {
            for (int v = 0; u + v <= 10; v++) {
                float at[3];
                for (int i = 0; i < 3; i++) {
                    at[i] = c[i] + ((c[3 + i] - c[i]) * (float)u + (c[6 + i] - c[i]) * (float)v) / 10;
                }
                assert_true(found.hit.distance <= distance_between(point, at) + 1e-5f);
            }
        }
        bough_bvh_destroy(bvh);
    }
}

static void the_hierarchy_agrees_with_asking_each_triangle(void **unused) {
    (void)unused;
    uint32_t state = 7;
    static float soup[SOUP][9];
    fill_soup(soup, &state);
    bough_bvh *whole = bvh_of(soup[0], SOUP);
    bough_bvh *each[SOUP];
    for (int t = 0; t < SOUP; t++) {
        each[t] = bvh_of(soup[t], 1);
    }
    int rays_that_hit = 0;
    for (int query = 0; query < 200; query++) {
        float point[3] = {draw(&state) * 2, draw(&state) * 2, draw(&state) * 2};
        float turn = draw(&state) * 4;
        float way[3] = {cosf(turn) * 0.8f, 0.6f, sinf(turn) * 0.8f};
        float nearest = 99;
        float first = 99;
        bough_bvh_hit found;
        for (int t = 0; t < SOUP; t++) {
            nearest = bough_bvh_closest_point(each[t], point, nearest, &found) ? found.hit.distance : nearest;
            first = bough_bvh_ray_cast(each[t], point, way, first, &found) ? found.hit.distance : first;
        }
        assert_true(bough_bvh_closest_point(whole, point, 99, &found));
        assert_float_equal(found.hit.distance, nearest, 1e-6);
        assert_false(bough_bvh_closest_point(whole, point, nearest * 0.99f, &found));
        assert_int_equal(bough_bvh_ray_cast(whole, point, way, 99, NULL), first < 99);
        if (bough_bvh_ray_cast(whole, point, way, 99, &found)) {
            assert_float_equal(found.hit.distance, first, 1e-6);
            assert_float_equal(distance_between(point, found.hit.position), first, 1e-4);
            rays_that_hit++;
        }
    }
    assert_in_range(rays_that_hit, 40, 199);
    for (int t = 0; t < SOUP; t++) {
        bough_bvh_destroy(each[t]);
    }
    bough_bvh_destroy(whole);
}

static void rays_hit_shared_edges_and_normals_face_the_asker(void **unused) {
    (void)unused;
    const float square[] = {0, 0, 0, 1, 0, 0, 1, 1, 0, /* flipped */ 0, 0, 0, 0, 1, 0, 1, 1, 0};
    bough_bvh *bvh = bvh_of(square, 2);
    bough_surface surface = bough_bvh_surface(bvh);
    for (int i = 0; i <= 100; i++) {
        float side = i % 2 ? 1 : -1;
        float from[3] = {(float)i / 100, (float)i / 100, side};
        bough_hit hit;
        assert_true(surface.ray_cast(surface.user, from, (float[]){0, 0, -side}, 2, &hit));
        assert_float_equal(hit.normal[2], side, 1e-6);
        assert_true(surface.closest_point(surface.user, from, 2, &hit));
        assert_float_equal(hit.normal[2], side, 1e-6);
    }
    bough_bvh_destroy(bvh);
}

static void triangles_without_area_are_left_out(void **unused) {
    (void)unused;
    const float lines[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 2, 2, 2};
    bough_bvh *bvh = bvh_of(lines, 2);
    assert_false(bough_bvh_closest_point(bvh, lines, INFINITY, NULL));
    assert_false(bough_bvh_ray_cast(bvh, lines, (float[]){1, 0, 0}, INFINITY, NULL));
    assert_float_equal(bough_bvh_bounds(bvh).max[0], 0, 0);
    bough_bvh_destroy(bvh);
}

static void bad_lists_are_refused(void **unused) {
    (void)unused;
    const float corners[] = {0, 0, 0, 1, 0, 0, 0, NAN, 0};
    bough_error error;
    assert_null(bough_bvh_create(&(bough_triangle_list){corners, 0, NULL, 3, 1}, NULL, &error));
    assert_contains(error.message, "vertex 2 is not a number");
    assert_null(
        bough_bvh_create(&(bough_triangle_list){corners, 0, (uint32_t[]){0, 1, 3}, 3, 1}, NULL, &error));
    assert_contains(error.message, "uses vertex 3");
    assert_null(bough_bvh_create(&(bough_triangle_list){corners, 0, NULL, 3, UINT32_MAX}, NULL, &error));
    assert_int_equal(error.status, BOUGH_ERROR_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closest_points_beat_every_sample_of_a_triangle),
        cmocka_unit_test(the_hierarchy_agrees_with_asking_each_triangle),
        cmocka_unit_test(rays_hit_shared_edges_and_normals_face_the_asker),
        cmocka_unit_test(triangles_without_area_are_left_out),
        cmocka_unit_test(bad_lists_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
