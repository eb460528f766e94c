/* The part of the wind's prelude that GLSL and HLSL share. */
#define BOUGH_FUNCTION
#define BOUGH_STRUCT(name) struct name
#define BOUGH_FRAME int
#define BOUGH_ROW(frame, row) bough_wind_rows[(frame) + (row)]
#define BOUGH_WIND_NOW 0
#define BOUGH_WIND_BEFORE 20

#define bough_vec3 vec3
#define bough_vec4 vec4
#define bough_int int
#define bough_abs abs
#define bough_min min
#define bough_max max
#define bough_sqrt sqrt
#define bough_xyz(a) (a).xyz
#define bough_add(a, b) ((a) + (b))
#define bough_sub(a, b) ((a) - (b))
#define bough_scale(a, factor) ((a) * (factor))
#define bough_fraction(x) ((x)-floor(x))
#define bough_nearest(x) floor((x) + 0.5f)
#define bough_with_sign(size, x) ((size)*sign(x))
#define bough_power_of_two(whole) float(1 << int(whole))
