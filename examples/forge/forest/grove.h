/* A forest's document, worked out in the background: its images are read and surveyed, and then its trees
 * are placed again after each change. */
#ifndef BOUGH_FORGE_GROVE_H
#define BOUGH_FORGE_GROVE_H

#include "forge/document/job.h"
#include "scenes/site.h"

/* The most pixels along a side of what is shown. */
#define LARGEST_PICTURE 4096

typedef struct survey {
    reading *read; /* the site's paths are its own */
    forest_site site;
    bough_image picture; /* the site's image, or plain ground, made small enough to show */
    bough_image tint;    /* the tree area, to lay over that */
} survey;

typedef struct stand {
    bough_array trees; /* bough_tree_instance */
    float crown_widths[BOUGH_MAX_FOREST_SPECIES];
    bough_exported file; /* a .forest */
    bough_image tint;    /* the tree area, corrected */
    uint32_t strokes;    /* how many of the document's it has */
    uint64_t species_key;
} stand;

/* Starts zeroed. */
typedef struct grove {
    job task;
    bool surveying; /* or else planting */
    int percent;    /* of the survey */
    survey *land;   /* NULL until one has succeeded; a job may read it */
    uint64_t land_key;
    stand trees;
    uint64_t trees_key; /* 0 while there are none */
    /* The job's own. */
    int next_percent;
    survey *next_land;
    stand next_trees;
    bough_planting planting; /* without textures */
    uint64_t files_stamp;    /* of the files that it came from */
} grove;

bool has_site(const document *doc);

/* Starts or collects work. Returns whether any has arrived. */
bool tend_grove(grove *wood, const document *doc);
void release_grove(grove *wood);

/* Changes when the species that a forest needs do. */
uint64_t species_key(const reading *read);

/* The steps themselves, for any thread. Release what they fill whatever the result. `percent` is an int to
 * keep up to date, or NULL. */
bool survey_text(survey *land, const bough_bytes *text, const char *path, void *percent, bough_error *error);
void release_survey(survey *land);

/* `planting` is zeroed, or holds species of the same quality, which are used again. */
bool load_species(bough_planting *planting, const bough_bytes *text, const char *path, bool textures,
                  bool impostors, bough_error *error);

#endif
