#include "cli/render_stage.h"

#include <math.h>

#define CLOSE_DISTANCE 2.0f /* metres from the bark */
#define CLOSE_SPAN 1.1f
#define BELOW_SPAN 1.5f
#define MAIN_LIMB 0.6f /* of the thickest limb's radius */
#define GAP 1.04f

static int divide_up(int count, int parts) {
    return (count + parts - 1) / parts;
}

static const bough_node *base_of(const bough_skeleton *skeleton, uint32_t stem) {
    return &skeleton->nodes[skeleton->stems[stem].first_node];
}

static bool is_limb(const bough_skeleton *skeleton, uint32_t index) {
    const bough_stem *stem = &skeleton->stems[index];
    return stem->kind != BOUGH_STEM_ROOT && stem->parent != BOUGH_NO_PARENT &&
           skeleton->stems[stem->parent].level == 0;
}

/* The lowest of the thick limbs; on a tree without limbs, the trunk's tip. */
static const bough_node *first_fork(const bough_skeleton *skeleton) {
    float thickest = 0;
    for (uint32_t i = 0; i < skeleton->stem_count; i++) {
        thickest = is_limb(skeleton, i) ? fmaxf(thickest, base_of(skeleton, i)->radius) : thickest;
    }
    const bough_node *fork = NULL;
    for (uint32_t i = 0; i < skeleton->stem_count; i++) {
        const bough_node *base = base_of(skeleton, i);
        if (is_limb(skeleton, i) && base->radius >= MAIN_LIMB * thickest &&
            (!fork || base->position[1] < fork->position[1])) {
            fork = base;
        }
    }
    return fork ? fork : base_of(skeleton, 0) + skeleton->stems[0].node_count - 1;
}

static bough_camera close_camera(const bough_tree *tree, stage_view view, float azimuth, float aspect) {
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    bough_measures measures = bough_tree_measure(tree);
    float distance = CLOSE_DISTANCE + measures.dbh / 2;
    const float *foot = skeleton.stem_count ? base_of(&skeleton, 0)->position : (const float[3]){0};
    if (view == VIEW_BELOW) {
        float target[3] = {foot[0], 0.6f * measures.height, foot[2]};
        float eye_height = fmaxf(fminf(1.7f, 0.1f * measures.height), 0.01f);
        distance = measures.dbh + fmaxf(0.25f * measures.crown_width, 0.15f * measures.height);
        return bough_camera_look_at(target, azimuth, distance, eye_height, BELOW_SPAN, aspect);
    }
    if (view == VIEW_FORK && skeleton.stem_count) {
        const float *fork = first_fork(&skeleton)->position;
        return bough_camera_look_at(fork, azimuth, distance, fmaxf(fork[1] - 0.3f, 0.5f), CLOSE_SPAN, aspect);
    }
    return bough_camera_look_at((float[]){foot[0], 0.75f, foot[2]}, azimuth, distance, 1.3f, CLOSE_SPAN,
                                aspect);
}

static void divide_picture(const stage_def *def, int rows, stage_plan *plan) {
    int per_row = divide_up(def->tree_count, rows);
    bool whole = def->view == VIEW_WHOLE && !def->apart;
    plan->rows = divide_up(def->tree_count, per_row);
    plan->columns = whole ? 1 : per_row;
    plan->trees_per_panel = whole ? per_row : 1;
    plan->panel_width = divide_up(def->width, plan->columns);
    plan->panel_height = divide_up(def->height, plan->rows);
}

/* Stands trees from `first` up to `end` across the line of sight, centred, and returns the row's width. */
static float line_up(const stage_def *def, int first, int end, stage_plan *plan) {
    float right[2] = {cosf(def->azimuth), -sinf(def->azimuth)};
    float offsets[STAGE_MAX_TREES];
    float width = 0;
    for (int i = first; i < end; i++) {
        bough_bounds box = bough_tree_measure(def->trees[i]).bounds;
        float own = GAP * hypotf((box.max[0] - box.min[0]) * right[0], (box.max[2] - box.min[2]) * right[1]);
        float middle = ((box.max[0] + box.min[0]) * right[0] + (box.max[2] + box.min[2]) * right[1]) / 2;
        offsets[i] = width + own / 2 - middle;
        width += own;
    }
    for (int i = first; i < end; i++) {
        plan->positions[i][0] = (offsets[i] - width / 2) * right[0];
        plan->positions[i][2] = (offsets[i] - width / 2) * right[1];
    }
    return width;
}

static void plan_rows(const stage_def *def, float aspect, stage_plan *plan) {
    float width = 0;
    float height = 0;
    for (int first = 0; first < def->tree_count; first += plan->trees_per_panel) {
        int end = first + plan->trees_per_panel;
        width = fmaxf(width, line_up(def, first, end < def->tree_count ? end : def->tree_count, plan));
    }
    for (int i = 0; i < def->tree_count; i++) {
        height = fmaxf(height, bough_tree_measure(def->trees[i]).bounds.max[1]);
    }
    bough_camera camera = bough_camera_stand_back(width, height, def->azimuth);
    for (int i = 0; i < def->tree_count; i++) {
        bough_camera_include(&camera, def->trees[i], plan->positions[i]);
    }
    bough_camera_fit(&camera, aspect);
    for (int panel = 0; panel * plan->trees_per_panel < def->tree_count; panel++) {
        plan->cameras[panel] = camera;
    }
}

static void plan_with_rows(const stage_def *def, int rows, stage_plan *plan) {
    *plan = (stage_plan){0};
    divide_picture(def, rows, plan);
    float aspect = (float)plan->panel_width / (float)plan->panel_height;
    if (def->view == VIEW_WHOLE) {
        plan_rows(def, aspect, plan);
        return;
    }
    for (int i = 0; i < def->tree_count; i++) {
        plan->cameras[i] = close_camera(def->trees[i], def->view, def->azimuth, aspect);
    }
}

/* Pixels to a metre at the origin. */
static float magnification(const stage_plan *plan) {
    const bough_camera *camera = &plan->cameras[0];
    float distance = hypotf(camera->eye[0], camera->eye[2]);
    return (float)plan->panel_width / ((camera->window[1] - camera->window[0]) * distance);
}

void plan_stage(const stage_def *def, stage_plan *plan) {
    plan_with_rows(def, def->rows ? def->rows : 1, plan);
    for (int rows = 2; !def->rows && rows <= def->tree_count; rows++) {
        stage_plan other;
        plan_with_rows(def, rows, &other);
        if (magnification(&other) < magnification(plan)) {
            break;
        }
        *plan = other;
    }
}
