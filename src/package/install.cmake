# What `cmake --install` and CPack put in a prefix. Every path in it is relative, so the prefix may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bough)
set(pkgconfig_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/bough)
# Where examples/common/data.c looks.
cmake_path(SET data_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/bough)
set(generated ${PROJECT_BINARY_DIR}/package)

# Each has a file of its own, so that a game imports only those whose libraries it has.
function(bough_install_component target name)
  if(TARGET ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${target} EXPORT bough-${name} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT bough-${name} NAMESPACE bough:: DESTINATION ${cmake_folder} FILE bough-${name}.cmake)
  endif()
endfunction()

function(bough_install_pkgconfig name)
  cmake_path(ABSOLUTE_PATH pkgconfig_folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE here)
  cmake_path(ABSOLUTE_PATH data_folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE data)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${here} OUTPUT_VARIABLE pkgconfig_to_prefix)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${here} OUTPUT_VARIABLE pkgconfig_to_headers)
  cmake_path(RELATIVE_PATH data BASE_DIRECTORY ${here} OUTPUT_VARIABLE pkgconfig_to_data)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/${name}.pc.in ${generated}/${name}.pc @ONLY)
  install(FILES ${generated}/${name}.pc DESTINATION ${pkgconfig_folder})
endfunction()

bough_install_component(bough_runtime runtime)
bough_install_component(bough_compiler compiler)
bough_install_component(bough_canopy canopy)
bough_install_component(seed-compiler seed-compiler)
if(BOUGH_BUILD_TOOLS)
  foreach(program IN ITEMS bough tree-forge)
    if(TARGET ${program})
      set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
      install(TARGETS ${program})
    endif()
  endforeach()
endif()

install(DIRECTORY include/bough TYPE INCLUDE)
# The canopy model is built into its library, and its credit must travel with it.
install(DIRECTORY data/ DESTINATION ${data_folder} PATTERN canopy EXCLUDE)
install(FILES data/canopy/CREDIT.txt DESTINATION ${data_folder}/canopy)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder} PATTERN *.sh EXCLUDE)
install(DIRECTORY examples/minimal examples/integration examples/renderer DESTINATION ${doc_folder}/examples)

configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/bough-config.cmake.in ${generated}/bough-config.cmake
                              INSTALL_DESTINATION ${cmake_folder} PATH_VARS data_folder
                              NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(${generated}/bough-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${generated}/bough-config.cmake ${generated}/bough-config-version.cmake
              ${CMAKE_CURRENT_LIST_DIR}/add_seeds.cmake ${CMAKE_CURRENT_LIST_DIR}/add_shaders.cmake
              ${CMAKE_CURRENT_LIST_DIR}/embed_shaders.cmake ${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake
        DESTINATION ${cmake_folder})

bough_install_pkgconfig(bough)
if(BOUGH_BUILD_COMPILER)
  bough_install_pkgconfig(bough-compiler)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/(build[^/]*|[.]git)(/|$)")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
