#include "forge/ivy/ivy_view.h"

#include "common/clock.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"
#include "forge/ivy/vines.h"
#include "runtime/base/vector.h"
#include "runtime/seed/container.h"

/* Seconds of a frame that growing may take. */
#define GROWING_TIME 0.02

bool open_ivy_view(ivy_view *tab, bough_error *error) {
    *tab = (ivy_view){.pace = 4, .chosen = -1, .scratch = bough_tree_create(NULL, error)};
    return tab->scratch != NULL;
}

static void drop_pieces(ivy_view *tab) {
    while (tab->pieces.count > 0) {
        bough_gpu_model_destroy((bough_gpu_model *)tab->pieces.items + --tab->pieces.count);
    }
    tab->pieces_key++;
}

static void drop_host(ivy_view *tab) {
    uproot_bed(&tab->bed);
    drop_pieces(tab);
    bough_gpu_host_destroy(&tab->gpu_host);
    bough_host_mesh_release(&tab->host);
    tab->host = (bough_host_mesh){0};
}

void close_ivy_view(ivy_view *tab) {
    wait_for_job(&tab->loading);
    bough_host_mesh_release(&tab->loaded);
    drop_host(tab);
    release_bed(&tab->bed);
    release_canvas(&tab->paper);
    bough_array_release(&tab->pieces, NULL);
    bough_array_release(&tab->instances, NULL);
    bough_tree_destroy(tab->scratch);
}

static bool load_host(const bough_bytes *text, const char *path, void *data, bough_error *error) {
    reading *read = read_text(text, path, error);
    bough_garden_params garden = read ? garden_of(read) : (bough_garden_params){0};
    bool ok = read && open_garden_host(data, read->xml, &garden, error);
    close_reading(read);
    return ok;
}

static uint64_t host_key_of(const document *doc) {
    return mix_stamps(stamp_files(doc->read, "garden"), doc->openings);
}

bool tend_host(ivy_view *tab, const document *doc) {
    bool arrived = collect_job(&tab->loading);
    if (arrived) {
        drop_host(tab);
        tab->host = tab->loaded;
        tab->loaded = (bough_host_mesh){0};
        tab->host_key = tab->loading.key;
        tab->loading.failed =
            tab->loading.failed ||
            !bough_gpu_host_create(&tab->gpu_host, &tab->host.triangles, &tab->loading.error);
        tab->gpu_host.position[1] = -tab->host.bounds.min[1];
        tab->revision = 0;
        tab->bed.clock = tab->vine_length = 0;
    }
    if (arrived && tab->loading.failed) {
        drop_host(tab);
    }
    if (job_is_due(&tab->loading, host_key_of(doc))) {
        start_job(&tab->loading, host_key_of(doc), doc, load_host, &tab->loaded);
    }
    return arrived;
}

static bool follow_document(ivy_view *tab, const specimen *plant, bough_error *error) {
    if (tab->species_key != plant->species_key || tab->sprites != plant->material.atlas.sprites) {
        uproot_bed(&tab->bed);
    } else if (tab->revision == plant->doc->revision) {
        return true;
    }
    tab->species_key = plant->species_key;
    tab->sprites = plant->material.atlas.sprites;
    tab->revision = plant->doc->revision;
    tab->stalled = false;
    bough_garden_params garden = garden_of(plant->doc->read);
    if (!tend_bed(&tab->bed, &garden, plant->seed, &tab->host, error)) {
        return false;
    }
    tab->gpu_host.scale = tab->bed.def.scale;
    if (tab->vine_length == 0) {
        tab->vine_length = ceilf(vine_length_on(&tab->host, tab->bed.def.scale) / 3);
    }
    return true;
}

static bool remesh(ivy_view *tab, const specimen *plant, bough_error *error) {
    if (tab->sowings != tab->bed.sowings) {
        drop_pieces(tab);
        tab->sowings = tab->bed.sowings;
    }
    size_t count = bough_ivy_get_status(tab->bed.ivy).pieces;
    if (!bough_array_reserve(&tab->pieces, count, sizeof(bough_gpu_model), NULL, error) ||
        !bough_array_reserve(&tab->instances, count, sizeof(bough_instance), NULL, error)) {
        return false;
    }
    bough_gpu_model *pieces = tab->pieces.items;
    while (tab->pieces.count < count) {
        pieces[tab->pieces.count++] = (bough_gpu_model){0};
    }
    bough_mesh_def def = ivy_mesh_def(plant->seed, tab->bed.def.scale);
    bough_layout layout = bough_full_layout();
    def.sprites = (int32_t)tab->sprites;
    bool ok = true;
    for (uint32_t piece = 0; ok && bough_ivy_next_changed(tab->bed.ivy, &piece); tab->pieces_key++) {
        bough_gpu_model_destroy(&pieces[piece]);
        ok = take_piece(tab->scratch, tab->bed.ivy, piece, plant->seed, error) &&
             bough_gpu_model_create(&pieces[piece], tab->scratch, &def, &layout, error);
    }
    return ok;
}

