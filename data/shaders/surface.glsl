// What tree.vert hands to the fragment stage. VARYING is `out` there and `in` here.
VARYING vec3 v_position;
VARYING vec3 v_normal;
VARYING vec4 v_tangent;
VARYING vec2 v_texcoord;
centroid VARYING vec2 v_inner_texcoord; // never past a card's edge, where it would wrap to the other side
VARYING vec2 v_occlusion;               // the mesh's own, and the share of open sky overhead
flat VARYING vec4 v_card; // its atlas cell's corner, its random value, and 1 for a leaf or 0 for bark
flat VARYING vec3 v_next_frame; // the corner of the flipbook's next cell, and how much of it shows
flat VARYING float v_clump; // how many sprites long a clump is; at most 1 on other cards
flat VARYING float v_density; // of a clump that is turned, and otherwise 0
flat VARYING float v_fade;
