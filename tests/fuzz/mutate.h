/* Changes that keep a file nearly valid, so that the fuzzer spends its time behind the readers' checks. */
#ifndef BOUGH_FUZZ_MUTATE_H
#define BOUGH_FUZZ_MUTATE_H

#include "compiler/io/bytes.h"
#include "runtime/base/hash.h"
#include "runtime/params/table.h"

#include <libxml/tree.h>

/* libFuzzer's own mutator. */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

/* From 0 up to `count`. */
static inline uint32_t pick(uint32_t *dice, size_t count) {
    *dice = bough_hash_pair(*dice, 1);
    return count > 0 ? (uint32_t)(*dice % count) : 0;
}

/* NULL if there is none. */
static inline xmlNode *pick_child(xmlNode *element, uint32_t *dice) {
    xmlNode *child = xmlFirstElementChild(element);
    for (uint32_t skip = child ? pick(dice, xmlChildElementCount(element)) : 0; skip > 0; skip--) {
        child = xmlNextElementSibling(child);
    }
    return child;
}

/* Numbers that the row is likely to allow, often at the ends of its range. Returns how many. */
size_t draw_values(const bough_param *param, uint32_t *dice, double values[BOUGH_PARAM_MAX_VALUES]);

/* Each adds a changed copy to `out`, or nothing if the bytes are not of its form. */
void mutate_container(const uint8_t *data, size_t size, uint32_t *dice, bough_bytes *out);
void mutate_xml(const uint8_t *data, size_t size, uint32_t *dice, bough_bytes *out);

/* The names of all elements, attributes and keywords, as a libFuzzer dictionary. */
void write_dictionary(bough_bytes *out);

#endif
