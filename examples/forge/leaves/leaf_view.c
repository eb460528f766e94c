#include "forge/leaves/leaf_view.h"

#include "forge/document/paths.h"
#include "forge/document/reading.h"
#include "forge/leaves/painting.h"
#include "runtime/base/vector.h"

#include <stdlib.h>

/* A stroke sets a leaf every so many leaf lengths, so many radians to its left and right in turn. */
#define STROKE_SPACING 0.45f
#define STROKE_ANGLE 0.75f

#define PICKING_RAYS 10
#define BALL_SIZE 1.25f /* in leaf lengths */

bool open_leaf_view(leaf_view *tab, bough_error *error) {
    *tab = (leaf_view){.brush_scale = 1, .sketch = bough_allocate(NULL, 1, sizeof *tab->sketch, error)};
    if (tab->sketch) {
        *tab->sketch = (spray_sketch){0};
    }
    return tab->sketch != NULL;
}

void close_leaf_view(leaf_view *tab) {
    if (tab->sketch) {
        release_sketch(tab->sketch);
    }
    free(tab->sketch);
    bough_array_release(&tab->way, NULL);
    release_easel(&tab->easel);
    release_canvas(&tab->paper);
    release_canvas(&tab->tree_paper);
    glDeleteTextures(2, tab->atlases);
}

/* Both are cut out as the tree's cards are, and the normals get their z back. */
static void load_atlases(leaf_view *tab, const specimen *plant) {
    const bough_mip *color = plant->textures.textures[BOUGH_TEXTURE_LEAF_COLOR].mips;
    const bough_mip *normal = plant->textures.textures[BOUGH_TEXTURE_LEAF_NORMAL].mips;
    uint8_t *pixels = color->bytes ? bough_allocate(NULL, color->size, 1, NULL) : NULL;
    if (!pixels) {
        return;
    }
    load_picture(&tab->atlases[0], color->bytes, color->width, color->height);
    memcpy(pixels, normal->bytes, color->size);
    for (size_t i = 0; i < color->size; i += 4) {
        float x = (float)pixels[i] / 127.5f - 1;
        float y = (float)pixels[i + 1] / 127.5f - 1;
        pixels[i + 2] = (uint8_t)(127.5f + 127 * sqrtf(glm_max(1 - x * x - y * y, 0)));
        pixels[i + 3] = ((const uint8_t *)color->bytes)[i + 3];
    }
    load_picture(&tab->atlases[1], pixels, color->width, color->height);
    free(pixels);
}

void tend_leaves(leaf_view *tab, specimen *plant) {
    const document *doc = plant->doc;
    bough_error error;
    dress_specimen(plant);
    if (tab->doc != doc) {
        tab->chosen.kind = NO_LEAF;
        tab->framed = tab->tree_framed = tab->atlas_key = 0;
    }
    /* A spray that cannot be laid out fails its bake too, which says why. */
    if (tab->doc != doc || tab->revision != doc->revision || tab->sprite != tab->sketch->sprite) {
        renew_sketch(tab->sketch, doc, tab->sprite, &error);
    }
    uint32_t brushes = doc->read->spray.brushes.count;
    if (tab->doc == doc && tab->framed == doc->openings && brushes == tab->brush_count + 1) {
        tab->brush = brushes - 1;
        tab->has_new_brush = true;
        tab->tool = tab->tool == PAINT_SPRIG ? PAINT_SPRIG : PAINT_LEAF;
    }
    tab->brush_count = brushes;
    tab->doc = doc;
    tab->revision = doc->revision;
    tab->sprite = tab->sketch->sprite;
    tab->brush = tab->brush < brushes ? tab->brush : 0;
    const bough_laid_leaf *leaf = find_leaf(tab->sketch, tab->chosen);
    if (leaf) {
        tab->place = place_of(tab->sketch, leaf);
    } else {
        tab->chosen.kind = NO_LEAF;
    }
    if (tab->easel_key != tab->sketch->key && !load_easel(&tab->easel, tab->sketch, &error)) {
        tell_failure(doc->board, "%s", error.message);
    }
    tab->easel_key = tab->sketch->key;
    if (tab->atlas_key != plant->texture_key) {
        load_atlases(tab, plant);
    }
    tab->atlas_key = plant->texture_key;
}

bool change_chosen_leaf(leaf_view *tab, specimen *plant, const param_change *change) {
    tend_leaves(tab, plant);
    bough_place_params place = tab->place;
    change_object(&place, change);
    return tab->chosen.kind != NO_LEAF &&
           change_leaf(plant->doc, tab->sketch, &tab->chosen, &place, "Change leaf");
}

