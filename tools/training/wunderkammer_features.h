/* What the networks see. It mirrors deck.py, value_model.py and opponent_model.py, which explain it. */

enum { BY_CABINETS = 7, BY_MONEY = 13, BY_STAKES = 18, BY_BID = 6 };

typedef struct { float features[ENDS]; int fit; Items wanted; } Ends;
typedef struct { int end, score; float worth; Ends ends; } Placing;

/* For each seat and item on offer: its better placing, three simple players' values of it in steps,
   what a rival's taste goes by, and the odds that follow of its being picked. */
static Placing placings[SEATS][SEATS];
static int by_points[SEATS][SEATS], by_size[SEATS][SEATS], by_deck[SEATS][SEATS];
static float tastes[SEATS][SEATS][TASTES], appeal[SEATS][SEATS];

static inline int clip(int value, int low, int high) { return max(low, min(value, high)); }

/* Each input has a run of rows, and its value chooses one. */
#define INPUT(value, size) (*rows++ = start + clip(value, 0, (size) - 1), start += (size))

/* A lead in tens of steps, rounded away from 0. */
static inline int tens(int points) { return (points * steps + (points > 0 ? 9 : -9)) / 10; }

static Ends describe_ends(int a, int b) {
    int size = max(count_items(deck), 1), riches = count_items(deck & rich), total = 0, choice = 0, of_rich = 0, first = 0, second = 0;
    for (int k = 0; k < MOST_SHARED; k++) {
        Items fits = (sharing[a][k] | sharing[b][k]) & deck;
        int count = count_items(fits);
        total += count, choice += count * (size - count), of_rich += count_items(fits & rich);
        first += count_items(sharing[a][k] & deck), second += count_items(sharing[b][k] & deck);
    }
    float mean = (float)total / size;
    Ends e = {{mean - usual, (float)choice / (size * size), riches ? (float)of_rich / riches - mean : 0, (float)max(first, second) / size - usual,
               (float)min(first, second) / size - usual, (size_of(a) + size_of(b)) / 2.0f - usual_size},
              steps * total / size - usual_steps, (sharing[a][good] | sharing[b][good]) & deck};
    for (int i = 0; i < ENDS; i++) e.features[i] /= scale;
    return e;
}

static void weigh_offer(void) {
    const Linear *w = &model.linear[rounds_left];
    int points[SEATS][SEATS];
    for (int seat = 0; seat < players; seat++)
        for (int i = 0; i < players; i++) {
            by_points[seat][i] = by_size[seat][i] = by_deck[seat][i] = -999;
            for (int end = 0; end < 2; end++) {
                int kept = ends[seat][!end] ? ends[seat][!end] : offer[i], gained = shared(offer[i], ends[seat][end]);
                Placing p = {end, scores[seat] + gained, 0, describe_ends(offer[i], kept)};
                p.worth = gained + dot(w->ends, p.ends.features, ENDS) / w->point * scale;
                if (!end || p.worth > placings[seat][i].worth) placings[seat][i] = p;
                by_points[seat][i] = max(by_points[seat][i], steps * gained);
                by_size[seat][i] = max(by_size[seat][i], steps * gained + (rounds_left ? steps * (size_of(offer[i]) + size_of(ends[seat][!end])) / 2 : 0));
                by_deck[seat][i] = max(by_deck[seat][i], steps * gained + (rounds_left ? p.ends.fit : 0));
            }
            points[seat][i] = by_points[seat][i];
        }
    for (int seat = 0; seat < players; seat++)
        for (int i = 0; i < players; i++) {
            int others = 0;
            for (int other = 0; other < players; other++) others += other == seat ? 0 : points[other][i];
            float *taste = tastes[seat][i];
            taste[0] = by_points[seat][i] / 10.0f, taste[1] = by_size[seat][i] / 10.0f - taste[0];
            taste[2] = by_deck[seat][i] / 10.0f - taste[0], taste[3] = others / 10.0f / (players - 1);
            appeal[seat][i] = exp2f(dot(w->tastes, taste, TASTES));
        }
}

/* ---- One seat's standing against one rival, between rounds */

static void cabinet_rows(const Placing *const *placed, int me, int rival, short *rows) {
    int start = 0, third = -1;
    for (int seat = 0; seat < players; seat++)
        if (seat != me && seat != rival) third = max(third, placed[seat]->score);
    const Placing *own = placed[me], *theirs = placed[rival];
    INPUT((rounds_left - 1) * 9 + clip(tens(own->score - theirs->score), -4, 4) + 4, 54);
    INPUT(third < 0 ? 9 : clip(tens(own->score - third), -4, 4) + 4, 10);
    INPUT(own->ends.fit + 6, 22);
    INPUT(theirs->ends.fit + 6, 22);
    INPUT(12 * count_items(own->ends.wanted & theirs->ends.wanted) / count_items(deck), 8);
    INPUT(steps - FEWEST_STEPS, 11);
    INPUT(coarseness, 5);
}

