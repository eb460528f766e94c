#include "support/wind.h"

#include <stdlib.h>

bough_wind wind_at(float speed, double time) {
    bough_weather weather = bough_default_weather();
    weather.speed = speed;
    bough_wind wind;
    assert_true(bough_wind_start(&wind, &weather, time, NULL));
    return wind;
}

static void pose_into(bough_posed_vertex *posed, uint32_t count, const void *const *streams,
                      const bough_layout *layout, const bough_wind *wind, const bough_pose_def *def) {
    bough_pose_def plain = bough_default_pose_def();
    bough_error error;
    assert_succeeds(bough_wind_pose(&wind->block, def ? def : &plain, layout, streams, count, posed, &error),
                    error);
}

bough_posed_vertex *pose_mesh(const test_mesh *mesh, const bough_layout *layout, const bough_wind *wind,
                              const bough_pose_def *def) {
    bough_posed_vertex *posed = calloc(mesh->plan.vertex_count, sizeof *posed);
    pose_into(posed, mesh->plan.vertex_count, (const void *const *)mesh->buffers.streams, layout, wind, def);
    return posed;
}

bough_posed_vertex pose_one(const bough_full_vertex *vertex, const bough_wind *wind,
                            const bough_pose_def *def) {
    bough_layout layout = bough_full_layout();
    bough_posed_vertex posed;
    pose_into(&posed, 1, (const void *[BOUGH_MAX_STREAMS]){vertex}, &layout, wind, def);
    return posed;
}
