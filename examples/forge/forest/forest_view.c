#include "forge/forest/forest_view.h"

#include "forge/document/paths.h"
#include "forge/document/reading.h"
#include "forge/forest/corrections.h"
#include "runtime/seed/container.h"

#include <string.h>

/* With more in view, their rings would hide the map. */
#define MOST_RINGS 6000

#define ZOOM_STEP 1.2f
#define FINE_DETAIL 1.6f /* a picture at rest has time for finer levels than a game would use */
#define CROWN_HEIGHT 14.0f

uint32_t species_color(uint32_t index) {
    static const uint32_t colors[] = {0xff50e0ff, 0xffffc860, 0xff5080ff, 0xffe890ff,
                                      0xffffffff, 0xffc0ff70, 0xffff80a0, 0xff80b0d8};
    return colors[index % BOUGH_COUNT_OF(colors)];
}

void open_forest_view(forest_view *tab) {
    *tab = (forest_view){.brush = 4, .veil = 0.6f, .shows_trees = true};
}

static void drop_woods(forest_view *tab) {
    bough_gpu_forest_destroy(tab->woods);
    bough_forest_close(tab->forest);
    bough_bytes_release(&tab->file);
    tab->woods = NULL;
    tab->forest = NULL;
    tab->woods_key = 0;
}

void close_forest_view(forest_view *tab) {
    wait_for_job(&tab->dressing);
    drop_woods(tab);
    release_grove(&tab->wood);
    bough_planting_release(&tab->dressed);
    bough_gpu_aerial_destroy(&tab->aerial);
    release_canvas(&tab->paper);
    bough_array_release(&tab->stroke, NULL);
    glDeleteTextures(2, (const GLuint[]){tab->picture, tab->tint});
}

static bool dress_species(const bough_bytes *text, const char *path, void *data, bough_error *error) {
    forest_view *tab = data;
    return load_species(&tab->dressed, text, path, true, tab->impostors, error);
}

bool tend_forest(forest_view *tab, const document *doc) {
    bool arrived = collect_job(&tab->dressing);
    const grove *wood = &tab->wood;
    bool impostors = wood->land && wants_impostors(&wood->land->site);
    uint64_t key = species_key(doc->read);
    tab->dressed_key = !arrived               ? tab->dressed_key
                       : tab->dressing.failed ? 0
                                              : tab->dressing.key - tab->impostors;
    /* It takes a while, so it starts as soon as the map has its trees. */
    if (wood->trees_key && job_is_due(&tab->dressing, key + impostors)) {
        drop_woods(tab);
        if (tab->files_stamp != doc->files_stamp || tab->impostors != impostors) {
            bough_planting_release(&tab->dressed);
        }
        tab->files_stamp = doc->files_stamp;
        tab->impostors = impostors;
        tab->dressed_key = 0;
        start_job(&tab->dressing, key + impostors, doc, dress_species, tab);
    }
    return tend_grove(&tab->wood, doc) || arrived;
}

bool has_map(const forest_view *tab, const document *doc) {
    const survey *land = tab->wood.land;
    return land && has_site(doc) && stamp_files(land->read, "site") == stamp_files(doc->read, "site");
}

static void load_map(forest_view *tab) {
    const grove *wood = &tab->wood;
    const bough_image *picture = &wood->land->picture;
    const bough_image *tint = wood->trees_key ? &wood->trees.tint : &wood->land->tint;
    if (tab->land_key != wood->land_key) {
        load_picture(&tab->picture, picture->pixels, picture->width, picture->height);
    }
    if (tab->tint_key != wood->land_key + wood->trees_key) {
        load_picture(&tab->tint, tint->pixels, tint->width, tint->height);
    }
    tab->land_key = wood->land_key;
    tab->tint_key = wood->land_key + wood->trees_key;
}

static void steer_map(forest_view *tab, const document *doc, const pointer *mouse) {
    const bough_map_frame *frame = &tab->wood.land->site.frame;
    const float size[2] = {(float)frame->width, (float)frame->height};
    float fitting = 0.94f * fminf(mouse->size[0] / size[0], mouse->size[1] / size[1]);
    uint64_t subject = mix_stamps(stamp_files(tab->wood.land->read, "site"), doc->openings);
    bool framing = mouse->framing || tab->map_framed != subject;
    float zoom = framing
                     ? fitting
                     : glm_clamp(tab->zoom * powf(ZOOM_STEP, mouse->wheel), fitting / 4, fmaxf(64, fitting));
    bool moving = mouse->panning || mouse->turning || (tab->tool == MOVE_MAP && mouse->held);
    for (int axis = 0; axis < 2; axis++) {
        float *corner = &tab->corner[axis];
        *corner = framing ? (mouse->size[axis] - size[axis] * zoom) / 2
                          : mouse->at[axis] + (*corner - mouse->at[axis]) * zoom / tab->zoom +
                                (moving ? mouse->moved[axis] : 0);
    }
    tab->zoom = zoom;
    tab->map_framed = subject;
}

