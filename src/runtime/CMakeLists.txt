find_path(BOUGH_CGLM_INCLUDE_DIR cglm/vec3.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(bough_runtime STATIC ${sources})
add_library(bough::runtime ALIAS bough_runtime)
bough_configure(bough_runtime)
set_target_properties(bough_runtime PROPERTIES OUTPUT_NAME bough POSITION_INDEPENDENT_CODE ON)
target_include_directories(bough_runtime PUBLIC ${PROJECT_SOURCE_DIR}/include
                           PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/data)
target_include_directories(bough_runtime SYSTEM PRIVATE ${BOUGH_CGLM_INCLUDE_DIR})
if(UNIX)
  target_link_libraries(bough_runtime PUBLIC m)
endif()
