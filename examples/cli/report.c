#include "cli/report.h"

#include "runtime/base/error.h"

#include <stdio.h>
#include <stdlib.h>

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

static void print_value(const cJSON *item) {
    if (cJSON_IsString(item)) {
        printf("%s", item->valuestring);
    } else if (cJSON_IsBool(item)) {
        printf("%s", cJSON_IsTrue(item) ? "yes" : "no");
    } else {
        printf("%.12g", item->valuedouble);
    }
}

/* An array gets a line for each of its objects. */
static void print_lines(const cJSON *report) {
    for (const cJSON *item = report->child; item; item = item->next) {
        if (!cJSON_IsArray(item)) {
            printf("%-24s ", item->string);
            print_value(item);
            putchar('\n');
        }
        int index = 0;
        for (const cJSON *entry = item->child; entry; entry = entry->next) {
            printf("%s[%d]", item->string, index++);
            for (const cJSON *field = entry->child; field; field = field->next) {
                printf("  %s ", field->string);
                print_value(field);
            }
            putchar('\n');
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
