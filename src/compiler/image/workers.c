#include "compiler/image/workers.h"

#include <pthread.h>
#include <unistd.h>

#define MAX_WORKERS 64

typedef struct worker {
    bough_work *work;
    void *job;
    pthread_t thread;
    uint32_t first;
    uint32_t step;
    bool started;
    bool done;
    bough_error error;
} worker;

static void *run(void *user) {
    worker *self = user;
    self->done = self->work(self->job, self->first, self->step, &self->error);
    return NULL;
}

bool bough_workers_run(bough_work *work, void *job, uint32_t items, bough_error *error) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    uint32_t count = 1;
    while (count < cores && count < items && count < MAX_WORKERS) {
        count++;
    }
    worker workers[MAX_WORKERS];
    for (uint32_t i = 0; i < count; i++) {
        workers[i] = (worker){.work = work, .job = job, .first = i, .step = count};
        workers[i].started = i > 0 && pthread_create(&workers[i].thread, NULL, run, &workers[i]) == 0;
    }
    bool done = true;
    for (uint32_t i = 0; i < count; i++) {
        if (workers[i].started) {
            pthread_join(workers[i].thread, NULL);
        } else {
            run(&workers[i]);
        }
        if (done && !workers[i].done && error) {
            *error = workers[i].error;
        }
        done = done && workers[i].done;
    }
    return done;
}
