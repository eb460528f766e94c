/* The edits that any element of the table allows. Each tells a failure on the document's board. */
#ifndef BOUGH_FORGE_EDITS_H
#define BOUGH_FORGE_EDITS_H

#include "forge/document/document.h"

/* A new value for one parameter: `text`, or `count` numbers, or with neither its default. */
typedef struct param_change {
    const bough_param *param;
    const char *text;
    size_t count;
    double values[BOUGH_PARAM_MAX_VALUES];
} param_change;

/* Of a pair such as spacing and count, the one that is set last is used. */
bool change_param(document *doc, const char *path, const param_change *change);
bool set_number(document *doc, const char *path, const char *name, double value);

/* The same in a struct that is not in the document yet. */
void change_object(void *object, const param_change *change);

/* Sets a FILE to the name by which the document finds `file`. */
bool choose_file(document *doc, const char *path, const char *name, const char *file);

/* Makes "bark" or "spray" that of a file, in place of all that it held. */
bool wear_file(document *doc, const char *name, const char *file);

/* The parameter that is used in place of this one just now, or NULL. */
const char *overruled_by(const element *item, const bough_param *param);

/* Where to start dragging a parameter that 0 turns off, since the numbers next to 0 are absurd. 0 for others.
 */
double switched_on_value(const element *item, const bough_param *param);

/* Adds to the end of a list, such as "level" or "level[0]/leaves". `added` gets the new element's path. */
bool add_element(document *doc, const char *list, element_path *added);
bool remove_element(document *doc, const char *path);
bool move_element(document *doc, const char *path, uint32_t index);

/* Gives each of an element's seeds a new number, drawn from `chance`. */
bool has_seeds(const element *item);
bool reseed_element(document *doc, const char *path, uint32_t chance);

/* A parameter's or element's name as the user sees it: "Length variation". */
element_path title_of(const char *name);

/* The same with its number: "Level 2". */
element_path element_title(const reading *read, const element *item);

/* Where an element that may be used as a level stands among the levels, or -1. */
int level_of(const reading *read, const element *item);

#endif
