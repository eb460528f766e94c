#include "compiler/painter/atlas.h"

#include "compiler/image/mips.h"
#include "compiler/image/workers.h"
#include "compiler/painter/cell.h"
#include "compiler/painter/kit.h"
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

static bool make_brushes(painting *job, bough_error *error) {
    const bough_brush_params *params = job->spray->brushes.items;
    bool done = true;
    for (uint32_t i = 0; done && i < job->spray->brushes.count; i++) {
        done = bough_brush_make(&job->brushes[i], &params[i], job->density * BOUGH_CELL_SAMPLES, job->source,
                                error);
    }
    return done;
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
        if (done && job->sprigs[sprite].attempts > 0 &&
            job->sprigs[sprite].leaves.count + job->sprigs[sprite].taken_away == 0) {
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
    bool done = bough_spray_check_names(spray, source, error) && make_brushes(&job, error) &&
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

bool bough_atlas_paint(const bough_source *source, bough_texture textures[BOUGH_TEXTURE_COUNT],
                       bough_atlas *atlas, bough_error *error) {
    bough_spray_params whole = *(const bough_spray_params *)source->merged;
    bough_stand_ins spare;
    bough_spray_complete(&whole, &spare);
    return paint(&whole, source, textures, atlas, error);
}
