/* The wind options of the subcommands that pose trees. */
#ifndef BOUGH_CLI_WEATHER_H
#define BOUGH_CLI_WEATHER_H

#include <bough/wind.h>

typedef struct cli_weather {
    bough_weather weather;
    float time;
} cli_weather;

/* Rows for a subcommand's option table. */
#define WEATHER_OPTIONS(given)                                                                               \
    {"wind", "M_PER_S", "wind towards +X; none by default", &(given).weather.speed, OPTION_REAL, 0, 200},    \
        {"gustiness", "0..1", "0.5 by default", &(given).weather.gustiness, OPTION_REAL, 0, 1}, {            \
        "time", "S", "the moment in that wind; 0 by default", &(given).time, OPTION_REAL, -1e9, 1e9          \
    }

static inline cli_weather default_weather(void) {
    return (cli_weather){.weather = bough_default_weather()};
}

#endif