static void brush_map(forest_view *tab, document *doc, const pointer *mouse) {
    const float point[3] = {(mouse->at[0] - tab->corner[0]) / tab->zoom,
                            (mouse->at[1] - tab->corner[1]) / tab->zoom,
                            fmaxf(tab->brush / tab->wood.land->site.frame.metres_per_pixel, 0.8f)};
    bough_array *stroke = &tab->stroke;
    const float *last = stroke->count > 0 ? ((float(*)[3])stroke->items)[stroke->count - 1] : NULL;
    float gap = last ? hypotf(point[0] - last[0], point[1] - last[1]) : 0;
    if (mouse->pressed || gap > (mouse->released ? 0 : point[2] / 2)) {
        add_place(stroke, point);
    }
    if (mouse->released && stroke->count > 0) {
        add_stroke(doc, (const float(*)[3])stroke->items, stroke->count, tab->tool == ERASE_TREES);
    }
    stroke->count = mouse->held ? stroke->count : 0;
}

static mark mark_on_map(const forest_view *tab, mark_kind kind, float x, float y, float size,
                        uint32_t color) {
    return (mark){
        kind, color, {tab->corner[0] + x * tab->zoom, tab->corner[1] + y * tab->zoom}, {0}, size * tab->zoom};
}

static void mark_stroke(const forest_view *tab, studio *room, const float (*points)[3], size_t count,
                        bool erase) {
    uint32_t color = erase ? 0xff3c3c9c : 0xff50a850;
    for (size_t i = 0; i < count; i++) {
        mark dab = mark_on_map(tab, MARK_DISC, points[i][0], points[i][1], points[i][2], color);
        mark leg = mark_on_map(tab, MARK_LINE, points[i - (i > 0)][0], points[i - (i > 0)][1],
                               2 * points[i][2], color);
        memcpy(leg.to, dab.from, sizeof leg.to);
        add_mark(&room->marks, dab);
        add_mark(&room->marks, leg);
    }
}

static void mark_trees(const forest_view *tab, studio *room, const pointer *mouse) {
    const stand *trees = &tab->wood.trees;
    const bough_tree_instance *all = trees->trees.items;
    float pixels = 1 / tab->wood.land->site.frame.metres_per_pixel;
    size_t first = room->marks.count;
    for (size_t i = 0; i < trees->trees.count; i++) {
        mark ring = mark_on_map(tab, MARK_RING, all[i].position[0] * pixels, all[i].position[2] * pixels,
                                trees->crown_widths[all[i].species] * all[i].scale * pixels / 2,
                                species_color(all[i].species) & 0xd0ffffff);
        if (fabsf(2 * ring.from[0] - mouse->size[0]) < mouse->size[0] + 2 * ring.size &&
            fabsf(2 * ring.from[1] - mouse->size[1]) < mouse->size[1] + 2 * ring.size) {
            add_mark(&room->marks, ring);
        }
        if (room->marks.count > first + MOST_RINGS) {
            room->marks.count = first;
            return;
        }
    }
}

void show_map(forest_view *tab, document *doc, studio *room, const pointer *mouse) {
    load_map(tab);
    steer_map(tab, doc, mouse);
    bool erasing = tab->tool == ERASE_TREES;
    if (tab->tool != MOVE_MAP) {
        brush_map(tab, doc, mouse);
    }
    if (tab->shows_trees) {
        mark_trees(tab, room, mouse);
    }
    /* Strokes show as paint until the tree area has them. */
    const bough_list *strokes = &doc->read->forest.site.strokes;
    for (uint32_t i = tab->wood.trees.strokes; i < strokes->count; i++) {
        const bough_stroke_params *stroke = (const bough_stroke_params *)strokes->items + i;
        mark_stroke(tab, room, stroke->points.points, stroke->points.count, stroke->erase);
    }
    mark_stroke(tab, room, (const float(*)[3])tab->stroke.items, tab->stroke.count, erasing);
    if (tab->tool != MOVE_MAP && mouse->over) {
        float radius = tab->brush / tab->wood.land->site.frame.metres_per_pixel * tab->zoom;
        add_mark(
            &room->marks,
            (mark){
                MARK_RING, erasing ? MARK_REMOVING : MARK_ADDING, {mouse->at[0], mouse->at[1]}, {0}, radius});
    }
}

