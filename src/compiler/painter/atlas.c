#include "compiler/painter/atlas.h"

#include "compiler/image/mips.h"
#include "compiler/image/workers.h"
#include "compiler/painter/cell.h"
#include "runtime/base/error.h"

#define MAX_SPRITES 8
#define MIN_RESOLUTION 32
#define MAX_TEXELS (4096U * 4096U)

typedef struct painting {
    const bough_spray_params *spray;
    const bough_source *source;
    const bough_texture *textures;
    bough_atlas atlas;
    bough_cell blank; /* a cell's size, without its memory */
    uint32_t mip_count;
    float density; /* texels in a metre */
    bough_brush brushes[BOUGH_MAX_BRUSHES];
    bough_sprig sprigs[MAX_SPRITES];
    float zooms[MAX_SPRITES];
} painting;

static uint32_t cell_side(float wanted, uint32_t step) {
    return step * (uint32_t)glm_max(roundf(wanted / (float)step), 4);
}

/* Cells are whole texels at every mip, and the margin is half a texel of the last, which is as far as
 * bilinear filtering reaches. */
static void plan_cell(painting *job) {
    const bough_spray_params *spray = job->spray;
    uint32_t step = 4;
    for (job->mip_count = 3; step * 24 <= (uint32_t)spray->resolution; job->mip_count++) {
        step *= 2;
    }
    float length = (float)spray->resolution / glm_max(spray->aspect, 1);
    job->blank = (bough_cell){.width = cell_side((length - (float)step) * spray->aspect + (float)step, step),
                              .height = cell_side(length, step),
                              .margin = step / 2};
    job->density = (float)(job->blank.height - step) / spray->length;
}

void bough_atlas_shrink(bough_spray_params *spray, uint32_t side) {
    painting job = {.spray = spray};
    uint32_t cells = (uint32_t)(spray->sprites * spray->frames);
    for (plan_cell(&job);
         cells * job.blank.width * job.blank.height > side * side && spray->resolution > MIN_RESOLUTION;
         plan_cell(&job)) {
        spray->resolution--;
    }
}

/* The squarest grid with no cell to spare. */
static void plan_grid(painting *job) {
    const bough_cell *cell = &job->blank;
    bough_atlas *atlas = &job->atlas;
    *atlas = (bough_atlas){.sprites = (uint32_t)job->spray->sprites, .frames = (uint32_t)job->spray->frames};
    atlas->margin[0] = (float)cell->margin / (float)cell->width;
    atlas->margin[1] = (float)cell->margin / (float)cell->height;
    uint32_t cells = atlas->sprites * atlas->frames;
    atlas->columns = cells;
    atlas->rows = 1;
    for (uint32_t rows = 2; rows <= cells; rows++) {
        if (cells % rows == 0 && rows * cell->height < atlas->columns * cell->width) {
            atlas->columns = cells / rows;
            atlas->rows = rows;
        }
    }
}

static bool create_textures(const painting *job, bough_texture *textures, bough_error *error) {
    uint32_t width = job->atlas.columns * job->blank.width;
    uint32_t height = job->atlas.rows * job->blank.height;
    if (width * height > MAX_TEXELS || width > 8192 || height > 8192) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "the atlas would be %u x %u, allowed is 8192 a side and 4096 x 4096 texels in all; "
                          "lower resolution, sprites or frames",
                          width, height);
    }
    bool done = true;
    for (int role = BOUGH_TEXTURE_LEAF_COLOR; done && role <= BOUGH_TEXTURE_LEAF_SEASON; role++) {
        done = bough_mips_create(&textures[role], width, height, job->mip_count,
                                 role == BOUGH_TEXTURE_LEAF_COLOR, error);
    }
    return done;
}

