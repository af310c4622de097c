/* The box in play, and what the bots read from it. It mirrors deck.py and purses.py, which explain it. */

enum { MOST_ITEMS = 99, MOST_SHARED = 5, MOST_CARDS = 12, MOST_MONEY = 240, HANDS = 256, KINDS = 4, SHARES = 20, MOST_BOXES = 4096 };
enum { FEWEST_STEPS = 4, MOST_STEPS = 14 };

typedef unsigned __int128 Items; /* a bit for each */
typedef struct { int cards, purse[MOST_CARDS], items, categories[MOST_ITEMS + 1]; } Box;

static Box boxes[MOST_BOXES], box;
static int box_count;

static Items sharing[MOST_ITEMS + 1][MOST_SHARED], rich; /* `sharing[item][k]` share more than k categories with it */
static int steps, usual_steps, good;
static float scale, usual, usual_size;

/* A set of money cards is a number, in which adding and subtracting sets never carries. */
static int kinds, denominations[KINDS], full_hand, purse_total, coarseness;
static int counts[HANDS][KINDS], worth[HANDS], cards_in[HANDS], shares[MOST_MONEY + 1];
static unsigned char cheapest[HANDS][MOST_MONEY + 2]; /* the cards in a hand that make a sum or more, or 0 */

static inline int count_items(Items items) { return __builtin_popcountll(items) + __builtin_popcountll(items >> 64); }
static inline int shared(int a, int b) { return __builtin_popcount(box.categories[a] & box.categories[b]); }
static inline int size_of(int item) { return shared(item, item); }
static inline int share_of(int hand) { return shares[worth[hand]]; }

static int read_number(int least, int most) {
    int number;
    if (scanf("%d", &number) != 1 || number < least || number > most) fprintf(stderr, "box %d is malformed\n", box_count + 1), exit(1);
    return number;
}

/* A box is its count of money cards and their values in order, then its count of items and their masks. */
static void read_boxes(void) {
    for (; box_count < MOST_BOXES && scanf(" ") != EOF && !feof(stdin); box_count++) {
        Box *b = &boxes[box_count];
        b->cards = read_number(1, MOST_CARDS);
        for (int n = 0; n < b->cards; n++) b->purse[n] = read_number(1, MOST_MONEY / MOST_CARDS);
        b->items = read_number(35, MOST_ITEMS);
        for (int n = 1; n <= b->items; n++) b->categories[n] = read_number(1, 4095);
    }
    if (!box_count) fprintf(stderr, "no box was given on standard input\n"), exit(1);
}

static void prepare_deck(void) {
    long pairs = 0, total = 0, squares = 0, sizes = 0;
    memset(sharing, 0, sizeof sharing), rich = 0;
    for (int a = 1; a <= box.items; a++) {
        sizes += size_of(a);
        for (int b = 1; b <= box.items; b++) {
            int points = shared(a, b);
            for (int k = 0; k < points; k++) sharing[a][k] |= (Items)1 << b;
            if (a < b) pairs++, total += points, squares += points * points;
        }
    }
    for (int a = 1; a <= box.items; a++) rich |= (Items)(size_of(a) * box.items > sizes) << a;
    double spread = sqrt(pairs * squares - total * total) / pairs;
    steps = max(FEWEST_STEPS, min(7.4 / (spread ? spread : 0.1) + 0.5, MOST_STEPS)), scale = 10.0f / steps;
    usual = (float)total / pairs, usual_steps = steps * total / pairs, good = min(total / pairs, MOST_SHARED - 1);
    usual_size = (float)sizes / box.items;
}

static void prepare_purse(void) {
    int held[KINDS] = {0};
    kinds = purse_total = 0, full_hand = 1;
    for (int n = 0; n < box.cards; n++) {
        if ((!n || box.purse[n] != box.purse[n - 1]) && kinds < KINDS) denominations[kinds++] = box.purse[n];
        held[kinds - 1]++, purse_total += box.purse[n];
    }
    for (int kind = 0; kind < kinds; kind++) full_hand *= held[kind] + 1;
    full_hand--;
    for (int money = 0; money <= purse_total; money++) shares[money] = (SHARES * money + purse_total - 1) / purse_total;
    coarseness = shares[denominations[0]] - 1;
    for (int hand = 0; hand <= full_hand; hand++) {
        worth[hand] = cards_in[hand] = 0;
        for (int kind = kinds - 1, rest = hand; kind >= 0; rest /= held[kind--] + 1) {
            int count = counts[hand][kind] = rest % (held[kind] + 1);
            worth[hand] += count * denominations[kind], cards_in[hand] += count;
        }
    }
    memset(cheapest, 0, sizeof cheapest);
    for (int hand = 1; hand <= full_hand; hand++) {
        unsigned char *best = cheapest[hand];
        for (int bid = 1; bid <= hand; bid++) {
            int fits = 1;
            for (int kind = 0; kind < kinds; kind++) fits &= counts[bid][kind] <= counts[hand][kind];
            if (fits && (!best[worth[bid]] || cards_in[bid] < cards_in[best[worth[bid]]])) best[worth[bid]] = bid;
        }
        for (int sum = worth[hand] - 1; sum > 0; sum--)
            if (!best[sum]) best[sum] = best[sum + 1];
    }
}

static void open_box(int number) { box = boxes[number], prepare_deck(), prepare_purse(); }
