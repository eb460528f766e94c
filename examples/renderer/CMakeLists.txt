pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)

set(shader_dir ${PROJECT_SOURCE_DIR}/data/shaders)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/shaders.c)
file(GLOB shaders CONFIGURE_DEPENDS ${shader_dir}/*)
add_custom_command(OUTPUT ${embedded} DEPENDS ${shaders} embed_shaders.cmake COMMENT "Embedding shaders" VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DFOLDER=${shader_dir} -DOUTPUT=${embedded}
                           -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_shaders.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(bough_renderer STATIC ${sources} ${embedded})
add_library(bough::renderer ALIAS bough_renderer)
bough_configure(bough_renderer)
target_include_directories(bough_renderer PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_include_directories(bough_renderer SYSTEM PUBLIC ${BOUGH_CGLM_INCLUDE_DIR})
target_link_libraries(bough_renderer PUBLIC bough::runtime PkgConfig::EPOXY)