/* How much richer one hand is than another, in quarters of a purse. */
static inline float money_lead(int hand, int other) { return 4.0f * (worth[hand] - worth[other]) / purse_total; }

static inline void money_rows(const int *hands, int dealer, int me, int rival, short *rows) {
    int start = 132, own = share_of(hands[me]), theirs = share_of(hands[rival]), third = -2, stage = rounds_left - 1;
    for (int seat = 0; seat < players; seat++)
        if (seat != me && seat != rival) third = max(third, share_of(hands[seat]));
    INPUT(own, 21);
    INPUT(theirs, 21);
    INPUT(own - theirs + 6, 13);
    INPUT(third / 2 + 1, 12);
    INPUT(counts[hands[me]][0], 4);
    INPUT(counts[hands[rival]][0], 4);
    INPUT(cards_in[hands[me]], 8);
    INPUT(cards_in[hands[rival]], 8);
    INPUT(me - dealer + (me < dealer) * players, 5);
    INPUT(rival - dealer + (rival < dealer) * players, 5);
    INPUT(stage * 6 + (own + 3) / 4, 36);
    INPUT(stage * 6 + (theirs + 3) / 4, 36);
    INPUT(stage * 3 + clip(worth[hands[me]] - worth[hands[rival]], -1, 1) + 1, 18);
}

/* ---- A bidder's situation */

static int favourite(const int *values, int taken) {
    int best = -1;
    for (int i = 0; i < players; i++)
        if (!(taken >> i & 1) && (best < 0 || values[i] > values[best])) best = i;
    return best;
}

/* How far the best item is above the one of that rank, from 1. */
static int gap_to(const int *values, int rank) {
    int taken = 0;
    while (--rank) taken |= 1 << favourite(values, taken);
    return values[favourite(values, 0)] - values[favourite(values, taken)];
}

static void stake_rows(const Auction *a, short *rows) {
    int start = 0, seat = a->turn, money = shares[money_of(a, seat)], count = a->bidders;
    int taken = 0, keenest = 0, richest = 0, poorest = SHARES, leader = 0;
    for (int other = 0; other < players; other++) {
        if (other != seat) leader = max(leader, scores[other]);
        if (other == seat || !(a->in >> other & 1)) continue;
        taken |= 1 << favourite(by_deck[other], taken), keenest = max(keenest, gap_to(by_deck[other], count));
        richest = max(richest, shares[money_of(a, other)]), poorest = min(poorest, shares[money_of(a, other)]);
    }
    const int *values = by_deck[seat];
    INPUT((count > 2) * 7 + rounds_left, 14);
    INPUT(count - 2, 4);
    INPUT((gap_to(values, 2) + 1) / 2, 15);
    INPUT((gap_to(values, count) + 1) / 2, 19);
    INPUT(gap_to(by_size[seat], 2) / 5, 9);
    INPUT(gap_to(by_size[seat], count) / 5, 11);
    INPUT((gap_to(by_points[seat], 2) + 9) / 10, 4);
    INPUT((gap_to(by_points[seat], count) + 9) / 10, 5);
    INPUT((values[favourite(values, 0)] - values[favourite(values, taken)] + 1) / 2, 16);
    INPUT((keenest + 1) / 2, 19);
    INPUT((rounds_left > 0) * 7 + clip(tens(scores[seat] - leader), -3, 3) + 3, 14);
    INPUT(money, 21);
    INPUT(rounds_left * 5 + max(money - 1, 0) / 4, 35);
    INPUT((richest + 2) / 3, 8);
    INPUT((poorest + 2) / 3, 7);
    INPUT(money - richest + 3, 7);
    INPUT(steps - FEWEST_STEPS, 11);
    INPUT(coarseness, 5);
}

static inline void bid_rows(const Auction *a, int cards, short *rows) {
    int start = 224, laid = a->laid[a->turn];
    INPUT(share_of(laid + cards) - 1, 20);
    INPUT(share_of(laid), 14);
    INPUT(share_of(cards) - 1, 9);
    INPUT(cards_in[laid], 5);
    INPUT(share_of(a->hands[a->turn] - cards), 6);
    INPUT(cards_in[a->hands[a->turn] - cards], 6);
}
