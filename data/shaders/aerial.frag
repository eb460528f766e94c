// An aerial picture as the ground, its top-left corner at the origin.
#include "scene.glsl"
#include "noise.glsl"
#include "daylight.glsl"

uniform sampler2DShadow u_cover_depth;
uniform sampler2D u_picture;
uniform vec2 u_picture_metres;

in vec4 v_ground;
out vec4 o_color;

// Catmull-Rom near the eye, where a texel is many pixels wide and a linear filter would show the grid.
vec3 picture_at(vec2 uv) {
    ivec2 size = textureSize(u_picture, 0);
    vec2 place = uv * vec2(size) - 0.5;
    vec3 filtered = texture(u_picture, uv).rgb;
    float magnified = 1.0 - smoothstep(0.5, 1.0, max(length(dFdx(place)), length(dFdy(place))));
    if (magnified == 0.0) {
        return filtered;
    }
    vec2 f = fract(place);
    vec2 weights[4] = vec2[4](f * (f * (1.0 - 0.5 * f) - 0.5), 1.0 + f * f * (1.5 * f - 2.5),
                              f * (0.5 + f * (2.0 - 1.5 * f)), f * f * (0.5 * f - 0.5));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 16; i++) {
        ivec2 texel = clamp(ivec2(floor(place)) + ivec2(i % 4, i / 4) - 1, ivec2(0), size - 1);
        sum += texelFetch(u_picture, texel, 0).rgb * weights[i % 4].x * weights[i / 4].y;
    }
    return mix(filtered, max(sum, 0.0), magnified);
}

// The picture has shadows of its own, which ours would turn black. Its darkest parts become shaded grass.
vec3 albedo_at(vec2 uv) {
    const float ALBEDO = 0.66; // a picture is exposed to fill its range, and real ground is darker
    vec3 color = picture_at(uv) * ALBEDO;
    float dark = 1.0 - smoothstep(0.0, 0.055, max(max(color.r, color.g), 0.4 * color.b));
    return mix(color, vec3(0.034, 0.048, 0.024), 0.6 * dark);
}

// The share of the sky that no crown hides.
float open_sky(vec3 position, float turn) {
    const int TAPS = 16;
    vec2 arm = vec2(cos(turn), sin(turn)) * 1.5 * u_overhead_reach;
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 aside = arm * (float(i) + 0.5) / float(TAPS);
        sum += texture(u_cover_depth, vec3((u_cover_map * vec4(position + vec3(aside.x, 0.0, aside.y), 1.0)).xy, 1.0));
        arm = SPIRAL_TURN * arm;
    }
    return sum / float(TAPS);
}

// The share of a pixel that lies on the picture.
float on_picture(vec2 uv) {
    vec2 inside = clamp((0.5 - abs(uv - 0.5)) / max(fwidth(uv), 1e-9) + 0.5, 0.0, 1.0);
    return inside.x * inside.y;
}

// The picture is the top of a slab of earth. A ray that misses the top may meet a side on its way down.
vec3 surroundings(vec3 position) {
    const vec3 FLOOR = vec3(0.030, 0.034, 0.036);
    const vec3 FIELDS = vec3(0.075, 0.105, 0.045);
    const vec3 EARTH = vec3(0.085, 0.062, 0.042);
    float thickness = 0.018 * min(u_picture_metres.x, u_picture_metres.y);
    vec2 ray = (position.xz - eye_position().xz) / eye_position().y * thickness + 1e-6;
    vec2 to_corner = -position.xz / ray;
    vec2 to_other = (u_picture_metres - position.xz) / ray;
    vec2 enters = min(to_corner, to_other);
    vec2 leaves = max(to_corner, to_other);
    float depth = max(enters.x, enters.y);
    float clear = min(min(leaves.x, leaves.y), 1.0) - depth;
    float side = depth > -0.5 ? clamp(clear / max(fwidth(depth), 1e-6) + 0.5, 0.0, 1.0) : 0.0;
    vec2 facing = -sign(ray) * step(enters.yx, enters);
    vec3 earth = EARTH * (sun_light() * max(dot(facing, u_sun.xz), 0.0) + ambient_light(vec3(0.0)));
    float apart = length(max(abs(position.xz + ray - 0.5 * u_picture_metres) - 0.5 * u_picture_metres, 0.0));
    // Towards the horizon it turns to fields, for a camera that flies low.
    float far = smoothstep(5.0, 12.0, distance(position, eye_position()) / eye_position().y);
    vec3 below = mix(FLOOR, FIELDS, far) * (sun_light() * u_sun.y + SKY_LIGHT) * (1.0 - 0.6 * exp(-apart / thickness));
    return mix(below, earth * (1.0 - 0.4 * clamp(depth, 0.0, 1.0)), side);
}

void main() {
    const vec3 SHADE = vec3(0.70, 0.75, 0.76); // the picture already has the sky's blue
    vec3 position = v_ground.xyz / max(v_ground.w, 1e-9);
    vec2 uv = position.xz / u_picture_metres;
    float turn = 6.283 * dither();
    float sun = sun_visibility(position, max(u_sun_texel * 1.5, 0.05 * u_overhead_reach), turn);
    vec3 light = sun_light() * u_sun.y * sun + SHADE * mix(0.4, 1.0, open_sky(position, turn));
    light = mix(surroundings(position), albedo_at(clamp(uv, 0.0, 1.0)) * light, on_picture(uv));
    float haze = 1.0 - exp(-distance(position, eye_position()) / max(3000.0, 150.0 * eye_position().y));
    o_color = tone_map(mix(light, HAZE * vec3(0.42, 0.42, 0.27), haze));
}
