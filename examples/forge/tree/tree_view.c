#include "forge/tree/tree_view.h"

#include "forge/document/paths.h"
#include "forge/document/reading.h"

#include <math.h>
#include <string.h>

/* More stems than this would hide the level that stands alone. */
#define MOST_GHOSTS 300

view tree_eye(void) {
    return (view){.elevation = -0.06f, .outdoors = true};
}

void follow_tree(view *eye, uint64_t *framed, const specimen *plant, const pointer *mouse,
                 bool left_is_free) {
    if (mouse->framing || *framed != plant->doc->openings) {
        bough_bounds box = specimen_box(plant);
        *eye = tree_eye();
        frame_box(eye, &box, mouse->size);
        *framed = plant->doc->openings;
    }
    steer_view(eye, mouse, left_is_free);
}

bool open_tree_view(tree_view *tab, bough_error *error) {
    *tab = (tree_view){.style.solo = -1, .handle = -1, .scratch = bough_tree_create(NULL, error)};
    return tab->scratch != NULL;
}

void close_tree_view(tree_view *tab) {
    release_canvas(&tab->paper);
    for (int i = 0; i < GRID_CELLS; i++) {
        release_canvas(&tab->cells[i]);
        bough_gpu_model_destroy(&tab->models[i]);
    }
    bough_array_release(&tab->line, NULL);
    bough_tree_destroy(tab->scratch);
}

static grown_tree grown_of(const specimen *plant) {
    return (grown_tree){plant->doc, plant->tree, plant->variant};
}

static void mark_stem(studio *room, const view *eye, const bough_tree *tree, const bough_stem *stem,
                      float width, uint32_t color) {
    const bough_node *nodes = bough_tree_skeleton(tree).nodes;
    for (uint32_t i = 1; stem && i < stem->node_count; i++) {
        const bough_node *node = &nodes[stem->first_node + i];
        mark_line(&room->marks, eye, node[-1].position, node->position, width, color);
    }
}

static int handle_under(const tree_view *tab, const bough_path *points, const pointer *mouse) {
    for (int i = (int)points->count - 1; mouse->over && i >= 0; i--) {
        if (is_on(mouse, &tab->eye, points->points[i])) {
            return i;
        }
    }
    return -1;
}

static void select_or_bend(tree_view *tab, const specimen *plant, const pointer *mouse, uint32_t hovered) {
    grown_tree grown = grown_of(plant);
    float to[3];
    if (mouse->pressed) {
        bough_path points = control_points(&grown, tab->chosen);
        tab->handle = handle_under(tab, &points, mouse);
        memcpy(tab->grip, points.points[tab->handle < 0 ? 0 : tab->handle], sizeof tab->grip);
    } else if (tab->handle >= 0 && mouse->dragged && (mouse->moved[0] != 0 || mouse->moved[1] != 0) &&
               point_on_plane(&tab->eye, mouse->at, tab->grip, NULL, to)) {
        move_control_point(&grown, &tab->chosen, (uint32_t)tab->handle, to);
    } else if (tab->handle < 0 && mouse->released && !mouse->dragged) {
        tab->chosen = hovered;
    }
    tab->handle = mouse->held ? tab->handle : -1;
}

/* Far off, the ground is only a backdrop. */
static bool find_ground(const tree_view *tab, const specimen *plant, const pointer *mouse, stem_spot *spot) {
    return point_on_plane(&tab->eye, mouse->at, (const float[3]){0}, (const float[3]){0, 1, 0},
                          spot->position) &&
           hypotf(spot->position[0], spot->position[2]) < fmaxf(plant->measures.crown_width / 2, 2);
}

static void draw_by_hand(tree_view *tab, const specimen *plant, const pointer *mouse, const stem_spot *spot) {
    float place[3];
    if (mouse->pressed) {
        tab->root = *spot;
        if (spot->id || find_ground(tab, plant, mouse, &tab->root)) {
            add_place(&tab->line, tab->root.position);
        }
    } else if (tab->line.count > 0 && (mouse->moved[0] != 0 || mouse->moved[1] != 0) &&
               point_on_plane(&tab->eye, mouse->at, tab->root.position, NULL, place)) {
        add_place(&tab->line, place);
    }
    if (mouse->released && mouse->dragged && tab->line.count > 1) {
        grown_tree grown = grown_of(plant);
        tab->chosen = draw_stem(&grown, &tab->root, (const float(*)[3])tab->line.items, tab->line.count);
        tab->tool = tab->chosen ? SELECT_STEM : DRAW_STEM;
    }
    tab->line.count = mouse->held ? tab->line.count : 0;
}

static void mark_ghosts(const tree_view *tab, const specimen *plant, studio *room) {
    bough_skeleton skeleton = bough_tree_skeleton(plant->tree);
    for (uint32_t i = 0; i < skeleton.stem_count && i < MOST_GHOSTS; i++) {
        if (skeleton.stems[i].level < tab->style.solo && skeleton.stems[i].level < 2) {
            mark_stem(room, &tab->eye, plant->tree, &skeleton.stems[i], 1, MARK_FAINT);
        }
    }
}

