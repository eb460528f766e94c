# bough_add_seeds(<target> FILES <xml>... [PLATFORM <name or xml>] [OUTPUT_DIRECTORY <folder>] [OPTIONS <option>...])
#
# Compiles each NAME.xml to NAME.seed in the folder, which is the current binary one by default. A <target> that
# exists is built after the seeds; any other name becomes a target of its own. OPTIONS go to seed-compiler.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(bough_find_seed_compiler result)
  if(NOT BOUGH_SEED_COMPILER AND TARGET bough::seed-compiler AND NOT CMAKE_CROSSCOMPILING)
    set(${result} bough::seed-compiler PARENT_SCOPE)
    return()
  endif()
  find_program(BOUGH_SEED_COMPILER seed-compiler NO_CMAKE_FIND_ROOT_PATH DOC "A seed-compiler that runs on this machine")
  if(NOT BOUGH_SEED_COMPILER)
    message(FATAL_ERROR "bough_add_seeds needs a seed-compiler that runs on this machine. Set BOUGH_SEED_COMPILER to the "
                        "path of one or, unless cross-compiling, set BOUGH_BUILD_COMPILER to ON before adding Bough.")
  endif()
  set(${result} "${BOUGH_SEED_COMPILER}" PARENT_SCOPE)
endfunction()

# Two rules for one file would race, and one platform's seed would silently replace another's.
function(bough_claim_seed seed source)
  get_property(earlier GLOBAL PROPERTY "bough source of ${seed}")
  if(earlier)
    message(FATAL_ERROR "bough_add_seeds: ${earlier} and ${source} would both be compiled to ${seed}. Give one of "
                        "them another OUTPUT_DIRECTORY, or let both targets depend on one target of seeds.")
  endif()
  set_property(GLOBAL PROPERTY "bough source of ${seed}" "${source}")
endfunction()

function(bough_attach_seeds target)
  if(NOT TARGET ${target})
    add_custom_target(${target} ALL DEPENDS ${ARGN})
    return()
  endif()
  set(name ${target}_seeds)
  while(TARGET ${name})
    string(APPEND name _more)
  endwhile()
  add_custom_target(${name} DEPENDS ${ARGN})
  add_dependencies(${target} ${name})
endfunction()

function(bough_add_seeds target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PLATFORM;OUTPUT_DIRECTORY" "FILES;OPTIONS")
  if(NOT arg_FILES OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: bough_add_seeds(<target> FILES <xml>... [PLATFORM <name or xml>] "
                        "[OUTPUT_DIRECTORY <folder>] [OPTIONS <option>...])")
  endif()
  bough_find_seed_compiler(compiler)
  if(NOT arg_PLATFORM)
    set(arg_PLATFORM desktop)
  elseif(arg_PLATFORM MATCHES "[.][Xx][Mm][Ll]$")
    cmake_path(ABSOLUTE_PATH arg_PLATFORM NORMALIZE)
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  set(seeds "")
  foreach(source IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source STEM LAST_ONLY name)
    set(seed "${folder}/${name}.seed")
    string(MD5 key "${seed}")
    set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/bough-${key}.d")
    bough_claim_seed("${seed}" "${source}")
    add_custom_command(OUTPUT "${seed}" DEPENDS "${source}" "${compiler}" DEPFILE "${depfile}"
                       COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
                       COMMAND "${compiler}" "${source}" -o "${seed}" --platform "${arg_PLATFORM}"
                               --depfile "${depfile}" ${arg_OPTIONS}
                       COMMENT "Compiling ${name}.seed" VERBATIM)
    list(APPEND seeds "${seed}")
  endforeach()
  bough_attach_seeds(${target} ${seeds})
endfunction()

cmake_policy(POP)
