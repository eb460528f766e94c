if(BOUGH_BUILD_TOOLS)
  add_subdirectory(renderer)
endif()
