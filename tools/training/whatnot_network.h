/* One hidden layer whose output weights are all 1 or -1, so that Python can run it on one big integer. */

enum { HIDDEN = 128, DIRECT = HIDDEN, CEDED = HIDDEN + 1, LANES = HIDDEN + 16, POINT = 512 };

typedef float Block __attribute__((vector_size(64)));
typedef union { float lane[LANES]; Block block[LANES / 16]; } Sum;

static Sum weights[FEATURES];
static float uses[FEATURES], all_uses;

static inline void accumulate(Sum *sum, const List *list) {
    Sum total = *sum;
    for (int i = 0; i < list->count; i++)
        for (int b = 0; b < LANES / 16; b++) total.block[b] += weights[list->at[i]].block[b];
    *sum = total;
}

static inline float output(const Sum *sum) {
    float total = 0;
    for (int h = 0; h < HIDDEN / 2; h++) total += fmaxf(sum->lane[h], 0) - fmaxf(sum->lane[h + HIDDEN / 2], 0);
    return total + sum->lane[DIRECT];
}

static void start_network(void) {
    for (int f = 0; f < FEATURES; f++)
        for (int h = 0; h < HIDDEN; h++) weights[f].lane[h] = (uniform() - 0.5f) * 0.04f;
    for (int f = 0; f < 4 * 13; f++) weights[F_STAGE + f].lane[DIRECT] = 2.5f * (f % 13);
}

/* One step of gradient descent, longer for rare features. Returns the squared error. */
static float learn(const List *list, float target, float ceded, float rate) {
    Sum sum = {{0}}, step = {{0}};
    accumulate(&sum, list);
    float error = target - output(&sum);
    for (int h = 0; h < HIDDEN; h++) step.lane[h] = sum.lane[h] > 0 ? (h < HIDDEN / 2 ? error : -error) : 0;
    step.lane[DIRECT] = 30 * error;
    step.lane[CEDED] = 30 * (ceded - sum.lane[CEDED]);
    all_uses += all_uses < 1e7f;
    for (int i = 0; i < list->count; i++) {
        int f = list->at[i];
        uses[f] += all_uses < 1e7f;
        float length = rate * fminf(sqrtf(0.05f * all_uses / (uses[f] + 1)), 4);
        for (int b = 0; b < LANES / 16; b++) weights[f].block[b] += length * step.block[b];
    }
    return error * error;
}

/* For each feature: a scale, then unless that is 0, two 16-bit weights and a byte for each hidden unit. */
static void save_network(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) { perror(path); exit(1); }
    for (int f = 0; f < FEATURES; f++) {
        float largest = 0;
        for (int h = 0; h < HIDDEN; h++) largest = fmaxf(largest, fabsf(weights[f].lane[h]));
        int scale = uses[f] < all_uses * 2e-5f ? 0 : 1 + (int)(largest * POINT / 127);
        fputc(scale, file);
        if (!scale) continue;
        for (int h = DIRECT; h <= CEDED; h++) {
            long weight = lrintf(weights[f].lane[h] * POINT);
            fputc(weight & 255, file), fputc(weight >> 8 & 255, file);
        }
        for (int h = 0; h < HIDDEN; h++) fputc(128 + lrintf(weights[f].lane[h] * POINT / scale), file);
    }
    fclose(file);
}

static void load_network(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) { perror(path); exit(1); }
    memset(weights, 0, sizeof weights);
    for (int f = 0; f < FEATURES; f++) {
        uint8_t row[4 + HIDDEN];
        int scale = fgetc(file);
        if (!scale) continue;
        if (fread(row, sizeof row, 1, file) != 1) { fprintf(stderr, "%s is cut short\n", path); exit(1); }
        for (int i = 0; i < 2; i++) weights[f].lane[DIRECT + i] = (float)(int16_t)(row[2 * i] | row[2 * i + 1] << 8) / POINT;
        for (int h = 0; h < HIDDEN; h++) weights[f].lane[h] = (float)(row[4 + h] - 128) * scale / POINT;
    }
    fclose(file);
}
