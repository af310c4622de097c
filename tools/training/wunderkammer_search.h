/* The learner's play. It mirrors round_model.py, value_model.py and auction.py. */

enum { CODES = 5 * 5 * 5 * 5 * 5, MOST_ENDINGS = 64 };
static const float MARGIN_COUNTS = 0.005f, RARE_PICKS[SEATS + 1] = {[2] = 0.04f, 0.04f, 0.12f, 0.25f};

/* Every seat's pick, and what the cabinets that follow give each rival's network and its odds. */
typedef struct { Units units[SEATS]; float lead[SEATS]; int stamp, scores[SEATS]; } Picked;
typedef struct { float chance; int picks[SEATS]; } Branch;
/* Where an order of picking may end. Of the options in one group, the learner takes the best. */
typedef struct { float chance; short group, option; const Picked *picked; } Ending;
typedef struct { int stamp, count; Ending endings[MOST_ENDINGS]; } Plan;

static int me, stamp; /* what is remembered lasts for as long as its stamp is the current one */
static const float RARE = 0.03f;
static Picked picked_by_code[CODES];
static Plan plans[CODES];
static struct { Units units; int stamp; } stakes[SEATS][1 << SEATS];

static void think_as(int seat) { me = seat, stamp++; }

static int code_of(const int *digits) {
    int code = 0;
    for (int i = 0; i < players; i++) code = 5 * code + digits[i];
    return code;
}

static const Picked *picked(const int *picks) {
    Picked *p = &picked_by_code[code_of(picks)];
    if (p->stamp == stamp) return p;
    const Placing *placed[SEATS];
    for (int seat = 0; seat < players; seat++) placed[seat] = &placings[seat][picks[seat]], p->scores[seat] = placed[seat]->score;
    for (int rival = 0; rounds_left && rival < players; rival++) {
        if (rival == me) continue;
        short rows[BY_CABINETS];
        cabinet_rows(placed, me, rival, rows);
        p->units[rival] = add_up(model.standing, rows, BY_CABINETS);
        p->lead[rival] = model.linear[rounds_left].point / scale * (scores[me] + placed[me]->worth - scores[rival] - placed[rival]->worth);
    }
    p->stamp = stamp;
    return p;
}

static inline void weigh_money(const int *hands, int dealer, Units *money) {
    for (int rival = 0; rounds_left && rival < players; rival++) {
        if (rival == me) continue;
        short rows[BY_MONEY];
        money_rows(hands, dealer, me, rival, rows);
        money[rival] = add_up(model.standing, rows, BY_MONEY);
    }
}

static inline float chance_of_winning(const Picked *p, const int *hands, const Units *money) {
    float against = 1, margin;
    if (!rounds_left) {
        float share = final_share(p->scores, hands, me, &margin);
        return share + MARGIN_COUNTS * margin;
    }
    for (int rival = 0; rival < players; rival++)
        if (rival != me) against += exp2f(-p->lead[rival] - model.linear[rounds_left].money * money_lead(hands[me], hands[rival]) - output(p->units[rival] + money[rival]));
    return 1 / against;
}

static int taken_by(const int *picks) {
    int taken = 0;
    for (int seat = 0; seat < players; seat++) taken |= picks[seat] < 0 ? 0 : 1 << picks[seat];
    return taken;
}

/* Adds the likely ways in which the seats of those ranks will pick. */
static int branch(const int *order, int rank, int end, Branch from, Branch *out) {
    if (rank == end) return *out = from, 1;
    int seat = order[rank], taken = taken_by(from.picks), count = 0;
    float total = 0, top = 0, kept = 0, chance = from.chance;
    for (int i = 0; i < players; i++)
        if (!(taken >> i & 1)) total += appeal[seat][i], top = fmaxf(top, appeal[seat][i]);
    float least = RARE_PICKS[players] * total / chance;
    for (int i = 0; i < players; i++)
        if (!(taken >> i & 1) && appeal[seat][i] >= fminf(least, top)) {
            if (least > top && kept) taken |= 1 << i;
            else kept += appeal[seat][i];
        } else taken |= 1 << i;
    for (int i = 0; i < players; i++) {
        if (taken >> i & 1) continue;
        from.picks[seat] = i, from.chance = chance * appeal[seat][i] / kept;
        count += branch(order, rank + 1, end, from, out + count);
    }
    return count;
}

