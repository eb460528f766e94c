#include "forge/document/reading.h"

#include "compiler/seed/check.h"
#include "compiler/xml/edit.h"

#include <stdlib.h>

static bool read_species(reading *read, bough_error *error) {
    const bough_xml_target targets[] = {{&bough_species_section, &read->species},
                                        {&bough_look_section, &read->look}};
    if (!bough_xml_read(read->xml, targets, BOUGH_COUNT_OF(targets), error) ||
        !bough_check_overrides(read->xml, &read->species, error) ||
        !bough_source_open(&read->bark_source, &bough_bark_section, read->xml, &read->look.bark, error) ||
        !bough_source_open(&read->spray_source, &bough_spray_section, read->xml, &read->look.spray, error)) {
        return false;
    }
    read->spray = *(const bough_spray_params *)read->spray_source.merged;
    bough_spray_complete(&read->spray, &read->spare);
    return bough_spray_check_names(&read->spray, &read->spray_source, error);
}

reading *read_text(const bough_bytes *text, const char *path, bough_error *error) {
    reading *read = bough_allocate(NULL, 1, sizeof *read, error);
    if (!read) {
        return NULL;
    }
    *read = (reading){.xml = bough_xml_parse(bough_bytes_text(text), text->size, path, error),
                      .is_forest = bough_xml_holds(text, "forest", "")};
    const bough_xml_target forest = {&bough_forest_section, &read->forest};
    if (read->xml &&
        (read->is_forest ? bough_xml_read(read->xml, &forest, 1, error) : read_species(read, error))) {
        return read;
    }
    close_reading(read);
    return NULL;
}

void close_reading(reading *read) {
    if (!read) {
        return;
    }
    bough_source_close(&read->bark_source);
    bough_source_close(&read->spray_source);
    bough_section_release(&bough_forest_section, &read->forest, NULL);
    bough_section_release(&bough_species_section, &read->species, NULL);
    bough_section_release(&bough_look_section, &read->look, NULL);
    bough_xml_close(read->xml);
    free(read);
}

bough_garden_params garden_of(const reading *read) {
    bough_garden_params garden;
    bough_section_init(&bough_garden_section, &garden);
    return read->look.garden.count > 0 ? *(const bough_garden_params *)read->look.garden.items : garden;
}
