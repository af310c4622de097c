/* What is learnt for one table size and way of paying, and its file. network.py reads it. */

enum { UNITS = 16, ENDS = 6, TASTES = 4, TO_COME = ENDS + 3, STANDING_ROWS = 323, BIDDER_ROWS = 284 };
static const float LINEAR_UNIT = 4096, STANDING_UNIT = 192, BIDDER_UNIT = 48;

typedef float Units __attribute__((vector_size(4 * UNITS)));

/* For one number of rounds left. `point`, `money` and `ends` add to the base-2 logarithm of the odds of winning. */
typedef struct { float point, money, ends[ENDS], tastes[TASTES], margin[2], to_come[TO_COME]; } Linear;

static struct {
    Units standing[STANDING_ROWS], bidder[BIDDER_ROWS];
    Linear linear[ROUNDS];
} model;

static inline float dot(const float *a, const float *b, int count) {
    float total = 0;
    for (int i = 0; i < count; i++) total += a[i] * b[i];
    return total;
}

static inline Units add_up(const Units *net, const short *rows, int count) {
    Units total = net[rows[0]];
    for (int i = 1; i < count; i++) total += net[rows[i]];
    return total;
}

/* The first half of the units count for, and the second half against. */
static inline float output(Units total) {
    float sum = 0;
    for (int u = 0; u < UNITS / 2; u++) sum += fmaxf(total[u], 0) - fmaxf(total[u + UNITS / 2], 0);
    return sum;
}

static void start_model(void) {
    for (int u = 0; u < UNITS; u++) {
        for (int row = 0; row < STANDING_ROWS; row++) model.standing[row][u] = 0.04f * (uniform() - 0.5f);
        for (int row = 0; row < BIDDER_ROWS; row++) model.bidder[row][u] = 0.1f * (uniform() - 0.5f);
    }
    model.linear[0] = (Linear){.point = 1, .tastes = {3}};
    for (int left = 1; left < ROUNDS; left++) {
        float point = 2 / sqrtf(left);
        model.linear[left] = (Linear){point, 0.5f, {point, [5] = point / 4}, {3, 1}, {0, 1 / point}, {[TO_COME - 1] = 0.5f * left}};
    }
}

/* The file has a part for each setting: 16-bit linear weights, and then a byte for each weight of the networks. */
enum { LINEARS = ROUNDS * sizeof(Linear) / (sizeof(float)), PART = 2 * LINEARS + UNITS * (STANDING_ROWS + BIDDER_ROWS) };

static FILE *open_part(const char *path, int setting, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file || fseek(file, setting * PART, SEEK_SET)) perror(path), exit(1);
    return file;
}

static void save_model(const char *path, int setting) {
    fclose(open_part(path, 0, "ab"));
    FILE *file = open_part(path, setting, "r+b");
    for (int i = 0; i < LINEARS; i++) {
        long weight = lrintf(fmaxf(-7.9f, fminf(((float *)model.linear)[i] / 2, 7.9f)) * LINEAR_UNIT);
        fputc(weight & 255, file), fputc(weight >> 8 & 255, file);
    }
    for (int i = 0; i < STANDING_ROWS * UNITS; i++) fputc(max(-127, min(lrintf(model.standing[i / UNITS][i % UNITS] * STANDING_UNIT), 127)), file);
    for (int i = 0; i < BIDDER_ROWS * UNITS; i++) fputc(max(-127, min(lrintf(model.bidder[i / UNITS][i % UNITS] * BIDDER_UNIT), 127)), file);
    if (fclose(file)) perror(path), exit(1);
}

static void load_model(const char *path, int setting) {
    FILE *file = open_part(path, setting, "rb");
    for (int i = 0; i < LINEARS; i++) {
        int low = fgetc(file);
        ((float *)model.linear)[i] = 2 * (low + 256 * (signed char)fgetc(file)) / LINEAR_UNIT;
    }
    for (int i = 0; i < STANDING_ROWS * UNITS; i++) model.standing[i / UNITS][i % UNITS] = (signed char)fgetc(file) / STANDING_UNIT;
    for (int i = 0; i < BIDDER_ROWS * UNITS; i++) model.bidder[i / UNITS][i % UNITS] = (signed char)fgetc(file) / BIDDER_UNIT;
    if (feof(file)) fprintf(stderr, "%s has no weights for that table\n", path), exit(1);
    fclose(file);
}
