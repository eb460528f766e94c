// The one vertex path of a tree, for colour and shadows alike.
#include "scene.glsl"
#include "overhead.glsl"
#define VARYING out
#include "surface.glsl"

// Each location is the attribute's bough_attribute. The wind's take 6 to 12.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_texcoord;
layout(location = 3) in vec4 a_tangent;
layout(location = 4) in vec4 a_color;
layout(location = 5) in vec4 a_leaf;
// The same for a whole instance.
layout(location = 13) in vec4 a_place; // position, scale
layout(location = 14) in vec2 a_turn;  // cosine and sine of its turn about Y

uniform mat3 u_space;       // from the layout's axes and units to Bough's
uniform float u_leaf_scale; // 255 if a_leaf has a normalised format, otherwise 1
uniform vec3 u_atlas_grid;  // columns, rows, frames
uniform vec2 u_atlas_margin;

invariant gl_Position;

struct Pose {
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

// The vertex in the tree's own space. Whatever moves the tree belongs here, so that every pass agrees.
Pose pose_vertex() {
    return Pose(u_space * a_position, u_space * a_normal, u_space * a_tangent.xyz);
}

vec2 cell_corner(float sprite, float frame) {
    float cell = sprite * u_atlas_grid.z + frame;
    float row = floor((cell + 0.5) / u_atlas_grid.x);
    return (vec2(cell - row * u_atlas_grid.x, row) + u_atlas_margin) / u_atlas_grid.xy;
}

void main() {
    Pose pose = pose_vertex();
    mat3 turn = mat3(a_turn.x, 0.0, -a_turn.y, 0.0, 1.0, 0.0, a_turn.y, 0.0, a_turn.x);
    vec2 kind_and_sprite = floor(a_leaf.yz * u_leaf_scale + 0.5);
    v_position = a_place.xyz + turn * pose.position * a_place.w;
    v_normal = turn * normalize(pose.normal);
    v_tangent = vec4(turn * normalize(pose.tangent), sign(a_tangent.w * determinant(u_space)));
    v_texcoord = a_texcoord;
    v_inner_texcoord = a_texcoord;
    v_occlusion = vec2(a_color.r, overhead_visibility(v_position));
    v_card = vec4(cell_corner(kind_and_sprite.y, 0.0), a_leaf.x, kind_and_sprite.x);
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
