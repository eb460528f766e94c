#version 330 core
// For colour and shadows alike, so that they sway together.
#include "clump.glsl"
#include "wind.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_texcoord;
layout(location = 3) in vec4 a_tangent;
layout(location = 4) in vec4 a_color;
layout(location = 5) in vec4 a_leaf;
layout(location = 6) in vec4 a_wind[7];

uniform mat4 u_view_projection;
uniform vec3 u_place;
uniform vec2 u_turn;  // cosine and sine
uniform vec3 u_atlas; // columns, rows, frames

out vec3 v_position;
out vec3 v_normal;
out vec2 v_texcoord;
out float v_occlusion;
flat out float v_clump;
flat out vec3 v_cell; // column and row in the atlas; 1 for a leaf

void main() {
    BoughSway sway = BoughSway(a_wind[0], a_wind[1], a_wind[2], a_wind[3], a_wind[4], a_wind[5], a_wind[6]);
    BoughPose rest = BoughPose(a_position, a_normal, a_tangent.xyz, 0.0);
    BoughPose pose = bough_wind(BOUGH_WIND_NOW, u_place, u_turn.x, u_turn.y, bough_decode_compact(sway), rest, 3);
    mat3 turn = mat3(u_turn.x, 0.0, -u_turn.y, 0.0, 1.0, 0.0, u_turn.y, 0.0, u_turn.x);
    v_position = u_place + turn * pose.position;
    v_normal = turn * pose.normal;
    v_texcoord = a_texcoord;
    v_occlusion = a_color.r;

    ivec4 leaf = ivec4(a_leaf * 255.0 + 0.5);
    int cell = leaf.z * int(u_atlas.z);
    v_cell = vec3(cell % int(u_atlas.x), cell / int(u_atlas.x), leaf.y);
    v_clump = clump_size(float(leaf.w));
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
