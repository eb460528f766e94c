#include "compiler/canopy/convolution.h"

#include "runtime/base/error.h"
#include "runtime/base/memory.h"

#include <dnnl.h>
#include <dnnl_debug.h>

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

typedef struct convolution {
    dnnl_primitive_t primitive;
    dnnl_exec_arg_t arguments[ARGUMENT_COUNT];
} convolution;

struct bough_convolver {
    dnnl_engine_t engine;
    dnnl_stream_t stream;
    dnnl_status_t status; /* of the latest call */
    int host_threads;
    convolution layers[BOUGH_LAYER_COUNT];
};

static bool check(bough_convolver *self, dnnl_status_t status) {
    self->status = status;
    return status == dnnl_success;
}

static bool fail(const bough_convolver *self, bough_error *error) {
    return BOUGH_FAIL(error, self->status == dnnl_out_of_memory ? BOUGH_ERROR_MEMORY : BOUGH_ERROR_ARGUMENT,
                      "oneDNN cannot run the canopy model: %s", dnnl_status2str(self->status));
}

/* A failure leaves it empty, which the call that takes it then refuses. */
static dnnl_memory_desc_t floats(int rank, const dnnl_dims_t sizes, dnnl_format_tag_t order) {
    dnnl_memory_desc_t layout = {0};
    dnnl_memory_desc_init_by_tag(&layout, rank, sizes, dnnl_f32, order);
    return layout;
}

static dnnl_memory_desc_t kernel_layout(int layer, dnnl_format_tag_t order) {
    const bough_layer *shape = &bough_layers[layer];
    return floats(4, (dnnl_dims_t){shape->channels, shape[-1].channels, shape->kernel, shape->kernel}, order);
}

static bool describe(bough_convolver *self, int layer, int width, int height, dnnl_convolution_desc_t *job) {
    const bough_layer *shape = &bough_layers[layer];
    dnnl_dim_t stride = bough_layer_stride(layer);
    dnnl_dim_t columns = width >> shape->level;
    dnnl_dim_t rows = height >> shape->level;
    dnnl_dims_t source_sizes = {1, shape[-1].channels, (rows - 1) * stride + shape->kernel, columns * stride};
    dnnl_memory_desc_t source = floats(4, source_sizes, dnnl_nhwc);
    dnnl_memory_desc_t kernel = kernel_layout(layer, dnnl_format_tag_any);
    dnnl_memory_desc_t bias = floats(1, (dnnl_dims_t){shape->channels}, dnnl_x);
    dnnl_memory_desc_t target = floats(4, (dnnl_dims_t){1, shape->channels, rows, columns}, dnnl_nhwc);
    dnnl_dims_t padding = {0, bough_layer_padding(layer)};
    return check(self, dnnl_convolution_forward_desc_init(
                           job, dnnl_forward_inference, dnnl_convolution_direct, &source, &kernel, &bias,
                           &target, (dnnl_dims_t){stride, stride}, padding, padding));
}

static bool make_plan(bough_convolver *self, const dnnl_convolution_desc_t *job, bool relu,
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

static bool make_arguments(bough_convolver *self, const_dnnl_primitive_desc_t plan, float *bias,
                           dnnl_exec_arg_t *arguments) {
    const int names[ARGUMENT_COUNT] = {DNNL_ARG_SRC, DNNL_ARG_WEIGHTS, DNNL_ARG_BIAS, DNNL_ARG_DST};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): oneDNN defines DNNL_MEMORY_ALLOCATE as such a cast */
    void *data[ARGUMENT_COUNT] = {DNNL_MEMORY_NONE, DNNL_MEMORY_ALLOCATE, bias, DNNL_MEMORY_NONE};
    bool ok = true;
    for (int i = 0; ok && i < ARGUMENT_COUNT; i++) {
        const dnnl_memory_desc_t *layout =
            dnnl_primitive_desc_query_md(plan, dnnl_query_exec_arg_md, names[i]);
        arguments[i].arg = names[i];
        ok = check(self, dnnl_memory_create(&arguments[i].memory, layout, self->engine, data[i]));
    }
    return ok;
}

