/* Reads a forest's XML, and writes placed trees as .forest, CSV or GLB. Link bough::compiler. The host's
 * locale makes no difference. */
#ifndef BOUGH_FOREST_COMPILER_H
#define BOUGH_FOREST_COMPILER_H

#include <bough/export.h>
#include <bough/forest.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOUGH_MAX_GLB_TREES 250000
#define BOUGH_FITTING_LOD UINT32_MAX

/* What a forest's XML says, with its species compiled. A host may also fill one in itself. */
typedef struct bough_planting {
    bough_placement_rules rules;
    uint32_t distinct_limit; /* a forest of up to this many trees has a model for each... */
    uint32_t variants;       /* ...and a larger one this many for each species */
    float cell_size;         /* metres, from 16 up */
    uint32_t species_count;
    bough_mix_entry mix[BOUGH_MAX_FOREST_SPECIES];
    bough_seed *seeds[BOUGH_MAX_FOREST_SPECIES];
    bough_compiled compiled[BOUGH_MAX_FOREST_SPECIES]; /* what the seeds read from */
    char *paths[BOUGH_MAX_FOREST_SPECIES];             /* of each species' file */
    char **inputs;                                     /* the path of each file that was read */
    size_t input_count;
} bough_planting;

typedef struct bough_planting_def {
    bough_compile_def compile;  /* for species in XML */
    const char *species_folder; /* where <species name="oak"/> finds oak.xml; may be NULL */
    const char *default_mix;    /* a forest's XML, whose species serve one that has none; may be NULL */
    /* May be NULL. On success, species that it has from the same paths are moved out of it, rather than
     * compiled again, and their files are not among the inputs. It must still be released. */
    bough_planting *earlier;
} bough_planting_def;

bough_planting_def bough_default_planting_def(void);

/* `def` may be NULL. Fails as bough_compile_file does, leaving `planting` zeroed. */
bool bough_planting_load(bough_planting *planting, const char *path, const bough_planting_def *def,
                         bough_error *error);

/* The same for XML in memory. `path` is not opened: errors name it, and species are found relative to it. */
bool bough_planting_parse(bough_planting *planting, const void *xml, size_t size, const char *path,
                          const bough_planting_def *def, bough_error *error);

/* Frees what bough_planting_load made, and zeroes it. */
void bough_planting_release(bough_planting *planting);

/* A default def with the planting's rules and mix. */
bough_placer_def bough_planting_placer_def(const bough_planting *planting);

/* Shares variants if there are more trees than `distinct_limit`. */
void bough_planting_share_variants(const bough_planting *planting, bough_placed *placed);

/* Makes a .forest, .csv or .glb, by the extension of `path`; nothing is written to disk. A GLB holds each
 * model once, at level `lod` or its coarsest mesh; BOUGH_FITTING_LOD is the finest level that keeps them to
 * a million triangles together. Fails with BOUGH_ERROR_ARGUMENT, BOUGH_ERROR_LIMIT or BOUGH_ERROR_MEMORY,
 * leaving `exported` zeroed. */
bool bough_export_forest(const bough_planting *planting, const bough_placed *placed, uint32_t lod,
                         const char *path, bough_exported *exported, bough_error *error);

#ifdef __cplusplus
}
#endif

#endif
