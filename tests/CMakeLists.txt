pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Everything that the suites and benchmarks share.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
bough_configure(test_support)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700 BOUGH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BOUGH_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC bough::compiler PkgConfig::CMOCKA PkgConfig::CJSON)

# One program for each test_*.c in `folder`, linked with any further libraries.
function(bough_add_suites folder)
  file(GLOB suites CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source ${suites})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    bough_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

function(bough_add_benchmark name)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/tests/bench/${name}.c)
  bough_configure(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE bough_tool_common ${ARGN})
endfunction()

add_subdirectory(golden)
bough_add_suites(runtime)
bough_add_suites(compiler)
if(BOUGH_BUILD_TOOLS)
  add_library(test_pictures STATIC renderer/pictures.c renderer/likeness.c
              ${PROJECT_SOURCE_DIR}/examples/cli/likeness.c ${PROJECT_SOURCE_DIR}/examples/cli/render_stage.c)
  bough_configure(test_pictures)
  target_link_libraries(test_pictures PUBLIC test_support bough::renderer)
  bough_add_suites(renderer test_pictures)
  add_dependencies(test_render_command bough)
  add_dependencies(test_retouch_command bough)
  add_dependencies(test_drawn_platforms bough seed-compiler)
  add_subdirectory(canopy)
  add_subdirectory(fuzz)
  add_subdirectory(forge)
endif()

# A locale that writes 1,5, since few machines have one installed.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
file(MAKE_DIRECTORY ${locales})
add_custom_command(OUTPUT ${locales}/de_DE/LC_NUMERIC COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/de_DE
                   COMMENT "Making the de_DE locale" VERBATIM)
add_custom_target(test_locale DEPENDS ${locales}/de_DE/LC_NUMERIC)
add_dependencies(test_xml test_locale)
add_dependencies(test_export test_locale)
add_dependencies(test_import test_locale)
add_dependencies(test_planting test_locale)

find_package(GIF REQUIRED)
bough_add_suites(tools GIF::GIF)
add_dependencies(test_programs bough seed-compiler minimal)
add_dependencies(test_seed_compiler bough seed-compiler)
add_dependencies(test_forest_command bough)

find_package(LibXml2 REQUIRED)
target_link_libraries(test_schema PRIVATE LibXml2::LibXml2)
add_dependencies(test_schema bough)
add_custom_target(update_reference COMMAND bough parameters > docs/parameters.md
                  COMMAND bough parameters --xsd > data/schema/bough.xsd WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

bough_add_benchmark(bench_seed)
bough_add_benchmark(bench_export)

bough_add_benchmark(bench_colonize test_support)

if(BOUGH_BUILD_TOOLS)
  bough_add_benchmark(bench_forest test_aerial)

  bough_add_benchmark(bench_wind bough::renderer)

  bough_add_benchmark(bench_lods test_pictures)
endif()

# The wind in each language that engines use.
find_program(GLSLANG glslangValidator REQUIRED)
set(glslang ${GLSLANG} -I${PROJECT_SOURCE_DIR}/data/shaders)
set(wind_user ${CMAKE_CURRENT_SOURCE_DIR}/shaders/wind_user)
function(bough_add_glsl_test name version)
  configure_file(${wind_user}.vert ${name}.vert @ONLY)
  add_test(NAME ${name} COMMAND ${glslang} ${ARGN} ${name}.vert)
endfunction()
bough_add_glsl_test(wind_glsl_330 "330 core" -l)
bough_add_glsl_test(wind_glsl_es_300 "300 es" -l)
bough_add_glsl_test(wind_vulkan 450 -V -o wind_vulkan.spv)
add_test(NAME wind_hlsl COMMAND ${glslang} -D -V -S vert -e main ${wind_user}.hlsl -o wind_hlsl.spv)
add_dependencies(test_wind_commands bough seed-compiler)

add_dependencies(test_ivy_command bough)
target_link_libraries(test_ivy_command PRIVATE bough::import)

bough_add_benchmark(bench_ivy test_support)
