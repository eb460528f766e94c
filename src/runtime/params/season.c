#include "runtime/params/season.h"

#define ROW BOUGH_ROW_INFO
#define OWNER bough_season
static const bough_param season_rows[] = {
#include "runtime/params/rows/season.def"
};

const bough_section bough_season_section = {
    .name = "season",
    .help = "How the leaves change through the year.",
    .size = sizeof(bough_season),
    BOUGH_PARAMS(season_rows),
};
