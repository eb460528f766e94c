#include "compiler/canopy/filter.h"

#include "runtime/base/error.h"
#include "runtime/base/memory.h"

#include <dnnl.h>
#include <dnnl_debug.h>
#include <string.h>

/* OpenMP sets how many threads oneDNN starts. Not every compiler comes with omp.h. */
int omp_get_max_threads(void);
void omp_set_num_threads(int count);

enum {
    SOURCE,
    KERNEL,
    BIAS,
    TARGET,
    ARGUMENT_COUNT
};

typedef struct filter {
    dnnl_primitive_t primitive;
    dnnl_exec_arg_t arguments[ARGUMENT_COUNT];
} filter;

struct bough_filter_bank {
    dnnl_engine_t engine;
    dnnl_stream_t stream;
    dnnl_status_t status; /* of the latest call */
    int host_threads;
    int slots;
    filter filters[];
};

static bool check(bough_filter_bank *self, dnnl_status_t status) {
    self->status = status;
    return status == dnnl_success;
}

static bool fail(const bough_filter_bank *self, bough_error *error) {
    return BOUGH_FAIL(error, self->status == dnnl_out_of_memory ? BOUGH_ERROR_MEMORY : BOUGH_ERROR_ARGUMENT,
                      "oneDNN cannot run the canopy model: %s", dnnl_status2str(self->status));
}

/* A failure leaves it empty, which the call that takes it then refuses. */
static dnnl_memory_desc_t floats(int rank, const dnnl_dims_t sizes, dnnl_format_tag_t order) {
    dnnl_memory_desc_t layout = {0};
    dnnl_memory_desc_init_by_tag(&layout, rank, sizes, dnnl_f32, order);
    return layout;
}

static dnnl_memory_desc_t kernel_layout(const bough_filter_def *def, dnnl_format_tag_t order) {
    return floats(4, (dnnl_dims_t){def->outputs, def->inputs, def->kernel_rows, def->kernel_columns}, order);
}

static bool describe(bough_filter_bank *self, const bough_filter_def *def, dnnl_convolution_desc_t *job) {
    dnnl_dim_t stride = def->stride;
    dnnl_dims_t source_sizes = {1, def->inputs, (def->rows - 1) * stride + def->kernel_rows,
                                def->columns * stride};
    dnnl_memory_desc_t source = floats(4, source_sizes, dnnl_nhwc);
    dnnl_memory_desc_t kernel = kernel_layout(def, dnnl_format_tag_any);
    dnnl_memory_desc_t bias = floats(1, (dnnl_dims_t){def->outputs}, dnnl_x);
    dnnl_memory_desc_t target = floats(4, (dnnl_dims_t){1, def->outputs, def->rows, def->columns}, dnnl_nhwc);
    dnnl_dims_t padding = {0, (def->kernel_columns - 1) / 2};
    return check(self,
                 dnnl_convolution_forward_desc_init(job, dnnl_forward_inference, dnnl_convolution_direct,
                                                    &source, &kernel, def->bias ? &bias : NULL, &target,
                                                    (dnnl_dims_t){stride, stride}, padding, padding));
}

static bool make_plan(bough_filter_bank *self, const dnnl_convolution_desc_t *job, bool relu,
                      dnnl_primitive_desc_t *plan) {
    dnnl_post_ops_t after = NULL;
    dnnl_primitive_attr_t attributes = NULL;
    bool ok = check(self, dnnl_post_ops_create(&after)) &&
              check(self, dnnl_primitive_attr_create(&attributes)) &&
              (!relu || check(self, dnnl_post_ops_append_eltwise(after, 1, dnnl_eltwise_relu, 0, 0))) &&
              check(self, dnnl_primitive_attr_set_post_ops(attributes, after)) &&
              check(self, dnnl_primitive_desc_create(plan, job, attributes, self->engine, NULL));
    dnnl_primitive_attr_destroy(attributes);
    dnnl_post_ops_destroy(after);
    return ok;
}

static bool make_arguments(bough_filter_bank *self, const_dnnl_primitive_desc_t plan, const float *bias,
                           dnnl_exec_arg_t *arguments) {
    const int names[ARGUMENT_COUNT] = {DNNL_ARG_SRC, DNNL_ARG_WEIGHTS, DNNL_ARG_BIAS, DNNL_ARG_DST};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): oneDNN defines DNNL_MEMORY_ALLOCATE as such a cast */
    void *data[ARGUMENT_COUNT] = {DNNL_MEMORY_NONE, DNNL_MEMORY_ALLOCATE, (void *)bias, DNNL_MEMORY_NONE};
    bool ok = true;
    for (int i = 0; ok && i < ARGUMENT_COUNT; i++) {
        const dnnl_memory_desc_t *layout =
            dnnl_primitive_desc_query_md(plan, dnnl_query_exec_arg_md, names[i]);
        arguments[i].arg = names[i];
        ok = check(self, dnnl_memory_create(&arguments[i].memory, layout, self->engine, data[i]));
    }
    return ok;
}

