/* What the parts of bough ivy share. */
#ifndef BOUGH_CLI_IVY_H
#define BOUGH_CLI_IVY_H

#include "cli/animation.h"
#include "cli/subject.h"
#include "cli/weather.h"
#include "compiler/texture/look.h"
#include "renderer/camera.h"
#include "scenes/garden.h"

typedef struct ivy_job {
    cli_subject subject; /* its tree holds the ivy as last shown */
    const char *output;
    const char *mesh_path;
    bough_host_mesh host;
    bough_ivy_def def;
    bough_vine_params vine; /* from the options */
    bough_list vines;       /* that one, or those of the species' <garden> */
    bough_xml *xml;         /* the species, if the garden is its own */
    bough_look look;
    bough_ivy *ivy;
    cli_weather air;
    /* For pictures. */
    cli_frames frames;
    int supersample;
    float azimuth; /* degrees, or NaN to choose one */
    float zoom;
    bool transparent;
} ivy_job;

/* Where the camera stands, in a world whose ground is at 0. */
typedef struct ivy_view {
    float shift[3]; /* from the mesh's space to that world */
    bough_bounds shaded;
    bough_camera camera;
    float exposure;
} ivy_view;

/* Grows to an age in seconds, and sets the subject's tree to all that has grown. */
bool grow_ivy(ivy_job *job, double age, bough_error *error);

/* Looks at the subject's tree from where most of it shows. */
ivy_view view_of_ivy(const ivy_job *job);

/* Fills `frames.pixels` with the grown ivy or, for several frames, with its growth. */
bool draw_ivy(ivy_job *job, bough_error *error);

#endif
