/* A fork is a further stem of the same level that takes over the rest of its parent's course. */
#ifndef BOUGH_GROW_FORKS_H
#define BOUGH_GROW_FORKS_H

#include "runtime/grow/shoots.h"

/* Decides which stems split at a node, turns those aside, and returns what is left of their radius. */
wide bough_split_shoots(const bough_course *course, const bough_shoots *shoots, uint32_t node,
                        bough_bearing *bearing, bough_split *split);

/* Queues the forks of stems just stored from `first_stem` on. */
bool bough_note_forks(bough_course *course, const bough_shoots *shoots, const bough_trace *trace,
                      uint32_t first_stem);

/* Grows the queued forks, and theirs. */
bool bough_grow_forks(bough_course *course);

#endif
