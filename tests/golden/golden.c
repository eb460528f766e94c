/* usage: golden [--survey] [--trace] [--check FILE] SEED...
 *
 * Prints one hash over the seeds' variants and levels of detail, and over placement, or checks it against
 * the one in FILE. --survey takes one variant of each seed in place of four, and adds wind and seasons. */
#include "digest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct golden_job {
    bool survey;
    bool trace;
    const char *check;
    char **seeds; /* ends in NULL */
} golden_job;

static golden_job parse_job(char **words) {
    golden_job job = {0};
    for (; *words; words++) {
        if (strcmp(*words, "--survey") == 0) {
            job.survey = true;
        } else if (strcmp(*words, "--trace") == 0) {
            job.trace = true;
        } else if (strcmp(*words, "--check") == 0 && words[1]) {
            job.check = *++words;
        } else {
            break;
        }
    }
    job.seeds = words;
    return job;
}

static bool compute(const golden_job *job, bool use_avx2, unsigned long long *hash) {
    digest sum;
    bool ok = open_digest(&sum, use_avx2) && (*job->seeds || fail_digest(&sum, "no SEED was given"));
    sum.wind = job->survey;
    sum.trace = job->trace;
    for (char **path = job->seeds; ok && *path; path++) {
        bough_seed *seed = bough_seed_load(*path, NULL, &sum.error);
        ok = seed && digest_seed(&sum, seed, job->survey ? 1 : 4);
        bough_seed_close(seed);
    }
    ok = ok && digest_placement(&sum);
    if (!ok) {
        fprintf(stderr, "golden: %s\n", sum.error.message);
    }
    *hash = sum.hash;
    close_digest(&sum);
    return ok;
}

static bool matches(const char *path, unsigned long long hash) {
    char line[32] = "";
    FILE *file = fopen(path, "r");
    bool read = file && fgets(line, sizeof line, file);
    if (file) {
        fclose(file);
    }
    if (read && strtoull(line, NULL, 16) == hash) {
        return true;
    }
    fprintf(stderr,
            "golden: the hash is %016llx, but %s holds \"%.16s\".\n"
            "If trees were meant to change, build the target update_golden. If two builds differ, compare "
            "their --trace.\n",
            hash, path, line);
    return false;
}

int main(int argc, char **argv) {
    golden_job job = parse_job(argv + (argc > 0));
    unsigned long long hash = 0;
    if (!compute(&job, false, &hash)) {
        return 1;
    }
#ifdef __x86_64__
    unsigned long long with_avx2 = 0;
    if (!compute(&job, true, &with_avx2) || with_avx2 != hash) {
        fprintf(stderr, "golden: the hash is %016llx with AVX2 and %016llx without\n", with_avx2, hash);
        return 1;
    }
#endif
    if (job.check) {
        return matches(job.check, hash) ? 0 : 1;
    }
    printf("%016llx\n", hash);
    return 0;
}