static void mark_tools(const tree_view *tab, const specimen *plant, studio *room, const pointer *mouse,
                       const stem_spot *spot) {
    static const uint32_t colors[] = {MARK_HOVERED, MARK_ADDING, MARK_REMOVING};
    const view *eye = &tab->eye;
    float width = mouse->reach / 3;
    grown_tree grown = grown_of(plant);
    bough_path points = tab->tool == SELECT_STEM ? control_points(&grown, tab->chosen) : (bough_path){0};
    int handle = mouse->held ? tab->handle : handle_under(tab, &points, mouse);
    mark_ghosts(tab, plant, room);
    if (spot->id && handle < 0 && !mouse->held) {
        mark_stem(room, eye, plant->tree, find_stem(plant->tree, spot->id), width, colors[tab->tool]);
    }
    mark_stem(room, eye, plant->tree, find_stem(plant->tree, tab->chosen), width, MARK_CHOSEN);
    for (int i = 0; i < (int)points.count; i++) {
        mark_point(&room->marks, eye, MARK_HANDLE, points.points[i],
                   mouse->reach * (i == handle ? 0.8f : 0.6f), MARK_CHOSEN);
    }
    const float(*line)[3] = (const float(*)[3])tab->line.items;
    for (size_t i = 1; i < tab->line.count; i++) {
        mark_line(&room->marks, eye, line[i - 1], line[i], width, MARK_ADDING);
    }
}

static void follow_species(tree_view *tab, specimen *plant) {
    const bough_species *species = &plant->doc->read->species;
    bool same = tab->framed == plant->doc->openings;
    tab->chosen = same ? tab->chosen : 0;
    if (!same || tab->style.solo >= (int)(bough_first_level(species) + species->levels.count)) {
        tab->style.solo = -1;
    }
    grow_specimen(plant, tab->style);
}

GLuint show_tree(tree_view *tab, specimen *plant, studio *room, const pointer *mouse) {
    follow_species(tab, plant);
    follow_tree(&tab->eye, &tab->framed, plant, mouse, tab->handle < 0 && tab->line.count == 0);
    stem_spot spot = {0};
    if (mouse->over && !mouse->dragged && !mouse->turning && !mouse->panning) {
        pick_stem(plant->tree, &tab->eye, mouse, tab->style.solo, &spot);
    }
    if (tab->tool == SELECT_STEM) {
        select_or_bend(tab, plant, mouse, spot.id);
    } else if (tab->tool == DRAW_STEM) {
        draw_by_hand(tab, plant, mouse, &spot);
    } else if (mouse->released && spot.id) {
        prune_stem(plant->doc, spot.id);
    }
    grow_specimen(plant, tab->style);
    mark_tools(tab, plant, room, mouse, &spot);
    uint64_t key = mix_stamps(view_key(&tab->eye), plant->model_key + plant->texture_key);
    if (begin_canvas(room, &tab->paper, mouse->size, key)) {
        const bough_instance shown[] = {figure_beside(room, &plant->measures),
                                        instance_of(plant, &plant->model, BOUGH_MIDSUMMER)};
        bough_render_scene scene = daylight_scene(&tab->eye, shown, 1 + (plant->model.chunk_count > 0));
        draw_scene(room, &tab->paper, &scene);
        end_canvas(&tab->paper);
    }
    return canvas_texture(&tab->paper);
}

GLuint show_variant(tree_view *tab, specimen *plant, studio *room, const pointer *mouse, uint32_t cell) {
    uint32_t variant = tab->first_variant + cell;
    follow_species(tab, plant);
    follow_tree(&tab->eye, &tab->framed, plant, mouse, true);
    bough_gpu_model *model = &tab->models[cell];
    uint64_t model_key = mix_stamps(plant->model_key, variant);
    uint64_t key = mix_stamps(view_key(&tab->eye), model_key + plant->texture_key);
    if (begin_canvas(room, &tab->cells[cell], mouse->size, key)) {
        bough_error error;
        if (tab->model_keys[cell] != model_key &&
            !model_variant(plant, tab->scratch, variant, model, &error)) {
            tell_failure(room->board, "Variant %u: %s", variant, error.message);
        }
        tab->model_keys[cell] = model_key;
        bough_instance shown = instance_of(plant, model, BOUGH_MIDSUMMER);
        bough_render_scene scene = daylight_scene(&tab->eye, &shown, model->chunk_count > 0);
        draw_scene(room, &tab->cells[cell], &scene);
        end_canvas(&tab->cells[cell]);
    }
    if (mouse->released && !mouse->dragged) {
        plant->variant = variant;
        tab->in_grid = false;
    }
    return canvas_texture(&tab->cells[cell]);
}
