# The libraries that programs link along with Bough's offline ones. The build and the installed package both find
# them here. `how` is REQUIRED or QUIET. bough-compiler.pc.in lists the same.

# Debian's libsquish.pc names folders that do not exist, and oneDNN's CMake package asks for OpenCL's headers.
function(bough_find_plain_library variable name how)
  list(REMOVE_ITEM how QUIET)
  find_library(${variable} ${name} ${how})
  if(${variable} AND NOT TARGET bough::${name})
    add_library(bough::${name} UNKNOWN IMPORTED)
    set_target_properties(bough::${name} PROPERTIES IMPORTED_LOCATION ${${variable}})
  endif()
endfunction()

macro(bough_find_compiler_libraries how)
  find_package(LibXml2 ${how})
  find_package(Threads ${how})
  find_package(astcenc ${how})
  find_package(meshoptimizer ${how})
  find_package(PkgConfig ${how})
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(CJSON ${how} IMPORTED_TARGET GLOBAL libcjson)
  endif()
  bough_find_plain_library(BOUGH_SQUISH_LIBRARY squish ${how})
  set(bough_compiler_libraries LibXml2::LibXml2 Threads::Threads astcenc::astcenc meshoptimizer::meshoptimizer
                               PkgConfig::CJSON bough::squish)
endmacro()

macro(bough_find_canopy_libraries how)
  bough_find_plain_library(BOUGH_DNNL_LIBRARY dnnl ${how})
  set(bough_canopy_libraries bough::dnnl)
endmacro()
