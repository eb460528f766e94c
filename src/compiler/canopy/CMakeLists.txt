# A library of its own, so that nothing else needs oneDNN.
find_path(BOUGH_DNNL_INCLUDE_DIR dnnl.h REQUIRED)
bough_find_canopy_libraries(REQUIRED)
set(BOUGH_DNNL_OPENMP gomp CACHE STRING "The OpenMP library that oneDNN was built with")
set(BOUGH_CANOPY_WEIGHTS ${PROJECT_SOURCE_DIR}/data/canopy/canopy.weights CACHE FILEPATH "The weights to build in")

set(embed ${CMAKE_CURRENT_SOURCE_DIR}/embed_weights.cmake)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/built_in_weights.c)
add_custom_command(OUTPUT ${embedded} COMMAND ${CMAKE_COMMAND} -DINPUT=${BOUGH_CANOPY_WEIGHTS} -DOUTPUT=${embedded}
                   -P ${embed} DEPENDS ${BOUGH_CANOPY_WEIGHTS} ${embed} VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(bough_canopy STATIC ${sources} ${embedded})
add_library(bough::canopy ALIAS bough_canopy)
bough_configure(bough_canopy)
set_target_properties(bough_canopy PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(bough_canopy PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(bough_canopy SYSTEM PRIVATE ${BOUGH_DNNL_INCLUDE_DIR})
target_link_libraries(bough_canopy PUBLIC bough::compiler PRIVATE ${bough_canopy_libraries} ${BOUGH_DNNL_OPENMP})
