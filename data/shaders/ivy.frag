// Bark and leaves in a scene with a host.
#define ON_HOST
#include "tree.frag"