static bool lay_ground(forest_view *tab, bough_error *error) {
    const survey *land = tab->wood.land;
    if (tab->aerial_key == tab->wood.land_key) {
        return true;
    }
    tab->aerial_key = tab->wood.land_key;
    bough_gpu_aerial_destroy(&tab->aerial);
    bool ok = bough_gpu_aerial_create(&tab->aerial, land->picture.pixels, land->picture.width,
                                      land->picture.height, error);
    tab->aerial.metres[0] = (float)land->site.frame.width * land->site.frame.metres_per_pixel;
    tab->aerial.metres[1] = (float)land->site.frame.height * land->site.frame.metres_per_pixel;
    return ok;
}

static bool stand_woods(forest_view *tab, bough_error *error) {
    const grove *wood = &tab->wood;
    uint64_t key = wood->trees_key && tab->dressed_key == wood->trees.species_key ? wood->trees_key : 0;
    if (key == tab->woods_key) {
        return true;
    }
    drop_woods(tab);
    tab->woods_key = key;
    if (!key) {
        return true;
    }
    bough_bytes_add(&tab->file, wood->trees.file.files->bytes, wood->trees.file.files->size);
    tab->forest = bough_bytes_check(&tab->file, error)
                      ? bough_forest_open(tab->file.data, tab->file.size, NULL, error)
                      : NULL;
    tab->woods = tab->forest ? bough_gpu_forest_create(tab->forest,
                                                       (const bough_seed *const *)tab->dressed.seeds, error)
                             : NULL;
    return tab->woods != NULL;
}

/* The flight starts over what the map last showed. */
static void follow_site(forest_view *tab, const pointer *mouse) {
    uint64_t subject = mix_stamps(tab->aerial_key, bough_checksum(tab->corner, sizeof tab->corner));
    if (mouse->framing || tab->framed != subject) {
        bough_bounds box = {{0}, {tab->aerial.metres[0], CROWN_HEIGHT, tab->aerial.metres[1]}};
        for (size_t axis = 0; !mouse->framing && tab->land_key == tab->aerial_key && axis < 2; axis++) {
            float metres = tab->wood.land->site.frame.metres_per_pixel / tab->zoom;
            float side = tab->aerial.metres[axis];
            box.min[2 * axis] = glm_clamp(-tab->corner[axis] * metres, 0, side);
            box.max[2 * axis] = glm_clamp((mouse->size[axis] - tab->corner[axis]) * metres, 0, side);
        }
        tab->eye = (view){.azimuth = 0.2f, .elevation = 0.6f, .outdoors = true, .flies = true};
        frame_box(&tab->eye, &box, mouse->size);
        tab->eye.target[1] = 0;
        tab->framed = subject;
    }
    steer_view(&tab->eye, mouse, true);
}

GLuint show_flight(forest_view *tab, studio *room, const pointer *mouse) {
    bough_error error;
    bool ok = lay_ground(tab, &error) && stand_woods(tab, &error);
    follow_site(tab, mouse);
    if (begin_canvas(room, &tab->paper, mouse->size,
                     mix_stamps(view_key(&tab->eye), tab->woods_key + tab->aerial_key))) {
        bough_render_scene scene = daylight_scene(&tab->eye, NULL, 0);
        scene.aerial = &tab->aerial;
        memcpy(scene.sun, (const float[]){FOREST_SUN}, sizeof scene.sun);
        float height = (float)canvas_target(&tab->paper).height * (tab->paper.rough ? 1 : FINE_DETAIL);
        scene.paced = !is_fluent(&tab->paper);
        if (tab->woods && !bough_gpu_forest_stage(tab->woods, &scene, height, BOUGH_MIDSUMMER, &error)) {
            ok = false;
            scene.instance_count = 0;
            scene.casters = NULL;
        }
        draw_scene(room, &tab->paper, &scene);
        end_canvas(&tab->paper);
    }
    if (!ok) {
        tell_failure(room->board, "%s", error.message);
    }
    return canvas_texture(&tab->paper);
}
