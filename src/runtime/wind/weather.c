/* Keeps the wind block. Frequencies never depend on the wind and all strengths are eased, so nothing jumps.
 *
 * A frame's rows: 0 is whole seconds, their fraction, gustiness and the row after the last source; 1 the
 * velocity; 2 and 3 the gust fronts' phases and weights. Each source then has its position and radius, and
 * its steady speed, its blast speed, the blast's age, and the speed at which the blast still stirs leaves. */
#include "runtime/base/error.h"
#include "runtime/base/numbers.h"

#include "runtime/wind/prelude.h"

#include "shaders/wind.h"

#include <bough/wind.h>

/* Every partial of every frequency makes whole cycles in this many seconds. */
#define TIME_WRAP 16384.0

#define FASTEST 200.0f
#define FARTHEST 1e8f
#define WEATHER_EASE 0.6f
#define ROTOR_EASE 0.15f
#define BLAST_LIFE 60.0
#define BLAST_FADE 1.0

/* Turns per metre along X and Z, as in bough_gust. */
static const float fronts[4][2] = {{BOUGH_FRONT_X, 0},
                                   {BOUGH_FRONT_RISING, BOUGH_FRONT_RISING},
                                   {0, BOUGH_FRONT_Z},
                                   {-BOUGH_FRONT_FALLING, BOUGH_FRONT_FALLING}};

enum {
    WANTED,
    HALF_EASED,
    FELT
};

static bool read_weather(const bough_weather *weather, float values[4], bough_error *error) {
    const float *towards = weather->direction;
    double size = sqrt((double)towards[0] * towards[0] + (double)towards[1] * towards[1]);
    if (!bough_within(weather->speed, 0, FASTEST) || !bough_within(weather->gustiness, 0, 1) || !(size > 0) ||
        !isfinite(size)) {
        return BOUGH_FAIL(
            error, BOUGH_ERROR_ARGUMENT,
            "wind: the speed must be 0 to 200 m/s, the gustiness 0 to 1, and the direction not 0");
    }
    values[0] = (float)(towards[0] / size) * weather->speed;
    values[1] = (float)(towards[1] / size) * weather->speed;
    values[2] = weather->gustiness;
    values[3] = 0;
    return true;
}

static bool check_source(const bough_wind_source *source, bough_error *error) {
    bool sane = bough_within(source->speed, 0, FASTEST) && bough_within(source->radius, 1e-3f, FARTHEST);
    for (int axis = 0; axis < 3; axis++) {
        sane = sane && bough_within(source->position[axis], -FARTHEST, FARTHEST);
    }
    return sane ||
           BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                      "wind: a source needs a finite position, a radius above 0 and a speed of 0 to 200 m/s");
}

/* Two lags in a row start and stop without a jolt. The last sliver is closed, so that calm becomes exact. */
static void ease(const float *wanted, float *half_eased, float *felt, int count, float step) {
    float kept = 1 / (1 + step * (1 + step * (0.5f + step / 6)));
    for (int i = 0; i < count; i++) {
        float near = half_eased[i] - wanted[i];
        float far = (felt[i] - wanted[i] + near * step) * kept;
        bool arrived = fabsf(far) + fabsf(near) < 1e-5f;
        half_eased[i] = arrived ? wanted[i] : wanted[i] + near * kept;
        felt[i] = arrived ? wanted[i] : wanted[i] + far;
    }
}

static void write_gusts(const bough_wind *wind, float rows[][4]) {
    const float *felt = wind->weather[FELT];
    /* Gusts come in spells, so that no front returns like clockwork. */
    float spell = (float)fmod(wind->time, 1024) / 1024;
    for (int i = 0; i < 4; i++) {
        float ahead = fronts[i][0] * felt[0] + fronts[i][1] * felt[1];
        float most = (fronts[i][0] * fronts[i][0] + fronts[i][1] * fronts[i][1]) *
                     (felt[0] * felt[0] + felt[1] * felt[1]);
        float lull = 0.7f + 0.3f * bough_wave(spell * (float)(23 + 8 * i));
        rows[2][i] = (float)wind->gust_phases[i];
        rows[3][i] = 0.28f * felt[2] * lull * ahead * ahead / (most + 1e-6f);
    }
}

static int write_source(float rows[][4], int row, const float *place, float steady, float blast, float age) {
    memcpy(rows[row], place, sizeof rows[row]);
    float stirring = blast * age * 8 / ((1 + age * 8) * (1 + age * age * age * age));
    memcpy(rows[row + 1], (const float[]){steady, blast, age, stirring}, sizeof rows[row]);
    return row + 2;
}

