#include "compiler/xml/scan.h"

#include "compiler/xml/value.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACE BOUGH_XML_SPACE

static const char *flat_at(const bough_scan *scan, size_t at) {
    return bough_bytes_text(&scan->flat) + at;
}

static bool starts_with(const bough_scan *scan, size_t at, const char *mark) {
    return strncmp(flat_at(scan, at), mark, strlen(mark)) == 0;
}

/* After the next `mark`, or at the end of the text. */
static size_t after(const bough_scan *scan, size_t from, const char *mark) {
    const char *found = strstr(flat_at(scan, from), mark);
    return found ? (size_t)(found - flat_at(scan, 0)) + strlen(mark) : scan->flat.size;
}

/* After the markup that starts at `at`. A document type ends at its '[', and what follows is markup too. */
static size_t after_markup(const bough_scan *scan, size_t at) {
    static const char *const pairs[][2] = {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (starts_with(scan, at, pairs[i][0])) {
            return after(scan, at + strlen(pairs[i][0]), pairs[i][1]);
        }
    }
    for (;;) {
        at += strcspn(flat_at(scan, at), "\"'>[");
        const char mark[] = {*flat_at(scan, at), '\0'};
        if (mark[0] != '"' && mark[0] != '\'') {
            return at + (mark[0] != '\0');
        }
        at = after(scan, at + 1, mark);
    }
}

static size_t next_markup(const bough_scan *scan, size_t from) {
    return from + strcspn(flat_at(scan, from), "<");
}

static bool is_start_tag(const bough_scan *scan, size_t at) {
    return at < scan->flat.size && !strchr("/!?", *flat_at(scan, at + 1));
}

static bool closes_itself(const bough_scan *scan, size_t tag_end) {
    return *flat_at(scan, tag_end - 2) == '/';
}

static bool find_end(const bough_scan *scan, bough_span *element) {
    element->close = element->end = element->tag_end;
    for (size_t depth = !closes_itself(scan, element->tag_end); depth > 0;) {
        element->close = next_markup(scan, element->end);
        if (element->close == scan->flat.size) {
            return false;
        }
        element->end = after_markup(scan, element->close);
        depth += is_start_tag(scan, element->close) && !closes_itself(scan, element->end);
        depth -= starts_with(scan, element->close, "</");
    }
    return *flat_at(scan, element->end - 1) == '>';
}

static size_t find_trail(const bough_scan *scan, size_t end) {
    for (;;) {
        size_t next = end + strspn(flat_at(scan, end), " \t");
        if (!starts_with(scan, next, "<!--")) {
            return end;
        }
        end = after_markup(scan, next);
    }
}

static bool has_blank_line(const bough_scan *scan, size_t from, size_t to) {
    int breaks = 0;
    for (size_t at = from; at < to; at++) {
        breaks += *flat_at(scan, at) == '\n';
    }
    return breaks > 1;
}

bool bough_scan_element(const bough_scan *scan, size_t from, bough_span *element) {
    size_t at = next_markup(scan, from);
    size_t lead = at;
    while (!is_start_tag(scan, at)) {
        if (at == scan->flat.size || starts_with(scan, at, "</")) {
            return false;
        }
        size_t end = after_markup(scan, at);
        size_t next = next_markup(scan, end);
        bool attached = starts_with(scan, at, "<!--") && bough_scan_starts_line(scan, lead) &&
                        !has_blank_line(scan, end, next);
        lead = attached ? lead : next;
        at = next;
    }
    *element = (bough_span){.lead = lead,
                            .start = at,
                            .name_end = at + strcspn(flat_at(scan, at), SPACE "/>"),
                            .tag_end = after_markup(scan, at)};
    bool whole = *flat_at(scan, element->tag_end - 1) == '>' && find_end(scan, element);
    element->trail = find_trail(scan, element->end);
    return whole;
}

bool bough_scan_is_named(const bough_scan *scan, const bough_span *element, const char *name, size_t length) {
    if (element->name_end <= element->start + length) {
        return false;
    }
    const char *own = flat_at(scan, element->name_end - length);
    return strchr("<:", own[-1]) && strncasecmp(own, name, length) == 0;
}

