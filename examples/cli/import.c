/* bough import: an Arbaro species as Bough XML. */
#include "cli/commands.h"
#include "common/options.h"
#include "compiler/io/file.h"
#include "compiler/xml/xml.h"

#include <bough/import.h>

#include <stdio.h>

int run_import(int argc, char **argv) {
    const char *output = NULL;
    const cli_option options[] = {
        {"output", "OUT.xml", "the species to write", &output, OPTION_OUTPUT, 0, 0}};
    const cli_usage usage = {"bough import", "ARBARO.xml", options, BOUGH_COUNT_OF(options)};
    char *path = (char *)parse_options(&usage, argc, argv);
    bough_error error;
    bough_bytes bytes = {0};
    bough_imported imported = {0};
    bool ok = bough_read_file(path, BOUGH_XML_MAX_BYTES, &bytes, &error) &&
              bough_import_arbaro(bytes.data, bytes.size, path, &imported, &error) &&
              write_outputs(&(bough_file){output, imported.xml, imported.size}, 1,
                            &(bough_compiled){.inputs = &path, .input_count = 1}, &error);
    if (ok) {
        fputs(imported.notes, stderr);
    }
    bough_imported_release(&imported);
    bough_bytes_release(&bytes);
    return exit_status(ok, &error);
}
