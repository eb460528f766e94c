#ifndef BOUGH_PARAMS_SEASON_H
#define BOUGH_PARAMS_SEASON_H

#include "runtime/params/table.h"

#define ROW BOUGH_ROW_FIELD
typedef struct bough_season {
#include "runtime/params/rows/season.def"
} bough_season;
#undef ROW

extern const bough_section bough_season_section;

#endif