static void write_frame(bough_wind *wind) {
    float(*rows)[4] = wind->block.now;
    memset(rows, 0, sizeof wind->block.now);
    int row = BOUGH_WIND_SOURCE_ROW;
    for (int i = 0; i < BOUGH_MAX_ROTORS; i++) {
        const float *felt = wind->rotors[i][FELT];
        row = felt[4] > 0 ? write_source(rows, row, felt, felt[4], 0, 0) : row;
    }
    for (const struct bough_blast *blast = wind->blasts; blast < wind->blasts + BOUGH_MAX_BLASTS; blast++) {
        float left = bough_min((float)((blast->end - wind->time) / BLAST_FADE), 1);
        const float *at = blast->source.position;
        if (left > 0 && wind->time >= blast->start) {
            row = write_source(rows, row, (const float[]){at[0], at[1], at[2], blast->source.radius}, 0,
                               blast->source.speed * left * left * (3 - 2 * left),
                               (float)(wind->time - blast->start));
        }
    }
    double wrapped = wind->time - floor(wind->time / TIME_WRAP) * TIME_WRAP;
    const float *felt = wind->weather[FELT];
    memcpy(rows[0],
           (const float[]){(float)floor(wrapped), (float)(wrapped - floor(wrapped)), felt[2], (float)row},
           sizeof rows[0]);
    memcpy(rows[1], (const float[]){felt[0], 0, felt[1], 0}, sizeof rows[1]);
    write_gusts(wind, rows);
}

void bough_wind_update(bough_wind *wind, double time) {
    time = fabs(time) < 1e15 ? time : wind->time;
    double passed = time - wind->time;
    float step = bough_min((float)fabs(passed), 100);
    ease(wind->weather[WANTED], wind->weather[HALF_EASED], wind->weather[FELT], 4, step / WEATHER_EASE);
    for (int i = 0; i < BOUGH_MAX_ROTORS; i++) {
        ease(wind->rotors[i][WANTED], wind->rotors[i][HALF_EASED], wind->rotors[i][FELT], 5,
             step / ROTOR_EASE);
    }
    const float *felt = wind->weather[FELT];
    for (int i = 0; i < 4; i++) {
        wind->gust_phases[i] += passed * ((double)fronts[i][0] * felt[0] + (double)fronts[i][1] * felt[1]);
        wind->gust_phases[i] -= floor(wind->gust_phases[i]);
    }
    wind->time = time;
    memcpy(wind->block.before, wind->block.now, sizeof wind->block.now);
    write_frame(wind);
}

bough_weather bough_default_weather(void) {
    return (bough_weather){.direction = {1, 0}, .gustiness = 0.5f};
}

bool bough_wind_start(bough_wind *wind, const bough_weather *weather, double time, bough_error *error) {
    float values[4];
    if (!read_weather(weather, values, error)) {
        return false;
    }
    *wind = (bough_wind){.gust_phases = {0, 0.37, 0.71, 0.19}};
    for (int stage = WANTED; stage <= FELT; stage++) {
        memcpy(wind->weather[stage], values, sizeof values);
    }
    for (int i = 0; i < BOUGH_MAX_BLASTS; i++) {
        wind->blasts[i].end = -1e30;
    }
    bough_wind_update(wind, time);
    bough_wind_update(wind, time);
    return true;
}

bool bough_wind_set_weather(bough_wind *wind, const bough_weather *weather, bough_error *error) {
    return read_weather(weather, wind->weather[WANTED], error);
}

bool bough_wind_set_rotor(bough_wind *wind, uint32_t index, const bough_wind_source *source,
                          bough_error *error) {
    if (index >= BOUGH_MAX_ROTORS) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT, "wind: a rotor's index must be below %d",
                          BOUGH_MAX_ROTORS);
    }
    if (!check_source(source, error)) {
        return false;
    }
    /* A rotor at rest moves at once, rather than sweep across the world to its new place. */
    float(*rotor)[5] = wind->rotors[index];
    for (int stage = rotor[FELT][4] > 0 ? WANTED : FELT; stage >= WANTED; stage--) {
        memcpy(rotor[stage], source->position, sizeof source->position);
        rotor[stage][3] = source->radius;
    }
    rotor[WANTED][4] = source->speed;
    return true;
}

/* Keeps the last two places free or clearing, so that the next blast finds one. */
static void fade_oldest_blast(bough_wind *wind) {
    struct bough_blast *oldest = NULL;
    int lasting = 0;
    for (struct bough_blast *blast = wind->blasts; blast < wind->blasts + BOUGH_MAX_BLASTS; blast++) {
        if (blast->end > wind->time + BLAST_FADE) {
            oldest = !oldest || blast->start < oldest->start ? blast : oldest;
            lasting++;
        }
    }
    if (oldest && lasting > BOUGH_MAX_BLASTS - 2) {
        oldest->end = wind->time + BLAST_FADE;
    }
}

bool bough_wind_add_blast(bough_wind *wind, const bough_wind_source *source, bough_error *error) {
    if (!check_source(source, error)) {
        return false;
    }
    for (struct bough_blast *blast = wind->blasts; blast < wind->blasts + BOUGH_MAX_BLASTS; blast++) {
        if (blast->end <= wind->time || blast->start > wind->time) {
            *blast = (struct bough_blast){*source, wind->time, wind->time + BLAST_LIFE};
            fade_oldest_blast(wind);
            return true;
        }
    }
    return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                      "wind: %d blasts are still ringing; one will have faded within a second",
                      BOUGH_MAX_BLASTS);
}
