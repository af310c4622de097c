/* What is learnt about Wunderkammer. It mirrors rating.py and habits.py in py/trinketry/bots/wunderkammer/,
   which explain it; tests/test_bots_training.py checks that the two agree. */

enum { ROUNDS = 7, ITEMS = 48, HANDS = 96, SETTINGS = 6, UNIT = 4096 };
enum { ENDS = 6, PURSE = 15, SCORE = 0, BY_ENDS = 1, MINE = BY_ENDS + ENDS, THEIRS = MINE + PURSE,
       TO_COME = THEIRS + PURSE, WEIGHTS = TO_COME + ENDS + PURSE };
enum { HABITS = 2 * 3 * 3 * 3 * 5 * 10 };

static const int CATEGORIES[ITEMS + 1] = {0,
    17, 33, 65, 6, 34, 130, 12, 20, 24, 72, 160, 192, 7, 11, 19, 41, 73, 137, 81, 145, 97, 38, 70, 42, 146, 98,
    194, 28, 76, 140, 52, 148, 164, 152, 112, 224, 27, 195, 53, 165, 197, 169, 78, 86, 58, 106, 156, 240};

static float weights[SETTINGS][ROUNDS][WEIGHTS]; /* by the rounds left to play */
static float raised[SETTINGS][HABITS], asked[SETTINGS][HABITS];
static uint64_t sharing[ITEMS + 1][5];           /* the items that share at least so many categories with one */
static int worth[HANDS], cheapest[HANDS][22];    /* the cards in a hand that make a sum or more, or 0 */

/* A set of money cards is a number, in which adding and subtracting sets never carries. */
static inline int count_of(int hand, int kind) { return (int[]){hand / 24, hand / 6 % 4, hand / 2 % 3, hand % 2}[kind]; }
static inline int shared(int a, int b) { return __builtin_popcount(CATEGORIES[a] & CATEGORIES[b]); }
static inline int size_of(int item) { return shared(item, item); }

static void prepare_tables(void) {
    int cards[HANDS] = {0};
    for (int a = 1; a <= ITEMS; a++)
        for (int b = 1; b <= ITEMS; b++)
            for (int k = 0; k <= shared(a, b); k++) sharing[a][k] |= 1ull << b;
    for (int hand = 0; hand < HANDS; hand++)
        for (int kind = 0; kind < 4; kind++) worth[hand] += count_of(hand, kind) * (int[]){1, 2, 3, 5}[kind], cards[hand] += count_of(hand, kind);
    for (int hand = 0; hand < HANDS; hand++)
        for (int bid = 1; bid < HANDS; bid++) {
            int fits = 1;
            for (int kind = 0; kind < 4; kind++) fits &= count_of(bid, kind) <= count_of(hand, kind);
            for (int sum = 1; fits && sum <= worth[bid]; sum++) {
                int *best = &cheapest[hand][sum];
                if (!*best || worth[bid] * 16 + cards[bid] < worth[*best] * 16 + cards[*best]) *best = bid;
            }
        }
}

static void ends_features(int a, int b, uint64_t deck, float *out) {
    for (int k = 1; k <= 3; k++) out[k - 1] = 4.0f * __builtin_popcountll((sharing[a][k] | sharing[b][k]) & deck) / __builtin_popcountll(deck) - (4 - k);
    out[3] = max(size_of(a), size_of(b)) - 3, out[4] = min(size_of(a), size_of(b)) - 3;
    out[5] = __builtin_popcount(CATEGORIES[a] | CATEGORIES[b]) - 5;
}

static void purse_features(int players, const int *hands, int dealer, int seat, float *out) {
    static const int KNOTS[6] = {0, 2, 5, 9, 14, 20};
    int money = worth[hands[seat]], richer = 0, lead = 0, richest = 1;
    for (int k = 0; k < 5; k++) out[k] = (max(KNOTS[k], min(money, KNOTS[k + 1])) - KNOTS[k]) / 4.0f;
    for (int other = 0; other < players; other++) {
        int gap = money - worth[hands[other]];
        richer += (gap > 0) - (gap < 0), lead += max(-4, min(gap, 4)), richest &= gap > 0 || other == seat;
    }
    out[5] = count_of(hands[seat], 0) / 2.0f;
    out[6] = (float)richer / (players - 1), out[7] = lead / 4.0f / (players - 1), out[8] = richest;
    for (int k = 0; k < 5; k++) out[9 + k] = (seat - dealer + players) % players == k;
    out[14] = 1;
}

static inline float dot(const float *a, const float *b, int count) {
    float total = 0;
    for (int i = 0; i < count; i++) total += a[i] * b[i];
    return total;
}

/* A bidder's situation. `fair` is the points at stake times the money it has for each round. */
static int habit(int bidders, int rounds_left, float at_risk, float fair, int laid, int total) {
    static const float STEPS[9] = {0.3f, 0.5f, 0.75f, 1, 1.4f, 1.9f, 2.6f, 3.6f, 5.5f};
    int dearness = 0;
    while (dearness < 9 && total > STEPS[dearness] * fair) dearness++;
    int risk = (at_risk > 0.2f) + (at_risk > 0.9f), sunk = (laid > 0) + (laid > 1.4f * fair);
    int height = (total > 2) + (total > 4) + (total > 6) + (total > 9);
    return (((((bidders > 2) * 3 + min(rounds_left, 2)) * 3 + risk) * 3 + sunk) * 5 + height) * 10 + dearness;
}

/* A situation seldom met falls back on a guess: the dearer the raise, the less likely. */
static inline float chance_of_raise(int setting, int situation) {
    return (raised[setting][situation] + 4 * (0.95f - 0.1f * (situation % 10))) / (asked[setting][situation] + 4);
}

/* For each setting: 16-bit weights for 1 to 6 rounds left, then a byte for each habit. */
static void save_model(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) { perror(path); exit(1); }
    for (int setting = 0; setting < SETTINGS; setting++) {
        for (int left = 1; left < ROUNDS; left++)
            for (int i = 0; i < WEIGHTS; i++) {
                long weight = lrintf(fmaxf(-7.9f, fminf(weights[setting][left][i], 7.9f)) * UNIT);
                fputc(weight & 255, file), fputc(weight >> 8 & 255, file);
            }
        for (int h = 0; h < HABITS; h++) fputc(max(3, min(lrintf(256 * chance_of_raise(setting, h)), 253)), file);
    }
    fclose(file);
}
