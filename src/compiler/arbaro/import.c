#include <bough/import.h>

#include "compiler/arbaro/arbaro.h"
#include "compiler/io/locale.h"

#include <stdlib.h>

bool bough_import_arbaro(const void *bytes, size_t size, const char *path, bough_imported *imported,
                         bough_error *error) {
    *imported = (bough_imported){0};
    bough_xml *xml = bough_xml_parse(bytes, size, path, error);
    if (!xml) {
        return false;
    }
    locale_t host = bough_locale_enter();
    arbaro_species species;
    bough_bytes text = {0};
    bool ok = bough_arbaro_read(xml, &species, error);
    if (ok) {
        bough_arbaro_convert(&species, &text);
        bough_bytes_add(&species.notes, "", 1);
        ok = bough_bytes_check(&text, error) && bough_bytes_check(&species.notes, error);
    }
    bough_locale_leave(host);
    bough_xml_close(xml);
    *imported = (bough_imported){(char *)text.data, text.size, (char *)species.notes.data};
    if (!ok) {
        bough_imported_release(imported);
    }
    return ok;
}

void bough_imported_release(bough_imported *imported) {
    free(imported->xml);
    free(imported->notes);
    *imported = (bough_imported){0};
}
