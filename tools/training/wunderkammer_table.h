/* The rules of Wunderkammer with the built-in box. tests/games/wunderkammer/test_training.py replays whole games of
   them in the engine. */

enum { ROUNDS = 7, ITEMS = 48, HANDS = 96, SEATS = 5, FULL_PURSE = 20 };

static const int CATEGORIES[ITEMS + 1] = {0,
    17, 33, 65, 6, 34, 130, 12, 20, 24, 72, 160, 192, 7, 11, 19, 41, 73, 137, 81, 145, 97, 38, 70, 42, 146, 98,
    194, 28, 76, 140, 52, 148, 164, 152, 112, 224, 27, 195, 53, 165, 197, 169, 78, 86, 58, 106, 156, 240};
static const int DENOMINATIONS[4] = {1, 2, 3, 5};

/* `in` has a bit for each bidder, and `order` is the order of picking, filled from the back. */
typedef struct { int turn, high, bidders, in, order[SEATS], hands[SEATS], laid[SEATS]; } Auction;

static int players, all_pay, rounds_left;
static int scores[SEATS], ends[SEATS][2], offer[SEATS];
static uint64_t deck;
static Auction table;

static uint64_t sharing[ITEMS + 1][5]; /* the items that share at least so many categories with one */
static int worth[HANDS], cards_in[HANDS];
static int cheapest[HANDS][FULL_PURSE + 2]; /* the cards in a hand that make a sum or more, or 0 */

/* A set of money cards is a number, in which adding and subtracting sets never carries. */
static inline int count_of(int hand, int kind) { return (int[]){hand / 24, hand / 6 % 4, hand / 2 % 3, hand % 2}[kind]; }
static inline int shared(int a, int b) { return __builtin_popcount(CATEGORIES[a] & CATEGORIES[b]); }
static inline int size_of(int item) { return shared(item, item); }
static inline int money_of(const Auction *a, int seat) { return worth[a->hands[seat]] + worth[a->laid[seat]]; }

static void prepare_tables(void) {
    for (int a = 1; a <= ITEMS; a++)
        for (int b = 1; b <= ITEMS; b++)
            for (int k = 0; k <= shared(a, b); k++) sharing[a][k] |= 1ull << b;
    for (int hand = 0; hand < HANDS; hand++)
        for (int kind = 0; kind < 4; kind++) worth[hand] += count_of(hand, kind) * DENOMINATIONS[kind], cards_in[hand] += count_of(hand, kind);
    for (int hand = 0; hand < HANDS; hand++)
        for (int bid = 1; bid < HANDS; bid++) {
            int fits = 1;
            for (int kind = 0; kind < 4; kind++) fits &= count_of(bid, kind) <= count_of(hand, kind);
            for (int sum = 1; fits && sum <= worth[bid]; sum++) {
                int *best = &cheapest[hand][sum];
                if (!*best || worth[bid] * 16 + cards_in[bid] < worth[*best] * 16 + cards_in[*best]) *best = bid;
            }
        }
}

static void start_game(void) {
    deck = (1ull << (ITEMS + 1)) - 2;
    for (int seat = 0; seat < players; seat++) scores[seat] = ends[seat][0] = ends[seat][1] = 0, table.hands[seat] = HANDS - 1;
    table.order[0] = below(players);
}

static void start_round(void) {
    uint64_t revealed = 0;
    for (int count = 0; count < players;) {
        uint64_t item = deck & 2ull << below(ITEMS);
        count += item != 0, deck ^= item, revealed |= item;
    }
    for (int i = 0; i < players; i++) offer[i] = __builtin_ctzll(revealed), revealed &= revealed - 1;
    table.turn = table.order[0], table.high = 0, table.bidders = players, table.in = (1 << players) - 1;
    memset(table.laid, 0, sizeof table.laid);
}

/* The cheapest cards that bring the bidder's total to this or more, or 0. */
static inline int cards_for(const Auction *a, int total) {
    return cheapest[a->hands[a->turn]][min(total - worth[a->laid[a->turn]], FULL_PURSE + 1)];
}

static inline void next_bidder(Auction *a) {
    do a->turn = a->turn + 1 == players ? 0 : a->turn + 1;
    while (!(a->in >> a->turn & 1));
}

static inline Auction after_bid(Auction a, int cards) {
    a.hands[a.turn] -= cards, a.laid[a.turn] += cards, a.high = worth[a.laid[a.turn]];
    next_bidder(&a);
    return a;
}

static inline Auction after_pass(Auction a) {
    if (!all_pay) a.hands[a.turn] += a.laid[a.turn];
    a.in ^= 1 << a.turn, a.order[--a.bidders] = a.turn;
    next_bidder(&a);
    a.order[0] = a.turn;
    return a;
}

static void place(int seat, int item, int end) {
    scores[seat] += shared(item, ends[seat][end]);
    ends[seat][end] = item;
    if (!ends[seat][!end]) ends[seat][!end] = item;
}

/* The seat's share of the win, and its margin, in which a tie-break counts as a quarter of a point. */
static float final_share(const int *totals, const int *hands, int seat, float *margin) {
    int own = totals[seat] * 32 + worth[hands[seat]], top = -1, sharers = 1;
    for (int other = 0; other < players; other++)
        if (other != seat) top = max(top, totals[other] * 32 + worth[hands[other]]);
    for (int other = 0; other < players; other++) sharers += other != seat && totals[other] * 32 + worth[hands[other]] == top;
    *margin = own / 32 != top / 32 ? own / 32 - top / 32 : 0.25f * ((own > top) - (own < top));
    return own > top ? 1 : own == top ? 1.0f / sharers : 0;
}
