# Writes OUTPUT, a C file that holds each shader stage in FOLDER as text: tree.vert becomes bough_tree_vert.

# GLSL has no #include, so each such line is replaced by the file that it names.
function(read_shader name result)
  file(READ ${FOLDER}/${name} text)
  string(REGEX MATCHALL "#include \"[^\"]+\"" lines "${text}")
  foreach(line ${lines})
    string(REGEX REPLACE "#include \"([^\"]+)\"" "\\1" part ${line})
    read_shader(${part} included)
    string(REPLACE "${line}" "${included}" text "${text}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

set(code "#include \"renderer/program.h\"\n")
file(GLOB stages RELATIVE ${FOLDER} ${FOLDER}/*.vert ${FOLDER}/*.frag)
foreach(stage ${stages})
  read_shader(${stage} text)
  string(HEX "${text}" digits)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${digits})
  string(MAKE_C_IDENTIFIER bough_${stage} symbol)
  string(APPEND code "const char ${symbol}[] = {${bytes}0};\n")
endforeach()
file(WRITE ${OUTPUT} "${code}")
