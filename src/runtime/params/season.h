#ifndef BOUGH_PARAMS_SEASON_H
#define BOUGH_PARAMS_SEASON_H

#include "runtime/params/table.h"

typedef struct bough_season {
    bool evergreen;
} bough_season;

extern const bough_section bough_season_section;

#endif
