#include "forge/document/job.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>

#define NICENESS 5

struct job_thread {
    pthread_t id;
    atomic_bool done;
    job_work *work;
    void *data;
    bough_bytes text;
    file_path path;
    bool ok;
    bough_error error;
};

static void *run(void *argument) {
    struct job_thread *thread = argument;
    /* On Linux this is the thread's own, and that of the workers which it starts. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    thread->ok = bough_bytes_check(&thread->text, &thread->error) &&
                 thread->work(&thread->text, thread->path.text, thread->data, &thread->error);
    atomic_store(&thread->done, true);
    return NULL;
}

bool job_is_due(const job *task, uint64_t key) {
    return !task->thread && task->key != key;
}

static void release_thread(job *task) {
    bough_bytes_release(&task->thread->text);
    free(task->thread);
    task->thread = NULL;
}

void start_job(job *task, uint64_t key, const document *doc, job_work *work, void *data) {
    task->key = key;
    task->thread = bough_allocate(NULL, 1, sizeof *task->thread, &task->error);
    if (task->thread) {
        *task->thread =
            (struct job_thread){.work = work, .data = data, .text = copy_text(&doc->text), .path = doc->path};
    }
    if (task->thread && pthread_create(&task->thread->id, NULL, run, task->thread) != 0) {
        release_thread(task);
        bough_report(&task->error, BOUGH_ERROR_MEMORY, "cannot start another thread");
    }
    task->failed = !task->thread;
}

void wait_for_job(job *task) {
    if (task->thread) {
        pthread_join(task->thread->id, NULL);
        task->failed = !task->thread->ok;
        task->error = task->thread->error;
        release_thread(task);
    }
}

bool collect_job(job *task) {
    bool done = task->thread && atomic_load(&task->thread->done);
    if (done) {
        wait_for_job(task);
    }
    return done;
}

const char *job_fault(const job *task) {
    return task->failed ? task->error.message : NULL;
}
