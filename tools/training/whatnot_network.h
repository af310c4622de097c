/* The network, and how it learns.

   The need for each colour and type goes through a small layer of its own, the same for all five, so what is
   learnt about one holds for the others. The sum of those joins the features in the hidden layer, whose output
   weights are all 1 or -1, so that Python can run it on one big integer. */

enum { HIDDEN = 128, DIRECT = HIDDEN, CEDED = HIDDEN + 1, BLOCKS = HIDDEN / 16 + 1, NEED_UNITS = 32 };
/* In the file: the steps in one point, in one of a need's units, and the divisor of their product. */
enum { POINT = 512, NEED_STEP = 1024, DIVISOR = 1 << 16 };
/* Points for one of a hidden unit, and for one of a direct lane. With these, one rate suits every weight. */
static const float FINE = 0.25f, BOLD = 4, DECAY = 0.03f;

typedef float Block __attribute__((vector_size(64)));
typedef int Mask __attribute__((vector_size(64)));
typedef union { float lane[BLOCKS * 16]; Block block[BLOCKS]; } Sum;
typedef union { float lane[NEED_UNITS]; Block block[NEED_UNITS / 16]; } Units;
typedef struct { Sum feature[FEATURES], lift[2][NEED_UNITS]; Units need[NEEDS]; } Network;

static Network weights, gradient, momentum, variance;
static long feature_uses[FEATURES], need_uses[NEEDS], all_uses, descents;

/* `value` in the lanes where `gate` is positive, and 0 in the others. */
#define WHERE_ACTIVE(gate, value) ((Block)((Mask)(value) & ((gate) > 0)))

static inline float lanes_sum(const Block *block) {
    float total = 0;
    for (int i = 0; i < 16; i++) total += (*block)[i];
    return total;
}

static inline void accumulate(Sum *sum, const List *list) {
    Sum total = *sum;
    for (int i = 0; i < list->count; i++)
        for (int b = 0; b < BLOCKS; b++) total.block[b] += weights.feature[list->at[i]].block[b];
    *sum = total;
}

/* Leaves each need's input in `each`, and their outputs' sum in `pooled`. */
static inline void pool_needs(const Need *needs, Units *each, Units *pooled) {
    *pooled = (Units){{0}};
    for (int v = 0; v < 5; v++)
        for (int b = 0; b < NEED_UNITS / 16; b++) {
            Block total = {0};
            for (int i = 0; i < needs[v].count; i++) total += weights.need[needs[v].at[i]].block[b];
            each[v].block[b] = total, pooled->block[b] += WHERE_ACTIVE(total, total);
        }
}

static inline void lift(Sum *sum, int trait, const Units *pooled) {
    Sum total = *sum;
    for (int u = 0; u < NEED_UNITS; u++)
        for (int b = 0; b < HIDDEN / 16; b++) total.block[b] += pooled->lane[u] * weights.lift[trait][u].block[b];
    *sum = total;
}

static inline void accumulate_needs(Sum *sum, int trait, const Need *needs) {
    Units each[5], pooled;
    pool_needs(needs, each, &pooled), lift(sum, trait, &pooled);
}

static inline float sign_of(int block) { return block < HIDDEN / 32 ? 1 : -1; }

static inline float output(const Sum *sum) {
    Block total = {0};
    for (int b = 0; b < HIDDEN / 16; b++) total += sign_of(b) * WHERE_ACTIVE(sum->block[b], sum->block[b]);
    return FINE * lanes_sum(&total) + BOLD * sum->lane[DIRECT];
}

static void scatter(float *lanes, int count, float reach) {
    for (int i = 0; i < count; i++) lanes[i] = (2 * uniform() - 1) * reach;
}

static void start_network(void) {
    for (int f = 0; f < FEATURES; f++) scatter(weights.feature[f].lane, HIDDEN, 0.03f);
    for (int n = 0; n < NEEDS; n++) scatter(weights.need[n].lane, NEED_UNITS, 0.2f);
    for (int u = 0; u < 2 * NEED_UNITS; u++) scatter(weights.lift[u % 2][u / 2].lane, HIDDEN, 0.05f);
    for (int f = 0; f < 4 * 13; f++) weights.feature[F_STAGE + f].lane[DIRECT] = 2.5f * (f % 13) / BOLD;
}

