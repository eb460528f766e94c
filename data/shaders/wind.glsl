// The wind in GLSL 330, GLSL ES 300 and Vulkan GLSL. Upload a bough_wind_block to the uniform block.
#ifdef VULKAN
#ifndef BOUGH_WIND_BINDING
#define BOUGH_WIND_BINDING set = 0, binding = 0
#endif
layout(std140, BOUGH_WIND_BINDING) uniform BoughWind {
#else
layout(std140) uniform BoughWind {
#endif
    highp vec4 bough_wind_rows[40];
};

#include "wind_operators.h"
#include "wind.h"
