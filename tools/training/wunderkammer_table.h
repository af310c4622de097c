/* The rules of Wunderkammer. tests/games/wunderkammer/test_training.py replays whole games of them in the engine. */

enum { ROUNDS = 7, SEATS = 5 };

/* `in` has a bit for each bidder, and `order` is the order of picking, filled from the back. */
typedef struct { int turn, high, bidders, in, order[SEATS], hands[SEATS], laid[SEATS]; } Auction;

static int players, all_pay, rounds_left;
static int scores[SEATS], ends[SEATS][2], offer[SEATS];
static Items deck;
static Auction table;

static inline int money_of(const Auction *a, int seat) { return worth[a->hands[seat]] + worth[a->laid[seat]]; }

static void start_game(void) {
    deck = ((Items)2 << box.items) - 2;
    for (int seat = 0; seat < players; seat++) scores[seat] = ends[seat][0] = ends[seat][1] = 0, table.hands[seat] = full_hand;
    table.order[0] = below(players);
}

static void start_round(void) {
    for (int count = 0; count < players;) {
        int item = 1 + below(box.items), i;
        if (!(deck >> item & 1)) continue;
        deck ^= (Items)1 << item;
        for (i = count++; i && offer[i - 1] > item; i--) offer[i] = offer[i - 1];
        offer[i] = item;
    }
    table.turn = table.order[0], table.high = 0, table.bidders = players, table.in = (1 << players) - 1;
    memset(table.laid, 0, sizeof table.laid);
}

/* The cheapest cards that bring the bidder's total to this or more, or 0. */
static inline int cards_for(const Auction *a, int total) {
    return cheapest[a->hands[a->turn]][min(total - worth[a->laid[a->turn]], MOST_MONEY + 1)];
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
    int own = totals[seat] * 256 + worth[hands[seat]], top = -1, sharers = 1;
    for (int other = 0; other < players; other++)
        if (other != seat) top = max(top, totals[other] * 256 + worth[hands[other]]);
    for (int other = 0; other < players; other++) sharers += other != seat && totals[other] * 256 + worth[hands[other]] == top;
    *margin = own / 256 != top / 256 ? own / 256 - top / 256 : 0.25f * ((own > top) - (own < top));
    return own > top ? 1 : own == top ? 1.0f / sharers : 0;
}