/* Adds one sample to the gradient, and returns its squared error. */
static float add_gradient(const Inputs *inputs, float target, float ceded, float weight) {
    Sum sum = {{0}}, slope = {{0}};
    Units each[2][5], pooled[2];
    accumulate(&sum, &inputs->features);
    for (int trait = 0; trait < 2; trait++) pool_needs(inputs->needs[trait], each[trait], &pooled[trait]), lift(&sum, trait, &pooled[trait]);
    float error = output(&sum) - target;
    for (int b = 0; b < HIDDEN / 16; b++) slope.block[b] = WHERE_ACTIVE(sum.block[b], (Block){0} + sign_of(b) * FINE * weight * error);
    slope.lane[DIRECT] = weight * error, slope.lane[CEDED] = BOLD * sum.lane[CEDED] - ceded;
    all_uses++;
    for (int i = 0; i < inputs->features.count; i++) {
        int f = inputs->features.at[i];
        feature_uses[f]++;
        for (int b = 0; b < BLOCKS; b++) gradient.feature[f].block[b] += slope.block[b];
    }
    for (int trait = 0; trait < 2; trait++) {
        Units back = {{0}};
        for (int u = 0; u < NEED_UNITS; u++) {
            Block total = {0};
            if (pooled[trait].lane[u] <= 0) continue;
            for (int b = 0; b < HIDDEN / 16; b++) {
                total += slope.block[b] * weights.lift[trait][u].block[b];
                gradient.lift[trait][u].block[b] += pooled[trait].lane[u] * slope.block[b];
            }
            back.lane[u] = lanes_sum(&total);
        }
        for (int v = 0; v < 5; v++)
            for (int i = 0; i < inputs->needs[trait][v].count; i++) {
                int n = inputs->needs[trait][v].at[i];
                need_uses[n]++;
                for (int b = 0; b < NEED_UNITS / 16; b++) gradient.need[n].block[b] += WHERE_ACTIVE(each[trait][v].block[b], back.block[b]);
            }
    }
    return error * error;
}

/* AdamW, on the weights that start at `first`. */
static void adjust(void *first, size_t bytes, float rate, float correction) {
    size_t offset = (float *)first - (float *)&weights;
    float *restrict w = first, *restrict g = (float *)&gradient + offset;
    float *restrict m = (float *)&momentum + offset, *restrict v = (float *)&variance + offset;
    for (size_t i = 0; i < bytes / sizeof(float); i++) {
        m[i] = 0.9f * m[i] + 0.1f * g[i], v[i] = 0.998f * v[i] + 0.002f * g[i] * g[i];
        w[i] -= rate * (m[i] / sqrtf(v[i] * correction + 1e-3f) + DECAY * w[i]), g[i] = 0;
    }
}

static void descend(float rate) {
    float correction = 1 / (1 - powf(0.998f, ++descents));
    for (int f = 0; f < FEATURES; f++)
        if (feature_uses[f]) adjust(&weights.feature[f], sizeof(Sum), rate, correction);
    adjust(weights.lift, sizeof weights.lift, rate, correction);
    adjust(weights.need, sizeof weights.need, rate, correction);
}

/* A scale, then unless that is 0, a byte for each lane. Rows that were hardly used are left out. */
static int save_row(FILE *file, const float *lanes, int count, float steps, long uses) {
    float largest = 0;
    for (int i = 0; i < count; i++) largest = fmaxf(largest, fabsf(lanes[i]));
    int scale = uses < all_uses * 3e-5f ? 0 : min(1 + (int)(largest * steps / 127), 255);
    fputc(scale, file);
    for (int i = 0; scale && i < count; i++) fputc(max(0, min(128 + lrintf(lanes[i] * steps / scale), 255)), file);
    return scale;
}

/* The features' rows, each followed by its two direct lanes in 16 bits; then the needs' rows, and the lifts'. */
static void save_network(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) { perror(path); exit(1); }
    for (int f = 0; f < FEATURES; f++) {
        if (!save_row(file, weights.feature[f].lane, HIDDEN, FINE * POINT, feature_uses[f])) continue;
        for (int h = DIRECT; h <= CEDED; h++) {
            long weight = lrintf(weights.feature[f].lane[h] * BOLD * POINT);
            fputc(weight & 255, file), fputc(weight >> 8 & 255, file);
        }
    }
    for (int n = 0; n < NEEDS; n++) save_row(file, weights.need[n].lane, NEED_UNITS, NEED_STEP, need_uses[n]);
    for (int trait = 0; trait < 2; trait++)
        for (int u = 0; u < NEED_UNITS; u++) save_row(file, weights.lift[trait][u].lane, HIDDEN, FINE * POINT * DIVISOR / NEED_STEP, all_uses);
    fclose(file);
}
