/* Parsers return NULL, or what is wrong with the text. */
#include "compiler/xml/value.h"

#include "compiler/xml/nearest.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define SPACE BOUGH_XML_SPACE
#define QUOTE(text) #text
#define SPELL(number) QUOTE(number)

typedef struct number_list {
    double values[BOUGH_PARAM_MAX_VALUES];
    size_t count;
} number_list;

/* Text pasted from documents brings no-break spaces and true minus signs. */
static void simplify(char *text) {
    char *to = text;
    for (const char *from = text; *from; to++) {
        if (strncmp(from, "\xc2\xa0", 2) == 0) {
            *to = ' ';
            from += 2;
        } else if (strncmp(from, "\xe2\x88\x92", 3) == 0) {
            *to = '-';
            from += 3;
        } else {
            *to = *from++;
        }
    }
    *to = '\0';
}

static char *trim(char *text) {
    text += strspn(text, SPACE);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACE, text[length - 1])) {
        length--;
    }
    text[length] = '\0';
    return text;
}

/* Takes one decimal number and the spaces after it. strtod alone would also take hex, inf and nan. */
static bool take_number(const char **text, number_list *list) {
    char *end = NULL;
    size_t length = strspn(*text, DIGITS "+-.eE");
    list->values[list->count++] = strtod(*text, &end);
    bool plain = length > 0 && end == *text + length;
    *text = end + strspn(end, SPACE);
    return plain;
}

static bool take_mark(const char **text, char mark) {
    if (**text != mark) {
        return false;
    }
    *text += 1 + strspn(*text + 1, SPACE);
    return true;
}

/* Whether `mark` could be a thousands separator, as in 1,500. */
static bool may_group_thousands(const char *text, char mark) {
    text += *text == '-' || *text == '+';
    size_t lead = strspn(text, DIGITS);
    return lead >= 1 && lead <= 3 && *text != '0' && text[lead] == mark &&
           strspn(text + lead + 1, DIGITS) == 3 && text[lead + 4] == '\0';
}

static const char *parse_number(char *text, bool whole, number_list *list) {
    if (may_group_thousands(text, ',')) {
        return "is ambiguous: the comma may mark decimals or thousands, so write 1.5 or 1500 and not 1,500";
    }
    if (whole && may_group_thousands(text, '.')) {
        return "is ambiguous: the point may mark decimals or thousands, so write 1500 and not 1.500";
    }
    char *comma = strchr(text, ',');
    if (comma) {
        *comma = '.';
    }
    const char *rest = text;
    if (!take_number(&rest, list) || *rest) {
        return "is not one plain number, without a unit or thousands separator";
    }
    double value = list->values[list->count - 1];
    return whole && value > -1e18 && value < 1e18 && value != (double)(int64_t)value ? "is not whole" : NULL;
}

static const char *const comma_fault =
    "has a comma between digits: in a list, write decimals with a point and put spaces between numbers";

static bool has_comma_between_digits(const char *text) {
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        if (comma > text && strspn(comma - 1, DIGITS) > 0 && strspn(comma + 1, DIGITS) > 0) {
            return true;
        }
    }
    return false;
}

static const char *parse_curve(char *text, number_list *list) {
    if (!strchr(text, ':')) {
        list->values[list->count++] = 0;
        const char *fault = parse_number(text, false, list);
        return fault && strpbrk(text, SPACE) ? "is not a curve such as 0:1 0.5:0.6 1:0" : fault;
    }
    if (has_comma_between_digits(text)) {
        return comma_fault;
    }
    for (const char *rest = text; *rest; (void)(take_mark(&rest, ',') || take_mark(&rest, ';'))) {
        if (list->count / 2 == BOUGH_CURVE_POINTS) {
            return "has more than " SPELL(BOUGH_CURVE_POINTS) " points";
        }
        if (!take_number(&rest, list) || !take_mark(&rest, ':') || !take_number(&rest, list)) {
            return "is not a curve such as 0:1 0.5:0.6 1:0";
        }
        const double *x = &list->values[list->count - 2];
        if (*x < 0 || *x > 1 || (list->count > 2 && (float)*x <= (float)x[-2])) {
            return "has an x out of place: each must be above the last, within 0 to 1";
        }
    }
    return NULL;
}

