pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/shaders.c)
file(GLOB stages CONFIGURE_DEPENDS ${BOUGH_DATA_DIR}/shaders/*.vert ${BOUGH_DATA_DIR}/shaders/*.frag)
bough_embed_shaders(${embedded} "const char bough_NAME" ${stages})

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(bough_renderer STATIC ${sources} ${embedded})
add_library(bough::renderer ALIAS bough_renderer)
bough_configure(bough_renderer)
target_include_directories(bough_renderer PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_include_directories(bough_renderer SYSTEM PUBLIC ${BOUGH_CGLM_INCLUDE_DIR})
target_link_libraries(bough_renderer PUBLIC bough::runtime PkgConfig::EPOXY)
