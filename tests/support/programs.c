#include "support/programs.h"

#include "compiler/io/file.h"
#include "support/test.h"

#include <dirent.h>
#include <ftw.h>
#include <locale.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static char scratch_folder[4096];

int enter_scratch_folder(void **state) {
    (void)state;
    snprintf(scratch_folder, sizeof scratch_folder, "%s/tests/scratch-XXXXXX", BOUGH_BINARY_DIR);
    return mkdtemp(scratch_folder) ? chdir(scratch_folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int leave_scratch_folder(void **state) {
    (void)state;
    return chdir(BOUGH_BINARY_DIR) == 0 ? nftw(scratch_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

void save_text(const char *path, const char *text) {
    assert_true(bough_write_file(path, text, strlen(text), NULL));
}

bough_bytes load_bytes(const char *path) {
    bough_bytes bytes = {0};
    bough_error error;
    if (!bough_read_file(path, (size_t)1 << 30, &bytes, &error)) {
        fail_msg("%s", error.message);
    }
    return bytes;
}

void assert_file_holds(const char *path, const char *text) {
    bough_bytes bytes = load_bytes(path);
    assert_string_equal(bough_bytes_text(&bytes), text);
    bough_bytes_release(&bytes);
}

int count_files(void) {
    DIR *folder = opendir(".");
    int count = -2; /* . and .. */
    while (folder && readdir(folder)) {
        count++;
    }
    assert_true(folder && closedir(folder) == 0);
    return count;
}

static void collect(FILE *file, char *text, size_t capacity) {
    rewind(file);
    text[fread(text, 1, capacity - 1, file)] = '\0';
    fclose(file);
}

const program_result *run_arguments(int expected_status, const char *const *arguments) {
    static program_result result;
    char path[4096];
    snprintf(path, sizeof path, "%s/bin/%s", BOUGH_BINARY_DIR, arguments[0]);
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_true(out && err);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(err), STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    assert_int_equal(posix_spawn(&child, path, &actions, NULL, (char *const *)arguments, environ), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    posix_spawn_file_actions_destroy(&actions);
    collect(out, result.out, sizeof result.out);
    collect(err, result.err, sizeof result.err);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    /* A sanitizer's report also exits with 1. */
    if (result.status != expected_status || strstr(result.err, "Sanitizer")) {
        fail_msg("%s exited with %d, expected %d: %s", arguments[0], result.status, expected_status,
                 result.err);
    }
    return &result;
}

void use_decimal_comma(bool comma) {
    setenv("LOCPATH", BOUGH_BINARY_DIR "/tests/locales", 1);
    assert_non_null(setlocale(LC_ALL, comma ? "de_DE" : "C"));
    unsetenv("LOCPATH");
    assert_string_equal(localeconv()->decimal_point, comma ? "," : ".");
}