/* Two commas, as in 0,1,0, can only be separators. One between digits may be a decimal mark. */
static bool take_point(const char **text, number_list *list) {
    if (!take_number(text, list)) {
        return false;
    }
    bool commas = take_mark(text, ',');
    return take_number(text, list) && take_mark(text, ',') == commas && take_number(text, list);
}

static const char *parse_points(const char *text, bool many, number_list *list) {
    const char *rest = text;
    do {
        if (list->count / 3 == BOUGH_PATH_POINTS) {
            return "has more than " SPELL(BOUGH_PATH_POINTS) " points";
        }
        if (!take_point(&rest, list) || (*rest && !(many && take_mark(&rest, ';')))) {
            return has_comma_between_digits(text) ? comma_fault
                   : many                         ? "does not have three numbers for each point"
                                                  : "is not three numbers";
        }
    } while (*rest);
    return NULL;
}

static const char *parse_color(const char *text, number_list *list) {
    text += *text == '#';
    if (strspn(text, DIGITS "abcdefABCDEF") != 6 || text[6]) {
        return "is not six hex digits";
    }
    list->values[list->count++] = (double)strtoul(text, NULL, 16);
    return NULL;
}

/* `words` reads "first|second|third". An index is as good as its word. */
static const char *parse_word(const char *words, char *text, number_list *list, bough_nearest *nearest) {
    for (int index = 0; *words; index++) {
        size_t length = strcspn(words, "|");
        if (strlen(text) == length && strncasecmp(words, text, length) == 0) {
            list->values[list->count++] = index;
            return NULL;
        }
        bough_nearest_offer(nearest, words, length);
        words += length + (words[length] == '|');
    }
    return parse_number(text, true, list) ? "is not a known word" : NULL;
}

static const char *parse_switch(char *text, number_list *list, bough_nearest *nearest) {
    bool is_word = strspn(text, DIGITS "+-.") == 0;
    const char *fault = parse_word("false|true|no|yes|off|on", text, list, nearest);
    if (!fault && is_word) {
        list->values[0] = (int)list->values[0] % 2;
    }
    return fault;
}

static const char *parse(const bough_param *param, char *text, number_list *list, bough_nearest *nearest) {
    if (!*text) {
        return "is empty";
    }
    switch (param->type) {
    case BOUGH_PARAM_SWITCH:
        return parse_switch(text, list, nearest);
    case BOUGH_PARAM_KEYWORD:
        return parse_word(param->unit, text, list, nearest);
    case BOUGH_PARAM_COLOR:
        return parse_color(text, list);
    case BOUGH_PARAM_CURVE:
    case BOUGH_PARAM_DENSITY:
        return parse_curve(text, list);
    case BOUGH_PARAM_VECTOR:
    case BOUGH_PARAM_PATH:
        return parse_points(text, param->type == BOUGH_PARAM_PATH, list);
    default:
        return parse_number(text, bough_param_is_whole(param), list);
    }
}

static const char *store(const bough_param *param, void *object, char *text, bough_nearest *nearest) {
    if (bough_param_is_text(param)) {
        text = trim(text);
        return bough_param_set_text(param, object, text, strlen(text)) ? NULL : "is too long";
    }
    simplify(text);
    text = trim(text);
    nearest->word = text;
    number_list list = {0};
    const char *fault = parse(param, text, &list, nearest);
    return fault ? fault : bough_param_set(param, object, list.values, list.count) ? NULL : "is out of range";
}

bool bough_value_read(const bough_param *param, void *object, char *text, bough_bytes *fault) {
    bough_nearest nearest = {0};
    const char *wrong = store(param, object, text, &nearest);
    if (!wrong) {
        return true;
    }
    bough_bytes_print(fault, "%s", wrong);
    if (nearest.name) {
        bough_bytes_print(fault, " (did you mean %.*s?)", nearest.length, nearest.name);
    }
    bough_bytes_print(fault, "; allowed is ");
    bough_value_describe(param, fault);
    return false;
}