bool erase_chosen_leaf(leaf_view *tab, specimen *plant) {
    tend_leaves(tab, plant);
    leaf_choice erased = tab->chosen;
    tab->chosen.kind = NO_LEAF;
    return erase_leaf(plant->doc, tab->sketch, erased);
}

bool clear_canvas(leaf_view *tab, specimen *plant) {
    tab->tool = tab->tool == PAINT_SPRIG ? PAINT_SPRIG : PAINT_LEAF;
    return clear_spray(plant->doc);
}

/* A needle is too thin to hit, so a spiral round the pointer is tried too. */
static leaf_choice leaf_under(const leaf_view *tab, const pointer *mouse) {
    leaf_choice choice = {NO_LEAF, 0};
    for (int i = 0; choice.kind == NO_LEAF && i < PICKING_RAYS; i++) {
        float away = 0.6f * mouse->reach * (float)i / PICKING_RAYS;
        const float at[2] = {mouse->at[0] + away * cosf(2.4f * (float)i),
                             mouse->at[1] + away * sinf(2.4f * (float)i)};
        vec3s ray;
        ray_through(&tab->eye, at, ray.raw);
        choice = pick_leaf(tab->sketch, v3_load(tab->eye.camera.eye), ray);
    }
    return choice;
}

static vec3s tip_of(const bough_laid_leaf *leaf) {
    return v3_step(leaf->foot, leaf->axis, leaf_length(leaf));
}

static float ball_radius(const leaf_view *tab, const bough_laid_leaf *leaf, const pointer *mouse) {
    return fmaxf(BALL_SIZE * leaf_length(leaf) * pixels_per_metre(&tab->eye, leaf->foot.raw),
                 5 * mouse->reach);
}

static float pixels_from_foot(const leaf_view *tab, const float foot[3], const float at[2]) {
    float centre[2];
    project(&tab->eye, foot, centre);
    return hypotf(at[0] - centre[0], at[1] - centre[1]);
}

/* The point of the ball under a place in the picture, or of its rim beyond it. */
static vec3s point_on_ball(const leaf_view *tab, const float foot[3], float radius, const float at[2]) {
    float centre[2];
    float world[16];
    project(&tab->eye, foot, centre);
    bough_camera_to_world(&tab->eye.camera, world);
    float x = (at[0] - centre[0]) / radius;
    float y = (centre[1] - at[1]) / radius;
    vec3s point = glms_vec3_scale(v3_load(world + 8), sqrtf(fmaxf(1 - x * x - y * y, 0)));
    return glms_vec3_normalize(v3_step(v3_step(point, v3_load(world), x), v3_load(world + 4), y));
}

static leaf_grip grip_under(const leaf_view *tab, const bough_laid_leaf *leaf, const pointer *mouse) {
    if (!leaf || !mouse->over) {
        return GRIP_NONE;
    }
    bool inside =
        pixels_from_foot(tab, leaf->foot.raw, mouse->at) < ball_radius(tab, leaf, mouse) + mouse->reach;
    return is_on(mouse, &tab->eye, leaf->foot.raw)     ? GRIP_FOOT
           : is_on(mouse, &tab->eye, tip_of(leaf).raw) ? GRIP_TIP
           : inside                                    ? GRIP_BALL
                                                       : GRIP_NONE;
}

static void drag_leaf(leaf_view *tab, document *doc, const bough_laid_leaf *leaf, const pointer *mouse) {
    static const char *const labels[] = {"", "Move leaf", "Scale leaf", "Turn leaf"};
    bough_place_params place = tab->gripped;
    const float *foot = tab->gripped.position;
    vec3s to;
    if (tab->grip == GRIP_BALL) {
        float radius = ball_radius(tab, leaf, mouse);
        roll_leaf(&place, point_on_ball(tab, foot, radius, tab->from),
                  point_on_ball(tab, foot, radius, mouse->at));
    } else if (tab->grip == GRIP_TIP) {
        float growth =
            pixels_from_foot(tab, foot, mouse->at) / fmaxf(pixels_from_foot(tab, foot, tab->from), 1);
        place.pose.scale = glm_clamp(roundf(place.pose.scale * growth * 100), 5, 2000) / 100;
    } else if (point_on_plane(&tab->eye, mouse->at, foot, NULL, to.raw)) {
        set_foot(&place, to);
    }
    change_leaf(doc, tab->sketch, &tab->chosen, &place, labels[tab->grip]);
}

