# Writes OUTPUT, a C file that holds the bytes of INPUT.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
file(WRITE ${OUTPUT} "#include \"compiler/canopy/weights.h\"
const uint8_t bough_built_in_weights[] = {${bytes}};
const size_t bough_built_in_weights_size = sizeof bough_built_in_weights;
")
