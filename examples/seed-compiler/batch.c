#include "seed-compiler/batch.h"

#include "common/options.h"
#include "compiler/image/workers.h"
#include "seed-compiler/depfile.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct batch_queue {
    const batch_job *job;
    atomic_uint next;
} batch_queue;

/* A lone output is written with its depfile, so that a failure leaves both as they were. */
static bool save(const batch_job *job, batch_item *item) {
    const char *output = bough_bytes_text(&item->output);
    bool with_rule = job->depfile && job->count == 1;
    bough_bytes rule = {0};
    bool ok = !with_rule || add_rule(&rule, output, &item->compiled, &item->error);
    const bough_file files[] = {{output, item->compiled.bytes, item->compiled.size},
                                {job->depfile, rule.data, rule.size}};
    ok = ok && write_outputs(files, with_rule ? 2 : 1, &item->compiled, &item->error);
    bough_bytes_release(&rule);
    return ok;
}

/* Species differ in how long they take, so each worker takes whichever is next. */
static bool compile_items(void *user, uint32_t first, uint32_t step, bough_error *error) {
    (void)first, (void)step, (void)error;
    batch_queue *queue = user;
    const batch_job *job = queue->job;
    for (uint32_t index; (index = atomic_fetch_add(&queue->next, 1)) < job->count;) {
        batch_item *item = &job->items[index];
        if (job->count > 1 && isatty(STDERR_FILENO)) {
            fprintf(stderr, "[%u/%u] %s\n", index + 1, job->count, item->input);
        }
        item->ok =
            bough_compile_file(item->input, &job->def, &item->compiled, &item->error) && save(job, item);
        free(item->compiled.bytes);
        item->compiled.bytes = NULL;
    }
    return true;
}

static bool write_rules(const batch_job *job, bough_error *error) {
    const bough_compiled **sources = bough_allocate(NULL, job->count, sizeof(const bough_compiled *), error);
    bough_bytes rules = {0};
    bool ok = sources != NULL;
    for (uint32_t i = 0; ok && i < job->count; i++) {
        sources[i] = &job->items[i].compiled;
        ok = add_rule(&rules, bough_bytes_text(&job->items[i].output), sources[i], error);
    }
    ok = ok &&
         write_outputs_of(&(bough_file){job->depfile, rules.data, rules.size}, 1, sources, job->count, error);
    bough_bytes_release(&rules);
    bough_release(NULL, sources);
    return ok;
}

int run_batch(batch_job *job) {
    bough_workers_run(compile_items, &(batch_queue){.job = job}, job->count, NULL);
    int status = EXIT_SUCCESS;
    for (uint32_t i = 0; i < job->count; i++) {
        status = job->items[i].ok ? status : exit_status(false, &job->items[i].error);
    }
    if (status == EXIT_SUCCESS && job->depfile && job->count > 1) {
        bough_error error;
        status = exit_status(write_rules(job, &error), &error);
    }
    return status;
}