static void select_or_drag(leaf_view *tab, document *doc, const pointer *mouse) {
    const bough_laid_leaf *leaf = find_leaf(tab->sketch, tab->chosen);
    if (mouse->pressed) {
        tab->grip = grip_under(tab, leaf, mouse);
        tab->gripped = tab->place;
        memcpy(tab->from, mouse->at, sizeof tab->from);
    } else if (leaf && tab->grip != GRIP_NONE && mouse->dragged &&
               (mouse->moved[0] != 0 || mouse->moved[1] != 0)) {
        drag_leaf(tab, doc, leaf, mouse);
    } else if (mouse->released && !mouse->dragged) {
        tab->chosen = leaf_under(tab, mouse);
    }
    tab->grip = mouse->held ? tab->grip : GRIP_NONE;
}

static float brush_length(const leaf_view *tab) {
    return fmaxf(tab->sketch->brushes[tab->brush].high[1] * tab->brush_scale,
                 0.01f * tab->sketch->spray->length);
}

static bool point_on_canvas(const leaf_view *tab, const pointer *mouse, vec3s *point) {
    const bough_spray_params *spray = tab->sketch->spray;
    const float front[3] = {0, 0, tab->tool == PAINT_LEAF ? tab->sketch->front : PAINT_LIFT * spray->length};
    return point_on_plane(&tab->eye, mouse->at, front, (const float[3]){0, 0, 1}, point->raw) &&
           fabsf(point->x) <= spray->length * spray->aspect / 2 && point->y >= 0 && point->y <= spray->length;
}

/* A click paints one leaf that points away from the stalk, and a stroke paints two ranks along its way. */
static void paint(leaf_view *tab, specimen *plant, const pointer *mouse) {
    vec3s point;
    if (!point_on_canvas(tab, mouse, &point)) {
        tab->last_foot[2] = NAN;
        return;
    }
    if (mouse->pressed || isnan(tab->last_foot[2])) {
        v3_store(tab->last_foot, point);
        tab->painted = mouse->pressed ? 0 : tab->painted;
    }
    float spacing = STROKE_SPACING * brush_length(tab);
    vec3s way = glms_vec3_sub(point, v3_load(tab->last_foot));
    vec3s heading = v3_unit_or(way, v3_unit_or(v3(point.x, point.y, 0), v3(0, 1, 0)));
    bool ok = true;
    for (int steps = mouse->held ? (int)(glms_vec3_norm(way) / spacing) : 0; ok && steps > 0; steps--) {
        vec3s foot = v3_load(tab->last_foot);
        vec3s aside =
            glms_vec3_rotate(heading, tab->painted++ % 2 ? -STROKE_ANGLE : STROKE_ANGLE, v3(0, 0, 1));
        ok = paint_leaf(plant->doc, tab->sketch, tab->brush, foot, aside, tab->brush_scale);
        v3_store(tab->last_foot, v3_step(foot, heading, spacing));
        tend_leaves(tab, plant);
    }
    if (mouse->released) {
        paint_leaf(plant->doc, tab->sketch, tab->brush, v3_load(tab->last_foot), heading, tab->brush_scale);
    }
}

static void paint_along(leaf_view *tab, document *doc, const pointer *mouse) {
    vec3s point;
    if (mouse->pressed) {
        tab->way.count = 0;
        tab->painted = 0;
    }
    if (!mouse->held || (tab->way.count > 0 && mouse->moved[0] == 0 && mouse->moved[1] == 0) ||
        !point_on_canvas(tab, mouse, &point)) {
        return;
    }
    add_place(&tab->way, point.raw);
    if (mouse->dragged && tab->way.count > 1) {
        tab->painted += paint_sprig(doc, tab->sketch, tab->brush, (const float(*)[3])tab->way.items,
                                    tab->way.count, tab->brush_scale, tab->painted == 0);
    }
}

