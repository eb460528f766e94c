/* What the subcommands that find trees in an image share. */
#ifndef BOUGH_CLI_CANOPY_H
#define BOUGH_CLI_CANOPY_H

/* For a bough_canopy_def whose `user` points to an int that starts at 0. */
void show_canopy_progress(void *user, float share);

#endif
