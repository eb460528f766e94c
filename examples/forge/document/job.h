/* Slow work on a copy of a document's text, on a thread of its own. One runs at a time, and the next starts
 * from whatever the document says by then. */
#ifndef BOUGH_FORGE_JOB_H
#define BOUGH_FORGE_JOB_H

#include "forge/document/document.h"

/* `data` is the work's alone until the job has been collected. */
typedef bool job_work(const bough_bytes *text, const char *path, void *data, bough_error *error);

/* Starts zeroed. */
typedef struct job {
    struct job_thread *thread; /* NULL unless it is running or waits to be collected */
    uint64_t key;              /* names what was last asked for */
    bool failed;
    bough_error error;
} job;

/* Whether it is idle, and was last asked for something else. */
bool job_is_due(const job *task, uint64_t key);
void start_job(job *task, uint64_t key, const document *doc, job_work *work, void *data);

/* True once, when the work has ended, whether or not it failed. */
bool collect_job(job *task);
void wait_for_job(job *task);

/* Why the last work failed, or NULL. */
const char *job_fault(const job *task);

#endif