static bool check_pose(const painting *job, const bough_pose_params *pose, bough_error *error) {
    if (bough_spray_find_brush(job->spray, pose) >= 0) {
        return true;
    }
    bough_report(error, BOUGH_ERROR_FORMAT, "leaf is \"%s\", allowed is the name of a <leaf> in the spray",
                 pose->leaf);
    return bough_source_blame(job->source, pose, error);
}

static bool check_names(const painting *job, bough_error *error) {
    const bough_spray_params *spray = job->spray;
    bool known = true;
    for (uint32_t i = 0; known && i < spray->places.count; i++) {
        known = check_pose(job, &((const bough_place_params *)spray->places.items)[i].pose, error);
    }
    for (uint32_t twig = 0; twig < spray->twigs.count; twig++) {
        const bough_list *rules = &((const bough_twig_params *)spray->twigs.items)[twig].scatters;
        for (uint32_t i = 0; known && i < rules->count; i++) {
            known = check_pose(job, &((const bough_scatter_params *)rules->items)[i].pose, error);
        }
    }
    return known;
}

static bool make_brushes(painting *job, bough_error *error) {
    for (uint32_t i = 0; i < job->spray->brushes.count; i++) {
        const bough_brush_params *params = (const bough_brush_params *)job->spray->brushes.items + i;
        float density = job->density * BOUGH_CELL_SAMPLES;
        if (params->image[0] ? !bough_brush_from_image(&job->brushes[i], params, density, job->source, error)
                             : !bough_brush_from_outline(&job->brushes[i], params, density, error)) {
            return false;
        }
    }
    return true;
}

static bool build_frame(const painting *job, uint32_t sprite, uint32_t frame, bough_sprig_mesh *model,
                        bough_error *error) {
    return bough_sprig_mesh_build(model, &job->sprigs[sprite], (float)frame / (float)job->atlas.frames,
                                  0.7f / job->density, error);
}

/* Rules keep their leaves on the canvas. Whatever still crosses its top or sides shrinks the sprite. */
static bool fit_sprite(painting *job, uint32_t sprite, bough_sprig_mesh *model, bough_error *error) {
    float height = job->spray->length - 1 / job->density;
    float half_width = job->spray->length * job->spray->aspect / 2 * 0.99f;
    float excess = 1;
    for (uint32_t frame = 0; frame < job->atlas.frames; frame++) {
        if (!build_frame(job, sprite, frame, model, error)) {
            return false;
        }
        for (size_t i = 0; i < model->vertices.count; i++) {
            vec3s point = ((const bough_sprig_mesh_vertex *)model->vertices.items)[i].position;
            excess = glm_max(excess, glm_max(point.y / height, fabsf(point.x) / half_width));
        }
    }
    job->zooms[sprite] = 1 / excess;
    return true;
}

static bool lay_out(painting *job, bough_error *error) {
    bough_sprig_mesh model = {0};
    bool done = true;
    for (uint32_t sprite = 0; done && sprite < job->atlas.sprites; sprite++) {
        job->sprigs[sprite] = (bough_sprig){.spray = job->spray, .brushes = job->brushes};
        done = bough_sprig_lay_out(&job->sprigs[sprite], sprite, error) &&
               fit_sprite(job, sprite, &model, error);
        if (done && job->sprigs[sprite].attempts > 0 && job->sprigs[sprite].leaves.count == 0) {
            done = BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                              "no leaf fits on the canvas; raise the spray's length or lower the leaf's");
        }
    }
    bough_sprig_mesh_release(&model);
    return done;
}

static bool allocate_cell(bough_cell *cell, bough_error *error) {
    size_t count = (size_t)cell->width * cell->height;
    cell->raster.width = cell->width * BOUGH_CELL_SAMPLES;
    cell->raster.height = cell->height * BOUGH_CELL_SAMPLES;
    cell->raster.samples = bough_allocate(NULL, (size_t)cell->raster.width * cell->raster.height,
                                          sizeof *cell->raster.samples, error);
    cell->texels = bough_allocate(NULL, count, sizeof *cell->texels, error);
    cell->scratch = bough_allocate(NULL, count, sizeof *cell->scratch, error);
    return cell->raster.samples && cell->texels && cell->scratch;
}

