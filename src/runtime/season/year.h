#ifndef BOUGH_SEASON_YEAR_H
#define BOUGH_SEASON_YEAR_H

#include "runtime/params/season.h"

#include <bough/season.h>

/* bough_seed_season, from the parameters themselves. */
bough_season_state bough_season_at(const bough_season *params, float season);

#endif
