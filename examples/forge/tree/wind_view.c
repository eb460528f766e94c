#include "forge/tree/wind_view.h"

#include "forge/document/paths.h"

#include <cglm/util.h>

/* Seconds. */
#define SETTLING 8
#define YEAR 24

static bough_weather weather_of(const wind_view *tab) {
    float heading = glm_rad(tab->heading);
    return (bough_weather){tab->speed, {cosf(heading), -sinf(heading)}, tab->gustiness};
}

void open_wind_view(wind_view *tab) {
    *tab = (wind_view){.speed = 8, .gustiness = bough_default_weather().gustiness, .season = BOUGH_MIDSUMMER};
    bough_weather weather = weather_of(tab);
    bough_wind_start(&tab->wind, &weather, 0, NULL);
}

void set_off_blast(wind_view *tab) {
    /* One too many in a burst is simply not felt. */
    bough_wind_add_blast(&tab->wind, &(bough_wind_source){{-12, 0, 0}, 60, 45}, NULL);
    tab->stirred_until = tab->clock + SETTLING;
    tab->paused = false;
}

static bool pass_time(wind_view *tab, float seconds) {
    tab->stirred_until = tab->speed > 0 ? tab->clock + SETTLING : tab->stirred_until;
    bool blowing = !tab->paused && tab->clock < tab->stirred_until;
    if (blowing) {
        bough_weather weather = weather_of(tab);
        bough_wind_set_weather(&tab->wind, &weather, NULL);
        tab->clock += seconds;
        bough_wind_update(&tab->wind, tab->clock);
    }
    if (tab->year_passes) {
        tab->season = fmodf(tab->season + seconds / YEAR, 1);
    }
    return blowing || tab->year_passes;
}

GLuint show_wind(wind_view *tab, specimen *plant, studio *room, const pointer *mouse) {
    grow_specimen(plant, (tree_style){.solo = -1, .by_frequency = tab->by_frequency});
    follow_tree(&tab->eye, &tab->framed, plant, mouse, true);
    room->animating = pass_time(tab, mouse->seconds) || room->animating;
    uint64_t moment = mix_stamps((uint64_t)(tab->clock * 1e6), (uint64_t)(tab->season * 1e6f));
    uint64_t key = mix_stamps(view_key(&tab->eye) + moment, plant->model_key + plant->texture_key);
    if (begin_canvas(room, &tab->paper, mouse->size, key)) {
        bough_instance shown[] = {
            figure_beside(room, &plant->measures),
            instance_of(plant, &plant->model, tab->by_frequency ? BOUGH_MIDSUMMER : tab->season)};
        bough_mesh_def def = bough_seed_mesh_def(plant->seed);
        bough_tree_sway_margin(plant->tree, &def, &shown[1].sway, NULL);
        bough_render_scene scene = daylight_scene(&tab->eye, shown, 1 + (plant->model.chunk_count > 0));
        scene.wind = &tab->wind.block;
        draw_scene(room, &tab->paper, &scene);
        end_canvas(&tab->paper);
    }
    return canvas_texture(&tab->paper);
}