static bool paint_cells(void *user, uint32_t first, uint32_t step, bough_error *error) {
    const painting *job = user;
    const bough_atlas *atlas = &job->atlas;
    bough_cell cell = job->blank;
    bough_sprig_mesh model = {0};
    bool done = allocate_cell(&cell, error);
    for (uint32_t index = first; done && index < atlas->sprites * atlas->frames; index += step) {
        done = build_frame(job, index / atlas->frames, index % atlas->frames, &model, error);
        if (done) {
            bough_cell_draw(&cell, &model, job->spray, job->zooms[index / atlas->frames]);
            bough_cell_store(&cell, job->textures, index % atlas->columns, index / atlas->columns);
        }
    }
    bough_sprig_mesh_release(&model);
    bough_release(NULL, cell.raster.samples);
    bough_release(NULL, cell.texels);
    bough_release(NULL, cell.scratch);
    return done;
}

static bool paint(const bough_spray_params *spray, const bough_source *source, bough_texture *textures,
                  bough_atlas *atlas, bough_error *error) {
    painting job = {.spray = spray, .source = source, .textures = textures};
    plan_cell(&job);
    plan_grid(&job);
    *atlas = job.atlas;
    bool done = check_names(&job, error) && make_brushes(&job, error) &&
                ((lay_out(&job, error) && create_textures(&job, textures, error)) ||
                 bough_source_blame(source, source->merged, error)) &&
                bough_workers_run(paint_cells, &job, atlas->sprites * atlas->frames, error);
    for (int i = 0; i < BOUGH_MAX_BRUSHES; i++) {
        bough_brush_release(&job.brushes[i]);
    }
    for (int i = 0; i < MAX_SPRITES; i++) {
        bough_sprig_release(&job.sprigs[i]);
    }
    return done;
}

/* What stands in for the elements that a spray leaves out. */
typedef struct stand_ins {
    bough_brush_params brush;
    bough_twig_params twig;
    bough_shoots_params shoots[2];
    bough_scatter_params scatter;
} stand_ins;

static void complete(bough_spray_params *spray, stand_ins *spare) {
    if (spray->brushes.count == 0) {
        bough_section_init(&bough_brush_section, &spare->brush);
        spare->brush.length *= spray->length / 0.7f;
        spray->brushes = (bough_list){&spare->brush, 1};
    }
    if (spray->twigs.count == 0 && spray->places.count == 0) {
        bough_section_init(&bough_twig_section, &spare->twig);
        bough_section_init(&bough_scatter_section, &spare->scatter);
        spare->scatter.spacing = spray->length * 0.05f;
        /* A photograph has its own light and colour. */
        spare->scatter.young *= ((const bough_brush_params *)spray->brushes.items)->image[0] ? 0.0f : 1.0f;
        for (int i = 0; i < 2; i++) {
            bough_section_init(&bough_shoots_section, &spare->shoots[i]);
            spare->shoots[i].spacing = spray->length * 0.11f;
        }
        spare->shoots[1].start = 0.3f;
        spare->shoots[1].length = 0.42f;
        spare->twig.thickness = spray->length * 0.01f;
        spare->twig.shoots = (bough_list){spare->shoots, 2};
        spare->twig.scatters = (bough_list){&spare->scatter, 1};
        spray->twigs = (bough_list){&spare->twig, 1};
    }
}

bool bough_atlas_paint(const bough_source *source, bough_texture textures[BOUGH_TEXTURE_COUNT],
                       bough_atlas *atlas, bough_error *error) {
    bough_spray_params whole = *(const bough_spray_params *)source->merged;
    stand_ins spare;
    complete(&whole, &spare);
    return paint(&whole, source, textures, atlas, error);
}