static bool execute(bough_filter_bank *self, dnnl_primitive_t primitive, int count,
                    const dnnl_exec_arg_t *arguments) {
    return check(self, dnnl_primitive_execute(primitive, self->stream, count, arguments)) &&
           check(self, dnnl_stream_wait(self->stream));
}

/* Copies the kernel into the order that oneDNN chose for this processor. */
static bool pack_kernel(bough_filter_bank *self, const bough_filter_def *def, dnnl_memory_t packed) {
    dnnl_memory_desc_t from = kernel_layout(def, dnnl_oihw);
    const dnnl_memory_desc_t *to = NULL;
    dnnl_exec_arg_t arguments[2] = {{DNNL_ARG_FROM, NULL}, {DNNL_ARG_TO, packed}};
    dnnl_primitive_desc_t plan = NULL;
    dnnl_primitive_t reorder = NULL;
    bool ok =
        check(self, dnnl_memory_get_memory_desc(packed, &to)) &&
        check(self, dnnl_memory_create(&arguments[0].memory, &from, self->engine, (void *)def->kernel)) &&
        check(self, dnnl_reorder_primitive_desc_create(&plan, &from, self->engine, to, self->engine, NULL)) &&
        check(self, dnnl_primitive_create(&reorder, plan)) && execute(self, reorder, 2, arguments);
    dnnl_primitive_destroy(reorder);
    dnnl_primitive_desc_destroy(plan);
    dnnl_memory_destroy(arguments[0].memory);
    return ok;
}

bough_filter_bank *bough_filter_bank_open(int slots, bough_error *error) {
    bough_filter_bank *bank = bough_allocate(NULL, 1, sizeof *bank + slots * sizeof(filter), error);
    if (!bank) {
        return NULL;
    }
    /* The tiles are shared among threads already. OpenMP keeps this setting for each thread. */
    *bank = (bough_filter_bank){.host_threads = omp_get_max_threads(), .slots = slots};
    omp_set_num_threads(1);
    memset(bank->filters, 0, slots * sizeof(filter));
    if (check(bank, dnnl_engine_create(&bank->engine, dnnl_cpu, 0)) &&
        check(bank, dnnl_stream_create(&bank->stream, bank->engine, dnnl_stream_default_flags))) {
        return bank;
    }
    fail(bank, error);
    bough_filter_bank_close(bank);
    return NULL;
}

bool bough_filter_set(bough_filter_bank *bank, int slot, const bough_filter_def *def, bough_error *error) {
    filter *made = &bank->filters[slot];
    dnnl_convolution_desc_t job;
    dnnl_primitive_desc_t plan = NULL;
    bool ok = describe(bank, def, &job) && make_plan(bank, &job, def->relu, &plan) &&
              check(bank, dnnl_primitive_create(&made->primitive, plan)) &&
              make_arguments(bank, plan, def->bias, made->arguments) &&
              pack_kernel(bank, def, made->arguments[KERNEL].memory);
    dnnl_primitive_desc_destroy(plan);
    return ok || fail(bank, error);
}

bool bough_filter_run(bough_filter_bank *bank, int slot, const float *from, float *to, bough_error *error) {
    const filter *made = &bank->filters[slot];
    return (check(bank, dnnl_memory_set_data_handle(made->arguments[SOURCE].memory, (void *)from)) &&
            check(bank, dnnl_memory_set_data_handle(made->arguments[TARGET].memory, to)) &&
            execute(bank, made->primitive, ARGUMENT_COUNT, made->arguments)) ||
           fail(bank, error);
}

void bough_filter_bank_close(bough_filter_bank *bank) {
    if (!bank) {
        return;
    }
    for (int slot = 0; slot < bank->slots; slot++) {
        dnnl_primitive_destroy(bank->filters[slot].primitive);
        for (int i = 0; i < ARGUMENT_COUNT; i++) {
            dnnl_memory_destroy(bank->filters[slot].arguments[i].memory);
        }
    }
    dnnl_stream_destroy(bank->stream);
    if (bank->engine) {
        dnnl_engine_destroy(bank->engine);
    }
    omp_set_num_threads(bank->host_threads);
    bough_release(NULL, bank);
}
