# cglm is only headers, so this machine's serve any target, once apart from this machine's C library.
find_path(BOUGH_CGLM_INCLUDE_DIR cglm/vec3.h PATHS /usr/local/include /usr/include CMAKE_FIND_ROOT_PATH_BOTH REQUIRED
          DOC "The folder that holds cglm's folder of headers")
if(CMAKE_CROSSCOMPILING)
  file(COPY ${BOUGH_CGLM_INCLUDE_DIR}/cglm DESTINATION headers)
  set(BOUGH_CGLM_INCLUDE_DIR ${CMAKE_CURRENT_BINARY_DIR}/headers)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(bough_runtime STATIC ${sources})
add_library(bough::runtime ALIAS bough_runtime)
bough_configure(bough_runtime)
set_target_properties(bough_runtime PROPERTIES OUTPUT_NAME bough POSITION_INDEPENDENT_CODE ON)
target_include_directories(bough_runtime PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/data)
target_include_directories(bough_runtime SYSTEM PRIVATE ${BOUGH_CGLM_INCLUDE_DIR})
if(NOT MSVC)
  # The wind's loops are plain C, which GCC vectorises only when it may compute both sides of a choice.
  set_source_files_properties(wind/pose.c PROPERTIES COMPILE_OPTIONS -fno-trapping-math)
endif()
if(UNIX)
  target_link_libraries(bough_runtime PUBLIC m)
endif()

# Not on Windows: MinGW cannot align the stack for AVX, and the check for it needs GCC's or Clang's library.
include(CheckCSourceCompiles)
set(CMAKE_REQUIRED_QUIET ON)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
check_c_source_compiles("int main(void) { return __x86_64__; }" BOUGH_TARGET_IS_X86_64)
if(BOUGH_TARGET_IS_X86_64 AND NOT WIN32 AND NOT BOUGH_SCALAR)
  file(GLOB kernels CONFIGURE_DEPENDS kernels.c grow/*.c skeleton/frames.c dynamics/*.c mesh/*.c wind/pose.c)
  list(FILTER kernels EXCLUDE REGEX "/(closed_forms|capsules|layout)[.]c$")
  add_library(bough_avx2 OBJECT ${kernels})
  bough_configure(bough_avx2)
  set_target_properties(bough_avx2 PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(bough_avx2 PRIVATE $<TARGET_PROPERTY:bough_runtime,INCLUDE_DIRECTORIES>)
  target_include_directories(bough_avx2 SYSTEM PRIVATE ${BOUGH_CGLM_INCLUDE_DIR})
  target_compile_options(bough_avx2 PRIVATE -mavx2 "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/avx2_names.h\"")
  target_sources(bough_runtime PRIVATE $<TARGET_OBJECTS:bough_avx2>)
  target_compile_definitions(bough_runtime PRIVATE BOUGH_HAS_AVX2_KERNELS)
endif()

# Ordering instructions before registers are given out interleaves the wind's long chains of arithmetic.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set_property(SOURCE wind/pose.c APPEND PROPERTY COMPILE_OPTIONS -fschedule-insns -fsched-pressure)
endif()
