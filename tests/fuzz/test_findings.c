/* Replays the inputs in findings/TARGET, each of which once broke a promise, and the fuzzers' samples. */
#include "compiler/io/file.h"
#include "fuzz/sandbox.h"
#include "fuzz/target.h"
#include "support/programs.h"

#include <glob.h>
#include <sys/stat.h>

/* A name says whether its file is "refused-", so that a change of format cannot make a finding pass idly. */
static size_t replay_folder(const fuzz_target *target, const char *parent) {
    bough_bytes pattern = {0};
    bough_bytes_print(&pattern, "%s/%s/*", parent, target->name);
    glob_t found = {0};
    glob(bough_bytes_text(&pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        bool refused = strncmp(bough_file_name(path), "refused-", strlen("refused-")) == 0;
        bough_bytes bytes = load_bytes(path);
        if (target->run(bytes.data, bytes.size) == refused) {
            fail_msg("%s should be %s", path, refused ? "refused" : "accepted");
        }
        bough_bytes_release(&bytes);
    }
    size_t count = found.gl_pathc;
    globfree(&found);
    bough_bytes_release(&pattern);
    return count;
}

static void every_finding_stays_fixed(void **state) {
    (void)state;
    furnish_sandbox(".");
    size_t count = 0;
    for (const fuzz_target *const *target = fuzz_targets; *target; target++) {
        count += replay_folder(*target, BOUGH_SOURCE_DIR "/tests/fuzz/findings");
    }
    assert_true(count > 0);
}

static void every_sample_is_accepted(void **state) {
    (void)state;
    furnish_sandbox(".");
    for (const fuzz_target *const *target = fuzz_targets; *target; target++) {
        assert_int_equal(mkdir((*target)->name, 0777), 0);
        (*target)->save_samples((*target)->name);
        assert_true(replay_folder(*target, ".") > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_finding_stays_fixed),
                                       scratch_test(every_sample_is_accepted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
