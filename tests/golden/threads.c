/* usage: golden_threads SEED...
 *
 * Eight threads work from each seed at once, and must all make what one thread makes alone. */
#include "digest.h"

#include <pthread.h>
#include <stdio.h>

#define THREADS 8

typedef struct worker {
    const bough_seed *seed;
    bool use_avx2;
    bool ok;
    digest sum;
} worker;

static void *work(void *argument) {
    worker *self = argument;
    self->ok = open_digest(&self->sum, self->use_avx2);
    self->sum.wind = true;
    self->ok = self->ok && digest_seed(&self->sum, self->seed, 2);
    close_digest(&self->sum);
    return NULL;
}

/* The threads go first, so that they would also meet over anything made on first use. */
static bool threads_agree(const bough_seed *seed) {
    worker workers[THREADS];
    pthread_t threads[THREADS];
    int started = 0;
    for (; started < THREADS; started++) {
        workers[started] = (worker){.seed = seed, .use_avx2 = started % 2};
        if (pthread_create(&threads[started], NULL, work, &workers[started]) != 0) {
            break;
        }
    }
    for (int i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
    worker alone = {.seed = seed};
    work(&alone);
    bool agree = alone.ok && started == THREADS;
    for (int i = 0; i < started; i++) {
        agree = agree && workers[i].ok && workers[i].sum.hash == alone.sum.hash;
    }
    return agree;
}

int main(int argc, char **argv) {
    bool ok = argc > 1;
    for (int i = 1; ok && i < argc; i++) {
        bough_error error = {.message = "the threads did not all make what one makes alone"};
        bough_seed *seed = bough_seed_load(argv[i], NULL, &error);
        ok = seed && threads_agree(seed);
        if (!ok) {
            fprintf(stderr, "%s: %s\n", argv[i], error.message);
        }
        bough_seed_close(seed);
    }
    return ok ? 0 : 1;
}