/* Lists the endings after the learner's pick of this item, and returns its chance of winning with today's money. */
static float try_pick(const int *order, int rank, Branch from, int item, Ending *endings, int *count) {
    Branch after[MOST_ENDINGS];
    Units money[SEATS];
    int hands[SEATS];
    float value = 0;
    for (int seat = 0; seat < players; seat++) hands[seat] = table.hands[seat] + (table.bidders > 1 ? table.laid[seat] * (table.in >> seat & 1) : 0);
    weigh_money(hands, order[0], money);
    from.picks[me] = item;
    *count = branch(order, rank + 1, players, from, after);
    for (int n = 0; n < *count; n++) {
        endings[n] = (Ending){after[n].chance, 0, item, picked(after[n].picks)};
        value += after[n].chance * chance_of_winning(endings[n].picked, hands, money);
    }
    return value;
}

/* Before the last round the learner's pick is settled once, since what the auction costs seldom changes it. */
static const Plan *plan_for(const int *order) {
    Plan *plan = &plans[code_of(order)];
    if (plan->stamp == stamp) return plan;
    int rank = 0, count;
    while (order[rank] != me) rank++;
    Branch before[MOST_ENDINGS];
    int groups = branch(order, 0, rank, (Branch){1, {-1, -1, -1, -1, -1}}, before);
    plan->stamp = stamp, plan->count = 0;
    for (int group = 0; group < groups; group++) {
        int taken = taken_by(before[group].picks), first = plan->count;
        float best = -9;
        for (int i = 0; i < players; i++) {
            if (taken >> i & 1) continue;
            Ending endings[MOST_ENDINGS];
            float value = try_pick(order, rank, before[group], i, endings, &count);
            if (rounds_left && value <= best) continue;
            if (rounds_left) best = value, plan->count = first;
            for (int n = 0; n < count; n++) endings[n].group = group, plan->endings[plan->count++] = endings[n];
        }
    }
    return plan;
}

static float after_auction(const Auction *a) {
    const Plan *plan = plan_for(a->order);
    Units money[SEATS];
    weigh_money(a->hands, a->order[0], money);
    float total = 0, best = -9, value = 0;
    for (const Ending *e = plan->endings, *end = e + plan->count; e < end; e++) {
        value += e->chance * chance_of_winning(e->picked, a->hands, money);
        int ends_group = e + 1 == end || e[1].group != e->group;
        if (ends_group || e[1].option != e->option) best = fmaxf(best, value), value = 0;
        if (ends_group) total += best, best = -9;
    }
    return total;
}

static inline float chance_of_raise(const Auction *a, int cards) {
    short rows[BY_STAKES];
    if (stakes[a->turn][a->in].stamp != stamp) {
        stake_rows(a, rows);
        stakes[a->turn][a->in].units = add_up(model.bidder, rows, BY_STAKES), stakes[a->turn][a->in].stamp = stamp;
    }
    bid_rows(a, cards, rows);
    return 1 / (1 + exp2f(-output(stakes[a->turn][a->in].units + add_up(model.bidder, rows, BY_BID))));
}

static float search(const Auction *a, float reach) {
    if (a->bidders == 1) return after_auction(a);
    int cards = cards_for(a, a->high + 1);
    Auction passed = after_pass(*a);
    if (!cards) return search(&passed, reach);
    Auction raised = after_bid(*a, cards);
    if (a->turn == me) return fmaxf(search(&passed, reach), search(&raised, reach));
    float chance = chance_of_raise(a, cards);
    if (reach * fminf(chance, 1 - chance) < RARE) return search(chance > 0.5f ? &raised : &passed, reach * fmaxf(chance, 1 - chance));
    return chance * search(&raised, reach * chance) + (1 - chance) * search(&passed, reach * (1 - chance));
}

/* `patience` is how many poor totals it tries before it stops looking at higher ones. */
static int learner_bid(int patience, float error, float *chance) {
    Auction passed = after_pass(table);
    int choice = 0, misses = 0, cards;
    *chance = search(&passed, 1);
    float best = *chance + error * (uniform() - uniform());
    for (int total = table.high + 1; misses < patience && (cards = cards_for(&table, total));) {
        Auction raised = after_bid(table, cards);
        float value = search(&raised, 1);
        if (value > best + 1e-6f) *chance = best = value, choice = cards, misses = 0;
        else misses += rounds_left > 0;
        total = raised.high + 1;
    }
    return choice;
}

static int learner_pick(int rank, const int *picks, float *chance) {
    Branch from = {1};
    Ending endings[MOST_ENDINGS];
    int taken = taken_by(picks), choice = 0, count;
    memcpy(from.picks, picks, sizeof from.picks);
    *chance = -9;
    for (int i = 0; i < players; i++) {
        float value = taken >> i & 1 ? -9 : try_pick(table.order, rank, from, i, endings, &count);
        if (value > *chance) *chance = value, choice = i;
    }
    return choice;
}
