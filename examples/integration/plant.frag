#version 330 core
#include "clump.glsl"
#include "fade.glsl"
#include "sun.glsl"

uniform sampler2D u_bark;
uniform sampler2D u_leaves;
uniform vec3 u_atlas;
uniform vec2 u_margin;
uniform float u_fade;

in vec3 v_position;
in vec3 v_normal;
in vec2 v_texcoord;
in float v_occlusion;
flat in float v_clump;
flat in vec3 v_cell;

out vec4 o_color;

// A large card repeats its sprite. Gradients from before the wrap keep the seam from showing.
vec4 sprite_color(vec2 place) {
    vec2 extent = (1.0 - 2.0 * u_margin) / u_atlas.xy;
    vec2 uv = (v_cell.xy + u_margin) / u_atlas.xy + fract(place) * extent;
    return textureGrad(u_leaves, uv, dFdx(v_texcoord) * extent, dFdy(v_texcoord) * extent);
}

vec4 leaf_color() {
    if (v_clump <= 1.0) {
        return sprite_color(v_texcoord);
    }
    vec4 top = vec4(0.0);
    for (int layer = 0; layer < 4; layer++) {
        vec3 place = clump_layer(v_texcoord, v_clump, layer);
        vec4 color = sprite_color(place.xy);
        top = color.a * place.z > top.a ? color : top;
    }
    return top;
}

void main() {
    vec4 color = mix(texture(u_bark, v_texcoord), leaf_color(), v_cell.z);
    if (color.a < 0.5 || lod_shows(u_fade) == 0.0) {
        discard;
    }
    // A leaf's normal stands for the crown's surface, so it is not flipped on the back of a card.
    o_color = vec4(color.rgb * daylight(v_position, normalize(v_normal), v_occlusion), 1.0);
}