bool bough_scan_child(const bough_scan *scan, const bough_span *parent, bough_xml_step step,
                      bough_span *child, uint32_t *count) {
    *count = 0;
    for (size_t at = parent->tag_end; at < parent->close && bough_scan_element(scan, at, child);
         at = child->trail) {
        if (bough_scan_is_named(scan, child, step.name, step.length) && (*count)++ == step.index) {
            return true;
        }
    }
    return false;
}

bool bough_scan_attribute(const bough_scan *scan, size_t from, bough_attribute_span *attribute) {
    size_t name = from + strspn(flat_at(scan, from), SPACE);
    size_t name_end = name + strcspn(flat_at(scan, name), SPACE "=/>");
    size_t opening = name_end + strspn(flat_at(scan, name_end), SPACE "=");
    const char quote[] = {*flat_at(scan, opening), '\0'};
    if (name == name_end || (quote[0] != '"' && quote[0] != '\'')) {
        return false;
    }
    *attribute = (bough_attribute_span){from, name, name_end, opening + 1, after(scan, opening + 1, quote)};
    return true;
}

size_t bough_scan_line_start(const bough_scan *scan, size_t at) {
    while (at > 0 && !strchr("\r\n", *flat_at(scan, at - 1))) {
        at--;
    }
    return at;
}

bool bough_scan_starts_line(const bough_scan *scan, size_t at) {
    while (at > 0 && strchr(" \t", *flat_at(scan, at - 1))) {
        at--;
    }
    return at > 0 && strchr("\r\n", *flat_at(scan, at - 1));
}

/* The text starts with a byte order mark or an ASCII character, whose zero bytes tell the unit. */
static void find_units(bough_scan *scan, const bough_bytes *text) {
    uint8_t first[4] = {1, 1, 1, 1};
    memcpy(first, bough_bytes_text(text), text->size < sizeof first ? text->size : sizeof first);
    bool big = first[0] == 0 || first[0] == 0xfe;
    bool little = first[1] == 0 || first[0] == 0xff;
    bool four = (first[0] == 0 && first[1] == 0) || (first[2] == 0 && first[3] == 0);
    scan->width = four ? 4 : big || little ? 2 : 1;
    scan->low_byte = big ? scan->width - 1 : 0;
}

static bool declares_utf8(const bough_scan *scan) {
    size_t start = next_markup(scan, 0);
    bough_attribute_span attribute = {.end = start + strlen("<?xml")};
    while (starts_with(scan, start, "<?xml") && bough_scan_attribute(scan, attribute.end, &attribute)) {
        if (starts_with(scan, attribute.name, "encoding")) {
            return strncasecmp(flat_at(scan, attribute.value), "utf-8", strlen("utf-8")) == 0;
        }
    }
    return true;
}

bool bough_scan_open(bough_scan *scan, const bough_bytes *text, bough_span *root, bough_error *error) {
    *scan = (bough_scan){0};
    find_units(scan, text);
    size_t count = text->size / scan->width;
    uint8_t *flat = bough_bytes_extend(&scan->flat, count);
    if (!flat) {
        return BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory");
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t *unit = &text->data[i * scan->width];
        unsigned sum = 0;
        for (size_t byte = 0; byte < scan->width; byte++) {
            sum += unit[byte];
        }
        flat[i] = sum > 0 && sum == unit[scan->low_byte] ? (uint8_t)sum : 0x80;
    }
    scan->utf8 = scan->width == 1 && declares_utf8(scan);
    return bough_scan_element(scan, 0, root) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT, "the text cannot be edited as XML; save it as UTF-8");
}

bough_xml_step bough_xml_take_step(const char **path) {
    bough_xml_step step = {*path, strcspn(*path, "[/"), 0};
    if (step.name[step.length] == '[') {
        step.index = (uint32_t)strtoul(step.name + step.length + 1, NULL, 10);
    }
    *path += strcspn(*path, "/");
    *path += **path == '/';
    return step;
}
