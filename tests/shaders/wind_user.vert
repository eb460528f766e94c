#version @version@
// The least that an engine's vertex shader needs for wind and motion vectors.
#extension GL_GOOGLE_include_directive : require
#include "wind.glsl"
#include "wind_uvs.h"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec4 wind0;
layout(location = 4) in vec4 wind1;
layout(location = 5) in vec4 wind2;
layout(location = 6) in vec4 wind3;
layout(location = 7) in vec4 wind4;
layout(location = 8) in vec4 wind5;
layout(location = 9) in vec4 wind6;
layout(location = 10) in vec3 place;

void main() {
    BoughSway sway = bough_decode_compact(BoughSway(wind0, wind1, wind2, wind3, wind4, wind5, wind6));
    BoughPose rest = BoughPose(position, normal, tangent.xyz, 0.0);
    BoughPose now = bough_wind(BOUGH_WIND_NOW, place, 1.0, 0.0, sway, rest, 3);
    BoughPose before = bough_wind(BOUGH_WIND_BEFORE, place, 1.0, 0.0, sway, rest, 3);
    gl_Position = vec4(now.position - before.position, 1.0);
}
