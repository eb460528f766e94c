/* strtod and printf follow the host's locale, but numbers in files must not. */
#ifndef BOUGH_IO_LOCALE_H
#define BOUGH_IO_LOCALE_H

#include <locale.h>

/* Puts this thread alone in the C locale, and returns what bough_locale_leave needs to undo that. */
static inline locale_t bough_locale_enter(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : (locale_t)0;
}

static inline void bough_locale_leave(locale_t previous) {
    if (previous) {
        freelocale(uselocale(previous));
    }
}

#endif