/* The old picture stays until the ivy has caught up with its clock. */
static bool grow(ivy_view *tab, const specimen *plant, studio *room, float seconds, bough_error *error) {
    ivy_bed *bed = &tab->bed;
    if (!follow_document(tab, plant, error)) {
        return false;
    }
    if (!bed->ivy || tab->stalled) {
        return true;
    }
    advance_clock(bed, tab->paused ? 0 : seconds * tab->pace);
    double deadline = seconds_on(CLOCK_MONOTONIC) + GROWING_TIME;
    while (bed_is_behind(bed) && seconds_on(CLOCK_MONOTONIC) < deadline) {
        if (!step_bed(bed, error)) {
            return false;
        }
    }
    room->animating = room->animating || bed_is_behind(bed) || (!bed_is_grown(bed) && !tab->paused);
    return bed_is_behind(bed) || remesh(tab, plant, error);
}

static vec3s in_world(const ivy_view *tab, const float point[3]) {
    return glms_vec3_add(v3_load(point), v3_load(tab->gpu_host.position));
}

static void follow_host(ivy_view *tab, const pointer *mouse) {
    if (mouse->framing || tab->framed != tab->host_key) {
        bough_bounds box;
        v3_store(box.min, in_world(tab, tab->host.bounds.min));
        v3_store(box.max, in_world(tab, tab->host.bounds.max));
        tab->eye = (view){.azimuth = 0.35f, .elevation = 0.15f, .outdoors = true, .flies = true};
        frame_box(&tab->eye, &box, mouse->size);
        tab->eye.distance *= 1.12f; /* ivy stands out from its host */
        tab->framed = tab->host_key;
    }
    steer_view(&tab->eye, mouse, true);
}

static int mark_vines(const ivy_view *tab, studio *room, const pointer *mouse) {
    const bough_vine_params *vines = tab->bed.vines.items;
    int under = -1;
    for (int i = 0; i < (int)tab->bed.vines.count; i++) {
        vec3s root = in_world(tab, vines[i].position);
        under = mouse->over && is_on(mouse, &tab->eye, root.raw) ? i : under;
        if (i == under || i == tab->chosen) {
            mark_point(&room->marks, &tab->eye, MARK_HANDLE, root.raw, 0.6f * mouse->reach,
                       i == tab->chosen ? MARK_CHOSEN : MARK_HOVERED);
        }
    }
    return under;
}

static void plant_or_choose(ivy_view *tab, document *doc, studio *room, const pointer *mouse) {
    int under = mark_vines(tab, room, mouse);
    bool clicked = mouse->released && !mouse->dragged;
    vec3s origin = glms_vec3_sub(v3_load(tab->eye.camera.eye), v3_load(tab->gpu_host.position));
    vec3s ray;
    bough_vine_params vine;
    ray_through(&tab->eye, mouse->at, ray.raw);
    tab->chosen = clicked ? under : tab->chosen;
    if (under >= 0 || !mouse->over || mouse->dragged || !tab->bed.ivy ||
        !aim_vine(&tab->bed, &tab->host, origin.raw, ray.raw, &vine)) {
        return;
    }
    mark_point(&room->marks, &tab->eye, MARK_RING, in_world(tab, vine.position).raw, mouse->reach,
               MARK_ADDING);
    vine.length = tab->vine_length;
    if (clicked && add_vine(doc, &vine)) {
        tab->paused = false;
    }
}

/* All of a small host, and of a large one the part round where the eye looks. */
static bough_bounds shaded_part(const ivy_view *tab) {
    bough_bounds part = tab->host.bounds;
    for (int axis = 0; axis < 3; axis++) {
        float middle = tab->eye.target[axis] - tab->gpu_host.position[axis];
        float reach = fmaxf(2 * tab->eye.distance, 8 * tab->gpu_host.scale);
        part.min[axis] = glm_clamp(middle - reach, part.min[axis], part.max[axis]);
        part.max[axis] = glm_clamp(middle + reach, part.min[axis], part.max[axis]);
    }
    return part;
}

static void draw_garden(ivy_view *tab, const specimen *plant, studio *room) {
    bough_instance *instances = tab->instances.items;
    bough_render_scene scene = daylight_scene(&tab->eye, instances, 0);
    for (size_t i = 0; i < tab->pieces.count; i++) {
        const bough_gpu_model *piece = (const bough_gpu_model *)tab->pieces.items + i;
        if (piece->chunk_count > 0) {
            instances[scene.instance_count] = instance_of(plant, piece, BOUGH_MIDSUMMER);
            v3_store(instances[scene.instance_count++].position, v3_load(tab->gpu_host.position));
        }
    }
    tab->gpu_host.shaded = shaded_part(tab);
    scene.host = &tab->gpu_host;
    shown_sun(tab->bed.def.sun, scene.sun);
    draw_scene(room, &tab->paper, &scene);
}

GLuint show_ivy(ivy_view *tab, specimen *plant, studio *room, const pointer *mouse) {
    dress_specimen(plant);
    tend_host(tab, plant->doc);
    if (!tab->host.bvh || tab->host_key != host_key_of(plant->doc)) {
        return 0;
    }
    follow_host(tab, mouse);
    plant_or_choose(tab, plant->doc, room, mouse);
    bough_error error;
    if (!grow(tab, plant, room, mouse->seconds, &error)) {
        tab->stalled = true;
        tell_failure(room->board, "%s", error.message);
    }
    uint64_t subject =
        mix_stamps(tab->pieces_key, plant->texture_key) + bough_checksum(tab->bed.def.sun, sizeof(float[3]));
    if (begin_canvas(room, &tab->paper, mouse->size, mix_stamps(view_key(&tab->eye), subject))) {
        draw_garden(tab, plant, room);
        end_canvas(&tab->paper);
    }
    return canvas_texture(&tab->paper);
}
