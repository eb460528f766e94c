// Sun, sky and film. Light is linear, and scaled so that a surface gives back its albedo times the light.
// Needs scene.glsl.
uniform sampler2DShadow u_sun_depth;

const vec3 SKY_LIGHT = vec3(0.72, 0.86, 1.10);
const vec3 GROUND_LIGHT = vec3(0.46, 0.46, 0.28);
const vec3 HAZE = vec3(1.15, 1.50, 2.00);

// A low sun shines through more air, which takes out the blue.
vec3 sun_light() {
    return 3.5 * exp(-vec3(0.05, 0.11, 0.24) / (u_sun.y + 0.08));
}

vec3 ambient_light(vec3 normal) {
    return mix(GROUND_LIGHT, SKY_LIGHT, normal.y * 0.5 + 0.5);
}

// How much of the sun reaches `position`, blurred over `blur` metres. `turn` should differ between
// neighbouring pixels.
float sun_visibility(vec3 position, float blur, float turn) {
    const int TAPS = 6;
    vec3 point = (u_sun_map * vec4(position, 1.0)).xyz;
    point.z = min(point.z, 1.0);
    vec2 arm = vec2(cos(turn), sin(turn)) * blur / (u_sun_texel * float(textureSize(u_sun_depth, 0).x));
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        sum += texture(u_sun_depth, point + vec3(arm * sqrt((float(i) + 0.5) / float(TAPS)), 0.0));
        arm = SPIRAL_TURN * arm;
    }
    return sum / float(TAPS);
}

// An S-curve that holds middle grey and rolls off the highlights. Curving each channel alone would wash
// bright leaves out to pastel, so each is partly held to the brightest. The result is still linear: the
// target encodes it as sRGB.
vec4 tone_map(vec3 light) {
    vec3 contrast = pow(max(light * u_exposure, 1e-5), vec3(1.24));
    float peak = max(contrast.r, max(contrast.g, contrast.b));
    return vec4(contrast / (mix(contrast, vec3(peak), 0.4 / (1.0 + 0.1 * peak)) + 0.58), 1.0);
}
