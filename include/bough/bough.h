/* The whole Bough runtime. It has no globals, starts no threads, prints nothing and never aborts. */
#ifndef BOUGH_H
#define BOUGH_H

#include <bough/base.h>
#include <bough/dynamics.h>
#include <bough/forest.h>
#include <bough/impostor.h>
#include <bough/ivy.h>
#include <bough/layout.h>
#include <bough/lod.h>
#include <bough/mesh.h>
#include <bough/mesh_file.h>
#include <bough/placement.h>
#include <bough/season.h>
#include <bough/seed.h>
#include <bough/skeleton.h>
#include <bough/surface.h>
#include <bough/surroundings.h>
#include <bough/texture.h>
#include <bough/tree.h>
#include <bough/wind.h>

#endif
