# bough_add_shaders(<target> HEADER <name> FILES <shader>...)
#
# Gives the target a header that holds each shader as a string, with its #include lines replaced by the files
# that they name: plant.vert becomes plant_vert. An included file lies beside its includer, or is one of Bough's.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(bough_embed_shaders output declare)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_shaders.cmake")
  add_custom_command(OUTPUT "${output}" DEPENDS ${ARGN} "${script}" DEPFILE "${output}.d"
                     COMMAND "${CMAKE_COMMAND}" "-DFILES=${ARGN}" "-DSHIPPED=${BOUGH_DATA_DIR}/shaders"
                             "-DOUTPUT=${output}" "-DDECLARE=${declare}" -P "${script}"
                     COMMENT "Embedding shaders" VERBATIM)
endfunction()

function(bough_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" HEADER FILES)
  if(NOT arg_HEADER OR NOT arg_FILES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: bough_add_shaders(<target> HEADER <name> FILES <shader>...)")
  endif()
  set(paths "")
  foreach(path IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    list(APPEND paths "${path}")
  endforeach()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_shaders")
  bough_embed_shaders("${folder}/${arg_HEADER}" "static const char NAME" ${paths})
  target_sources(${target} PRIVATE "${folder}/${arg_HEADER}")
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()

cmake_policy(POP)