static bool execute(bough_convolver *self, dnnl_primitive_t primitive, int count,
                    const dnnl_exec_arg_t *arguments) {
    return check(self, dnnl_primitive_execute(primitive, self->stream, count, arguments)) &&
           check(self, dnnl_stream_wait(self->stream));
}

/* Copies the kernel into the order that oneDNN chose for this processor. */
static bool pack_kernel(bough_convolver *self, int layer, float *values, dnnl_memory_t packed) {
    dnnl_memory_desc_t from = kernel_layout(layer, dnnl_oihw);
    const dnnl_memory_desc_t *to = NULL;
    dnnl_exec_arg_t arguments[2] = {{DNNL_ARG_FROM, NULL}, {DNNL_ARG_TO, packed}};
    dnnl_primitive_desc_t plan = NULL;
    dnnl_primitive_t reorder = NULL;
    bool ok =
        check(self, dnnl_memory_get_memory_desc(packed, &to)) &&
        check(self, dnnl_memory_create(&arguments[0].memory, &from, self->engine, values)) &&
        check(self, dnnl_reorder_primitive_desc_create(&plan, &from, self->engine, to, self->engine, NULL)) &&
        check(self, dnnl_primitive_create(&reorder, plan)) && execute(self, reorder, 2, arguments);
    dnnl_primitive_destroy(reorder);
    dnnl_primitive_desc_destroy(plan);
    dnnl_memory_destroy(arguments[0].memory);
    return ok;
}

static bool prepare(bough_convolver *self, int layer, float *values, int width, int height) {
    convolution *made = &self->layers[layer];
    dnnl_convolution_desc_t job;
    dnnl_primitive_desc_t plan = NULL;
    bool ok = describe(self, layer, width, height, &job) &&
              make_plan(self, &job, layer < BOUGH_LAYER_COUNT - 1, &plan) &&
              check(self, dnnl_primitive_create(&made->primitive, plan)) &&
              make_arguments(self, plan, values + bough_kernel_size(layer), made->arguments) &&
              pack_kernel(self, layer, values, made->arguments[KERNEL].memory);
    dnnl_primitive_desc_destroy(plan);
    return ok;
}

bough_convolver *bough_convolver_open(const bough_weights *weights, int width, int height,
                                      bough_error *error) {
    bough_convolver *self = bough_allocate(NULL, 1, sizeof *self, error);
    if (!self) {
        return NULL;
    }
    /* The tiles are shared among threads already. OpenMP keeps this setting for each thread. */
    *self = (bough_convolver){.host_threads = omp_get_max_threads()};
    omp_set_num_threads(1);
    bool ok = check(self, dnnl_engine_create(&self->engine, dnnl_cpu, 0)) &&
              check(self, dnnl_stream_create(&self->stream, self->engine, dnnl_stream_default_flags));
    for (int layer = 0; ok && layer < BOUGH_LAYER_COUNT; layer++) {
        ok = !weights->layers[layer] || prepare(self, layer, weights->layers[layer], width, height);
    }
    if (!ok) {
        fail(self, error);
        bough_convolver_close(self);
        return NULL;
    }
    return self;
}

bool bough_convolve(bough_convolver *convolver, int layer, const float *from, float *to, bough_error *error) {
    const convolution *made = &convolver->layers[layer];
    return (check(convolver, dnnl_memory_set_data_handle(made->arguments[SOURCE].memory, (void *)from)) &&
            check(convolver, dnnl_memory_set_data_handle(made->arguments[TARGET].memory, to)) &&
            execute(convolver, made->primitive, ARGUMENT_COUNT, made->arguments)) ||
           fail(convolver, error);
}

void bough_convolver_close(bough_convolver *convolver) {
    if (!convolver) {
        return;
    }
    for (int layer = 0; layer < BOUGH_LAYER_COUNT; layer++) {
        dnnl_primitive_destroy(convolver->layers[layer].primitive);
        for (int i = 0; i < ARGUMENT_COUNT; i++) {
            dnnl_memory_destroy(convolver->layers[layer].arguments[i].memory);
        }
    }
    dnnl_stream_destroy(convolver->stream);
    if (convolver->engine) {
        dnnl_engine_destroy(convolver->engine);
    }
    omp_set_num_threads(convolver->host_threads);
    bough_release(NULL, convolver);
}
