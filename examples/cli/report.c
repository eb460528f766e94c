#include "cli/report.h"

#include "runtime/base/error.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void add_measure(cJSON *object, const char *key, double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.6g", value);
    cJSON_AddNumberToObject(object, key, strtod(digits, NULL));
}

cJSON *add_entry(cJSON *array) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddItemToArray(array, entry);
    return entry;
}

#define MOST_COLUMNS 32

/* Returns the text, which for a number is written to `digits`. */
static const char *text_of(const cJSON *item, char digits[static 32]) {
    if (cJSON_IsString(item)) {
        return item->valuestring;
    }
    if (cJSON_IsBool(item)) {
        return cJSON_IsTrue(item) ? "yes" : "no";
    }
    snprintf(digits, 32, "%.12g", item->valuedouble);
    return digits;
}

/* Words go to the left of their column, and numbers to the right. */
static void print_row(const cJSON *row, const int *widths, bool as_heading) {
    for (const cJSON *cell = row->child; cell; cell = cell->next, widths++) {
        char digits[32];
        printf("  %*s", cJSON_IsString(cell) ? -*widths : *widths,
               as_heading ? cell->string : text_of(cell, digits));
    }
    putchar('\n');
}

/* The rows are objects with the same keys. */
static void print_table(const cJSON *table) {
    int widths[MOST_COLUMNS] = {0};
    for (const cJSON *row = table->child; row; row = row->next) {
        int *width = widths;
        for (const cJSON *cell = row->child; cell; cell = cell->next, width++) {
            char digits[32];
            *width =
                (int)fmax(*width, fmax((double)strlen(cell->string), (double)strlen(text_of(cell, digits))));
        }
    }
    puts(table->string);
    print_row(table->child, widths, true);
    for (const cJSON *row = table->child; row; row = row->next) {
        print_row(row, widths, false);
    }
}

static void print_lines(const cJSON *report) {
    for (const cJSON *item = report->child; item; item = item->next) {
        char digits[32];
        if (!cJSON_IsArray(item)) {
            printf("%-24s %s\n", item->string, text_of(item, digits));
        } else if (item->child) {
            print_table(item);
        }
    }
}

bool print_report(const cJSON *report, bool json, bough_error *error) {
    char *text = cJSON_Print(report);
    if (!text) {
        return BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory");
    }
    if (json) {
        puts(text);
    } else {
        print_lines(report);
    }
    cJSON_free(text);
    return true;
}