static void mark_tools(const leaf_view *tab, studio *room, const pointer *mouse) {
    const view *eye = &tab->eye;
    const bough_laid_leaf *leaf = tab->tool == SELECT_LEAF ? find_leaf(tab->sketch, tab->chosen) : NULL;
    vec3s point;
    if ((tab->tool == PAINT_LEAF || tab->tool == PAINT_SPRIG) && mouse->over &&
        point_on_canvas(tab, mouse, &point)) {
        mark_point(&room->marks, eye, MARK_RING, point.raw,
                   brush_length(tab) * pixels_per_metre(eye, point.raw), MARK_ADDING);
    }
    if (leaf) {
        leaf_grip grip = mouse->held ? tab->grip : grip_under(tab, leaf, mouse);
        float radius = ball_radius(tab, leaf, mouse);
        mark_point(&room->marks, eye, MARK_DISC, leaf->foot.raw, radius,
                   grip == GRIP_BALL ? 0x2cffffff : 0x14ffffff);
        mark_point(&room->marks, eye, MARK_RING, leaf->foot.raw, radius, MARK_CHOSEN);
        mark_line(&room->marks, eye, leaf->foot.raw, tip_of(leaf).raw, mouse->reach / 6, MARK_CHOSEN);
        mark_point(&room->marks, eye, MARK_HANDLE, leaf->foot.raw,
                   mouse->reach * (grip == GRIP_FOOT ? 0.8f : 0.6f), MARK_CHOSEN);
        mark_point(&room->marks, eye, MARK_HANDLE, tip_of(leaf).raw,
                   mouse->reach * (grip == GRIP_TIP ? 0.8f : 0.6f), MARK_ADDING);
    }
}

static void follow_canvas(leaf_view *tab, const document *doc, const pointer *mouse) {
    if (mouse->framing || tab->framed != doc->openings) {
        float length = tab->sketch->spray->length;
        float half = length * tab->sketch->spray->aspect / 2;
        tab->eye = (view){0};
        frame_box(&tab->eye, &(bough_bounds){{-half, -0.06f * length, 0}, {half, length, 0}}, mouse->size);
        tab->chosen.kind = tab->framed == doc->openings ? tab->chosen.kind : NO_LEAF;
        tab->framed = doc->openings;
    }
    steer_view(&tab->eye, mouse, tab->tool == SELECT_LEAF && tab->grip == GRIP_NONE);
}

GLuint show_easel(leaf_view *tab, specimen *plant, studio *room, const pointer *mouse) {
    tend_leaves(tab, plant);
    follow_canvas(tab, plant->doc, mouse);
    if (tab->tool == SELECT_LEAF) {
        select_or_drag(tab, plant->doc, mouse);
    } else if (tab->tool == PAINT_LEAF && (mouse->held || mouse->released)) {
        paint(tab, plant, mouse);
    } else if (tab->tool == PAINT_SPRIG) {
        paint_along(tab, plant->doc, mouse);
    } else if (mouse->pressed || (mouse->held && (mouse->moved[0] != 0 || mouse->moved[1] != 0))) {
        tab->chosen.kind = NO_LEAF;
        erase_leaf(plant->doc, tab->sketch, leaf_under(tab, mouse));
    }
    tend_leaves(tab, plant);
    mark_tools(tab, room, mouse);
    const bough_laid_leaf *lit =
        find_leaf(tab->sketch, tab->tool == SELECT_LEAF                 ? tab->chosen
                               : tab->tool == ERASE_LEAF && mouse->over ? leaf_under(tab, mouse)
                                                                        : (leaf_choice){NO_LEAF, 0});
    int index = lit ? (int)(lit - (const bough_laid_leaf *)tab->sketch->sprig.leaves.items) : -1;
    if (begin_canvas(room, &tab->paper, mouse->size,
                     mix_stamps(view_key(&tab->eye), tab->easel_key + (uint64_t)index))) {
        draw_easel(&tab->easel, &tab->eye, index, canvas_target(&tab->paper));
        end_canvas(&tab->paper);
    }
    return canvas_texture(&tab->paper);
}

GLuint show_wearer(leaf_view *tab, specimen *plant, studio *room, const pointer *mouse) {
    grow_specimen(plant, (tree_style){.solo = -1});
    follow_tree(&tab->tree_eye, &tab->tree_framed, plant, mouse, true);
    uint64_t key = mix_stamps(view_key(&tab->tree_eye), plant->model_key + plant->texture_key);
    if (begin_canvas(room, &tab->tree_paper, mouse->size, key)) {
        bough_instance shown = instance_of(plant, &plant->model, BOUGH_MIDSUMMER);
        bough_render_scene scene = daylight_scene(&tab->tree_eye, &shown, plant->model.chunk_count > 0);
        draw_scene(room, &tab->tree_paper, &scene);
        end_canvas(&tab->tree_paper);
    }
    return canvas_texture(&tab->tree_paper);
}
