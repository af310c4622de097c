/* Gradient steps. Games cost far more than steps do, so the networks learn from a memory of recent ones. */

enum { MEMORY = 1 << 18, STANDING_INPUTS = BY_CABINETS + BY_MONEY, BIDDER_INPUTS = BY_STAKES + BY_BID };

/* The learner's position between rounds, with an entry for each rival, and the chance of winning that it led to. */
typedef struct { short rows[SEATS - 1][STANDING_INPUTS]; float lead[SEATS - 1], money[SEATS - 1], ends[SEATS - 1][ENDS], target; int left; } Standing;
typedef struct { short rows[BIDDER_INPUTS], raised; } Bid;

static const float STANDING_RATE = 0.003f, BIDDER_RATE = 0.003f, LINEAR_RATE = 0.003f, SHRINK = 0.002f, NEIGHBOURS = 0.4f;

static Standing standings[MEMORY];
static Bid bids[MEMORY];
static long standings_seen, bids_seen;
static float pace; /* falls from 1 to 0 over a run */

/* The rows next to each get a part of its step, since neighbouring values of an input mean much the same. */
static inline void nudge(Units *net, int size, const short *rows, int count, Units total, float step, float rate) {
    Units change;
    for (int u = 0; u < UNITS; u++) change[u] = total[u] > 0 ? (u < UNITS / 2 ? step : -step) * rate : 0;
    for (int i = 0; i < count; i++) {
        net[rows[i]] += change - SHRINK * rate * net[rows[i]];
        if (rows[i] > 0) net[rows[i] - 1] += NEIGHBOURS * change;
        if (rows[i] < size - 1) net[rows[i] + 1] += NEIGHBOURS * change;
    }
}

static Standing describe_standing(void) {
    Standing s = {.left = rounds_left};
    Placing placed[SEATS];
    const Placing *each[SEATS];
    for (int seat = 0; seat < players; seat++)
        placed[seat] = (Placing){.score = scores[seat], .ends = describe_ends(ends[seat][0], ends[seat][1])}, each[seat] = &placed[seat];
    for (int rival = 1; rival < players; rival++) {
        cabinet_rows(each, 0, rival, s.rows[rival - 1]);
        money_rows(table.hands, table.order[0], 0, rival, s.rows[rival - 1] + BY_CABINETS);
        s.lead[rival - 1] = (scores[0] - scores[rival]) / scale, s.money[rival - 1] = money_lead(table.hands[0], table.hands[rival]);
        for (int i = 0; i < ENDS; i++) s.ends[rival - 1][i] = placed[0].ends.features[i] - placed[rival].ends.features[i];
    }
    return s;
}

/* Returns the odds against winning, and moves them towards the target at that pace. */
static float learn_standing(const Standing *s, float pace) {
    Linear *w = &model.linear[s->left];
    Units totals[SEATS - 1];
    float odds[SEATS - 1], against = 0;
    for (int r = 0; r < players - 1; r++) {
        totals[r] = add_up(model.standing, s->rows[r], STANDING_INPUTS);
        against += odds[r] = exp2f(-w->point * s->lead[r] - w->money * s->money[r] - dot(w->ends, s->ends[r], ENDS) - output(totals[r]));
    }
    for (int r = 0; pace && r < players - 1; r++) {
        float step = pace * (s->target - 1 / (1 + against)) * odds[r] / against;
        nudge(model.standing, STANDING_ROWS, s->rows[r], STANDING_INPUTS, totals[r], step, STANDING_RATE);
        w->point += LINEAR_RATE * step * s->lead[r];
        w->money += LINEAR_RATE * step * s->money[r];
        for (int i = 0; i < ENDS; i++) w->ends[i] += LINEAR_RATE * step * s->ends[r][i];
    }
    return against;
}

static void learn_bid(const Bid *bid) {
    Units total = add_up(model.bidder, bid->rows, BIDDER_INPUTS);
    nudge(model.bidder, BIDDER_ROWS, bid->rows, BIDDER_INPUTS, total, pace * (bid->raised - 1 / (1 + exp2f(-output(total)))), BIDDER_RATE);
}

static void remember_bid(int raised) {
    Bid *bid = &bids[bids_seen++ % MEMORY];
    stake_rows(&table, bid->rows);
    bid_rows(&table, cards_for(&table, table.high + 1), bid->rows + BY_STAKES);
    bid->raised = raised;
}

static void learn_taste(int seat, int taken, int choice) {
    float total = 0;
    for (int i = 0; i < players; i++) total += taken >> i & 1 ? 0 : appeal[seat][i];
    for (int i = 0; i < players; i++)
        for (int k = 0; !(taken >> i & 1) && k < TASTES; k++)
            model.linear[rounds_left].tastes[k] += 0.02f * pace * ((i == choice) - appeal[seat][i] / total) * tastes[seat][i][k];
}

/* One step of least squares. */
static void learn_line(float *weights, const float *inputs, int count, float target) {
    float error = target - dot(weights, inputs, count);
    for (int i = 0; i < count; i++) weights[i] += 0.001f * pace * error * inputs[i];
}

static void describe_future(int seat, float *inputs) {
    int all = 0;
    for (int other = 0; other < players; other++) all += share_of(table.hands[other]);
    memcpy(inputs, describe_ends(ends[seat][0], ends[seat][1]).features, ENDS * sizeof(float));
    inputs[ENDS] = share_of(table.hands[seat]) / 10.0f, inputs[ENDS + 1] = all / 10.0f / players, inputs[ENDS + 2] = 1;
}

static void rehearse(int standing_steps, int bid_steps) {
    while (standing_steps--) learn_standing(&standings[below(standings_seen < MEMORY ? standings_seen : MEMORY)], pace);
    while (bid_steps-- && bids_seen) learn_bid(&bids[below(bids_seen < MEMORY ? bids_seen : MEMORY)]);
}
