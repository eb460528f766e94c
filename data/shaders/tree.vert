// The one vertex path of a tree, for colour and shadows alike.
#include "scene.glsl"
#include "clump.glsl"
#include "turned.glsl"
#include "overhead.glsl"
#include "wind.glsl"
#define VARYING out
#include "surface.glsl"

// Each location is the attribute's bough_attribute.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_texcoord;
layout(location = 3) in vec4 a_tangent;
layout(location = 4) in vec4 a_color;
layout(location = 5) in vec4 a_leaf;
layout(location = 6) in vec4 a_wind0;
layout(location = 7) in vec4 a_wind1;
layout(location = 8) in vec4 a_wind2;
layout(location = 9) in vec4 a_wind3;
layout(location = 10) in vec4 a_wind4;
layout(location = 11) in vec4 a_wind5;
layout(location = 12) in vec4 a_wind6;
// The same for a whole instance.
layout(location = 13) in vec4 a_place; // position, scale
layout(location = 14) in vec3 a_turn;  // cosine and sine of its turn about Y; its fade

uniform mat3 u_space;       // from the layout's axes and units to Bough's
uniform float u_leaf_scale; // 255 if a_leaf has a normalised format, otherwise 1
uniform bool u_coded_hertz; // whether frequencies have a normalised format
uniform int u_wind_quality; // a bough_wind_quality, or -1 for a still tree
uniform vec3 u_atlas_grid;   // columns, rows, frames
uniform vec2 u_atlas_margin;

invariant gl_Position;

// The vertex in the tree's own space. Whatever moves the tree belongs here, so that every pass agrees.
BoughPose pose_vertex(int frame, vec3 position) {
    float metres = length(u_space[0]);
    mat3 axes = u_space / metres;
    BoughPose rest = BoughPose(u_space * position, axes * a_normal, axes * a_tangent.xyz, 0.0);
    if (u_wind_quality < 0) {
        return rest;
    }
    BoughSway sway = BoughSway(a_wind0, vec4(u_space * a_wind1.xyz, a_wind1.w / metres), a_wind2, a_wind3,
                               vec4(axes * a_wind4.xyz, a_wind4.w), vec4(axes * a_wind5.xyz, a_wind5.w), a_wind6);
    if (u_coded_hertz) {
        sway = bough_decode_compact(sway);
    }
    return bough_wind(frame, a_place.xyz, a_turn.x, a_turn.y, sway, rest, u_wind_quality);
}

vec2 cell_corner(float sprite, float frame) {
    float cell = sprite * u_atlas_grid.z + float(int(frame) % int(u_atlas_grid.z));
    float row = floor((cell + 0.5) / u_atlas_grid.x);
    return (vec2(cell - row * u_atlas_grid.x, row) + u_atlas_margin) / u_atlas_grid.xy;
}

// Spreads the card out from its middle, where all four corners have been put.
void turn_clump() {
    vec4 eye = viewpoint();
    vec3 toward = normalize(eye.xyz - eye.w * v_position);
    // From above, a card that kept upright would spin as the eye passed over it, so it takes the picture's up.
    vec3 up = mix(vec3(0.0, 1.0, 0.0), u_eye_to_world[1].xyz, smoothstep(0.7, 0.95, abs(toward.y)));
    vec3 right = eye.w > 0.0 ? normalize(cross(up, toward)) : view_axes(toward)[0];
    vec4 corner = turned_corner(a_texcoord, v_clump, a_leaf.x);
    v_position += (right * corner.x + cross(right, toward) * corner.y) * a_place.w;
    v_texcoord = corner.zw;
    v_density = u_clump.x * length(toward * vec3(1.0, u_clump.z, 1.0));
}

void main() {
    v_clump = clump_size(a_leaf.w * u_leaf_scale);
    bool turned = u_clump.x > 0.0 && v_clump >= 1.0;
    BoughPose pose = pose_vertex(BOUGH_WIND_NOW, turned ? a_wind1.xyz : a_position);
    mat3 turn = mat3(a_turn.x, 0.0, -a_turn.y, 0.0, 1.0, 0.0, a_turn.y, 0.0, a_turn.x);
    vec2 kind_and_sprite = floor(a_leaf.yz * u_leaf_scale + 0.5);
    v_position = a_place.xyz + turn * pose.position * a_place.w;
    v_normal = turn * normalize(pose.normal);
    v_tangent = vec4(turn * normalize(pose.tangent), sign(a_tangent.w * determinant(u_space)));
    v_texcoord = a_texcoord;
    v_density = 0.0;
    if (turned) {
        turn_clump();
    }
    v_inner_texcoord = v_texcoord;
    v_occlusion = vec2(a_color.r, overhead_visibility(v_position));
    float frame = (1.0 + pose.flipbook) * u_atlas_grid.z;
    v_card = vec4(cell_corner(kind_and_sprite.y, floor(frame)), a_leaf.x, kind_and_sprite.x);
    v_next_frame = vec3(cell_corner(kind_and_sprite.y, floor(frame) + 1.0), fract(frame));
    v_fade = a_turn.z;
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
