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

static void print_lines(const cJSON *object, int indent) {
    for (const cJSON *item = object->child; item; item = item->next) {
        if (cJSON_IsArray(item)) {
            int index = 0;
            for (const cJSON *entry = item->child; entry; entry = entry->next) {
                printf("%*s%s[%d]\n", indent, "", item->string, index++);
                print_lines(entry, indent + 2);
            }
        } else if (cJSON_IsString(item)) {
            printf("%*s%-*s %s\n", indent, "", 26 - indent, item->string, item->valuestring);
        } else {
            printf("%*s%-*s %.12g\n", indent, "", 26 - indent, item->string, item->valuedouble);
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
        print_lines(report, 0);
    }
    cJSON_free(text);
    return true;
}
